"""What the questions about clocks share: the steps that read one, and their words."""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.models.clock import Clock, written
from trace_tasks_dataset.models.clock_priors import FACES, sound_clocks
from trace_tasks_dataset.programs import Setting, Trail, at, by_range
from trace_tasks_dataset.scenes.clocks import Clocks
from trace_tasks_dataset.scenes.clocks.scene import NUMERALS

CLOCK_COUNTS = by_level((1, 2), (3,), (3,), (3, 4), (4,))
SIX_GROUPS = dict.fromkeys(LEVELS, span(0, 5))
TIMES = by_range([f"{hour}:00" for hour in range(1, 14, 2)], ("7:05", "10:42", "3:28", "12:50"))
AS_A_TIME = "Write the time as H:MM, with an hour from 1 to 12 and no am or pm."
BOTH_TIPS = "the very tip of the hour hand, and that of the minute hand, of {clock}"

_SIDES = "top, upper right, right, lower right, bottom, lower left, left, upper left"


def prior(rng: Rng, setting: Setting) -> Clocks:
    clocks = sound_clocks(rng, setting.level, setting["clock_count"])
    return Clocks(clocks, FACES[setting.level].grain)


def called(label: str) -> str:
    return f"clock {label}" if len(label) == 1 else f'the "{label}" clock'


def wording(wall: Clocks, **labels: str) -> dict[str, str]:
    """What each named clock is called, and as `faces` what a reader must know of this wall."""
    clocks = wall.clocks
    notes = {
        "Ignore any thin seconds hand.": any(clock.second is not None for clock in clocks),
        "Where there are no numerals, a triangle marks twelve.": any(
            clock.numerals == "none" for clock in clocks
        ),
        "Faces may be turned.": any(clock.turn for clock in clocks),
        "Numerals may run anticlockwise.": any(c.backward and not c.in_mirror for c in clocks),
        "For a clock in a mirror, undo the reflection.": any(clock.in_mirror for clock in clocks),
    }
    faces = "".join(f" {note}" for note, applies in notes.items() if applies)
    return {"faces": faces, **{slot: called(label) for slot, label in labels.items()}}


def duration(minutes: int) -> str:
    """In hours and minutes, or in minutes alone for every third length."""
    hours, rest = divmod(minutes, 60) if minutes % 3 else (0, minutes)
    parts = ((hours, "hour"), (rest, "minute"))
    return " and ".join(f"{count} {unit}{'s' * (count > 1)}" for count, unit in parts if count)


def hour_place(clock: Clock) -> str:
    hour = clock.time // 60
    if clock.time % 60:
        return f"between {hour or 12} and {hour + 1}"
    return f"on {hour or 12}"


def orientation(clock: Clock) -> str:
    side = _SIDES.split(", ")[round(clock.turn / 45) % 8]
    way = "anticlockwise" if clock.backward else "clockwise"
    return f"On {called(clock.label)}, twelve is towards the {side} and the hours run {way}."


def read(see: Trail, wall: Clocks, label: str, slot: str = "clock") -> Clock:
    """Finds a clock and reads its hands. `slot` is the one that names it in the question."""
    name, clock = f"{{{slot}}}", wall.named(label)
    clock = see.work("look", f"Find {name}.", clock, [clock.id], unworked=wall.clocks[0])
    see.tell(lambda: f"Its face{at(clock.id)} has {NUMERALS[clock.numerals]}.")
    if not clock.is_upright:
        say = f"See how the face of {name} lies."
        clock = see.work("transform", say, clock, [clock.id], unworked=clock.as_if_upright())
        see.tell(orientation, clock)
    short, long = clock.tips
    see.work("measure", f"Read the hour from {name}.", clock.time // 60 or 12, [short])
    see.tell(
        lambda: f"The short hand, with its tip{at(short, needed=True)}, is {hour_place(clock)}."
    )
    see.work("measure", f"Read the minutes from {name}.", clock.minute, [long])
    see.tell(lambda: f"The long hand, with its tip{at(long, needed=True)}, is {_minutes(clock)}.")
    return clock


def read_time(see: Trail, wall: Clocks, label: str, slot: str = "clock") -> Clock:
    """The same, for a question that goes on from the time."""
    clock = read(see, wall, label, slot)
    see.tell(lambda: f"So {called(clock.label)} shows {written(clock.time)}.")
    return clock


def _minutes(clock: Clock) -> str:
    numeral, marks = divmod(clock.minute, 5)
    place = f"{marks} mark(s) past" if marks else "on"
    return f"{place} the {numeral or 12}, which is {clock.minute} minute(s)"

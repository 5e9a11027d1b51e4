"""Find the clock that shows the time on a digital display, or say that none does.

The others show times that are easily taken for it: an hour or a few minutes out, with the hands
exchanged, or mirrored. From level 2 the display may count 24 hours.
"""

from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.clock import Clock, written
from trace_tasks_dataset.models.clock_priors import look_alikes
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.clocks import Clocks

from ._reading import hour_place, orientation, wording

PHRASINGS = (
    "Which clock shows the time on the digital display?",
    "Which clock matches the display?",
    "Read the digital display. Which lettered clock agrees with it to the minute?",
    "Give the letter of the analogue clock that tells the same time as the digital one.",
    "The digital clock is set by radio, so I trust it. I would like to know which of the analogue "
    "clocks, if any, shows its time too.",
)
HELD_OUT = (
    "Identify the dial whose reading equals the digital readout.",
    "A caretaker checks each dial by the digital readout. Name the one that passes.",
)
NONE = "X"
RULE = f"Morning and afternoon look alike on a dial. If no clock matches, answer {NONE}."
COUNTS = by_level(3, 4, 4, 5, 5)


def short_hand(clock: Clock) -> str:
    return f"On clock {clock.label}{at(clock.id)} the short hand is {hour_place(clock)}."


def long_hand(clock: Clock) -> str:
    return f"On clock {clock.label} the long hand shows {clock.minute} minute(s)."


def program(see: Trail, wall: Clocks) -> Solution:
    assert wall.display
    shown, time = wall.display.text, wall.display.time
    see.work("look", "Read the display.", shown, ["display"])
    see.tell(
        lambda: f"The display{at('display')} reads {shown}, which is {written(time)} on a dial."
    )
    clocks = see.look("Look at each clock.", wall.clocks, lambda c: c.id, name=lambda c: c.label)
    see.tell(lambda: [orientation(clock) for clock in clocks if not clock.is_upright])
    say = "Keep those whose short hand shows that hour."
    clocks = clocks.where(say, lambda clock: clock.time // 60 == time // 60, "measure", short_hand)
    say = "Keep those whose long hand shows that minute."
    clocks = clocks.where(say, lambda clock: clock.minute == time % 60, "compare", long_hand)
    if not clocks:
        return clocks.answer("name", "No clock matches, so the answer is {result}.", NONE)
    return clocks.answer("name", "The matching clock is {result}.", clocks.only().label)


def prior(rng: Rng, setting: Setting) -> Clocks:
    clocks, display = look_alikes(rng, setting.level, COUNTS[setting.level])
    return Clocks(clocks, display=display)


TASK = question(
    name="symbolic_matching_clock",
    scene=Clocks,
    program=program,
    sampler=Sampler(prior),
    words=wording,
    answers={level: (*letters(count), NONE) for level, count in COUNTS.items()},
    options_alone=lambda wall: {
        clock.label: {"hour": clock.time // 60, "minute": clock.minute} for clock in wall.clocks
    },
    may_mark_nothing=True,
    annotation_type="point_set",
    marks="the face of the matching clock",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE + "{faces}",
)

"""Give the smaller or the reflex angle between the hands of a named clock, now or after a wait.

The answer is exact: the hour hand stands between two marks, so its place follows from the time.
The wait comes at level 4.
"""

from bisect import bisect
from fractions import Fraction

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.types import Answer, Solution
from trace_tasks_dataset.models.clock import HALF_DAY, written
from trace_tasks_dataset.models.scale import decimal
from trace_tasks_dataset.programs import Groups, Sampler, Things, Trail, question
from trace_tasks_dataset.scenes.clocks import Clocks

from ._reading import BOTH_TIPS, CLOCK_COUNTS, SIX_GROUPS, duration, prior, read_time, wording

PHRASINGS = (
    "What is the {size} angle between the hour and minute hands of {clock} {when}?",
    "The {size} angle between the hands of {clock} {when}?",
    "How many degrees is the {size} angle that the two main hands of {clock} make {when}?",
    "Read {clock}, and work out the {size} angle that its hour and minute hands make {when}.",
    "I am setting a geometry exercise, and I need the exact value for the answer sheet. What is "
    "the {size} angle between the hour and minute hands of {clock} {when}?",
)
HELD_OUT = (
    "State the {size} angle enclosed by the hour and minute hands of {clock} {when}.",
    "An engraver needs the {size} angle between the two main hands of {clock} {when}. How wide is "
    "it?",
)
RULE = (
    "The hour hand moves steadily, half a degree a minute. Give the angle in degrees, "
    "without rounding.{faces}"
)
_WAITS = tuple(range(10, 150, 5))


def program(see: Trail, wall: Clocks, clock: str, wait: int, reflex: bool) -> Solution:
    found = read_time(see, wall, clock)
    time = (found.time + wait) % HALF_DAY
    if wait:
        time = see.work("suppose", "Go on to {when}.", time, unworked=found.time)
        see.tell(lambda: f"It will show {written(time)}.")
    hour, minute = divmod(time, 60)
    say, on_the_hour = "Work out each hand's angle from twelve.", Fraction(30 * hour)
    short = see.work("compute", say, Fraction(time, 2), found.tips, unworked=on_the_hour)
    see.tell(lambda: f"The hour hand's is {hour} * 30 + {minute} / 2 = {decimal(short)}.")
    see.tell(lambda: f"The minute hand's is {minute} * 6 = {6 * minute}.")
    low, high = sorted((short, Fraction(6 * minute)))
    gap, between = high - low, f"{decimal(high)} - {decimal(low)}"
    require(gap % 180, "neither angle is the smaller")
    angle, how = gap, between
    if (gap > 180) != reflex:
        angle, how = 360 - gap, f"360 - {decimal(gap)}"
        see.tell(lambda: f"They differ by {between} = {decimal(gap)}, the other way round.")
    say = "The {size} angle is {result} degree(s)."
    return Things(see, found.tips, str).answer("compute", say, decimal(angle), how=lambda: how)


def words(wall: Clocks, clock: str, wait: int, reflex: bool) -> dict[str, str]:
    when = f"{duration(wait)} from now" if wait else "now"
    return wording(wall, clock=clock) | {"when": when, "size": "reflex" if reflex else "smaller"}


def opening(wall: Clocks, answer: Answer) -> int:
    """By the smaller angle, whichever is asked for."""
    return bisect((45, 72, 99, 126, 153), 180 - abs(180 - Fraction(answer)))


TASK = question(
    name="symbolic_clock_hand_angle",
    scene=Clocks,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"clock": lambda wall: wall.labels, "wait": lambda wall: (0, *_WAITS)},
    queries={"smaller": {"reflex": False}, "reflex": {"reflex": True}},
    words=words,
    answers=SIX_GROUPS,
    groups=Groups(opening, ("37.5", "64", "112.5", "249")),
    answer_type="number",
    annotation_type="point_set",
    marks=BOTH_TIPS + ", as they are drawn",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"clock_count": CLOCK_COUNTS, "wait": by_level((0,), (0,), (0,), _WAITS, _WAITS)},
)

"""Give the time a stated while after, or before, that on a named clock.

From level 4 the clock is also said to be fast or slow, and must be corrected.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.clock import written
from trace_tasks_dataset.programs import Sampler, Things, Trail, question
from trace_tasks_dataset.scenes.clocks import Clocks

from . import _reading as reading

PHRASINGS = (
    "What time is {wait} {way} the time on {clock}?",
    "Give the time {wait} {way} that on {clock}.",
    "Read {clock}. What is the time {wait} {way} that?",
    "A train's departure is {wait} {way} the time shown by {clock}. When is the departure?",
    "I need to note down the moment that lies {wait} {way} the time on {clock}, and I keep losing "
    "track of the hours. What time should I write?",
)
HELD_OUT = (
    "State the time that comes {wait} {way} the reading of {clock}.",
    "A bell is set for {wait} {way} the time that {clock} displays. For what time is it set?",
)
_FIVES, _ANY = tuple(range(10, 180, 5)), tuple(range(23, 400, 7))
_DRIFTS = (*span(-19, -4), *span(4, 19))


def program(see: Trail, wall: Clocks, clock: str, wait: int, drift: int, sign: int) -> Solution:
    found = reading.read_time(see, wall, clock)
    time = found.time - drift
    if drift:
        time = see.work("compute", "Take account of its error.", time, unworked=found.time)
        way = "fast, so take off" if drift > 0 else "slow, so add"
        see.tell(lambda: f"It is {way} {abs(drift)} minutes. The true time is {written(time)}.")
    hours, minutes = divmod(wait, 60)
    say = "Count on {wait}." if sign > 0 else "Count back {wait}."
    then = see.work("suppose", say, time + sign * wait, unworked=time)
    if hours and minutes:
        halfway = written(time + sign * 60 * hours)
        see.tell(
            lambda: f"Moving by {hours} hour(s) gives {halfway}, with {minutes} minute(s) to go."
        )
    say = "<That gives|That comes to|So the time is> {result}."
    return Things(see, found.tips, str).answer("compute", say, written(then))


def words(wall: Clocks, clock: str, wait: int, drift: int, sign: int) -> dict[str, str]:
    error = (
        f"That clock is {abs(drift)} minutes {'fast' if drift > 0 else 'slow'}: correct for it. "
    )
    said = {"wait": reading.duration(wait), "way": "after" if sign > 0 else "before"}
    return reading.wording(wall, clock=clock) | said | {"drift": error * bool(drift)}


TASK = question(
    name="symbolic_clock_shifted_time",
    scene=Clocks,
    program=program,
    sampler=Sampler(reading.prior, spread=1),
    operands={
        "clock": lambda wall: wall.labels,
        "wait": lambda wall: sorted({*_FIVES, *_ANY}),
        "drift": lambda wall: (0, *_DRIFTS),
    },
    queries={"after": {"sign": 1}, "before": {"sign": -1}},
    words=words,
    answers=reading.SIX_GROUPS,
    groups=reading.TIMES,
    answer_type="time",
    annotation_type="point_set",
    marks=reading.BOTH_TIPS,
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="{drift}" + reading.AS_A_TIME + "{faces}",
    knobs={
        "clock_count": reading.CLOCK_COUNTS,
        "wait": by_level(_FIVES[:10], _FIVES, _ANY, _ANY, _ANY),
        "drift": by_level((0,), (0,), (0,), _DRIFTS, _DRIFTS),
    },
)

"""Read the time on a named clock.

At level 1 it is a multiple of five minutes. Later levels add Roman and missing numerals, a seconds
hand, turned faces, and faces that run anticlockwise or are seen in a mirror.
"""

from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.clock import written
from trace_tasks_dataset.programs import Sampler, Things, Trail, question
from trace_tasks_dataset.scenes.clocks import Clocks

from ._reading import AS_A_TIME, BOTH_TIPS, CLOCK_COUNTS, SIX_GROUPS, TIMES, prior, read, wording

PHRASINGS = (
    "What time does {clock} show?",
    "Read {clock}.",
    "According to {clock}, what time is it?",
    "Look at the hands of {clock} and tell me the time to the minute.",
    "I have always struggled with analogue faces. Could you tell me what time {clock} is showing?",
    "Time on {clock}?",
)
HELD_OUT = (
    "State the time indicated by {clock}.",
    "Someone glances at {clock} and notes the time in a logbook. What do they write?",
)


def program(see: Trail, wall: Clocks, clock: str) -> Solution:
    found = read(see, wall, clock)
    say = "<So it shows|The time is|Together they give> {result}."
    return Things(see, found.tips, str).answer("name", say, written(found.time))


TASK = question(
    name="symbolic_clock_time",
    scene=Clocks,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"clock": lambda wall: wall.labels},
    words=wording,
    answers=SIX_GROUPS,
    groups=TIMES,
    answer_type="time",
    annotation_type="point_set",
    marks=BOTH_TIPS,
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=AS_A_TIME + "{faces}",
    knobs={"clock_count": CLOCK_COUNTS},
)

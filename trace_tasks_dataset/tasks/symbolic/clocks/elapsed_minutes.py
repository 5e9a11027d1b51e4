"""Count the minutes from the time on one clock forward to the time on another."""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.clock import HALF_DAY, written
from trace_tasks_dataset.programs import Sampler, Things, Trail, by_range, question
from trace_tasks_dataset.scenes.clocks import Clocks

from ._reading import SIX_GROUPS, prior, read_time, wording

PHRASINGS = (
    "How many minutes pass from the time on {start} to the time on {end}?",
    "Minutes from {start} to {end}?",
    "A journey begins at the time on {start} and finishes at the time on {end}. How many minutes "
    "does it take?",
    "How many minutes must {start} run until it shows what {end} shows now?",
    "I began a job at the time shown by {start}, worked straight through, and stopped at the time "
    "shown by {end}. For how many minutes did I work?",
)
HELD_OUT = (
    "State, in minutes, the interval from the reading of {start} to the reading of {end}.",
    "A kiln is lit at the time on {start} and put out at the time on {end}. Give its firing time "
    "in minutes.",
)


def program(see: Trail, wall: Clocks, start: str, end: str) -> Solution:
    require(wall.named(start).time != wall.named(end).time, "no time passes")
    first, last = read_time(see, wall, start, "start"), read_time(see, wall, end, "end")
    hours, minutes = divmod((last.time - first.time) % HALF_DAY, 60)
    say = "Count forward in whole hours, and then in minutes."
    hours = see.work("compute", say, hours, unworked=0)
    times = [written(time) for time in (first.time, first.time + 60 * hours, last.time)]
    if hours:
        see.tell(lambda: f"From {times[0]} to {times[1]} is {hours} hour(s).")
    if minutes:
        see.tell(lambda: f"From {times[1]} to {times[2]} is {minutes} minute(s).")
    tips, total = Things(see, first.tips + last.tips, str), 60 * hours + minutes
    how = f"{hours} * 60 + {minutes}" if hours else ""
    return tips.answer("compute", "In minutes, that is {result}.", total, how=lambda: how)


TASK = question(
    name="symbolic_clock_elapsed",
    scene=Clocks,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"start": lambda wall: wall.labels, "end": lambda wall: wall.labels},
    words=wording,
    answers=SIX_GROUPS,
    groups=by_range(range(0, HALF_DAY + 1, 120), (47, 135, 308, 590)),
    annotation_type="point_set",
    marks="the very tip of each hour hand and each minute hand of {start} and {end}",
    example_marks=lambda answer: 4,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Time runs forward, and less than 12 hours pass.{faces}",
    knobs={"clock_count": by_level((2,), (3,), (3,), (3, 4), (4,))},
)

"""Run a flowchart with a loop on a given input, and give the value that it prints.

The loop is gone through once or twice at level 1, and five to seven times at level 5.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.programs import Sampler, Things, Trail, question
from trace_tasks_dataset.scenes.flowchart import Flowchart, box_id

from . import _runs as runs

PHRASINGS = (
    "What is printed for x = {x}?",
    "Run the flowchart with the input x = {x}. What number does it print?",
    "Trace the algorithm for x = {x}, and give the value of y that comes out.",
    "The program reads x = {x}. What is its output?",
    "This came up in my computing homework, and I keep losing my place halfway round the loop. If "
    "it is given x = {x}, what will it print?",
)
HELD_OUT = (
    "State the result of executing the procedure on x = {x}.",
    "A tester feeds in x = {x}. Report the output to expect.",
)


def program(see: Trail, chart: Flowchart, x: int) -> Solution:
    run = runs.dry_run(see, chart, x)
    steps = (cell for cell, _ in run if chart.nodes[cell].text.startswith("y = "))
    setters = Things(see, list(steps), box_id)
    require(setters.items, "y is never set again")
    return setters.answer("compute", "So it prints {result}.", run[-1][1][1])


TASK = question(
    name="graph_flowchart_output",
    scene=Flowchart,
    program=program,
    sampler=Sampler(lambda rng, setting: runs.prior(rng, setting, setting["rounds"])),
    operands={"x": runs.each_input},
    facts=lambda chart, x: {"rounds": runs.rounds(chart, x)},
    answers=by_level(span(4, 27), span(6, 45), span(8, 59), span(12, 79), span(20, 107)),
    buckets=4,
    annotation_type="point_set",
    marks="each oblong step of this run that sets y, once each",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=runs.MOD,
    knobs=runs.LOOPED | {"rounds": by_level((1, 2), (2, 3), (3, 4), (4, 5), (5, 6, 7))},
)

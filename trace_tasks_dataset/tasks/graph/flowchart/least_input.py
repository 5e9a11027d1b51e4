"""Find the least input for which a flowchart comes to a named end."""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.flowchart import Flowchart, box_id

from . import _runs as runs

PHRASINGS = (
    "Smallest x that leads to End {end}?",
    "What is the smallest input x for which the flowchart arrives at End {end}?",
    "Find the smallest value of x that makes the program finish at End {end}.",
    "Of all the inputs that take this chart to End {end}, which is the smallest?",
    "I am writing test cases for this procedure, and I need one that finishes at End {end}. What "
    "is the smallest x that will do it?",
)
HELD_OUT = (
    "State the smallest argument whose execution terminates at End {end}.",
    "An examiner wants the smallest input that gets to End {end}. Report it.",
)


def program(see: Trail, chart: Flowchart, end: str) -> Solution:
    goal, tried = chart.ends[end], []
    for x in runs.each_input(chart):
        tried.append(run := chart.run(x))
        if run[-1][0] == goal:
            break
    forks = [cell for cell, _ in run if chart.nodes[cell].kind == "decision"]
    require(run[-1][0] == goal and forks, "no input gets there")
    see.look("Find the end that is named.", [goal], box_id).listed(
        lambda cell: runs.quoted(chart, cell)
    )
    see.work("evaluate", "Try the inputs in turn, from the smallest.", None)
    see.tell(lambda: [runs.outcome(chart, one) for one in tried[:-1]])
    passed = see.look("Follow the first that gets there.", forks, box_id, "trace")
    return passed.told(lambda: runs.in_words(chart, run)).answer(
        "name", "That input is {result}.", x
    )


TASK = question(
    name="graph_flowchart_least_input",
    scene=Flowchart,
    program=program,
    sampler=Sampler(runs.prior, spread=2),
    operands={"end": lambda chart: chart.ends},
    answers=by_level(span(1, 5), span(2, 7), span(2, 8), span(3, 10), span(4, 12)),
    annotation_type="point_set",
    marks="each decision that this input passes through",
    example_marks=lambda answer: 3,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"The input is a positive whole number. {runs.MOD}",
    knobs=runs.BRANCHED,
)

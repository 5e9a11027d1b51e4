"""Count the boxes of a flowchart that none of a range of inputs reaches.

An arrow leads to every box, so only the values can rule one out.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.flowchart import Flowchart, box_id

from . import _runs as runs

PHRASINGS = (
    "For x from 1 to {most}, how many boxes are never reached?",
    "The flowchart is run on every whole number x from 1 to {most}. How many boxes are "
    "never reached?",
    "Count the boxes that are never visited, whichever x from 1 to {most} is read.",
    "Try each input from 1 to {most}. How many of the boxes are never used?",
    "My test suite feeds this procedure every x from 1 to {most}, and I would like to know how "
    "good its coverage is. How many boxes does it never reach?",
)
HELD_OUT = (
    "State the number of nodes never executed over the inputs from 1 to {most}.",
    "An auditor replays the inputs from 1 to {most}. Tally the boxes that never light.",
)


def program(see: Trail, chart: Flowchart) -> Solution:
    tried = [chart.run(x) for x in runs.each_input(chart)]
    reached = {cell for run in tried for cell, _ in run}
    see.work("evaluate", "Follow each input through the chart.", None)
    see.tell(lambda: [runs.outcome(chart, run) for run in tried])
    every = see.look(
        "Look at the boxes.", chart.nodes, box_id, name=lambda cell: runs.quoted(chart, cell)
    )
    return every.where(
        "Keep those that no run has passed.", lambda cell: cell not in reached
    ).count()


TASK = question(
    name="graph_flowchart_unreached_boxes",
    scene=Flowchart,
    program=program,
    sampler=Sampler(runs.prior),
    words=lambda chart: {"most": str(chart.inputs)},
    facts=lambda chart: {"greatest_input": chart.inputs},
    answers=by_level(span(0, 3), span(0, 5), span(1, 7), span(2, 9), span(3, 12)),
    annotation_type="point_set",
    marks="each box that is never reached",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"Steps, decisions and ends all count as boxes. {runs.MOD}",
    knobs=runs.BRANCHED,
)

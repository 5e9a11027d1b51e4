"""Count the routes along a flowchart's arrows to a named end, whatever the decisions ask."""

from functools import cache

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.flowchart import Cell
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.flowchart import Flowchart, box_id

from . import _runs as runs

PHRASINGS = (
    "How many routes lead to End {end}?",
    "In how many ways can the arrows be followed from the opening box to End {end}?",
    "Count the paths through this flowchart that finish at End {end}.",
    "What is the number of distinct routes along the arrows to End {end}?",
    "For a safety review I must list every path through this procedure that finishes at End {end}. "
    "How many entries will my list have?",
)
HELD_OUT = (
    "State the number of control paths that terminate at End {end}.",
    "A reviewer signs off each route to End {end}. Tally the signatures.",
)


def program(see: Trail, chart: Flowchart, end: str) -> Solution:
    goal, nodes = chart.ends[end], chart.nodes

    @cache
    def routes(cell: Cell) -> int:
        return (cell == goal) + sum(map(routes, nodes[cell].exits))

    def fork(cell: Cell) -> str:
        yes, no = map(routes, nodes[cell].exits)
        return f"From {runs.quoted(chart, cell)}, Yes and No give {yes} + {no} = {yes + no}."

    see.look("Find the end that is named.", [goal], box_id).listed(
        lambda cell: runs.quoted(chart, cell)
    )
    forks = [cell for cell, node in chart.boxes if node.kind == "decision" and routes(cell)]
    forks.sort(key=lambda cell: (-cell[0], routes(cell)))
    say = "Count the routes from each decision that can lead there, from the foot of the chart up."
    counted = see.look(say, forks, box_id, "trace").told(lambda: map(fork, forks))
    return counted.answer(
        "count", "From the opening box, that makes {result}.", routes(chart.boxes[0][0])
    )


TASK = question(
    name="graph_flowchart_routes",
    scene=Flowchart,
    program=program,
    sampler=Sampler(runs.prior, spread=2),
    operands={"end": lambda chart: chart.ends},
    answers=by_level(span(1, 4), span(2, 7), span(3, 10), span(6, 21), span(10, 33)),
    buckets=6,
    annotation_type="point_set",
    marks="each decision that lies on such a route",
    may_mark_nothing=True,
    example_marks=lambda answer: 3,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Take each decision as free to go either way, whatever it asks.",
    knobs=runs.BRANCHED,
)

"""What the tasks on flowcharts share: priors, and a run as a solution tells it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.models.flowchart import Cell, State
from trace_tasks_dataset.models.flowchart_priors import any_flow
from trace_tasks_dataset.programs import Setting, Trail, at
from trace_tasks_dataset.scenes.flowchart import Flowchart, box_id

Run = Sequence[tuple[Cell, State]]

MOD = "The sign % gives the remainder on division."
INPUTS = by_level(8, 10, 12, 16, 20)
_COLUMNS = by_level(3, 4, 4, 5, 5)
LOOPED = {"row_count": by_level((2,), (3,), (4,), (5,), (7,))}
BRANCHED = {"row_count": by_level((3,), (4,), (5,), (7,), (8,))}


def prior(rng: Rng, setting: Setting, rounds: int = 0) -> Flowchart:
    level = setting.level
    flow = any_flow(rng, setting["row_count"], _COLUMNS[level], INPUTS[level], rounds)
    return Flowchart(flow.boxes, flow.first_y, flow.inputs)


def each_input(chart: Flowchart) -> range:
    return range(1, chart.inputs + 1)


def quoted(chart: Flowchart, cell: Cell) -> str:
    return f'"{chart.nodes[cell].text}"{at(box_id(cell))}'


def in_words(chart: Flowchart, run: Run) -> Iterator[str]:
    for (cell, (x, y)), (onward, _) in pairwise(run[1:]):
        node = chart.nodes[cell]
        if node.kind == "decision":
            yield f"{quoted(chart, cell)} gives {'Yes' if onward == node.exits[0] else 'No'}."
        else:
            yield f"{quoted(chart, cell)} leaves x at {x} and y at {y}."


def dry_run(see: Trail, chart: Flowchart, x: int) -> Run:
    run = chart.run(x)
    see.work("look", "Start with x at {x}.", None, [box_id(run[0][0])])
    ids = dict.fromkeys(box_id(cell) for cell, _ in run) if see.recording else ()
    see.work("trace", "Follow the arrows, keeping track of x and y.", None, ids)
    see.tell(in_words, chart, run)
    return run


def outcome(chart: Flowchart, run: Run) -> str:
    """By the turns that it takes."""
    forks = pairwise(run)
    turns = ((chart.nodes[cell], onward) for (cell, _), (onward, _) in forks)
    words = (
        "Yes" if to == node.exits[0] else "No" for node, to in turns if node.kind == "decision"
    )
    way = ", ".join(words) or "straight"
    return f"Input {run[0][1][0]} goes {way} to {chart.nodes[run[-1][0]].text}."


def rounds(chart: Flowchart, x: int) -> int:
    return sum(cell == chart.loop for cell, _ in chart.run(x))

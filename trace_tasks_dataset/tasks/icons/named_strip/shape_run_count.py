"""Count the separate runs of a named shape in a row of icons.

A run is an unbroken stretch of that shape, one icon long or more. The other shapes have runs of
their own, often more of them, and are often commoner. The named shape's icons are split into few
runs or many however many there are.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.draw.icons import SHAPES, pick_shapes
from trace_tasks_dataset.scenes.named_strip import RUN_RULE, Strip, icon_id, interleaved, runs_of
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    'How many separate runs of "{target_shape}" icons are in the row?',
    'Count the runs of "{target_shape}" icons in this strip.',
    'Reading the row from left to right, how many runs of "{target_shape}" icons do you find?',
    'How many separate runs do the "{target_shape}" icons in the strip form?',
    'Look at the row of cells. How many runs of "{target_shape}" icons does it have?',
)
RANK_WEIGHTS = {0: 0.78, 1: 1}
"""By the number of commoner shapes. Two or more seldom fit, so they weigh double when they do."""


def sample(rng: Rng, plan: Plan) -> tuple[Strip, Query]:
    target, count = plan["target_shape"], plan["target_count"]
    free = plan["strip_length"] - count
    # As many commoner shapes as fit, or any fewer, so that the target has no usual rank by count.
    ranks = range(free // (count + 1) + 1)
    decoy_counts = [count + 1] * rng.weighted(ranks, [RANK_WEIGHTS.get(r, 2) for r in ranks])
    while left := free - sum(decoy_counts):
        decoy_counts.append(min(left, max(2, count - rng.between(1, 2))))
    lengths = {target: rng.partition(count, plan.number, least=1)}
    decoys = pick_shapes(rng, len(decoy_counts), beside=[target])
    for decoy, icons in zip(decoys, decoy_counts, strict=True):
        # A decoy seldom has as many runs as the target, so that counting the wrong shape fails,
        # and more rather than fewer, so that the target does not stand out by having the most.
        choices = span(1, min(icons, int(plan.support[-1]) + 1))
        weights = [0.1 if n == plan.number else 2 if n > plan.number else 1 for n in choices]
        runs = rng.weighted(choices, weights)
        lengths[decoy] = rng.partition(icons, runs, least=1)
    return Strip(interleaved(rng, lengths)), plan.ask(target_shape=target)


def solve(strip: Strip, query: Query) -> Solution:
    starts = [run.start for run in runs_of(query["target_shape"], strip.shapes)]
    return Solution(len(starts), list(map(icon_id, starts)), {"selected_run_start_indices": starts})


def notes(strip: Strip, query: Query, solution: Solution) -> Notes:
    runs = runs_of(query["target_shape"], strip.shapes)
    lengths = [run.length for run in runs]
    return Notes(
        relations={"target_runs": [run.record() for run in runs]},
        params={"target_count": sum(lengths), "target_run_lengths": lengths},
        render_map={"selected_run_start_instance_ids": solution.witnesses},
    )


def runs_of_the_commonest_icon(view: View[Strip]) -> int:
    return len(runs_of(view.scene.by_frequency()[0], view.scene.shapes))


def runs_of_the_second_commonest_icon(view: View[Strip]) -> int:
    return len(runs_of(view.scene.by_frequency()[1], view.scene.shapes))


def runs_of_the_first_icon(view: View[Strip]) -> int:
    return len(runs_of(view.scene.shapes[0], view.scene.shapes))


def most_runs_of_any_shape(view: View[Strip]) -> int:
    return max(len(runs_of(shape, view.scene.shapes)) for shape in view.scene.by_frequency())


def count_the_named_icons(view: View[Strip]) -> int:
    return view.scene.shapes.count(view.query["target_shape"])


def half_the_named_icons(view: View[Strip]) -> int:
    return (count_the_named_icons(view) + 1) // 2


def runs_of_two_or_more(view: View[Strip]) -> int:
    return sum(run.length > 1 for run in runs_of(view.query["target_shape"], view.scene.shapes))


TASK = Task(
    name="icons_shape_run",
    module=__name__,
    scene=Strip,
    answers=by_level(span(1, 4), span(1, 4), span(1, 5), span(1, 6), span(1, 7)),
    annotation_type="bbox_set",
    marks='the leftmost icon of each run of "{target_shape}" icons (the icon, not its cell)',
    phrasings={"single": PHRASINGS},
    rule=RUN_RULE,
    knobs={
        "target_shape": SHAPES,
        "strip_length": by_level((11, 12), span(12, 16), span(17, 20), span(21, 24), (27, 28)),
        "target_count": by_level(span(2, 5), span(2, 5), span(3, 6), span(3, 7), span(4, 8)),
    },
    feasible=lambda plan: plan["target_count"] >= plan.number,
    sample=sample,
    solve=solve,
    notes=notes,
    tallies=lambda strip, query: {"targets": strip.shapes.count(query["target_shape"])},
    shortcuts=(
        runs_of_the_commonest_icon,
        runs_of_the_second_commonest_icon,
        runs_of_the_first_icon,
        most_runs_of_any_shape,
        count_the_named_icons,
        half_the_named_icons,
        runs_of_two_or_more,
    ),
)

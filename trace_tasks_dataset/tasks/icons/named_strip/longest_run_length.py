"""Give the length of the longest run of a named shape in a row of icons.

A run is an unbroken stretch of that shape. The named shape has several runs, of which one is the
longest. Two other shapes are as common and built alike, each with another possible answer as its
longest run, so only the name tells which run to measure.
"""

from itertools import groupby

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.draw.icons import SHAPES, pick_shapes
from trace_tasks_dataset.scenes.named_strip import RUN_RULE, Strip, icon_id, interleaved, runs_of
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    'How many icons are in the longest run of "{target_shape}" icons?',
    'What is the length of the longest run of "{target_shape}" icons in the row?',
    'Find the longest run of "{target_shape}" icons in this strip. How many cells does it cover?',
    'What is the greatest number of "{target_shape}" icons that stand together in one run?',
    'Look at the runs of "{target_shape}" icons in the row. How long is the longest, in icons?',
)


def sample(rng: Rng, plan: Plan) -> tuple[Strip, Query]:
    target = plan["target_shape"]
    shapes = [target, *pick_shapes(rng, 2, beside=[target])]
    counts = rng.shuffled((plan["strip_length"] + turn) // 3 for turn in range(3))
    others = rng.sample((int(answer) for answer in plan.support if answer != plan.answer), 2)
    lengths = {}
    for shape, count, longest in zip(shapes, counts, [plan.number, *others], strict=True):
        # The rest are mostly single, so that a run picked at random is seldom the longest.
        rest = count - longest
        runner_up = rng.between(1, max(1, min(plan["runner_up_limit"], longest - 1, rest - 2)))
        lengths[shape] = [longest, runner_up, *[1] * (rest - runner_up)]
    return Strip(interleaved(rng, lengths)), plan.ask(target_shape=target)


def solve(strip: Strip, query: Query) -> Solution:
    runs = sorted(runs_of(query["target_shape"], strip.shapes), key=lambda run: -run.length)
    require(len(runs) > 1 and runs[0].length > runs[1].length, "no one run beats the others")
    start, length = runs[0]
    icons = [icon_id(start + step) for step in range(length)]
    return Solution(length, icons, {"longest_run": runs[0].record()})


def notes(strip: Strip, query: Query, solution: Solution) -> Notes:
    runs = runs_of(query["target_shape"], strip.shapes)
    return Notes(relations={"target_runs": [run.record() for run in runs]})


def all_lengths(view: View[Strip]) -> list[int]:
    return sorted(len(list(run)) for _, run in groupby(view.scene.shapes))


def longest_run_of_any_shape(view: View[Strip]) -> int:
    return all_lengths(view)[-1]


def second_longest_run_of_any_shape(view: View[Strip]) -> int:
    return all_lengths(view)[-2]


def longest_run_of_the_commonest_icon(view: View[Strip]) -> int:
    return max(run.length for run in runs_of(view.scene.by_frequency()[0], view.scene.shapes))


def first_run_of_the_named_icon(view: View[Strip]) -> int:
    return runs_of(view.query["target_shape"], view.scene.shapes)[0].length


def half_the_named_icons(view: View[Strip]) -> int:
    return (view.scene.shapes.count(view.query["target_shape"]) + 1) // 2


TASK = Task(
    name="icons_longest_run",
    module=__name__,
    scene=Strip,
    answers=by_level(span(2, 5), span(2, 5), span(2, 6), span(2, 6), span(2, 7)),
    annotation_type="bbox_set",
    marks='each icon in the longest run of "{target_shape}" icons (the icon, not its cell)',
    phrasings={"single": PHRASINGS},
    rule=RUN_RULE,
    knobs={
        "target_shape": SHAPES,
        "strip_length": by_level((23, 24), (24,), (26, 27), (27, 28), (30, 31)),
        "runner_up_limit": by_level((1,), (2,), (3,), (4,), (4,)),
    },
    sample=sample,
    solve=solve,
    notes=notes,
    tallies=lambda strip, query: {"targets": strip.shapes.count(query["target_shape"])},
    shortcuts=(
        longest_run_of_any_shape,
        second_longest_run_of_any_shape,
        longest_run_of_the_commonest_icon,
        first_run_of_the_named_icon,
        half_the_named_icons,
    ),
)

"""Count the icons of a named shape that a path passes before it reaches a labelled stop.

The labelled stop never holds the named shape. Two other shapes are just as common, each with
another possible answer as its count before the stop, so only the name tells which to count.
"""

from collections import Counter
from math import dist

from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.draw.icons import SHAPES, pick_shapes
from trace_tasks_dataset.scenes.named_path import (
    IconPath,
    icon_id,
    places_of,
    reading_order,
    stop_centers,
    with_decoys,
)
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

ICONS, STOP = '"{target_shape}" icons', "the stop labelled {stop_label}"
PHRASINGS = (
    f"Follow the path from START. How many {ICONS} come before {STOP}?",
    f"Going along the path from START, how many {ICONS} do you pass before you reach {STOP}?",
    f"Count the {ICONS} on the stretch of path between START and {STOP}.",
    f"On the path from START to END, how many {ICONS} come earlier than {STOP}?",
    f"Trace the line from START as far as {STOP}. How many {ICONS} are on that part of it?",
)
LABELS = letters(3)


def sample(rng: Rng, plan: Plan) -> tuple[IconPath, Query]:
    stops, count, target = plan["stop_count"], plan["target_count"], plan["target_shape"]
    earlier = [plan.number, *rng.sample((int(n) for n in plan.support if n != plan.answer), 2)]
    before: list[str | None] = []
    after: list[str | None] = []
    for shape, number in zip([target, *pick_shapes(rng, 2, beside=[target])], earlier, strict=True):
        before += [shape] * number
        after += [shape] * (count - number)
    # Spare stops go to the longer side: a stop at the middle would let halving the picture work.
    max(rng.shuffled((before, after)), key=len).extend([None] * (stops - 1 - 3 * count))
    order = [*rng.shuffled(before), None, *rng.shuffled(after)]
    shapes = with_decoys(rng, stops, {at: shape for at, shape in enumerate(order) if shape})
    others = [label for label in LABELS if label != plan["stop_label"]]
    places = rng.sample((at for at in range(stops) if at != len(before)), len(others))
    labels = {len(before): plan["stop_label"], **dict(zip(places, others, strict=True))}
    query = plan.ask(target_shape=target, stop_label=plan["stop_label"])
    return IconPath(shapes, tuple(map(labels.get, range(stops)))), query


def stop_and_targets(path: IconPath, query: Query) -> tuple[int, list[int]]:
    return path.labels.index(query["stop_label"]), places_of(query["target_shape"], path.shapes)


def obeys(path: IconPath, query: Query, plan: Plan) -> bool:
    stop, targets = stop_and_targets(path, query)
    return stop not in targets


def solve(path: IconPath, query: Query) -> Solution:
    stop, targets = stop_and_targets(path, query)
    earlier = [place for place in targets if place < stop]
    steps = {"stop_position": stop, "target_positions": targets, "counted_positions": earlier}
    return Solution(len(earlier), list(map(icon_id, earlier)), steps)


def count_in_reading_order(view: View[IconPath]) -> int:
    stop, targets = stop_and_targets(view.scene, view.query)
    order = reading_order(stop_centers(view.centers))
    return sum(place in targets for place in order[: order.index(stop)])


def count_those_nearer_to_the_start(view: View[IconPath]) -> int:
    (stop, targets), at = stop_and_targets(view.scene, view.query), stop_centers(view.centers)
    return sum(dist(at[0], at[place]) < dist(at[0], at[stop]) for place in targets)


def count_those_nearer_to_start_than_end(view: View[IconPath]) -> int:
    (_, targets), at = stop_and_targets(view.scene, view.query), stop_centers(view.centers)
    return sum(dist(at[0], at[place]) < dist(at[-1], at[place]) for place in targets)


def share_of_the_path_walked(view: View[IconPath]) -> int:
    stop, targets = stop_and_targets(view.scene, view.query)
    return round(len(targets) * stop / len(view.scene.shapes))


def count_the_commonest_shape(view: View[IconPath]) -> int:
    stop, _ = stop_and_targets(view.scene, view.query)
    return view.scene.shapes[:stop].count(Counter(view.scene.shapes).most_common(1)[0][0])


def most_of_any_shape_before_the_stop(view: View[IconPath]) -> int:
    stop, _ = stop_and_targets(view.scene, view.query)
    return max(Counter(view.scene.shapes[:stop]).values(), default=0)


TASK = Task(
    name="icons_occurrences_before",
    module=__name__,
    scene=IconPath,
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(1, 7), span(1, 8)),
    annotation_type="bbox_set",
    marks='each "{target_shape}" icon that you count, without its card',
    phrasings={"single": PHRASINGS},
    rule="Ignore the icons' colours and fills.",
    knobs={
        "target_shape": SHAPES,
        "stop_label": LABELS,
        "stop_count": by_level((13, 14), span(16, 18), span(19, 21), (25, 26), span(28, 31)),
        "target_count": by_level((3, 4), (4, 5), (5, 6), (7, 8), (8, 9)),
    },
    sample=sample,
    obeys=obeys,
    solve=solve,
    notes=lambda path, query, solution: Notes(
        params={"target_count": len(solution.steps["target_positions"])}
    ),
    tallies=lambda path, query: {"targets": path.shapes.count(query["target_shape"])},
    shortcuts=(
        count_in_reading_order,
        count_those_nearer_to_the_start,
        count_those_nearer_to_start_than_end,
        share_of_the_path_walked,
        count_the_commonest_shape,
        most_of_any_shape_before_the_stop,
    ),
)

"""Count the icons of a given shape that lie inside a marked region.

No icon touches the region's outline. The number of icons of that shape, and the number of all
icons inside, are drawn without regard to the answer. All four shapes are about equally common,
and another seldom has the same number inside. Where the outline has bays, icons of any
shape stand in them: outside the region, but within its overall extent.
"""

from collections import Counter
from collections.abc import Callable

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Pixel, Solution
from trace_tasks_dataset.scenes.named_field import (
    CANVAS_SIZES,
    RegionField,
    random_region,
    scatter_around,
)
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View
from trace_tasks_dataset.tasks.icons.named_field._totals import commonest

BAYED = ("ell", "tee", "cup", "horseshoe", "chevron", "hourglass", "girder")
WINDING = ("hook", "snake", "comb")
SIMPLE = ("oval", "hexagon", *BAYED, *BAYED)
ALL = (*SIMPLE, *WINDING * 3)
TOTALS = by_level((4, 5), (5, 6), (6, 7), (7, 8), (8, 9))
PHRASINGS = (
    'How many "{target_shape}" icons are inside the marked region?',
    'Count the "{target_shape}" icons that lie within the outlined region.',
    'A region is marked in the picture. How many "{target_shape}" icons does it contain?',
    'Of all the "{target_shape}" icons, how many are inside the outlined region?',
    'Look inside the marked region only. How many "{target_shape}" icons are there?',
)


def sample(rng: Rng, plan: Plan) -> tuple[RegionField, Query]:
    size = CANVAS_SIZES[plan.level]
    region = random_region(rng, plan["outline"], size)
    icons, target = scatter_around(rng, size, region, plan.knobs, plan.number, TOTALS[plan.level])
    return RegionField(size, icons, region=region), plan.ask(target_shape=target)


def targets_where(field: RegionField, query: Query, test: Callable[[Pixel], bool]) -> list[str]:
    return field.ids_where(lambda icon: icon.shape == query["target_shape"] and test(icon.center))


def solve(field: RegionField, query: Query) -> Solution:
    inside = field.ids_where(lambda icon: field.region.contains(icon.center))
    counted = targets_where(field, query, field.region.contains)
    return Solution(len(counted), counted, {"icons_inside": inside, "targets_inside": counted})


def count_the_shape_everywhere(view: View[RegionField]) -> int:
    return len(targets_where(view.scene, view.query, lambda spot: True))


def count_every_icon_inside(view: View[RegionField]) -> int:
    return view.scene.count_spots(view.scene.region.contains)


def count_within_the_bounding_box(view: View[RegionField]) -> int:
    x0, y0, x1, y1 = view.scene.region.box
    return len(targets_where(view.scene, view.query, lambda s: x0 < s[0] < x1 and y0 < s[1] < y1))


def count_within_the_convex_hull(view: View[RegionField]) -> int:
    return len(targets_where(view.scene, view.query, view.scene.region.hull.contains))


def assume_the_commonest_shape(view: View[RegionField]) -> int:
    return view.scene.shapes_inside()[commonest(Counter(icon.shape for icon in view.scene.icons))]


def greatest_count_of_any_shape_inside(view: View[RegionField]) -> int:
    return max(view.scene.shapes_inside().values())


TASK = Task(
    name="icons_inside_region",
    module=__name__,
    scene=RegionField,
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 6), span(0, 7)),
    annotation_type="bbox_set",
    marks='each "{target_shape}" icon inside the region',
    phrasings={"single": PHRASINGS},
    rule="The region is the area enclosed by its outline.",
    knobs={
        "outline": by_level(SIMPLE, SIMPLE, SIMPLE, ALL, ALL),
        "target_count": TOTALS,
        "inside_count": by_level((5, 6), span(7, 9), (9, 10), span(11, 13), span(13, 15)),
    },
    sample=sample,
    solve=solve,
    notes=lambda field, query, solution: Notes(
        params={"inside_count": len(solution.steps["icons_inside"])}
    ),
    tallies=lambda field, query: {"targets": len(targets_where(field, query, lambda spot: True))},
    shortcuts=(
        count_the_shape_everywhere,
        count_every_icon_inside,
        count_within_the_bounding_box,
        count_within_the_convex_hull,
        assume_the_commonest_shape,
        greatest_count_of_any_shape_inside,
    ),
)

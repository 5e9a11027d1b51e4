"""Count the stops on a path between two named icons.

Each of the two shapes appears once, as do several others, and neither of its icons is counted.
They are named in either order. Because the path winds, two icons that are far apart along it are
often close in the picture.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from math import dist
from statistics import mode

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Pixel, Solution
from trace_tasks_dataset.draw.geometry import bounds, distance_to_segment
from trace_tasks_dataset.draw.icons import pick_shapes
from trace_tasks_dataset.scenes.base import Edit
from trace_tasks_dataset.scenes.icon_sequence import shape_swap
from trace_tasks_dataset.scenes.named_path import (
    IconPath,
    icon_id,
    places_of,
    reading_order,
    stop_centers,
    with_decoys,
)
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

BOTH = 'the "{first_shape}" icon and the "{second_shape}" icon'
PHRASINGS = (
    f"Along the path, how many icons lie between {BOTH}?",
    f"Follow the line that joins {BOTH}. How many other icons does it pass through between them?",
    f"Count the icons on the stretch of path between {BOTH}.",
    f"Find {BOTH}. Going from one to the other along the path, how many icons do you pass?",
    f"How many icons separate {BOTH} along the path?",
)
NEAR = 60
"""In pixels: an icon this close to a straight line or a box seems to lie on it."""


def sample(rng: Rng, plan: Plan) -> tuple[IconPath, Query]:
    stops, (first, second, *singles) = plan["stop_count"], pick_shapes(rng, 6)
    start = rng.below(stops - plan.number - 1)
    ends = rng.shuffled((start, start + plan.number + 1))
    places = ends + rng.sample((at for at in range(stops) if at not in ends), len(singles))
    shapes = with_decoys(rng, stops, dict(zip(places, (first, second, *singles), strict=True)))
    return IconPath(shapes, (None,) * stops), plan.ask(first_shape=first, second_shape=second)


def named_places(path: IconPath, query: Query) -> list[int]:
    first, second = (places_of(query[key], path.shapes) for key in ("first_shape", "second_shape"))
    require(len(first) == len(second) == 1, "a named shape is missing or repeated")
    return sorted(first + second)


def solve(path: IconPath, query: Query) -> Solution:
    start, end = named_places(path, query)
    between = list(range(start + 1, end))
    steps = {"named_positions": [start, end], "positions_between": between}
    return Solution(len(between), list(map(icon_id, between)), steps)


def edits(rng: Rng, path: IconPath, query: Query) -> Iterator[Edit[IconPath]]:
    """Only a named icon that trades places with a neighbour changes the answer."""
    places = [at for named in named_places(path, query) for at in (named - 1, named)]
    for place in rng.shuffled(at for at in places if 0 <= at < len(path.shapes) - 1):
        shapes, kind, details = shape_swap(path.shapes, place)
        yield Edit(replace(path, shapes=shapes), kind, details)


def named_centers(view: View[IconPath]) -> list[Pixel]:
    return [view.centers[icon_id(place)] for place in named_places(view.scene, view.query)]


def straight_distance_in_stops(view: View[IconPath]) -> int:
    stops = stop_centers(view.centers)
    mean_gap = sum(map(dist, stops, stops[1:])) / (len(stops) - 1)
    return round(dist(*named_centers(view)) / mean_gap) - 1


def icons_on_the_straight_line(view: View[IconPath]) -> int:
    ends = named_centers(view)
    return sum(distance_to_segment(stop, *ends) < NEAR for stop in view.centers.values()) - 2


def icons_in_the_box_between(view: View[IconPath]) -> int:
    x0, y0, x1, y1 = bounds(named_centers(view), NEAR)
    return sum(x0 < x < x1 and y0 < y < y1 for x, y in view.centers.values()) - 2


def icons_between_in_reading_order(view: View[IconPath]) -> int:
    order = reading_order(stop_centers(view.centers))
    first, second = map(order.index, named_places(view.scene, view.query))
    return abs(first - second) - 1


def gaps_between_single_shapes(view: View[IconPath]) -> list[int]:
    shapes = view.scene.shapes
    singles = [place for place, shape in enumerate(shapes) if shapes.count(shape) == 1]
    return [end - start - 1 for start, end in combinations(singles, 2) if end - start > 1]


def first_gap_between_single_shapes(view: View[IconPath]) -> int:
    return gaps_between_single_shapes(view)[0]


def commonest_gap_between_single_shapes(view: View[IconPath]) -> int:
    return mode(gaps_between_single_shapes(view))


TASK = Task(
    name="icons_stops_between",
    module=__name__,
    version="2",
    scene=IconPath,
    answers=by_level(span(1, 4), span(1, 6), span(1, 8), span(2, 11), span(2, 14)),
    annotation_type="bbox_set",
    marks="each icon that you count, without its card",
    phrasings={"single": PHRASINGS},
    rule="Do not count the two named icons.",
    knobs={
        "stop_count": by_level(span(8, 10), span(12, 16), span(18, 21), span(22, 25), span(28, 31))
    },
    sample=sample,
    solve=solve,
    edits=edits,
    shortcuts=(
        straight_distance_in_stops,
        icons_on_the_straight_line,
        icons_in_the_box_between,
        icons_between_in_reading_order,
        first_gap_between_single_shapes,
        commonest_gap_between_single_shapes,
    ),
)

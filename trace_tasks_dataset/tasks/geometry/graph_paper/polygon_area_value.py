"""Find the area of a polygon on graph paper.

The polygon is concave and has slanted sides, and its area is a whole number of squares. Its
bounding box and its number of corners are drawn before the corners are moved to give the area.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.graph_paper import Figure, polygons
from trace_tasks_dataset.scenes.graph_paper.sampling import polygon_with_area
from trace_tasks_dataset.scenes.graph_paper.survey import grid_points, off_outline, survey
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "What is the area of the shaded polygon?",
    "Find the area of the polygon drawn on the graph paper.",
    "How many square units does the shaded polygon cover?",
    "Work out the exact area enclosed by the polygon's outline.",
    "A polygon is shaded on the grid. What is its area in square units?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Figure, Query]:
    sizes = plan["box_width"], plan["box_height"], plan["corner_count"]
    return Figure(polygon_with_area(rng, *sizes, plan.number)), plan.ask()


def obeys(figure: Figure, query: Query, plan: Plan) -> bool:
    polygon = figure.polygon
    return any(polygons.inward_corners(polygon)) and polygons.slanted_sides(polygon) >= 2


def solve(figure: Figure, query: Query) -> Solution:
    doubled = polygons.doubled_area(figure.polygon)
    require(doubled % 2 == 0, "area is not a whole number")
    terms = [polygons.doubled_area(((0, 0), *side)) for side in polygons.sides(figure.polygon)]
    return Solution(doubled // 2, figure.corner_ids, {"shoelace_terms": terms})


def take_half_the_bounding_box(view: View[Figure]) -> int:
    width, height = polygons.extent(view.scene.polygon)
    return width * height // 2


def measure_the_convex_hull(view: View[Figure]) -> int:
    return polygons.doubled_area(polygons.hull(view.scene.polygon)) // 2


def count_grid_points_inside(view: View[Figure]) -> int:
    polygon = view.scene.polygon
    return int(survey(polygon, off_outline(polygon, grid_points(polygon), 0.01)).inside.sum())


def count_squares_that_look_whole(view: View[Figure]) -> int:
    polygon = tuple((2 * x, 2 * y) for x, y in view.scene.polygon)
    middles = [(x, y) for x, y in grid_points(polygon) if x % 2 and y % 2]
    return int(survey(polygon, off_outline(polygon, middles, 0.99)).inside.sum())


TASK = Task(
    name="geometry_polygon_area",
    module=__name__,
    scene=Figure,
    answers=by_level(span(11, 16), span(16, 23), span(26, 34), span(38, 47), span(56, 67)),
    annotation_type="point_set",
    marks="each corner of the polygon",
    phrasings={"single": PHRASINGS},
    rule="Each grid square has area 1, and every corner of the polygon is on a grid point.",
    knobs={
        "box_width": by_level((6, 7), (7, 8), (9, 10), (11, 12), (13, 14)),
        "box_height": by_level((4, 5), (5, 6), (6, 7), (7, 8), (9, 10)),
        "corner_count": by_level((5, 6), (6, 7), (8, 9), (10, 11), (13, 14)),
    },
    sample=sample,
    solve=solve,
    obeys=obeys,
    example_marks=lambda answer: 4,
    shortcuts=(
        take_half_the_bounding_box,
        measure_the_convex_hull,
        count_grid_points_inside,
        count_squares_that_look_whole,
    ),
)

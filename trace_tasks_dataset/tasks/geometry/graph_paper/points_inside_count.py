"""Count the dots inside a winding polygon.

The polygon is a bare outline, so no shading tells inside from outside. The number of dots is fixed
for each level, and none is on or near the outline. The dots that are outside lie within the
bounding box, mostly in pockets, and often have the outline above, below and on both sides of them.
"""

from itertools import compress

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.graph_paper import Figure
from trace_tasks_dataset.scenes.graph_paper.polygons import extent, hull
from trace_tasks_dataset.scenes.graph_paper.sampling import scattered_dots, winding_polygon
from trace_tasks_dataset.scenes.graph_paper.survey import survey
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "How many of the dots lie inside the polygon?",
    "Count the dots that the closed outline encloses.",
    "The thick line is the boundary of one polygon. How many dots are in its interior?",
    "If the polygon were filled with paint, how many of the dots would be on the paint?",
    "Each dot is either inside the polygon or outside it. How many are inside?",
)
CORRIDORS = by_level((4, 4), (5, 4), (6, 4), (7, 5), (8, 6))


def sample(rng: Rng, plan: Plan) -> tuple[Figure, Query]:
    polygon = winding_polygon(rng, *CORRIDORS[plan.level])
    dots = scattered_dots(rng, polygon, plan.number, plan["dot_count"] - plan.number)
    return Figure(polygon, dots), plan.ask()


def solve(figure: Figure, query: Query) -> Solution:
    inside = list(compress(figure.dot_ids, survey(figure.polygon, figure.dots).inside))
    return Solution(len(inside), inside, {"dots_inside": inside})


def count_dots_in_the_convex_hull(view: View[Figure]) -> int:
    return int(survey(hull(view.scene.polygon), view.scene.dots).inside.sum())


def count_dots_walled_in_on_four_sides(view: View[Figure]) -> int:
    return int((survey(view.scene.polygon, view.scene.dots).walls == 4).sum())


def count_dots_near_the_middle(view: View[Figure]) -> int:
    width, height = extent(view.scene.polygon)
    return sum(abs(x / width - 0.5) + abs(y / height - 0.5) < 0.4 for x, y in view.scene.dots)


def take_half_of_the_dots(view: View[Figure]) -> int:
    return len(view.scene.dots) // 2


TASK = Task(
    name="geometry_points_inside",
    module=__name__,
    scene=Figure,
    answers=by_level(span(0, 4), span(1, 6), span(1, 8), span(2, 11), span(3, 14)),
    annotation_type="point_set",
    marks="each dot that is inside the polygon",
    phrasings={"single": PHRASINGS},
    rule="No dot lies on the outline.",
    knobs={"dot_count": by_level((7,), (10,), (13,), (17,), (22,))},
    sample=sample,
    solve=solve,
    shortcuts=(
        count_dots_in_the_convex_hull,
        count_dots_walled_in_on_four_sides,
        count_dots_near_the_middle,
        take_half_of_the_dots,
    ),
)

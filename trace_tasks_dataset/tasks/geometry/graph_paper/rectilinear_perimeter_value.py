"""Find the perimeter of a polygon whose sides follow the grid lines.

Such a perimeter is always even. The bounding box and the numbers of corners and of notches are
fixed first. The notches make every outline longer than that of its box, and their depths decide by
how much.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.graph_paper import Figure, polygons
from trace_tasks_dataset.scenes.graph_paper.sampling import polygon_with_perimeter
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "What is the perimeter of the shaded polygon?",
    "Find the total length of the outline of the shape on the graph paper.",
    "How many units long is the boundary of the shaded shape?",
    "Walk once around the shaded polygon, along its outline. How far do you go?",
    "Add up the lengths of all the sides of the shaded polygon. What is the total?",
)
PERIMETERS = by_level(span(24, 30), span(32, 42), span(40, 54), span(50, 66), span(60, 80))
NOTCHES = by_level(1, 2, 3, 4, 5)


def sample(rng: Rng, plan: Plan) -> tuple[Figure, Query]:
    sizes = plan["box_width"], plan["box_height"], plan["corner_count"], NOTCHES[plan.level]
    return Figure(polygon_with_perimeter(rng, *sizes, plan.number)), plan.ask()


def feasible(plan: Plan) -> bool:
    return bool(plan.number >= 2 * (plan["box_width"] + plan["box_height"] + NOTCHES[plan.level]))


def solve(figure: Figure, query: Query) -> Solution:
    lengths = polygons.side_lengths(figure.polygon)
    return Solution(sum(lengths), figure.corner_ids, {"side_lengths": lengths})


def tallies(figure: Figure, query: Query) -> dict[str, float]:
    return {
        "area": polygons.doubled_area(figure.polygon) / 2,
        "longest side": max(polygons.side_lengths(figure.polygon)),
        "notches": polygons.notches(figure.polygon),
    }


def measure_the_bounding_box(view: View[Figure]) -> int:
    return 2 * sum(polygons.extent(view.scene.polygon))


def add_four_to_the_box_for_each_notch(view: View[Figure]) -> int:
    return measure_the_bounding_box(view) + 4 * polygons.notches(view.scene.polygon)


def take_every_side_as_three_long(view: View[Figure]) -> int:
    return 3 * len(view.scene.polygon)


def count_the_shaded_squares(view: View[Figure]) -> int:
    return polygons.doubled_area(view.scene.polygon) // 2


TASK = Task(
    name="geometry_rectilinear_perimeter",
    module=__name__,
    scene=Figure,
    answers={level: lengths[::2] for level, lengths in PERIMETERS.items()},
    annotation_type="point_set",
    marks="each corner of the shaded polygon",
    phrasings={"single": PHRASINGS},
    rule="The side of one grid square is 1 unit long.",
    knobs={
        "box_width": by_level((6, 7), (7, 8), (9, 10), (11, 12), (13, 14)),
        "box_height": by_level((5,), (6,), (7,), (8,), (9, 10)),
        "corner_count": by_level((10, 12), (12, 14), (16, 18), (20, 22), (24, 26)),
    },
    sample=sample,
    solve=solve,
    feasible=feasible,
    tallies=tallies,
    example_marks=lambda answer: 4,
    shortcuts=(
        measure_the_bounding_box,
        add_four_to_the_box_for_each_notch,
        take_every_side_as_three_long,
        count_the_shaded_squares,
    ),
)

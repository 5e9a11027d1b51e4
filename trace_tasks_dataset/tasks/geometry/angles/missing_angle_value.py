"""Find a missing angle by a chain of triangle sums, straight lines, vertical angles and parallels.

The chain runs through two triangles at level 1 and six at level 5, and from level 2 one given
angle is no use. The given angles are independent, so just one set of them is needed. The
answer is never a shown number, the sum or difference of two, or 180 less any of those.
"""

import math
from itertools import combinations

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.angles import AngleFigure, angle_chain, angle_id
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "What is the size of angle x, in degrees?",
    "Use the given angles to find x, in degrees.",
    "How many degrees is the angle marked x?",
    "Work out the missing angle x in the figure, in degrees.",
    "Some angles of the figure are labelled. What does the one labelled x measure, in degrees?",
)
RULE = (
    "The figure is not exactly to scale. Lines that look straight are straight, and any lines "
    "marked with the same number of arrowheads are parallel."
)


def sample(rng: Rng, plan: Plan) -> tuple[AngleFigure, Query]:
    sizes = plan["triangle_count"], plan["parallel_count"], plan["decoy_count"]
    return angle_chain(rng, plan.number, *sizes), plan.ask()


def solve(figure: AngleFigure, query: Query) -> Solution:
    """Each angle is a turn from one direction to another, so x is a sum of turns, modulo 180."""
    start, goal = figure.sketch.families_of(figure.asked)
    given = [
        (angle_id(place), angle.degrees, *figure.sketch.families_of(angle))
        for place, angle in enumerate(figure.angles)
        if angle.degrees is not None
    ]
    routes: dict[int, dict[str, int]] = {start: {}}
    for name, degrees, first, second in given * len(given):
        for source, target, turn in ((first, second, degrees), (second, first, -degrees)):
            if source in routes and target not in routes:
                routes[target] = {**routes[source], name: turn}
    return Solution(sum(routes[goal].values()) % 180, list(routes[goal]), {"turns": routes[goal]})


def obeys(figure: AngleFigure, query: Query, plan: Plan) -> bool:
    pairs = combinations([0, *figure.shown], 2)
    near = {value for a, b in pairs for value in (a + b, abs(a - b))}
    x = int(solve(figure, query).answer)
    return near.isdisjoint((x, 180 - x))


def nearest_labels(view: View[AngleFigure]) -> list[int]:
    places = {angle: view.centers[angle_id(i)] for i, angle in enumerate(view.scene.angles)}
    ranked = sorted(places, key=lambda angle: math.dist(places[angle], places[view.scene.asked]))
    return [angle.degrees for angle in ranked if angle.degrees is not None]


def measure_the_drawn_angle(view: View[AngleFigure]) -> int:
    return round(view.scene.sketch.drawn_degrees(view.scene.asked))


def copy_the_nearest_label(view: View[AngleFigure]) -> int:
    return nearest_labels(view)[0]


def take_the_two_nearest_labels_from_180(view: View[AngleFigure]) -> int:
    return 180 - sum(nearest_labels(view)[:2])


def add_up_every_label(view: View[AngleFigure]) -> int:
    return min(sum(view.scene.shown) % 180, -sum(view.scene.shown) % 180)


TASK = Task(
    name="geometry_missing_angle",
    module=__name__,
    scene=AngleFigure,
    answers=by_level(span(52, 71), span(50, 73), span(48, 75), span(46, 77), span(45, 80)),
    annotation_type="point_set",
    marks="each written number that is needed to find x",
    phrasings={"single": PHRASINGS},
    rule=RULE,
    knobs={
        "triangle_count": by_level((2,), (3,), (4,), (5,), (6,)),
        "parallel_count": by_level((0, 0, 1), (0, 1, 1), (1,), (1, 2), (1, 2)),
        "decoy_count": by_level((0,), (1,), (1,), (1,), (1,)),
    },
    sample=sample,
    solve=solve,
    obeys=obeys,
    example_marks=lambda answer: 3,
    shortcuts=(
        measure_the_drawn_angle,
        copy_the_nearest_label,
        take_the_two_nearest_labels_from_180,
        add_up_every_label,
    ),
)

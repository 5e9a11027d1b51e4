"""Find the area of a polygon on graph paper.

The polygon is concave and has slanted sides, and its area is a whole number of squares. From
level 4 it has a notch: a side with an inward corner at both ends.
"""

import math

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.polygon import Spot, extent, shoelace_terms, sides
from trace_tasks_dataset.models.polygon_priors import rearranged, slanted_polygon, steered
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.programs.task import Plan
from trace_tasks_dataset.scenes.graph_paper import Figure

PHRASINGS = (
    "What is the area of the shaded polygon?",
    "Find the area of the polygon drawn on the graph paper.",
    "How many square units does the shaded polygon cover?",
    "Work out the exact area enclosed by the polygon's outline.",
    "A polygon is shaded on the grid. What is its area in square units?",
    "Area of the polygon?",
    "I tried counting squares, but the slanted sides cut so many of them that I lost track. "
    "Could you work out the area of this shape for me?",
)
HELD_OUT = (
    "State how much surface the shaded figure occupies.",
    "The shaded figure is a floor plan. Report how much surface has to be carpeted.",
)


def program(see: Trail, figure: Figure) -> Solution:
    terms = shoelace_terms(figure.polygon)
    require(sum(terms) % 2 == 0, "area is not a whole number")
    say = "Find the corners, counting x squares right from the leftmost and y down from the top."
    corners = see.look(say, figure.polygon, figure.corner_id, name=str).listed()
    see.work("measure", "Work out the shoelace term of each side, going round.", terms)
    see.tell(lambda: "For a side from (a, b) to (c, d), it is a * d - c * b.")
    see.tell(map, shoelace_term, sides(figure.polygon), terms)
    say, box = "The terms add up to {result}.", math.prod(extent(corners))
    twice = see.work("compute", say, sum(terms), unworked=box, how=lambda: summed(terms))
    say = "The area is half of that: {result}."
    return corners.answer("compute", say, twice // 2, how=lambda: f"{twice} / 2")


def shoelace_term(side: tuple[Spot, Spot], term: int) -> str:
    (x0, y0), (x1, y1) = side
    return f"From {side[0]} to {side[1]}: {x0} * {y1} - {x1} * {y0} = {term}."


def prior(rng: Rng, setting: Setting) -> Figure:
    sizes = setting["box_width"], setting["box_height"], setting["corner_count"]
    figure, notches = Figure(slanted_polygon(rng, *sizes)), setting["least_notches"]
    if area := setting.pins.get("target_answer"):
        return steered(rng, figure, lambda ring: sum(shoelace_terms(ring)) - 2 * area, notches)
    return figure


def legal(figure: Figure, knobs: Fields) -> bool:
    is_concave = figure.notches() >= knobs["least_notches"] and any(figure.inward())
    return is_concave and figure.slanted_sides() >= 2


def feasible(plan: Plan) -> bool:
    width, height, corners = plan["box_width"], plan["box_height"], plan["corner_count"]
    has_room = corners <= min(1.6 * min(width, height), (width + height) / 1.5, plan.number / 1.8)
    return bool(has_room and 0.31 <= plan.number / (width * height) <= 0.67)


TASK = question(
    name="geometry_polygon_area",
    scene=Figure,
    program=program,
    sampler=Sampler(prior, rearranged, turns=8),
    legal=legal,
    answers=by_level(span(9, 32), span(9, 48), span(15, 70), span(22, 93), span(30, 125)),
    buckets=8,
    annotation_type="point_set",
    marks="each corner of the polygon",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Each grid square has area 1, and every corner of the polygon is on a grid point.",
    knobs={
        "box_width": by_level(span(5, 9), span(6, 11), span(7, 13), span(9, 15), span(11, 18)),
        "box_height": by_level(span(4, 6), span(4, 8), span(5, 10), span(7, 11), span(8, 12)),
        "corner_count": by_level((5, 6), span(5, 8), span(7, 10), span(10, 12), span(12, 15)),
        "least_notches": by_level((0,), (0,), (0,), (1,), (1,)),
    },
    feasible=feasible,
    notes=lambda figure, _: Notes(execution={"shoelace_terms": shoelace_terms(figure.polygon)}),
    example_marks=lambda answer: 4,
)

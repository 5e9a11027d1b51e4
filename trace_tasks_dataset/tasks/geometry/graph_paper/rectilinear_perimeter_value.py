"""Find the perimeter of a polygon whose sides follow the grid lines.

Such a perimeter is always even. The polygon has at least `least_notches` sides with an inward
corner at both ends, which make its outline longer than that of its box. At the higher levels
notches branch and turn corners.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.polygon import extent, side_lengths
from trace_tasks_dataset.models.polygon_priors import rectilinear_polygon, redug, steered
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.programs.task import Plan
from trace_tasks_dataset.scenes.graph_paper import Figure

PHRASINGS = (
    "What is the perimeter of the shaded polygon?",
    "Find the total length of the outline of the shape on the graph paper.",
    "How many units long is the boundary of the shaded shape?",
    "Walk once around the shaded polygon, along its outline. How far do you go?",
    "Add up the lengths of all the sides of the shaded polygon. What is the total?",
    "Perimeter of the polygon?",
    "I want to put a fence around this plot, and I keep losing count in the dents. What is the "
    "perimeter of the shaded shape?",
)
HELD_OUT = (
    "State the distance around the shaded figure.",
    "The shaded figure is a pond. Report the distance around its bank.",
)
PERIMETERS = by_level(span(20, 42), span(28, 62), span(32, 78), span(44, 96), span(52, 114))


def program(see: Trail, figure: Figure) -> Solution:
    say = "Find the corners, counting x squares right from the leftmost and y down from the top."
    corners = see.look(say, figure.polygon, figure.corner_id, name=str).listed()
    # From the least corner, clockwise, the first side runs across.
    lengths, (width, height) = side_lengths(figure.polygon), extent(corners)
    level, upright = lengths[::2], lengths[1::2]
    say = "The horizontal sides add up to {result}."
    across = see.work("measure", say, sum(level), unworked=2 * width, how=lambda: summed(level))
    say = "The vertical sides add up to {result}."
    down = see.work("measure", say, sum(upright), unworked=2 * height, how=lambda: summed(upright))
    say = "Together they make {result}."
    return corners.answer("compute", say, across + down, how=lambda: summed((across, down)))


def prior(rng: Rng, setting: Setting) -> Figure:
    sizes = setting["box_width"], setting["box_height"], setting["corner_count"]
    figure, notches = Figure(rectilinear_polygon(rng, *sizes)), setting["least_notches"]
    if length := setting.pins.get("target_answer"):
        return steered(rng, figure, lambda ring: sum(side_lengths(ring)) - length, notches)
    return figure


def feasible(plan: Plan) -> bool:
    width, height, corners = plan["box_width"], plan["box_height"], plan["corner_count"]
    box = 2 * (width + height)
    least = 2 * plan["least_notches"] + 2 * (corners > 22)
    most = min(0.85 * box, (corners - 4) * min(width, height) / 3)
    return bool(corners <= 0.6 * box and least <= plan.number - box <= most)


TASK = question(
    name="geometry_rectilinear_perimeter",
    scene=Figure,
    program=program,
    sampler=Sampler(prior, redug, turns=8),
    legal=lambda figure, knobs: figure.notches() >= knobs["least_notches"],
    answers={level: lengths[::2] for level, lengths in PERIMETERS.items()},
    buckets=9,
    annotation_type="point_set",
    marks="each corner of the shaded polygon",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="The side of one grid square is 1 unit long.",
    knobs={
        "box_width": by_level(span(5, 9), span(6, 13), span(8, 13), span(10, 15), span(12, 18)),
        "box_height": by_level(span(4, 6), span(5, 9), span(6, 10), span(7, 11), span(9, 13)),
        "corner_count": by_level((10, 12), (12, 14, 16), (16, 18, 20), (20, 22, 24), (24, 26, 28)),
        "least_notches": by_level((1,), (1,), (2,), (3,), (4,)),
    },
    feasible=feasible,
    notes=lambda figure, _: Notes(execution={"side_lengths": side_lengths(figure.polygon)}),
    example_marks=lambda answer: 4,
)

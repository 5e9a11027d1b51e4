"""Count the dots inside a winding polygon.

The polygon is a bare outline, so no shading tells inside from outside. The number of dots is fixed
for each level, and none is on or near the outline. The dots that are outside lie within the
bounding box, mostly in pockets, and often have the outline above, below and on both sides of them.
"""

from collections.abc import Iterator

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.polygon import places_in, sides
from trace_tasks_dataset.models.polygon_priors import rearranged, scattered_dots, winding_polygon
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.graph_paper import Figure

PHRASINGS = (
    "How many of the dots lie inside the polygon?",
    "Count the dots that the closed outline encloses.",
    "The thick line is the boundary of one polygon. How many dots are in its interior?",
    "If the polygon were filled with paint, how many of the dots would be on the paint?",
    "Each dot is either inside the polygon or outside it. How many are inside?",
    "How many dots are inside?",
    "This outline twists so much that I lose track of which side I'm on. Could you check the "
    "dots one by one and tell me how many are inside the polygon?",
)
HELD_OUT = (
    "Tally the dots that the boundary fences in.",
    "The outline is the wall of a paddock, and each dot is a sheep. State the number of sheep "
    "that the wall fences in.",
)
CORRIDORS = by_level((4, 4), (5, 4), (6, 4), (7, 5), (8, 6))


def program(see: Trail, figure: Figure) -> Solution:
    places = places_in(figure.polygon)
    dots = see.look("Find the dots.", figure.dots, figure.dot_id)
    say = "Follow the outline all the way round, to tell inside from outside."
    inside = see.work("trace", say, {*places.inside}, unworked={*places.inside, *places.walled})
    see.tell(crossings, figure)
    return dots.where("Keep the dots that are inside.", inside.__contains__).count()


def crossings(figure: Figure) -> Iterator[str]:
    yield "A line drawn left from a dot, just under its grid line, may cross the outline."
    yield "An odd number of crossings means that the dot is inside."
    for x, y in figure.dots:
        level = [(a, b) for a, b in sides(figure.polygon) if (a[1] <= y) != (b[1] <= y)]
        count = sum(x0 + (y - y0) * (x1 - x0) / (y1 - y0) < x for (x0, y0), (x1, y1) in level)
        dot, side = at(figure.dot_id((x, y)), needed=True), "inside" if count % 2 else "outside"
        yield f"The dot{dot} has {count} crossing(s): {side}."


def prior(rng: Rng, setting: Setting) -> Figure:
    polygon = winding_polygon(rng, *CORRIDORS[setting.level])
    return Figure(polygon, scattered_dots(rng, polygon, setting["dot_count"]))


TASK = question(
    name="geometry_points_inside",
    scene=Figure,
    program=program,
    sampler=Sampler(prior, rearranged),
    answers=by_level(span(0, 4), span(1, 6), span(1, 8), span(2, 11), span(3, 14)),
    annotation_type="point_set",
    marks="each dot that is inside the polygon",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="No dot lies on the outline.",
    knobs={"dot_count": by_level((7,), (10,), (13,), (17,), (22,))},
    notes=lambda figure, solution: Notes(execution={"dots_inside": solution.witnesses}),
)

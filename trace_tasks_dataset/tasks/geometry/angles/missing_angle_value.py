"""Find a missing angle by a chain of triangle sums, straight lines, vertical angles and parallels.

The chain runs through two triangles at level 1 and six at level 5, and from level 2 one given
angle is no use. At levels 4 and 5 the chain crosses more parallels, and more labels stand outside
their triangles. The given angles are independent, so just one set of them is needed. The answer is
never a shown number, the sum or difference of two, or 180 less any of those. The figure is not to
scale: x is acute or obtuse as it is drawn, but may be 40 degrees off.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Notes, Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.models.figure import Arms, angle_id, both_ways, point_id
from trace_tasks_dataset.models.figure_prior import triangle_chain
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.angles import AngleFigure

from ._chain import Chain

PHRASINGS = (
    "What is the size of angle x, in degrees?",
    "How many degrees is the angle marked x?",
    "Work out the missing angle x in the figure, in degrees.",
    "Some angles of the figure are labelled. What does the one labelled x measure, in degrees?",
    "Find x, in degrees.",
    "I've been stuck on this geometry exercise all evening and can't see where to begin. Could "
    "you work out how many degrees x is?",
)
HELD_OUT = (
    "Deduce the value of x, stating it in degrees.",
    "A surveyor recorded the angles shown but missed the one called x. Recover its value in "
    "degrees.",
)
OUTSIDE_CHANCE = by_level(0.2, 0.3, 0.3, 0.6, 0.7)


def program(see: Trail, figure: AngleFigure) -> Solution:
    sketch = figure.sketch
    given = see.look("Read the given angles.", figure.given, angle_id)
    given.listed(lambda place: f"{figure.given[place]}°")
    say = "Keep those on the chain of triangles that leads to x."
    needed = see.look(say, filter(sketch.route.__contains__, given), angle_id, op="trace")
    chain = Chain(figure)
    see.tell(chain.labels)
    turns: dict[Arms, int] = {}
    for place in needed:
        turns |= both_ways(sketch.arms[place], figure.given[place])
    for number, triangle in enumerate(sketch.chain, start=1):
        corners, first, second, third = triangle
        say = f"Work out the angles of the {ORDINALS[number]} triangle."
        left, ids = 180 - turns[first] - turns[second], map(point_id, corners)
        turns |= both_ways(third, see.work("compute", say, left, ids, unworked=turns[first]))
        see.tell(chain.triangle, triangle)
    see.tell(chain.asked)
    x = turns[sketch.arms[sketch.asked]]
    require(not figure.is_near_at_hand(x), "one or two labels give x by chance")
    return needed.answer("compute", "<So|Therefore> x is {result}°.", x)


def prior(rng: Rng, setting: Setting) -> AngleFigure:
    sizes = setting["triangle_count"], setting["parallel_count"], setting["decoy_count"]
    x = setting.pins.get("target_answer")
    obtuse = x > 90 if x else rng.chance(0.5)
    return AngleFigure.labelled(
        rng, triangle_chain(rng, *sizes, OUTSIDE_CHANCE[setting.level], obtuse), x
    )


def notes(figure: AngleFigure, solution: Solution) -> Notes:
    route = figure.sketch.route.items()
    return Notes(execution={"turns": {angle_id(k): way * figure.given[k] for k, way in route}})


TASK = question(
    name="geometry_missing_angle",
    scene=AngleFigure,
    program=program,
    sampler=Sampler(prior, lambda rng, figure: figure.labelled(rng, figure.sketch), turns=4),
    answers=dict.fromkeys(LEVELS, span(15, 165)),
    buckets=6,
    annotation_type="point_set",
    marks="each written number that is needed to find x",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="The figure is not drawn to scale. Lines that look straight are straight, and any lines "
    "marked with the same number of arrowheads are parallel.",
    knobs={
        "triangle_count": by_level((2,), (3,), (4,), (5,), (6,)),
        "parallel_count": by_level((0, 0, 1), (0, 1, 1), (1,), (1, 2, 2), (1, 2, 2, 3)),
        "decoy_count": by_level((0,), (1,), (1,), (1,), (1,)),
    },
    notes=notes,
    example_marks=lambda answer: 3,
)

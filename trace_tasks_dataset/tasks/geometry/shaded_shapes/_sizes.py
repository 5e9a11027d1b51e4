"""What the questions about shaded shapes share: their priors, and the steps that size the parts."""

import json
from collections.abc import Sequence

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.plate import SIDES, overall
from trace_tasks_dataset.models.plate_parts import CORNER, SIDE, Exact, Part
from trace_tasks_dataset.models.plate_priors import HABITS, UNITS, random_labels, random_plate
from trace_tasks_dataset.programs import Groups, Setting, Things, Trail, at
from trace_tasks_dataset.scenes.shaded_shapes import ShadedShape

FOUR_GROUPS = dict.fromkeys(LEVELS, span(0, 3))
PART_COUNTS = by_level((1, 2), (2, 3), (3, 4), (4, 5), (6,))
SQUARE = "Lines that look level or upright are exactly so."
ROUND = "Each curve is a quarter, a half or the whole of a circle."
AS_A_AND_B = "Write it as a + bπ, and give the list [a, b] in exact decimals."
AREA_LABELS = (
    "each number on an arrow that is needed to work out the shaded area, even one that cancels out"
)
LETTERS = "xxxxydhkp"
_CORNERS = ("top left", "top right", "bottom right", "bottom left")


def random_shape(
    rng: Rng, setting: Setting, kinds: Sequence[str], *, whole_slants: bool = False
) -> ShadedShape:
    count = setting["part_count"]
    plate = random_plate(rng, setting.level, count, kinds, whole_slants=whole_slants)
    labels = random_labels(rng, plate, HABITS[setting.level].indirect)
    return ShadedShape(plate, labels, rng.choice(UNITS))


def _residue(shape: ShadedShape, answer: Answer) -> int:
    return int(json.loads(str(answer))[0]) // 2 % 4


PAIRS = Groups(_residue, ("[84, 4.5]", "[120, -9]", "[46, 3]", "[210, -2.25]"))
"""Grouped by a remainder, which leaves the mix of shapes and sizes as the prior has it."""


def require_a_curve(shape: ShadedShape) -> None:
    require(any(part.is_round for part in shape.plate.parts), "no part is round")


def worked(shape: ShadedShape, name: str) -> str:
    """Such as "7", or "5 + 9 - 7 = 7"."""
    if not (labels := shape.working(name)):
        return shape.letter
    sizes = shape.plate.lengths
    terms = [sizes[one] for one in labels.added] + [-sizes[one] for one in labels.taken]
    return equated(terms)


def equated(terms: Sequence[float]) -> str:
    total = f"{sum(terms):g}"
    return f"{summed(f'{term:g}' for term in terms)} = {total}" if len(terms) > 1 else total


def called(part: Part) -> str:
    places = {CORNER: f" at the {_CORNERS[part.side]}", SIDE: f" on the {SIDES[part.side]}"}
    return f"The {part.kind}{places.get(part.form.place, '')}{at(part.id)}"


def sized(shape: ShadedShape, part: Part) -> str:
    width = worked(shape, part.width_name)
    if part.is_round:
        size = "radius" if part.form.place == CORNER else "diameter"
        return f"{called(part)} has a {size} of {width}."
    across, down = (width, worked(shape, part.depth_name))[:: -1 if part.side % 2 else 1]
    return f"{called(part)} has a width of {across} and a height of {down}."


def read_labels(see: Trail, shape: ShadedShape, names: Sequence[str]) -> Things[str]:
    say, sizes = "Read the labels that are needed.", shape.plate.lengths
    return see.look(say, shape.labels_for(names), str, name=lambda one: str(sizes[one])).listed()


def size_the_rectangle(see: Trail, shape: ShadedShape) -> None:
    see.work("group", "Take the figure as a rectangle with parts added or cut away.", None)
    see.tell(
        lambda: (
            f"The main rectangle has a width of {worked(shape, overall(0))} and a height of "
            f"{worked(shape, overall(1))}."
        )
    )


def _area_sum(part: Part) -> str:
    radius = part.width if part.form.place == CORNER else part.width // 2
    box, square = f"{part.width} * {part.depth}", f"{radius} * {radius}"
    return {
        "rectangle": box,
        "triangle": f"{box} / 2",
        "quarter": f"{square} * π / 4",
        "fillet": f"{square} - {square} * π / 4",
        "half": f"{square} * π / 2",
        "circle": f"{square} * π",
    }[part.form.shape]


def signed_areas(see: Trail, shape: ShadedShape, parts: Sequence[Part]) -> list[Exact]:
    """The rectangle's, and then each of these parts'."""
    width, height = shape.plate.width, shape.plate.height
    size_the_rectangle(see, shape)
    see.tell(lambda: f"Its area is {width} * {height} = {width * height}.")
    areas = tuple(Exact().plus(part.area(), part.form.sign) for part in parts)
    if parts:
        say = "Work out the area of each fully sized part."
        areas = see.work("compute", say, areas, [part.id for part in parts], unworked=())
    for part in parts:
        verb = "adds" if part.form.sign > 0 else "takes away"
        see.tell(sized, shape, part)
        see.tell("It {} an area of {} = {}.".format, verb, _area_sum(part), part.area())
    return [Exact(width * height), *areas]


def as_a_and_b(see: Trail, marked: Things[str], terms: Sequence[Exact]) -> Solution:
    plains, pis = ([size for size in sizes if size] for sizes in zip(*terms, strict=True))
    see.work("compute", "Add up the plain terms, and then the multiples of π.", None)
    see.tell(lambda: f"The plain terms give {equated(plains)}, and those in π {equated(pis)}.")
    return marked.answer("name", "So a and b are {result}.", f"[{sum(plains):g}, {sum(pis):g}]")

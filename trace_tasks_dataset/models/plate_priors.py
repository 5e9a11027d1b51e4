"""Random plates, and random choices of the lengths to label."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.errors import Rejected
from ..core.knobs import by_level
from ..core.rng import Rng
from .plate import GAP, Plate, overall
from .plate_parts import CORNER, FORMS, HOLE, SIDE, STRAIGHT, Part

UNITS = ("centimetres", "centimetres", "metres", "millimetres", "inches", "feet", "yards")
ALL_KINDS = tuple(FORMS)
STRAIGHT_KINDS = tuple(kind for kind, form in FORMS.items() if form.shape in STRAIGHT)
_WHOLE_SLANTS = {
    CORNER: ((3, 4), (4, 3), (3, 4), (4, 3), (6, 8), (8, 6), (5, 12), (12, 5), (9, 12), (12, 9)),
    SIDE: ((6, 4), (8, 3), (6, 4), (8, 3), (12, 8), (16, 6)),
}
_MOST_EXTENT = 32, 23
"""Across and down, with what is added. Any more would leave the labels no room."""
_TRIES = 60


class Habits(NamedTuple):
    widths: range
    heights: range
    indirect: float
    """The chance that a side's labels leave something to be worked out."""


HABITS = by_level(
    Habits(range(8, 19), range(6, 14), 0.1),
    Habits(range(10, 22), range(8, 16), 0.35),
    Habits(range(13, 25), range(10, 17), 0.5),
    Habits(range(16, 27), range(12, 18), 0.65),
    Habits(range(19, 29), range(14, 19), 0.8),
)


def random_plate(
    rng: Rng, level: int, count: int, kinds: Sequence[str], *, whole_slants: bool = False
) -> Plate:
    habits = HABITS[level]
    plate = Plate(rng.choice(habits.widths), rng.choice(habits.heights))
    for _ in range(_TRIES):
        kind = rng.choice(kinds)
        place = FORMS[kind].place
        side = 0 if place == HOLE else rng.below(4)
        if plate.part_at(place, side):
            continue
        part = _sized(rng, plate, Part(len(plate.parts) + 1, kind, side, 0, 0), whole_slants)
        fuller = plate.with_part(part)
        if fuller and (part.form.sign < 0 or _is_compact(fuller)) and not fuller.has_edges_in_line:
            plate = fuller
            if len(plate.parts) == count:
                return plate
    raise Rejected("no room for the parts")


def _is_compact(plate: Plate) -> bool:
    return all(plate.extent(side) <= most for side, most in enumerate(_MOST_EXTENT))


def _sized(rng: Rng, plate: Plate, part: Part, whole_slants: bool) -> Part:
    place, shape, _, may_span = part.form
    length, across = plate.length(part.side), plate.length(part.side + 1)
    width = rng.between(3, max(4, length // 2 + 1)) + (place == SIDE)
    depth = rng.between(2, 8 if place == SIDE else max(3, across // 2 + 1))
    if may_span and rng.chance(0.3):
        width = length
    if shape in ("half", "circle") and width < length:
        width += width % 2
    if shape == "triangle" and whole_slants:
        width, depth = rng.choice(_WHOLE_SLANTS[place])
    part = part.with_sizes(width, depth)
    if place == CORNER or width == length:
        return part
    along, inset = _offset(rng, length - width), _offset(rng, across - part.depth)
    return part._replace(along=along, inset=inset if place == HOLE else 0)


def _offset(rng: Rng, spare: int) -> int:
    """Often in the middle, as a designer would have it."""
    return spare // 2 if rng.chance(0.4) else rng.between(GAP, max(GAP, spare - GAP))


def random_labels(rng: Rng, plate: Plate, indirect: float) -> tuple[str, ...]:
    """Enough to fix the rectangle and each part, and none that the others fix."""
    radii = [
        (part.width_name, part.depth_name)
        for part in plate.parts
        if part.is_round and part.form.place == CORNER
    ]
    labels = [rng.choice(pair) for pair in radii]
    labels += [name for part in plate.parts for name in part.inner_sizes]
    fixed = {name for pair in radii for name in pair}
    for axis in (0, 1):
        labels += _along_an_axis(rng, plate, axis, fixed, indirect)
    return tuple(labels)


def _along_an_axis(
    rng: Rng, plate: Plate, axis: int, fixed: set[str], indirect: float
) -> Iterator[str]:
    """One of the two sides gives the whole length. On the other, something goes unlabelled."""
    sides = rng.shuffled((axis, axis + 2))
    is_chained = rng.chance(indirect)
    sides.sort(key=lambda side: (len(plate.chains[side]) > 1) != is_chained)
    for side in sides:
        free = [name for name in plate.chains[side] if name not in fixed]
        if side == sides[0]:
            if is_chained or len(plate.chains[side]) == 1:
                yield from free
                continue
            yield overall(side)
        if rng.chance(indirect) or len(plate.chains[side]) == 1:
            yield from rng.sample(free, len(free) - 1)
        else:
            yield from (name for name in free if name.startswith("part"))

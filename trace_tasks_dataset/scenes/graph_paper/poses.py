"""The eight ways in which a shape that fills out a square box can face."""

from itertools import islice

from ...core.errors import require
from ...core.rng import Rng
from .cells import Cells, carved_cells, with_one_cell_moved

Matrix = tuple[int, int, int, int]
"""(a, b, c, d) takes (x, y) to (ax + by, cx + dy)."""

ROTATIONS: tuple[Matrix, ...] = ((1, 0, 0, 1), (0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0))
MIRRORS: dict[str, Matrix] = {
    "vertical": (-1, 0, 0, 1),
    "horizontal": (1, 0, 0, -1),
    "rising": (0, -1, -1, 0),
    "falling": (0, 1, 1, 0),
}
"""By the way that the mirror line runs; a diagonal rises or falls from left to right."""
POSES = (*ROTATIONS, *MIRRORS.values())

VISIBLE_LEAN = 0.25
"""How far from the middle of its box, in squares, a shape's weight must lie for it to show."""


def posed(cells: Cells, pose: Matrix) -> Cells:
    (a, b, c, d), last = pose, cells[-1][0]
    left, top = last * (a + b < 0), last * (c + d < 0)
    return tuple(sorted([(left + a * x + b * y, top + c * x + d * y) for x, y in cells]))


def heavy_side(cells: Cells) -> tuple[int, ...]:
    """Along x and along y: -1 or 1 for the side on which the shape looks heavier, or else 0."""
    middle = cells[-1][0] / 2
    leans = (sum(values) / len(cells) - middle for values in zip(*cells, strict=True))
    return tuple((lean > VISIBLE_LEAN) - (lean < -VISIBLE_LEAN) for lean in leans)


def look_alikes(
    rng: Rng, side: int, squares: int, count: int, *, moved_square: bool
) -> tuple[Cells, ...]:
    """Shapes in random order, none of them symmetric and none visibly heavier on one side.

    Either one shape faces `count` ways, or two that differ by a moved square are each rotated in
    the same ways. So even one who knows which of them are mirror images of a given shape is left
    with about half.
    """
    shapes = [carved_cells(rng, side, squares)]
    require(_is_fair(shapes[0]), "shape is lopsided or symmetric")
    if moved_square:
        taken = [posed(shapes[0], pose) for pose in POSES]
        others = with_one_cell_moved(rng, shapes[0])
        shapes += islice((other for other in others if _is_fair(other) and other not in taken), 1)
        require(len(shapes) == 2, "no square can be moved")
    poses = rng.sample(ROTATIONS if moved_square else POSES, count // len(shapes))
    return tuple(rng.shuffled(posed(shape, pose) for shape in shapes for pose in poses))


def _is_fair(cells: Cells) -> bool:
    return not any(heavy_side(cells)) and all(posed(cells, pose) != cells for pose in POSES[1:])

"""Shapes made of whole squares, each square named by its top left grid point."""

from collections.abc import Collection, Iterator

from ..core.errors import Rejected
from ..core.rng import Rng
from ..draw.geometry import turn
from .polygon import STEPS, Polygon, Spot, extent, sides, standard

Cells = tuple[Spot, ...]
"""Sorted."""


def can_toggle(cells: Collection[Spot], cell: Spot) -> bool:
    """Whether adding or removing the square leaves one piece with no hole and no pinch."""
    x, y = cell
    ring = [(x + dx, y + dy) in cells for dx, dy in STEPS]
    return 0 < sum(ring[::2]) < 4 and sum(ring[i - 1] != ring[i] for i in range(8)) == 2


def outline(cells: Collection[Spot]) -> Polygon:
    filled, onward = set(cells), {}
    for x, y in cells:
        corners = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
        for (dx, dy), (start, end) in zip(STEPS[::2], sides(corners), strict=True):
            if (x + dx, y + dy) not in filled:
                onward[start] = end
    walk = [min(onward)]
    while len(walk) < len(onward):
        walk.append(onward[walk[-1]])
    return standard([a for i, (a, b) in enumerate(sides(walk)) if turn(walk[i - 1], a, b)])


def branching_cells(rng: Rng, width: int, height: int) -> Cells:
    """Corridors one square wide that wind and branch until the box has no room for more."""
    frontier = [(rng.below(width), rng.below(height))]
    cells: set[Spot] = set()
    while frontier:
        # Mostly the newest square, which makes long corridors and so deep pockets between them.
        x, y = cell = frontier.pop(-1 if rng.chance(0.8) else rng.below(len(frontier)))
        beside = [(x + dx, y + dy) for dx, dy in STEPS[::2]]
        touching = sum(other in cells for other in beside)
        if not cells or (cell not in cells and touching == 1 and can_toggle(cells, cell)):
            cells.add(cell)
            frontier += rng.shuffled(c for c in beside if 0 <= c[0] < width and 0 <= c[1] < height)
    return tuple(sorted(cells))


def carved_cells(rng: Rng, side: int, count: int) -> Cells:
    """`count` squares that reach all four edges of a square box."""
    kept = [(x, y) for x in range(side) for y in range(side)]
    cells, columns, rows = set(kept), [side] * side, [side] * side
    for _ in range(8 * side * side):
        x, y = cell = rng.choice(kept)
        if columns[x] > 1 and rows[y] > 1 and can_toggle(cells, cell):
            cells.remove(cell)
            kept.remove(cell)
            columns[x] -= 1
            rows[y] -= 1
            if len(kept) == count:
                return tuple(kept)
    raise Rejected("no more squares can be carved away")


def with_one_cell_moved(rng: Rng, cells: Cells) -> Iterator[Cells]:
    """Every such shape that has the same bounding box, in random order."""
    width, height = last = extent(cells)
    box = [(x, y) for x in range(width + 1) for y in range(height + 1)]
    empty = [cell for cell in box if cell not in cells]
    for taken in rng.shuffled(cells):
        rest = set(cells) - {taken}
        if can_toggle(rest, taken):
            for added in rng.shuffled(empty):
                if can_toggle(rest, added) and extent(moved := (*rest, added)) == last:
                    yield tuple(sorted(moved))

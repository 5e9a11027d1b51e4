"""The course of a path, as a walk that visits each cell of a grid once and so cannot cross."""

from collections.abc import Callable

from ...core.rng import Rng

Cell = tuple[int, int]

_REROUTES_PER_CELL = 4
_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def _serpentine(rng: Rng, columns: int, rows: int) -> list[Cell]:
    return [(x, y) for y in range(rows) for x in range(columns)[:: -1 if y % 2 else 1]]


def _spiral(rng: Rng, columns: int, rows: int) -> list[Cell]:
    cells, (x, y), turns = [], (-1, 0), 0
    leg, next_leg = columns, rows - 1
    while leg:
        dx, dy = _STEPS[turns % 4]
        for _ in range(leg):
            x, y = x + dx, y + dy
            cells.append((x, y))
        leg, next_leg, turns = next_leg, leg - 1, turns + 1
    return cells


def _meander(rng: Rng, columns: int, rows: int) -> list[Cell]:
    """Backbite moves: join an end to a cell beside it, and cut the loop that this closes."""
    cells = _serpentine(rng, columns, rows)
    for _ in range(_REROUTES_PER_CELL * len(cells)):
        end, step = divmod(rng.below(8), 4)
        if end:
            cells.reverse()
        x, y = cells[0][0] + _STEPS[step][0], cells[0][1] + _STEPS[step][1]
        if 0 <= x < columns and 0 <= y < rows:
            joint = cells.index((x, y))
            cells[:joint] = cells[joint - 1 :: -1]
    return cells


ROUTES: dict[str, Callable[[Rng, int, int], list[Cell]]] = {
    "serpentine": _serpentine,
    "spiral": _spiral,
    "meander": _meander,
}


def waypoints(rng: Rng, route: str, columns: int, rows: int) -> list[Cell]:
    """The ends and corners of a route, transposed, mirrored and reversed at random."""
    if rng.chance(0.5):
        cells = [(x, y) for y, x in ROUTES[route](rng, rows, columns)]
    else:
        cells = ROUTES[route](rng, columns, rows)
    triples = zip(cells, cells[1:], cells[2:], strict=False)
    corners = [cell for (x0, y0), cell, (x1, y1) in triples if x0 != x1 and y0 != y1]
    mirror_x, mirror_y = rng.chance(0.5), rng.chance(0.5)
    points = [
        (columns - 1 - x if mirror_x else x, rows - 1 - y if mirror_y else y)
        for x, y in (cells[0], *corners, cells[-1])
    ]
    return points[::-1] if rng.chance(0.5) else points

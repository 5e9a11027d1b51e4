"""Random polygons.

The bounding box and the number of corners are fixed first, and corners or sides are then only
moved about, so neither says much about the area or the perimeter that is reached.
"""

from functools import lru_cache
from itertools import compress

from ...core.errors import Rejected, require
from ...core.rng import Rng
from .cells import branching_cells, outline
from .polygons import (
    STEPS,
    Polygon,
    Spot,
    doubled_area,
    extent,
    is_plain_at,
    is_simple_rectilinear,
    notches,
    side_lengths,
    standard,
    with_corner_moved,
    with_side_moved,
)
from .survey import grid_points, off_outline, stands_apart, survey

_TRIES_PER_CORNER = 20
_CORRIDOR = 3
_CORRIDOR_GAP = 1.4
_MAX_WALLED = 4

_outline = lru_cache(maxsize=1024)(outline)  # a small box has few ways to lay its corridors


def polygon_with_area(rng: Rng, width: int, height: int, corners: int, area: int) -> Polygon:
    polygon = _slanted_polygon(rng, width, height, corners)
    miss = doubled_area(polygon) - 2 * area
    for _ in range(_TRIES_PER_CORNER * corners):
        if not miss:
            return standard(polygon)
        place, (dx, dy) = rng.below(corners), rng.choice(STEPS)
        (x0, y0), (x1, y1) = polygon[place - 1], polygon[(place + 1) % corners]
        change = dx * (y1 - y0) - dy * (x1 - x0)
        if abs(miss + change) <= abs(miss) + 1:
            moved = with_corner_moved(polygon, place, (dx, dy))
            if extent(moved) == (width, height) and is_plain_at(moved, place):
                polygon, miss = moved, miss + change
    raise Rejected("these corners cannot give the area")


def _slanted_polygon(rng: Rng, width: int, height: int, corners: int) -> Polygon:
    """A corner on each edge of the box, then more, each splitting one of the longer sides."""
    top, bottom = rng.below(width), width - rng.below(width)
    right, left = rng.below(height), height - rng.below(height)
    polygon: Polygon = ((top, 0), (width, right), (bottom, height), (0, left))
    require(all(is_plain_at(polygon, place) for place in (0, 2)), "a corner is hard to see")
    reach = max(2, height // 2)
    for _ in range(_TRIES_PER_CORNER * corners):
        place = rng.weighted(range(len(polygon)), [n * n for n in side_lengths(polygon)]) + 1
        (x0, y0), (x1, y1) = polygon[place - 1], polygon[place % len(polygon)]
        x = (x0 + x1 + rng.below(2)) // 2 + rng.between(-reach, reach)
        y = (y0 + y1 + rng.below(2)) // 2 + rng.between(-reach, reach)
        grown = (*polygon[:place], (x, y), *polygon[place:])
        if 0 <= x <= width and 0 <= y <= height and is_plain_at(grown, place):
            polygon = grown
            if len(polygon) == corners:
                return polygon
    raise Rejected("no room for another corner")


def polygon_with_perimeter(
    rng: Rng, width: int, height: int, corners: int, notch_count: int, perimeter: int
) -> Polygon:
    """A rectilinear polygon."""
    polygon = _rectilinear_polygon(rng, width, height, corners, notch_count)
    miss = sum(side_lengths(polygon)) - perimeter
    for _ in range(_TRIES_PER_CORNER * corners // 2):
        if not miss:
            return standard(polygon)
        place, by = rng.below(corners), rng.choice((-2, -1, -1, 1, 1, 2))
        # Only the two sides that flank the moved one change in length, so that is judged first.
        axis = int(polygon[place - 1][0] != polygon[place][0])
        flanks = [
            polygon[far][axis] - polygon[place][axis] for far in (place - 2, place + 1 - corners)
        ]
        moved_miss = miss + sum(abs(flank - by) - abs(flank) for flank in flanks)
        if abs(moved_miss) > abs(miss) or by in flanks:
            continue
        moved = with_side_moved(polygon, place, by)
        if (
            extent(moved) == (width, height)
            and notches(moved) == notch_count
            and is_simple_rectilinear(moved)
        ):
            polygon, miss = moved, moved_miss
    raise Rejected("these corners cannot give the perimeter")


def _rectilinear_polygon(
    rng: Rng, width: int, height: int, corners: int, notch_count: int
) -> Polygon:
    """The box, with one side after another broken in two and one part pushed in or out."""
    polygon: Polygon = ((0, 0), (width, 0), (width, height), (0, height))
    lengths = side_lengths(polygon)
    odds = [(n - 1) ** 2 for n in lengths]
    for _ in range(_TRIES_PER_CORNER * corners):
        place = rng.weighted(range(len(polygon)), odds)
        ring = (*polygon[place:], *polygon[:place])
        (x0, y0), (x1, y1), length = ring[0], ring[1], lengths[place]
        along = rng.between(1, length - 1)
        cut = x0 + (x1 - x0) // length * along, y0 + (y1 - y0) // length * along
        by = rng.between(1, height // 2) * rng.choice((-1, 1))
        broken = with_side_moved((ring[0], cut, cut, *ring[1:]), rng.choice((1, 3)), by)
        if extent(broken) != (width, height):
            continue
        # A notch takes up to four corners, so enough must be left for those still missing.
        on_course = 0 <= 4 * (notch_count - notches(broken)) <= corners - len(broken) + 2
        if on_course and is_simple_rectilinear(broken):
            polygon, lengths = broken, side_lengths(broken)
            odds = [(n - 1) ** 2 for n in lengths]
            if len(polygon) == corners:
                return polygon
    raise Rejected("no room for another corner")


def winding_polygon(rng: Rng, across: int, down: int) -> Polygon:
    """Branching corridors in a box of so many corridor widths, with the corners knocked askew."""
    corridors = _outline(branching_cells(rng, across, down))
    polygon = tuple((x * _CORRIDOR, y * _CORRIDOR) for x, y in corridors)
    for place in rng.shuffled(range(len(polygon))):
        moved = with_corner_moved(polygon, place, rng.choice(STEPS))
        if is_plain_at(moved, place, _CORRIDOR_GAP):
            polygon = moved
    return standard(polygon)


def scattered_dots(rng: Rng, polygon: Polygon, inside: int, outside: int) -> tuple[Spot, ...]:
    """Of the dots outside, a random number are walled in on all four sides, like those inside."""
    free = off_outline(polygon, grid_points(polygon))
    within, walls = survey(polygon, free)
    walled = rng.between(0, min(outside, _MAX_WALLED))
    groups = (
        (~within & (walls == 4), walled),
        (~within & (walls > 1), outside - walled),
        (within, inside),
    )
    dots: list[Spot] = []
    for allowed, count in groups:
        wanted, spots = len(dots) + count, list(compress(free, allowed.tolist()))
        while len(dots) < wanted:
            require(spots, "no room for another dot")
            if stands_apart(spot := spots.pop(rng.below(len(spots))), dots):
                dots.append(spot)
    return tuple(sorted(dots))

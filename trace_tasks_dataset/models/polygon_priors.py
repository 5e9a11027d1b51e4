"""Random polygons, and random changes that keep a figure's box, corners and number of dots."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from ..core.errors import Rejected, require
from ..core.rng import Rng
from . import polygon as polygons
from .polygon import STEPS, Polygon, Spot, extent, is_plain_at, side_lengths, standard
from .polygon_figure import PolygonFigure, stands_apart
from .polyomino import branching_cells, outline

Figure = TypeVar("Figure", bound=PolygonFigure)

_TRIES_PER_CORNER = 20
_BUILDS = ((4, 4, 0.9), (2.5, 2.5, 0.8), (1.5, 1.5, 0.8), (1, 1, 0), (2, 0.6, 0.1), (0.6, 2, 0.1))
"""Plump to thin: how the first corners lean toward the box's, and how often a side goes outward."""
_PUSHES = ((1, 2), (1, 3), (2, 2), (3, 3), (20, 3))
"""How far a side may be pushed, and among how many pushes the deepest is taken."""
_CORRIDOR, _CORRIDOR_GAP = 3, 1.4


def slanted_polygon(rng: Rng, width: int, height: int, corners: int) -> Polygon:
    """A corner on each edge of the box, one that dents a side, and more that dent or bulge."""
    reach, (across, down, outward) = max(2, height // 2), rng.choice(_BUILDS)
    a, b, c, d = (int(n * rng.random() ** k) for n, k in ((width, across), (height, down)) * 2)
    polygon: Polygon = ((a, 0), (width, b), (width - c, height), (0, height - d))
    require(all(is_plain_at(polygon, place) for place in (0, 2)), "a corner is hard to see")
    odds = [length**2 for length in side_lengths(polygon)]
    for _ in range(_TRIES_PER_CORNER * corners):
        place = rng.weighted(range(len(polygon)), odds) + 1
        (x0, y0), (x1, y1) = polygon[place - 1], polygon[place % len(polygon)]
        dx, dy = rng.between(-reach, reach), rng.between(-reach, reach)
        goes_out = len(polygon) > 4 and rng.chance(outward)
        if (dx * (y1 - y0) > dy * (x1 - x0)) != goes_out:
            dx, dy = -dx, -dy
        x, y = (x0 + x1 + rng.below(2)) // 2 + dx, (y0 + y1 + rng.below(2)) // 2 + dy
        grown = (*polygon[:place], (x, y), *polygon[place:])
        if 0 <= x <= width and 0 <= y <= height and is_plain_at(grown, place):
            polygon, odds = grown, [length**2 for length in side_lengths(grown)]
            if len(polygon) == corners:
                return standard(polygon)
    raise Rejected("no room for another corner")


def rectilinear_polygon(rng: Rng, width: int, height: int, corners: int) -> Polygon:
    """The box, with one side after another broken in two and one part pushed in or out.

    The depth of the pushes is drawn for each figure: some are nearly a staircase, others a comb.
    """
    polygon: Polygon = ((0, 0), (width, 0), (width, height), (0, height))
    (reach, choices), offers = rng.choice(_PUSHES), []
    lengths = side_lengths(polygon)
    for _ in range(_TRIES_PER_CORNER * corners):
        place = rng.weighted(range(len(polygon)), [length - 1 for length in lengths])
        ring, length = (*polygon[place:], *polygon[:place]), lengths[place]
        (x0, y0), (x1, y1), along = ring[0], ring[1], rng.between(1, length - 1)
        cut = x0 + (x1 - x0) // length * along, y0 + (y1 - y0) // length * along
        at, last = (y0, height) if y0 == y1 else (x0, width)
        by = rng.between(max(-reach, -at), min(reach, last - at) - 1)
        by += by >= 0
        broken = polygons.with_side_moved((ring[0], cut, cut, *ring[1:]), rng.choice((1, 3)), by)
        if polygons.is_simple_rectilinear(broken) and extent(broken) == (width, height):
            offers.append(broken)
        if len(offers) == choices:
            polygon, offers = max(offers, key=lambda offer: sum(side_lengths(offer))), []
            lengths = side_lengths(polygon)
            if len(polygon) == corners:
                return standard(polygon)
    raise Rejected("no room for another corner")


def winding_polygon(rng: Rng, across: int, down: int) -> Polygon:
    """Branching corridors in a box of so many corridor widths, with the corners knocked askew."""
    corridors = outline(branching_cells(rng, across, down))
    polygon = tuple((x * _CORRIDOR, y * _CORRIDOR) for x, y in corridors)
    for place in rng.shuffled(range(len(polygon))):
        moved = polygons.with_corner_moved(polygon, place, rng.choice(STEPS))
        if is_plain_at(moved, place, _CORRIDOR_GAP):
            polygon = moved
    return standard(polygon)


def scattered_dots(rng: Rng, polygon: Polygon, count: int) -> tuple[Spot, ...]:
    """Up to two thirds are inside, and up to half are outside but walled in like those."""
    places, inside = polygons.places_in(polygon), rng.between(0, 2 * count // 3)
    walled = rng.between(0, min(count - inside, count // 2))
    dots: list[Spot] = []
    stages = (places.walled, walled), (places.sheltered, count - inside), (places.inside, count)
    for spots, total in stages:
        left = spots[:]
        while len(dots) < total:
            require(left, "no room for another dot")
            if stands_apart(spot := left.pop(rng.below(len(left))), dots):
                dots.append(spot)
    return tuple(sorted(dots))


def rearranged(rng: Rng, figure: Figure) -> Figure:
    """The dots are scattered afresh if there are any; else a corner or a side jumps."""
    if figure.dots:
        return replace(figure, dots=scattered_dots(rng, figure.polygon, len(figure.dots)))
    place = rng.below(len(figure.polygon))
    if figure.slanted_sides():
        edit = figure.corner_moved(place, (rng.between(-2, 2), rng.between(-2, 2)))
    else:
        edit = figure.side_moved(place, rng.choice((-3, -2, -1, -1, 1, 1, 2, 3)))
    if edit is None:
        raise Rejected("no room to move")
    return edit.scene


def redug(rng: Rng, figure: Figure) -> Figure:
    """A rectilinear figure with new depths for its notches: all shallow, all deep or between."""
    polygon, box, inward = figure.polygon, extent(figure.polygon), figure.inward()
    floors = [place for place, is_inward in enumerate(inward) if is_inward and inward[place - 1]]
    require(floors, "no notch")
    taste = rng.uniform(-0.2, 1.2)
    for place in rng.shuffled(floors):
        axis = int(polygon[place - 1][1] == polygon[place][1])
        floor = polygon[place][axis]
        rims = polygon[place - 2][axis], polygon[(place + 1) % len(polygon)][axis]
        way, rim = (1, max(rims)) if floor > rims[0] else (-1, min(rims))
        room = box[axis] - rim - 1 if way > 0 else rim - 1
        depth = min(room, max(1, round(room * (taste + rng.uniform(-0.2, 0.2)))))
        # As far toward that depth as the rest of the outline allows.
        aim = rim + way * depth - floor
        for by in range(aim, 0, -1 if aim > 0 else 1):
            if polygons.is_simple_rectilinear(
                moved := polygons.with_side_moved(polygon, place, by)
            ):
                polygon = moved
                break
    return replace(figure, polygon=standard(polygon))


def steered(rng: Rng, figure: Figure, miss: Callable[[Polygon], int], notches: int) -> Figure:
    """Rearranged toward a size that the user has pinned, and at least so many notches."""

    def cost(other: Figure) -> int:
        return abs(miss(other.polygon)) + 8 * max(0, notches - other.notches())

    least = cost(figure)
    for _ in range(_TRIES_PER_CORNER * len(figure.polygon)):
        if not least:
            return figure
        with suppress(Rejected):
            if (new := cost(other := rearranged(rng, figure))) <= least:
                figure, least = other, new
    raise Rejected("these corners cannot give the size")

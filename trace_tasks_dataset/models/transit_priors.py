"""Metro networks at random. The stations' names are made up."""

from collections import Counter
from itertools import pairwise

from ..core.errors import Rejected
from ..core.rng import Rng
from .transit import Spot, Transit

_NAMES = (
    "Abbey Airfield Ashford Avenue Bank Barrow Bayside Beacon Birchley Brewery Bridge "
    "Brookby Campus Canal Castle Cedars Central Chapel Cliffs College Common Copse Crescent Cross "
    "Docks Eastgate Elmwood Exchange Ferry Forge Forum Foundry Garden Glebe Granary Grove Harbour "
    "Heath Highgate Junction Kiln Lakeside Lido Linden Locks Manor Market Marsh Meadow "
    "Mills Mint Moorside Museum Newtown Oakdale Opera Orchard Palace Parade Pier Plaza Priory "
    "Quarry Quay Ridge Riverway Ropewalk Rosehill Sands Springs Square Stadium Summit Tannery "
    "Tower Union Vale Viaduct Vineyard Weir Westport Wharf Willows Woodend Zoo"
)
NAMES = tuple(_NAMES.split())
_STEPS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


def any_network(
    rng: Rng, size: Spot, line_count: int, length: int, *, sparse: bool = False
) -> Transit:
    """Each line is laid both ways from a point of an earlier one, so all are connected.

    In a `sparse` network it meets at most two of those, and mostly just the latest.
    """
    courses: list[tuple[Spot, ...]] = []
    used: Counter[frozenset[Spot]] = Counter()
    for _ in range(20 * line_count):
        hosts = courses[-1:] if sparse and rng.chance(0.7) else courses
        through = rng.choice(rng.choice(hosts)) if hosts else (size[0] // 2, size[1] // 2)
        heading, course = 2 * rng.below(4) + rng.chance(0.1), [through]
        for way, steps in ((heading, rng.between(0, length)), (heading + 4, length)):
            _extend(rng, course, way, min(length, len(course) - 1 + steps), size, used)
            course.reverse()
        legs = list(map(frozenset, pairwise(course)))
        met = sum(not set(course).isdisjoint(other) for other in courses)
        if sparse and met > 1 + rng.chance(0.3):
            continue
        if len(legs) >= max(3, length - 2) and 3 * sum(used[leg] for leg in legs) <= len(legs):
            courses.append(tuple(course))
            used.update(legs)
        if len(courses) == line_count:
            return Transit(size, tuple(rng.shuffled(courses)), _stations(rng, courses))
    raise Rejected("no room for another line")


def _extend(
    rng: Rng, course: list[Spot], way: int, length: int, size: Spot, used: Counter[frozenset[Spot]]
) -> None:
    while len(course) <= length:
        (x, y), bend = course[-1], rng.choice((-1, 1))
        # Slanted stretches are kept few and short, to leave room for names.
        corner = bend if way % 2 or rng.chance(0.4) else 2 * bend
        bends = (corner, 0) if rng.chance(0.85 if way % 2 else 0.28) else (0, corner)
        for turn in (*bends, -corner):
            end = x + _STEPS[(way + turn) % 8][0], y + _STEPS[(way + turn) % 8][1]
            is_free = end not in course and used[frozenset((course[-1], end))] < 2
            if is_free and 0 <= end[0] < size[0] and 0 <= end[1] < size[1]:
                break
        else:
            return
        way += turn
        course.append(end)


def _stations(rng: Rng, courses: list[tuple[Spot, ...]]) -> tuple[tuple[Spot, str], ...]:
    """At every end and wherever lines meet at a point, and at most other points."""
    visits = Counter(spot for course in courses for spot in (*course, course[0], course[-1]))
    spots = sorted(spot for spot, count in visits.items() if count > 1 or rng.chance(0.8))
    return tuple(zip(spots, rng.sample(NAMES, len(spots)), strict=True))

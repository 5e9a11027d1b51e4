"""Towns, and walks through them, at random."""

from itertools import product

from ..core.errors import Rejected
from ..core.rng import Rng
from .town import SCENERY, WAYS, Leg, Spot, Town, veered, way_of

# Each landmark, with the icon on its sign.
_SIGNS = (
    "Library:book, Bakery:cake, Cafe:mug, Tea room:teapot, Pizzeria:pizza, School:pencil, "
    "Station:train, Garage:wrench, Florist:flower, Clinic:plus sign, Bank:padlock, Post:envelope, "
    "Zoo:elephant, Aquarium:fish, Cinema:star, Gym:trophy, Barber:scissors, Grocer:apple, "
    "Marina:sailboat, Museum:crown, Heliport:airplane, Vet:cat, Toy shop:puzzle piece, "
    "Gifts:gift, Opera:music note, Police:shield, Grill:flame, Council:flag, Factory:gear, "
    "Tailor:t-shirt, Cycles:bicycle, Depot:truck, Hotel:bell, Dairy:ice cream, Studio:television, "
    "Jeweller:diamond, Nursery:leaf, Market:carrot, Chandler:anchor, Gallery:camera"
)
SIGNS = dict(pair.split(":") for pair in _SIGNS.split(", "))
_BLOCK_METRES = (50, 60, 75, 80, 100, 120, 150, 200, 250)


def any_town(rng: Rng, rows: int, columns: int, one_way: float = 0, built: float = 0.7) -> Town:
    """A ring road round a grid that lacks some streets but keeps a corner at every junction."""
    junctions = list(product(range(columns + 1), range(rows + 1)))
    streets = [((x, y), (x + 1, y)) for x, y in junctions if x < columns]
    streets += [((x, y), (x, y + 1)) for x, y in junctions if y < rows]
    open_ways = {
        spot: set(WAYS) for spot in junctions if 0 < spot[0] < columns and 0 < spot[1] < rows
    }
    legs = set[Leg]()
    for first, second in rng.shuffled(streets):
        both = (first, second), (second, first)
        left = [open_ways.get(leg[0], set()) - {way_of(leg)} for leg in both]
        if rng.chance(0.35) and all(
            any(veered(way, "left") in ways for way in ways) for ways in left
        ):
            open_ways[first], open_ways[second] = left
        else:
            legs.update((rng.choice(both),) if rng.chance(one_way) else both)
    count = round(rows * columns * built * rng.uniform(0.9, 1.1))
    scenery = [rng.weighted(SCENERY, (5, 3, 1)) for _ in range(rows * columns - count)]
    lots = tuple(rng.shuffled(rng.sample(SIGNS, count) + scenery))
    return Town(columns, lots, frozenset(legs), 2 * rng.below(4), rng.choice(_BLOCK_METRES))


def any_junctions(rng: Rng, town: Town, count: int) -> tuple[Spot, ...]:
    every = [(x, y) for x in range(town.columns + 1) for y in range(town.rows + 1)]
    return tuple(rng.sample(every, count))


def any_walk(rng: Rng, town: Town, length: int) -> tuple[Spot, ...]:
    """It never comes to a junction twice. When it is stuck, it goes on from its other end."""
    walk = list(any_junctions(rng, town, 1))
    for _ in range(8 * length):
        if free := [end for end in town.exits(walk[-1]) if end not in walk]:
            walk.append(rng.choice(free))
        else:
            walk = walk[-rng.between(1, 3) :: -1] or walk
        if len(walk) > length:
            return tuple(walk[:: rng.choice((1, -1))])
    raise Rejected("the walk is stuck")

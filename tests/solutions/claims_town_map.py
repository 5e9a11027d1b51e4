"""What solutions say of a town map."""

import re
from itertools import pairwise

from tests.oracles.town_map import PAGE, TURNS, drive, passed, route, trail, walk

from .reading import AT, claim, items

TOWN = "town_map"
_JUNCTION = r"the junction at @(\d+)"
_NAME = r"([A-Z][a-z]+(?: room| shop)?)"


def _spot(told, mark):
    return complex(*told.at(mark, "junction")["spot"])


@claim(TOWN, rf"(?:The walk|Turn (\d+)) leaves {_JUNCTION}, heading (\w+)")
def leaves(told, number, mark, way):
    return walk(told)[int(number or 0)] == (_spot(told, mark), PAGE[way])


@claim(TOWN, r"North is (\d+) degrees")
def north(told, degrees):
    return told.relations["north"] == int(degrees)


@claim(TOWN, r"((?:Due [^.]*\. )+)")
def bearings(told, whole):
    said = re.findall(rf"Due (\S+) is the {_NAME}", whole)
    hops = (line.split()[1] for line in told.relations["note"][1:])
    return said == list(zip(hops, (one["name"] for one in trail(told)), strict=True))


@claim(TOWN, rf"(?:the|:) {_NAME} at @(\d+)")
def landmark(told, name, mark):
    return told.points(mark, name=name)


@claim(TOWN, rf"The drive is from {_JUNCTION} to {_JUNCTION}")
def ends(told, first, last):
    path = drive(told, told.params)
    return (path[0], path[-1]) == (_spot(told, first), _spot(told, last))


@claim(TOWN, r"On the page, it goes ([^.]*)\.")
def goes(told, ways):
    return [PAGE[way] for way in items(ways)] == [
        b - a for a, b in pairwise(drive(told, told.params))
    ]


@claim(TOWN, r"a square is (\d+) m")
def scale(told, metres):
    return told.relations["block_metres"] == int(metres)


@claim(TOWN, rf"It sets out from {_JUNCTION}")
def sets_out(told, mark):
    return route(told)[0] == _spot(told, mark)


@claim(TOWN, rf"At {_JUNCTION}, going (\w+) and then (\w+) is a (\w+) turn")
def bend(told, mark, before, after, hand):
    spots, spot = route(told), _spot(told, mark)
    around = spots[spots.index(spot) - 1], spots[spots.index(spot) + 1]
    is_turn = PAGE[before] * TURNS[hand] == PAGE[after]
    return is_turn and around == (spot - PAGE[before], spot + PAGE[after])


@claim(TOWN, rf"Going (\w+), the {_NAME}{AT} is (only )?on the (\w+)")
def sighting(told, way, name, mark, only, hand):
    seen = {side: [w for one, w in passed(told, side) if one["name"] == name] for side in TURNS}
    return PAGE[way] in seen[hand] and not (only and all(seen.values()))

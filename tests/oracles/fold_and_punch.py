"""Folds a real pile of small triangles, eight to a square, and looks through it."""

import json
import re
from collections import defaultdict

import networkx as nx

from . import Scene

_WAYS = {"right": 1, "left": -1, "down": 1j, "up": -1j}
_NORMALS = {"x": 1, "y": 1j, "x + y": 1 + 1j, "x - y": 1 - 1j}
# Eight points a square: one in each of the triangles that its midlines and diagonals make.
_EIGHTHS = [z * 1j**k for z in (0.25 + 0.125j, 0.25 - 0.125j) for k in range(4)]


def middle(name):
    return complex(ord(name[0]) - 64.5, int(name[1]) - 0.5)


def name_of(point):
    return f"{chr(65 + int(point.real))}{int(point.imag) + 1}"


def read_text(text):
    side, star = int(re.search(r"\d+", text)[0]), re.findall(r"star on (\w+)", text)
    names = [name_of(complex(x, y)) for y in range(side) for x in range(side)]
    found = [{"kind": "square", "name": name, "star": name in star} for name in names]
    forms = {
        "fold": r"Fold (?P<number>\d): along (?P<crease>[^,]*), with the flap going (?P<way>.*)\.",
        "hole": r"Punched at (?P<square>\w+)",
        "spot": r"Spot (?P<label>\w) is at (?P<square>\w+)",
        "cut": r"Cut along (?P<line>.*)\.",
    }
    for kind, form in forms.items():
        found += [{"kind": kind, **one.groupdict()} for one in re.finditer(form, text)]
    for label, holes in re.findall(r"Sheet (\w) has holes on (.*)\.", text):
        found.append({"kind": "option", "label": label, "holes": re.findall(r"[A-H]\d", holes)})
    return Scene(found, {"side": side})


def offset(equation):
    """A function that gives a point's offset from the line."""
    terms, value = equation.split(" = ")
    normal = _NORMALS[terms]
    size = (normal * normal.conjugate()).real
    return lambda point: normal * ((point * normal.conjugate()).real - float(value)) / size


def way_of(fold):
    return sum(_WAYS[word] for word in fold["way"].split(" and "))


def folds(scene):
    return sorted(scene.of_kind("fold"), key=lambda fold: fold["number"])


def piles(scene, count=None):
    """By place, the points of the open sheet that lie there, from the bottom up."""
    side = scene.relations["side"]
    points = (
        complex(x + 0.5, y + 0.5) + z for x in range(side) for y in range(side) for z in _EIGHTHS
    )
    found = {point: [point] for point in points}
    for fold in folds(scene)[:count]:
        away, way, after = offset(fold["crease"]), way_of(fold), defaultdict(list)
        flap = {place for place in found if (away(place) / way).real < 0}
        assert 0 < len(flap) < len(found)
        after.update((place, pile) for place, pile in found.items() if place not in flap)
        for place in flap:
            after[place - 2 * away(place)] += found[place][::-1]
        found = after
    return found


def under(stack, square):
    """The squares under the middle of one, from the top down."""
    (names,) = {tuple(map(name_of, stack[middle(square) + z][::-1])) for z in _EIGHTHS}
    assert names and len(set(names)) == len(names), "a crease passes through it"
    return list(names)


def holes(scene):
    stack = piles(scene)
    return [name for hole in scene.of_kind("hole") for name in under(stack, hole["square"])]


def squares(scene, names):
    return [square for square in scene.of_kind("square") if square["name"] in names]


def pieces(scene):
    """Each piece's points, and the squares whose middles are cut."""
    (cut,) = scene.of_kind("cut")
    away = offset(cut["line"])
    sides = {p: sum(_parts(away(place))) > 0 for place, pile in piles(scene).items() for p in pile}
    steps = (0.25, 0.25j, 0.5, 0.5j, 0.125 - 0.125j, 0.125 + 0.125j)
    joins = ((p, p + step) for p in sides for step in steps if sides.get(p + step) == sides[p])
    paper = nx.Graph(joins)
    paper.add_nodes_from(sides)
    kinds = defaultdict(set)
    for point, side in sides.items():
        kinds[name_of(point)].add(side)
    return list(nx.connected_components(paper)), {name for name in kinds if len(kinds[name]) > 1}


def _parts(point):
    return point.real, point.imag


def puzzles_punched_holes(scene, params, query_id):
    return len(holes(scene)), squares(scene, holes(scene))


def puzzles_opened_sheet(scene, params, query_id):
    wanted = sorted(holes(scene))
    (sheet,) = (one for one in scene.of_kind("option") if sorted(one["holes"]) == wanted)
    return sheet["label"], [sheet]


def puzzles_star_spot(scene, params, query_id):
    stack, (star,) = piles(scene), (one["name"] for one in scene.of_kind("square") if one["star"])
    (spot,) = (one for one in scene.of_kind("spot") if star in under(stack, one["square"]))
    return spot["label"], [spot]


def puzzles_layer_order(scene, params, query_id):
    assert len(scene.of_kind("hole")) == 1
    return json.dumps(holes(scene)), squares(scene, holes(scene))


def puzzles_cut_pieces(scene, params, query_id):
    parts, cut = pieces(scene)
    return len(parts), squares(scene, cut)

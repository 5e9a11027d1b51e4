"""Graphs of functions, as polynomials through their points, which are scanned in small steps."""

import re
from fractions import Fraction
from itertools import pairwise, product
from json import dumps
from math import prod

from . import Scene

STEPS = 16
"""To a unit of x."""


def _points(text):
    return [[int(x), int(y)] for x, y in re.findall(r"\((-?\d+), (-?\d+)\)", text)]


def read_text(text):
    entities = []
    for name, pieces, filled in re.findall(r"Graph of (\w): (.*)\. Filled dots: (.*?)\.", text):
        pieces = [sorted(_points(piece)) for piece in pieces.split(";")]
        entities.append(
            {"kind": "graph", "name": name, "pieces": pieces, "filled": _points(filled)}
        )
    return Scene(entities)


def graph(scene, name):
    (found,) = (one for one in scene.of_kind("graph") if one["name"] == name)
    return found


def partner(scene, name):
    (found,) = (one for one in scene.of_kind("graph") if one["name"] != name)
    return found


def through(points, x):
    """Lagrange's polynomial. It is exact if x is a Fraction."""
    return sum(y * prod((x - v) / (u - v) for v, _ in points if v != u) for u, y in points)


def value(drawn, x):
    """None where the function has none."""
    found = [through(one, x) for one in drawn["pieces"] if one[0][0] < x < one[-1][0]]
    found += [y for u, y in drawn["filled"] if u == x]
    assert len(found) <= 1
    return found[0] if found else None


def marks(scene, name, spots):
    return [
        point
        for point in scene.of_kind("point")
        if point["graph"] == name
        and any(abs(point["at"][0] - x) < 1 / STEPS and point["at"][1] == y for x, y in spots)
    ]


def roots(drawn, height):
    """Exact where they fall on a step, and otherwise within half of one."""
    found = [x for x, y in drawn["filled"] if y == height]
    for piece in drawn["pieces"]:
        xs = [step / STEPS for step in range(STEPS * piece[0][0], STEPS * piece[-1][0] + 1)]
        gaps = [round(through(piece, x) - height, 9) for x in xs]
        assert any(gaps), "endless solutions"
        found += [x for x, gap in zip(xs[1:-1], gaps[1:-1], strict=True) if not gap]
        changes = (x for x, (a, b) in zip(xs, pairwise(gaps), strict=False) if a * b < 0)
        found += [x + 0.5 / STEPS for x in changes]
    return sorted(found)


def geometry_function_composition(scene, params, query_id):
    x, read = params["start"], []
    for letter in params["chain"][::-1]:
        name = scene.of_kind("graph")["AB".index(letter)]["name"]
        y = value(graph(scene, name), Fraction(x))
        assert y == int(y)
        read += marks(scene, name, [(x, y)])
        x = int(y)
    return x, read


def geometry_function_solutions(scene, params, query_id):
    name, target = params["graph"], params["target"]
    if params["form"] == "composite":
        heights = roots(partner(scene, name), target)
        assert all(height == int(height) for height in heights)
    else:
        heights = {target, -target} if params["form"] == "absolute" else {target}
        assert params["form"] == "plain" or target > 0
    spots = [(x, y) for y in heights for x in roots(graph(scene, name), y)]
    return len(spots), marks(scene, name, spots)


def geometry_function_signed_area(scene, params, query_id):
    """The midpoint rule is exact on each unit of a straight piece."""
    drawn, start, end = graph(scene, params["graph"]), params["start"], params["end"]
    assert start < end and all(len(piece) == 2 for piece in drawn["pieces"])
    total = sum(value(drawn, x + Fraction(1, 2)) for x in range(start, end))
    ends = []
    for piece in drawn["pieces"]:
        xs = [x for x in range(start, end + 1) if piece[0][0] <= x <= piece[1][0]]
        if len(xs) > 1:
            ends += [(x, through(piece, Fraction(x))) for x in (xs[0], xs[-1])]
    assert all(y.denominator == 1 for _, y in ends)
    return f"{float(total):g}", marks(scene, drawn["name"], ends)


def piece_over(scene, name, x):
    (piece,) = (one for one in graph(scene, name)["pieces"] if one[0][0] < x < one[-1][0])
    return piece


def geometry_function_extension(scene, params, query_id):
    piece = piece_over(scene, params["graph"], params["spanned"])
    if len(piece) == 3:
        turn = Fraction(piece[1][0])
        assert through(piece, turn - 1) == through(piece, turn + 1) != piece[1][1]
    return str(through(piece, Fraction(params["far"]))), marks(scene, params["graph"], piece)


def transformation(scene, source, image, inner):
    """Tries every a and b that the grid has room for."""
    probes = [step / 4 for step in range(-40, 41)]
    wanted = {x: value(image, x) for x in probes}
    known = {x: y for x, y in wanted.items() if y is not None}
    fits = []
    for b in range(-26, 27):
        if any(value(source, inner * x - b) is None for x in (min(known), max(known))):
            continue
        given = {x: value(source, inner * x - b) for x in probes}
        if {x for x, y in given.items() if y is not None} == known.keys():
            for a in range(-4, 5):
                lifts = {round(y - a * given[x], 6) for x, y in known.items()}
                fits += [[a, b, int(c)] for c in lifts if len(lifts) == 1 and c == int(c)]
    (constants,) = fits
    ends = []
    for drawn, place in product((source, image), (0, -1)):
        ends += marks(scene, drawn["name"], [drawn["pieces"][place][place]])
    return dumps(constants), ends


def geometry_function_transformation(scene, params, query_id):
    return transformation(scene, *scene.of_kind("graph"), params["inner"])

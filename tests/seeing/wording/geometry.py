"""Readers of the questions about angles and graph paper."""

import math
from itertools import pairwise

from matplotlib.path import Path

from .text import Reading


def geometry_missing_angle(words, scene):
    words.question.says("x", "degrees")
    words.rule.says(
        "not drawn to scale",
        "lines that look straight are straight",
        "the same number of arrowheads are parallel",
    )
    words.marks.says("each written number that is needed to find x")
    return Reading()


def geometry_points_inside(words, scene):
    words.question.idioms(
        "either inside the polygon or outside it", "the thick line", "filled with paint"
    )
    sides = {
        "(?:lie|are|that is) inside|encloses|in its interior|be on the paint|fences in": True,
        "(?:lie|are|that is) outside|in its exterior|be off the paint": False,
    }
    inside = words.both(lambda text: text.means(sides))
    words.rule.says("no dot lies on the outline")
    outline = Path(scene.of_kind("polygon")[0]["corners"])
    dots = [d for d in scene.of_kind("dot") if outline.contains_point(d["grid_point"]) == inside]
    return Reading(marked=dots, answer=len(dots))


def _area(sides):
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides)) / 2


def _perimeter(sides):
    return sum(math.dist(*side) for side in sides)


def _measured(words, scene, unit):
    measures = {
        "area|square units|how much surface": _area,
        "perimeter|length of the outline|long is the boundary|walk once around"
        "|add up the lengths of all the sides|distance around": _perimeter,
    }
    measure, corners = words.question.means(measures), scene.of_kind("polygon")[0]["corners"]
    words.marks.says("each corner")
    size = measure(pairwise([*corners, corners[0]])) * int(words.rule.one(unit))
    return Reading(marked=scene.of_kind("corner"), answer=size)


def geometry_polygon_area(words, scene):
    return _measured(words, scene, r"each grid square has area (\d+)")


def geometry_rectilinear_perimeter(words, scene):
    return _measured(words, scene, r"side of one grid square is (\d+) unit")


def geometry_reflection_option(words, scene):
    question, (shape,), options = words.question, scene.of_kind("shape"), scene.of_kind("option")
    question.says("reflected|mirror image|reflect|flip|reflection|mirroring", "dashed line")
    question.idioms(
        "after it is reflected", "(?:the|of the) unlettered shape", "which lettered (?:shape|card)"
    )
    if question.has("the left panel"):
        assert all(shape["bbox"][2] < option["bbox"][0] for option in options)
    words.rule.says(
        "compare only shape and orientation, not position",
        "the correct card matches the reflection square for square, without being turned or "
        "flipped",
    )
    words.marks.says("the whole card of the correct option, its letter included")
    return Reading()

"""Overlapping outlines, by the algebra of lines and circles, and regions by flooding a raster."""

import json
import re
from itertools import combinations, product

import numpy as np
from scipy import ndimage

from . import Scene

_PLACE = r"\(([\d.]+), ([\d.]+)\)"
_NAMES = {3: "triangle", 4: "rectangle", 5: "pentagon", 6: "hexagon"}
_EXACT = 0.05
"""Places are written to two decimals."""


def read_text(text):
    def places(words):
        return [(float(x), float(y)) for x, y in re.findall(_PLACE, words)]

    polygons = [{"corners": places(line)} for line in re.findall("corners (.*)", text)]
    circles = [
        {"middle": places(middle)[0], "radius": int(radius)}
        for middle, radius in re.findall(r"centre (.*) and the radius (\d+)", text)
    ]
    discs = [
        {"kind": "disc", "label": label, "center": places(place)[0]}
        for label, place in re.findall(r"Disc (\w) is at (.*)", text)
    ]
    return Scene([{"kind": "outline", **one} for one in polygons + circles] + discs)


def sides(outline):
    corners = [complex(*corner) for corner in outline.get("corners", ())]
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def shape_of(outline):
    runs = [end - start for start, end in sides(outline)]
    if len(runs) == 4:
        assert all(abs(abs(np.angle(runs[k] / runs[k - 1], deg=True)) - 90) < 2 for k in range(4))
    return _NAMES[len(runs)] if runs else "circle"


def is_inside(outline, points):
    """For a polygon, by the parity of the sides that a ray to the right passes."""
    if "radius" in outline:
        return abs(points - complex(*outline["middle"])) < outline["radius"]
    inside = False
    for a, b in sides(outline):
        if a.imag != b.imag:
            x = a.real + (points.imag - a.imag) * (b - a).real / (b - a).imag
            inside ^= ((a.imag > points.imag) != (b.imag > points.imag)) & (points.real < x)
    return inside


def distance(outline, points):
    if "radius" in outline:
        return abs(abs(points - complex(*outline["middle"])) - outline["radius"])
    feet = (a + (b - a) * np.clip(((points - a) / (b - a)).real, 0, 1) for a, b in sides(outline))
    return np.min([abs(points - foot) for foot in feet], axis=0)


def shared_points(one, two):
    """Those at which two outlines cross, and those at which they touch."""
    one, two = sorted((one, two), key=lambda outline: "radius" not in outline)
    if "radius" not in one:
        found = (_sides_cross(*a, *b) for a, b in product(sides(one), sides(two)))
        return [point for point in found if point is not None], []
    middle, radius = complex(*one["middle"]), one["radius"]
    if "radius" in two:
        apart = complex(*two["middle"]) - middle
        if abs(abs(apart) - radius - two["radius"]) < _EXACT:
            return [], [middle + apart / abs(apart) * radius]
        if not abs(radius - two["radius"]) < abs(apart) < radius + two["radius"]:
            return [], []
        along = (abs(apart) ** 2 + radius**2 - two["radius"] ** 2) / (2 * abs(apart))
        half = (radius**2 - along**2) ** 0.5
        return [middle + apart / abs(apart) * complex(along, way) for way in (half, -half)], []
    crossings, touches = [], []
    for start, end in sides(two):
        length = abs(end - start)
        unit = (end - start) / length
        seen = (middle - start) / unit
        if abs(abs(seen.imag) - radius) < _EXACT:
            touches += [start + unit * seen.real] * (0 < seen.real < length)
        elif abs(seen.imag) < radius:
            half = (radius**2 - seen.imag**2) ** 0.5
            roots = seen.real - half, seen.real + half
            crossings += [start + unit * root for root in roots if 0 < root < length]
    return crossings, touches


def _sides_cross(a, b, c, d):
    start, end = (c - a) / (b - a), (d - a) / (b - a)
    if start.imag * end.imag >= 0:
        return None
    along = start.real + (end - start).real * start.imag / (start - end).imag
    return a + (b - a) * along if 0 < along < 1 else None


def marks_at(scene, kind, points):
    """The entities there. A scene that was read from text has none."""
    return [
        one
        for one in scene.of_kind(kind)
        if any(abs(complex(*one["center"]) - point) < 2 for point in points)
    ]


def disc(scene, label):
    (found,) = (one for one in scene.of_kind("disc") if one["label"] == label)
    return found


def named(scene, label):
    point = complex(*disc(scene, label)["center"])
    (found,) = (one for one in scene.of_kind("outline") if distance(one, point) < 20)
    assert distance(found, point) < 2
    return found


def round_dot(scene, label):
    point, outlines = complex(*disc(scene, label)["center"]), scene.of_kind("outline")
    assert all(distance(one, point) > 20 for one in outlines)
    return [one for one in outlines if is_inside(one, point)]


def left_within(scene, params):
    """The named outline, the outlines that remain, and their crossings on it or inside it."""
    own = named(scene, params["outline"])
    left = [one for one in scene.of_kind("outline") if shape_of(one) != params["shape"]]
    assert own in left
    points = (point for pair in combinations(left, 2) for point in shared_points(*pair)[0])
    return own, left, [z for z in points if is_inside(own, z) or distance(own, z) < _EXACT]


def puzzles_outline_shape_count(scene, params, query_id):
    found = [one for one in scene.of_kind("outline") if shape_of(one) == params["shape"]]
    return len(found), found


def puzzles_outlines_separating_dots(scene, params, query_id):
    first, second = round_dot(scene, params["dot"]), round_dot(scene, params["other"])
    found = [one for one in first + second if one not in first or one not in second]
    return len(found), found


def puzzles_outlines_crossed(scene, params, query_id):
    own, outlines = named(scene, params["outline"]), scene.of_kind("outline")
    by_label = {one["label"]: named(scene, one["label"]) for one in scene.of_kind("disc")}
    assert all(list(by_label.values()).count(one) == 1 for one in outlines)
    met = {label: shared_points(own, one) for label, one in by_label.items() if one is not own}
    assert not any(touches for _, touches in met.values())
    labels = sorted(label for label, (crossings, _) in met.items() if crossings)
    return json.dumps(labels), [disc(scene, label) for label in labels]


def puzzles_outlines_touching(scene, params, query_id):
    met = [shared_points(*pair) for pair in combinations(scene.of_kind("outline"), 2)]
    assert all(len(touches) == 1 and not crossings for crossings, touches in met if touches)
    points = [point for _, touches in met for point in touches]
    return len(points), marks_at(scene, "touch", points)


def puzzles_outline_regions(scene, params, query_id):
    own, left, points = left_within(scene, params)
    x, y = np.array(own.get("corners") or [own["middle"]]).T
    reach = own.get("radius", 0) + 2
    xs, ys = (np.arange(int(part.min()) - reach, part.max() + reach) for part in (x, y))
    grid = xs + 0.31 + 1j * (ys[:, None] + 0.43)
    # Pixels are of one region if they are joined, and inside the same outlines.
    kinds = sum(is_inside(one, grid).astype(np.int64) << bit for bit, one in enumerate(left))
    areas = []
    for kind in np.unique(kinds[is_inside(own, grid)]):
        areas += np.bincount(ndimage.label(kinds == kind)[0].ravel())[1:].tolist()
    assert not [area for area in areas if 4 < area < 80], "a region is too small to see"
    return sum(area > 4 for area in areas), marks_at(scene, "crossing", points)

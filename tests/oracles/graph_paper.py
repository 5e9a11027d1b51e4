import re
from fractions import Fraction
from math import gcd

import numpy as np

from . import Scene


def read_text(text):
    def points(heading):
        line = re.search(rf"{heading}: (.*)", text)
        return [[int(x), int(y)] for x, y in re.findall(r"(\d+), (\d+)", line[1] if line else "")]

    def squares(rows):
        marked = np.array([list(row) for row in rows.split(" / ")]) == "#"
        return np.argwhere(marked.T).tolist()

    if corners := points("Corners, in order"):
        dots = [{"kind": "dot", "grid_point": point} for point in points("Dots")]
        marked = [{"kind": "corner", "grid_point": point} for point in corners]
        return Scene([{"kind": "polygon", "corners": corners}, *(dots or marked)])
    entities = [{"kind": "shape", "squares": squares(re.search(r"the line: (.*)", text)[1])}]
    for label, rows in re.findall(r"Option (\w): (.*)", text):
        entities.append({"kind": "option", "label": label, "squares": squares(rows)})
    return Scene(entities, {"mirror": re.search("vertical|horizontal|rising|falling", text)[0]})


def sides(scene):
    (polygon,) = scene.of_kind("polygon")
    corners = [tuple(corner) for corner in polygon["corners"]]
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def marked_corners(scene):
    """Also checks that these are the polygon's corners, and that the outline bends at each."""
    ring = sides(scene)
    for ((x0, y0), (x1, y1)), (_, (x2, y2)) in zip(ring, ring[1:] + ring[:1], strict=True):
        assert (x1 - x0) * (y2 - y1) != (y1 - y0) * (x2 - x1)
    corners = scene.of_kind("corner")
    assert sorted(tuple(c["grid_point"]) for c in corners) == sorted(start for start, _ in ring)
    return corners


def grid_points_on(ring):
    """Also checks that the outline passes none twice."""
    points = []
    for (x0, y0), (x1, y1) in ring:
        steps = gcd(x1 - x0, y1 - y0)
        points += [(x0 + (x1 - x0) * k // steps, y0 + (y1 - y0) * k // steps) for k in range(steps)]
    assert len(set(points)) == len(points)
    return set(points)


def winds_around(ring, point):
    """By the angle that the outline sweeps, as seen from the point."""
    ends = np.array([[complex(*start), complex(*end)] for start, end in ring]) - complex(*point)
    turns = abs(round(np.angle(ends[:, 1] / ends[:, 0]).sum() / (2 * np.pi)))
    assert turns <= 1
    return turns == 1


def box_points(ring):
    xs, ys = zip(*(start for start, _ in ring), strict=True)
    return [(x, y) for x in range(min(xs), max(xs) + 1) for y in range(min(ys), max(ys) + 1)]


def geometry_polygon_area(scene, params, query_id):
    """By Pick's theorem."""
    ring = sides(scene)
    border = grid_points_on(ring)
    inner = sum(winds_around(ring, point) for point in box_points(ring) if point not in border)
    area = inner + Fraction(len(border), 2) - 1
    assert area.denominator == 1
    return int(area), marked_corners(scene)


def geometry_rectilinear_perimeter(scene, params, query_id):
    """By counting the edges between a shaded square and a blank one."""
    ring = sides(scene)
    assert all(x0 == x1 or y0 == y1 for (x0, y0), (x1, y1) in ring) and grid_points_on(ring)
    shaded = {(x, y) for x, y in box_points(ring) if winds_around(ring, (x + 0.5, y + 0.5))}
    steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
    edges = sum((x + dx, y + dy) not in shaded for x, y in shaded for dx, dy in steps)
    return edges, marked_corners(scene)


def geometry_points_inside(scene, params, query_id):
    ring, dots = sides(scene), scene.of_kind("dot")
    assert grid_points_on(ring).isdisjoint(tuple(dot["grid_point"]) for dot in dots)
    inside = [dot for dot in dots if winds_around(ring, dot["grid_point"])]
    return len(inside), inside


def geometry_reflection_option(scene, params, query_id):
    """With complex numbers: the reflection of z in a line along u is conj(z / u) * u."""

    def placed(points):
        corner = complex(min(z.real for z in points), min(z.imag for z in points))
        return frozenset((round((z - corner).real), round((z - corner).imag)) for z in points)

    def squares(entity):
        return [complex(x, -y) for x, y in entity["squares"]]  # y up, so that "rising" rises

    lines = {"horizontal": 1, "vertical": 1j, "rising": 1 + 1j, "falling": 1 - 1j}
    along, (shape,) = lines[scene.relations["mirror"]], scene.of_kind("shape")
    image = placed([(z / along).conjugate() * along for z in squares(shape)])
    options = scene.of_kind("option")
    assert len({placed(squares(option)) for option in options}) == len(options)
    (right,) = [option for option in options if placed(squares(option)) == image]
    return right["label"], [right]

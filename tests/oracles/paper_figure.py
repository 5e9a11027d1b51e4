"""Works with the values that the axes show, where the package counts grid lines."""

import json
import math
import re
from fractions import Fraction
from itertools import pairwise

from . import Scene
from .axis_text import read_axes


def read_text(text):
    entities, bands = [], {}
    for name, listed in re.findall(r'Curve "(.*)" has markers at (.*)\.', text):
        pairs = re.findall(r"\((\S+), (\S+)\)", listed)
        entities += [{"kind": "point", "series": name, "x": x, "y": y} for x, y in pairs]
    for name, listed in re.findall(r'The band of "(.*)" covers (.*)\.', text):
        bands[name] = {x: span for *span, x in re.findall(r"(\S+) to (\S+) at ([^,]+)", listed)}
    return Scene(entities, {"bands": bands, **read_axes(text)})


def value(point):
    return Fraction(point["y"])


def curves(scene):
    found = {}
    for point in sorted(scene.of_kind("point"), key=lambda point: Fraction(point["x"])):
        found.setdefault(point["series"], []).append(point)
    return found


def largest_first(scene, x):
    points = [point for point in scene.of_kind("point") if point["x"] == x]
    assert len(set(map(value, points))) == len(points) == len(curves(scene))
    return sorted(points, key=value, reverse=True)


def charts_figure_ranking(scene, params, query_id):
    order = largest_first(scene, params["x"])[:: {"descending": 1, "ascending": -1}[query_id]]
    return json.dumps([point["series"] for point in order]), order


def arrivals(scene, target, query_id):
    """By name: after how many stretches each line gets there, and its next marker."""
    height = math.log if scene.relations["y_axis"]["log"] else float
    sign, target, found = {"rising": 1, "falling": -1}[query_id], Fraction(target), {}
    for name, points in curves(scene).items():
        there = [n for n, point in enumerate(points) if sign * value(point) >= sign * target]
        if there:
            assert there[0] > 0
            before, after = (height(value(points[n])) for n in (there[0] - 1, there[0]))
            found[name] = there[0] - (after - height(target)) / (after - before), points[there[0]]
    return found


def charts_figure_first_to_reach(scene, params, query_id):
    order = sorted(arrivals(scene, params["target"], query_id).values(), key=lambda one: one[0])
    first = order[: params["rank"] + 1]
    assert len(first) > params["rank"] and all(b[0] - a[0] > 0.28 for a, b in pairwise(first))
    return first[-2][1]["series"], [first[-2][1]]


def charts_figure_widest_lead(scene, params, query_id):
    assert not scene.relations["y_axis"]["log"]
    pairs = list(zip(*(curves(scene)[params[key]] for key in ("leader", "rival")), strict=True))
    widest = max(value(own) - value(other) for own, other in pairs)
    (pair,) = (pair for pair in pairs if value(pair[0]) == value(pair[1]) + widest)
    assert widest > 0
    return pair[0]["x"], pair


def charts_figure_fold_range(scene, params, query_id):
    assert scene.relations["y_axis"]["log"]
    points = curves(scene)[largest_first(scene, params["x"])[params["rank"] - 1]["series"]]
    (top,), (foot,) = (
        [point for point in points if value(point) == extreme(map(value, points))]
        for extreme in (max, min)
    )
    return f"{float(value(top) / value(foot)):.12g}", [top, foot]


def side_of_band(scene, point, band):
    """1 if its value is over the band's, -1 if under, and 0 if inside."""
    low, high = map(Fraction, scene.relations["bands"][band][point["x"]])
    assert low < high and value(point) not in (low, high)
    return 1 if value(point) > high else -1 if value(point) < low else 0


def charts_figure_inside_band(scene, params, query_id):
    assert params["curve"] != params["band"]
    points = curves(scene)[params["curve"]]
    inside = [point for point in points if side_of_band(scene, point, params["band"]) == 0]
    return len(inside), inside

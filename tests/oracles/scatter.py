"""Works with the values that the axes show, where the package compares slots."""

import json
import math
import re
from itertools import pairwise

from . import Scene
from .axis_text import read_axes

_BETTER_LOW = r"error|perplexity|distortion|drift|wear|delay|nitrate|loss|miss"


def read_text(text):
    entities = [
        {"kind": "point", "name": name, "group": group, "x": x, "y": y, "size": int(size or 0)}
        for group, listed in re.findall(r'Group "(.*)": (.*)\.', text)
        for name, x, y, size in re.findall(r"(\w+) \((\S+), (\S+)\)(?: of size (\d))?", listed)
    ]
    line = re.findall(r"(?:from|to) \((\S+), (\S+)\)", text)
    return Scene(entities, {"line": line, **read_axes(text)})


def better_sign(scene):
    """From what the y axis measures."""
    return -1 if re.search(_BETTER_LOW, scene.relations["y_axis"]["title"].lower()) else 1


def beats(scene, point, other):
    gain = better_sign(scene) * (float(point["y"]) - float(other["y"]))
    return gain > 0 and float(point["x"]) < float(other["x"])


def members(scene, group):
    return [point for point in scene.of_kind("point") if point["group"] == group]


def _share(scene, axis, value):
    """How far along its axis a value is."""
    traced = scene.relations[f"{axis}_axis"]
    height = math.log if traced["log"] else float
    low, at, high = (height(float(v)) for v in (traced["ticks"][0], value, traced["ticks"][-1]))
    return (at - low) / (high - low)


def _plain_points(scene):
    points = scene.of_kind("point")
    for axis in "xy":
        shares = sorted(_share(scene, axis, point[axis]) for point in points)
        assert all(after - before > 0.029 for before, after in pairwise(shares))
    return points


def charts_scatter_pareto_front(scene, params, query_id):
    def unbeaten(points):
        return [one for one in points if not any(beats(scene, other, one) for other in points)]

    every = _plain_points(scene)
    front = unbeaten([point for point in every if point["group"] != params["withdrawn"]])
    assert (front == unbeaten(every)) == (params["withdrawn"] is None)
    return len(front), front


def charts_scatter_best_in_budget(scene, params, query_id):
    limit = _share(scene, "x", params["budget"])
    assert all(abs(_share(scene, "x", p["x"]) - limit) > 0.014 for p in _plain_points(scene))
    own = members(scene, params["group"])
    own.sort(key=lambda point: -better_sign(scene) * float(point["y"]))
    affordable = [point for point in own if float(point["x"]) < float(params["budget"])]
    assert own and own[0] not in affordable
    return affordable[0]["name"] if affordable else "none", affordable[:1]


def residual(scene, point):
    (_, start), (_, end) = ends = scene.relations["line"]
    assert [_share(scene, "x", x) for x, _ in ends] == [0, 1]
    expected = float(start) + (float(end) - float(start)) * _share(scene, "x", point["x"])
    return float(point["y"]) - expected


def furthest_first(scene, side):
    sign = {"above": 1, "below": -1}[side]
    points = [point for point in _plain_points(scene) if sign * residual(scene, point) > 0]
    return sorted(points, key=lambda point: -abs(residual(scene, point)))


def charts_scatter_furthest_from_line(scene, params, query_id):
    axis, order = scene.relations["y_axis"], furthest_first(scene, query_id)
    assert not axis["log"] and not axis["reversed"] and len(order) > params["rank"]
    found, height = (
        order.pop(params["rank"] - 1),
        float(axis["ticks"][-1]) - float(axis["ticks"][0]),
    )
    assert all(abs(residual(scene, one) - residual(scene, found)) > height / 27 for one in order)
    return found["name"], [found]


def biggest(scene, group):
    own = members(scene, group)
    (found,) = (point for point in own if all(point["size"] >= other["size"] for other in own))
    return found


def charts_scatter_beyond_bubble(scene, params, query_id):
    order = sorted(_plain_points(scene), key=lambda point: float(point[params["axis"]]))
    place = order.index(biggest(scene, params["group"]))
    beyond = {"smaller": order[:place], "greater": order[place + 1 :]}[query_id]
    return len(beyond), beyond


def charts_scatter_group_ranges(scene, params, query_id):
    axis, groups = params["axis"], {}
    assert not scene.relations[f"{axis}_axis"]["log"]
    for point in sorted(_plain_points(scene), key=lambda point: float(point[axis])):
        groups.setdefault(point["group"], []).append(point)
    assert len({len(own) for own in groups.values()}) == 1
    widths = {
        group: _share(scene, axis, own[-1][axis]) - _share(scene, axis, own[0][axis])
        for group, own in groups.items()
    }
    order = sorted(widths, key=widths.get, reverse=True)
    assert all(widths[wider] - widths[narrower] > 0.06 for wider, narrower in pairwise(order))
    return json.dumps(order), [own[end] for own in groups.values() for end in (0, -1)]

import math
from itertools import groupby

import numpy as np

from .chart_text import read_chart


def read_text(text):
    return read_chart(text, "point")


def line_of(scene, series):
    points = [point for point in scene.of_kind("point") if point["series"] == series]
    return sorted(points, key=lambda point: point["position_index"])


def meeting_point(a, b, c, d):
    """Where the straight lines ab and cd meet, in homogeneous coordinates."""
    a, b, c, d = ([*point["center"], 1] for point in (a, b, c, d))
    x, y, scale = np.cross(np.cross(a, b), np.cross(c, d))
    return x / scale, y / scale


def charts_line_crossings(scene, params, query_id):
    first, second = line_of(scene, params["first"]), line_of(scene, params["second"])
    assert all(a["value"] != b["value"] for a, b in zip(first, second, strict=True))
    leads = [a["value"] > b["value"] for a, b in zip(first, second, strict=True)]
    spells = [len(list(spell)) for _, spell in groupby(leads)]
    marks = []
    if "center" in first[0]:  # a description has no pixels
        for end in np.cumsum(spells[:-1], dtype=int):
            at = meeting_point(first[end - 1], first[end], second[end - 1], second[end])
            (mark,) = [c for c in scene.of_kind("crossing") if math.dist(c["center"], at) < 1]
            marks.append(mark)
    return len(spells) - 1, marks


def charts_steepest_rise(scene, params, query_id):
    points = {point["category"]: point for point in line_of(scene, params["series"])}

    def rise(interval):
        return points[interval["to"]]["value"] - points[interval["from"]]["value"]

    intervals = sorted(scene.of_kind("interval"), key=rise)
    assert len(intervals) == len(points) - 1
    best = intervals[-1]
    assert rise(best) > max(0, rise(intervals[-2]))
    return best["label"], [points[best["from"]], points[best["to"]]]

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import pairwise

from .chart_text import read_chart


def read_text(text):
    scene = read_chart(text, "segment")
    scene.entities += read_chart(text, "point", heading="Line").entities
    return scene


def in_order(marks):
    return sorted(marks, key=lambda mark: mark["position_index"])


def layer(scene, series):
    found = in_order(one for one in scene.of_kind("segment") if one["series"] == series)
    assert found, series
    return found


def total_at(scene, period, without=None):
    stack = (one for one in scene.of_kind("segment") if one["category"] == period)
    return sum(one["value"] for one in stack if one["series"] != without)


def _floating(scene, series):
    assert scene.of_kind("segment")[0]["series"] != series
    return layer(scene, series)


def _extreme(marks, size, query_id, lead):
    sign = {"highest": 1, "lowest": -1}[query_id]
    (best,) = (
        mark
        for mark in marks
        if all(sign * (size(mark) - size(other)) >= lead for other in marks if other is not mark)
    )
    return best


def charts_segment_mean(scene, params, query_id):
    segments = _floating(scene, params["series"])
    while segments[0]["category"] != params["first"]:
        segments.pop(0)
    taken = [segments[step] for step in range(params["length"])]
    mean = sum(Decimal(one["value"]) for one in taken) / len(taken)
    assert mean * 1000 % 10 != 5, "the rounding is in doubt"
    return f"{mean.quantize(Decimal('0.01'), ROUND_HALF_UP).normalize():f}", taken


def charts_extreme_share(scene, params, query_id):
    def percent(segment):
        return Fraction(100 * segment["value"], total_at(scene, segment["category"]))

    best = _extreme(layer(scene, params["series"]), percent, query_id, 2)
    return best["category"], [best]


def charts_running_total(scene, params, query_id):
    left, spent = params["target"], []
    for segment in layer(scene, params["series"]):
        left -= segment["value"]
        spent.append(segment)
        if left < 0:
            return segment["category"], spent
    return "none", spent


def charts_line_at_extreme(scene, params, query_id):
    assert params["dropped"] is None or layer(scene, params["dropped"])

    def height(point):
        return total_at(scene, point["category"], params["dropped"])

    point = _extreme(scene.of_kind("point"), height, query_id, 1)
    return point["value"], [point]


def charts_opposite_moves(scene, params, query_id):
    both = zip(_floating(scene, params["series"]), in_order(scene.of_kind("point")), strict=True)
    opposed = [
        point
        for (old_segment, old_point), (segment, point) in pairwise(both)
        if (segment["value"] > old_segment["value"] and point["value"] < old_point["value"])
        or (segment["value"] < old_segment["value"] and point["value"] > old_point["value"])
    ]
    return len(opposed), opposed

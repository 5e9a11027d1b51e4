"""Builds the joined shapes to scale, and measures what is asked."""

import re

import numpy as np

from .lettered_figure import Built, angle, area, length, number_on, read_text

__all__ = ["read_text"]


def geometry_side_length(scene, params, query_id):
    figure = Built(scene)
    size, needed = figure.whole(lambda at: length(at, params["side"]))
    assert size not in map(number_on, figure.numbers)
    return size, needed


def geometry_area_ratio(scene, params, query_id):
    return Built(scene).fraction(lambda at: area(at, params["first"]) / area(at, params["second"]))


def geometry_angle_tangent(scene, params, query_id):
    return Built(scene).fraction(lambda at: np.tan(np.radians(angle(at, params["angle"]))))


def geometry_side_equation(scene, params, query_id):
    form = re.compile(rf"(\d){params['letter']}(?: ([-+] \d+))?")
    (label,) = (one for one in scene.of_kind("label") if form.fullmatch(one["text"]))
    factor, constant = (int(n.replace(" ", "")) for n in form.fullmatch(label["text"]).groups("0"))
    size, needed = Built(scene).whole(lambda at: length(at, label["of"]))
    (value,) = (value for value in range(1, 100) if factor * value + constant == size)
    return value, [*needed, label]


def geometry_spare_numbers(scene, params, query_id):
    figure = Built(scene)
    _, needed = figure.fixed(lambda at: length(at, params["side"]))
    spare = [label for label in figure.numbers if label not in needed]
    return len(spare), spare

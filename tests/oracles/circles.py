"""Builds the circle and its lines to scale, and measures what is asked."""

from .lengths import geometry_side_length as geometry_chord_segment
from .lettered_figure import Built, angle, arc, hub, number_on, read_text

__all__ = ["geometry_chord_segment", "read_text"]


def _radius(scene, at):
    return abs(at[scene.relations["circle"][0]] - hub(at))


def _in_order(scene):
    """The figure to scale, whose points must go round the circle as the sketch's do."""
    figure, rim = Built(scene), scene.relations["circle"]
    turns = [arc(figure.at, rim[0] + point) for point in rim[1:]]
    assert turns == sorted(turns)
    return figure


def geometry_circle_angle(scene, params, query_id):
    figure = _in_order(scene)
    size, needed = figure.whole(lambda at: angle(at, params["angle"]))
    assert size not in (90, *map(number_on, figure.numbers))
    return size, needed


def geometry_arc_length(scene, params, query_id):
    return _in_order(scene).fraction(lambda at: _radius(scene, at) * arc(at, params["ends"]) / 180)


def geometry_circle_area(scene, params, query_id):
    return Built(scene).whole(lambda at: _radius(scene, at) ** 2)


def geometry_equal_angles(scene, params, query_id):
    figure, marks = Built(scene), scene.of_kind("label")
    (named,) = (mark for mark in marks if mark["text"] == params["mark"])

    def must_equal(mark):
        gap, weights = figure.weights(lambda at: angle(at, mark["of"]) - angle(at, named["of"]))
        return weights is not None and abs(gap) < 1e-7

    equal = [mark for mark in marks if mark is not named and must_equal(mark)]
    return len(equal), equal

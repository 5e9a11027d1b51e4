"""Reads the joined shapes, their marks and their labels from the pixels."""

import sys

from ..lettered_reader import Figure
from ..planting import rewrite, scene_module, wrap

SIDE = "geometry_side_length"


def check(seen):
    figure = Figure(seen)
    figure.check_lines()
    figure.check_letters()
    figure.check_right_angles()
    figure.check_ticks_and_arrowheads()
    figure.check_labels()


def drawing_class():
    return scene_module(SIDE).LetteredScene


def redraw(patch, change):
    """Draws from a layout that `change` has spoilt."""

    def draw(true, scene, layout, style):
        return true(scene, change(scene, layout), style)

    wrap(patch, drawing_class(), "draw", draw)


def lose_a_line(patch):
    def lines(true, canvas, strokes, colour, width):
        true(canvas, list(strokes)[width > 2 :], colour, width)

    wrap(patch, sys.modules[drawing_class().__module__], "lines", lines)


def a_right_angle_is_not_marked(patch):
    redraw(patch, lambda scene, layout: layout._replace(marks=layout.marks[1:]))


def ticks_and_arrowheads_are_left_out(patch):
    def change(scene, layout):
        return layout._replace(marks=layout.marks[: len(scene.sketch.right_angles)])

    redraw(patch, change)


def two_lengths_trade_places(patch):
    def change(scene, layout):
        sides = [one for one in scene.labels if one.kind == "length"]
        a, b = sorted(sides, key=lambda one: len(scene.labels[one]))[-2:]
        return layout._replace(labels=layout.labels | {a: layout.labels[b], b: layout.labels[a]})

    redraw(patch, change)


def two_points_trade_letters(patch):
    """The two letters with the most room round them, so that each fits in the other's place."""

    def change(scene, layout):
        letters, lines = layout.letters, "".join(scene.sketch.segments)
        a, b = sorted(letters, key=lambda name: (name in "MWQJ", lines.count(name)))[:2]
        return layout._replace(letters=letters | {a: letters[b], b: letters[a]})

    redraw(patch, change)


def ones_are_written_as_sevens(patch):
    rewrite(patch, "measure", lambda text: text.replace("1", "7"))


FAULTS = [
    (a_right_angle_is_not_marked, SIDE, "the right angles differ"),
    (lose_a_line, SIDE, "the lines differ"),
    (ticks_and_arrowheads_are_left_out, SIDE, "are marked as"),
    (two_lengths_trade_places, SIDE, "stands by"),
    (two_points_trade_letters, SIDE, "is lettered"),
    (ones_are_written_as_sevens, SIDE, " reads "),
]

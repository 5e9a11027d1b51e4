"""Reads the circle, its lines and its labels from the pixels."""

from ..lettered_reader import Figure
from .lengths import (
    lose_a_line,
    ones_are_written_as_sevens,
    redraw,
    two_lengths_trade_places,
    two_points_trade_letters,
)

ANGLE, CHORD = "geometry_circle_angle", "geometry_chord_segment"


def check(seen):
    figure = Figure(seen)
    figure.check_lines()
    figure.check_circle()
    figure.check_letters()
    figure.check_right_angles()
    figure.check_labels()


def arcs_stop_halfway(patch):
    def change(scene, layout):
        return layout._replace(arcs={one: arc[:10] for one, arc in layout.arcs.items()})

    redraw(patch, change)


def the_circle_is_left_out(patch):
    redraw(patch, lambda scene, layout: layout._replace(centre=-layout.centre, radius=1))


FAULTS = [
    (arcs_stop_halfway, "geometry_equal_angles", "the label of angle"),
    (the_circle_is_left_out, CHORD, "no circle joins"),
    (lose_a_line, ANGLE, "the lines differ"),
    (two_lengths_trade_places, CHORD, "stands by"),
    (two_points_trade_letters, "geometry_arc_length", "is lettered"),
    (ones_are_written_as_sevens, ANGLE, " reads "),
]

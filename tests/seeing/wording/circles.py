"""Readers of the questions about circles."""

from .lengths import SIDE, as_a_fraction, marks_what_is_needed
from .text import NAME, Reading, agreed


def _lines(words):
    words.rule.says(
        "the figure is not to scale, but lines that look straight are straight",
        "a line that just touches the circle is a tangent",
    )


def _angles(words):
    _lines(words)
    words.rule.says("if there is a point O, it is the centre")
    marks_what_is_needed(words)


def _lengths(words):
    _angles(words)
    words.rule.says("its length from one lettered point to the next")


def geometry_circle_angle(words, scene):
    _angles(words)
    words.question.says("degrees")
    return Reading({"angle": words.question.one("angle ([A-Z]{3})")})


def geometry_arc_length(words, scene):
    _lengths(words)
    as_a_fraction(words)
    words.question.says("kπ|divided by π|coefficient of π", "length|distance|travelling")
    return Reading({"ends": "".join(words.question.one("clockwise from ([A-Z]) to ([A-Z])"))})


def geometry_chord_segment(words, scene):
    _lengths(words)
    return Reading({"side": words.question.one(f"(?:length|segment|distance|piece) {SIDE}")})


def geometry_circle_area(words, scene):
    _lengths(words)
    words.question.says("circle's area|area of the circle", "kπ|divided by π|coefficient of π")
    return Reading()


def geometry_equal_angles(words, scene):
    _lines(words)
    words.rule.says(
        "count only angles that would be equal wherever on the circle the points lay",
        "so long as they kept their order",
        "each small letter names the angle between the two straight lines on either side of it",
    )
    words.question.says("other marked angles?", "equal|congruent")
    marked = words.marks.one(f"the small letter of each other angle that must equal {NAME}")
    return Reading({"mark": agreed([words.question.one(NAME), marked])})

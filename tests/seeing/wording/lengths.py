"""Readers of the questions about joined shapes."""

from .text import Reading, agreed

SIDE, SHAPE = "([A-Z]{2})", "([A-Z]{3,4})"


def _conventions(words):
    words.rule.says(
        "the figure is not to scale, but lines that look straight are straight",
        "its length from one lettered point to the next",
        "an area is written inside its shape",
        "small squares mark right angles, matching ticks equal lengths",
        "matching arrowheads parallel lines",
    )


def marks_what_is_needed(words):
    words.marks.says("each written number that is needed to find the answer")


def as_a_fraction(words):
    words.rule.says("a whole number or a fraction in lowest terms")


def geometry_side_length(words, scene):
    _conventions(words)
    marks_what_is_needed(words)
    words.question.says(f"find {SIDE}|length|how long|distance")
    return Reading({"side": words.question.one(SIDE)})


def geometry_area_ratio(words, scene):
    _conventions(words)
    marks_what_is_needed(words)
    as_a_fraction(words)
    link = ",? (?:divided by|over|to|and divide it by|by|as a multiple of) (?:the )?"
    first, second = words.question.one(f"area of {SHAPE}{link}area of {SHAPE}")
    return Reading({"first": first, "second": second})


def geometry_angle_tangent(words, scene):
    _conventions(words)
    marks_what_is_needed(words)
    as_a_fraction(words)
    return Reading({"angle": words.question.one("the tangent of angle ([A-Z]{3})")})


def geometry_side_equation(words, scene):
    _conventions(words)
    asked = words.question.one(r"(?:solve(?: it)? for|value of|denoted by) ([a-z])")
    marked = words.marks.one(
        "each label that is needed to find ([a-z]), its own expression included"
    )
    return Reading({"letter": agreed([asked, marked])})


def geometry_spare_numbers(words, scene):
    _conventions(words)
    words.question.says(
        "how many|count|tally", "not needed|play no part|redundant|rub out|superfluous|irrelevant"
    )
    marked = words.marks.one(f"each written number that is not needed to find {SIDE}")
    return Reading({"side": agreed([words.question.one(SIDE), marked])})

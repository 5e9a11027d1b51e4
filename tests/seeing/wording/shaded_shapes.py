"""Readers of the questions about shaded shapes."""

from tests.oracles import shaded_shapes as oracle

from .text import Reading

_SQUARE = "lines that look level or upright are exactly so"
_ROUND = "each curve is a quarter, a half or the whole of a circle"
_PAIR = r"write it as a \+ bπ, and give the list \[a, b\] in exact decimals"
_NEEDED = "each number on an arrow that is needed to "


def _asks_for_the_letter(words, scene):
    letter = words.marks.one(f"{_NEEDED}find ([a-z])")
    assert letter == oracle.lettered(scene)["text"]
    words.question.says(letter)


def geometry_shaded_area(words, scene):
    words.rule.says(_SQUARE, _ROUND, _PAIR)
    words.question.says("area", "shaded")
    words.marks.says(f"{_NEEDED}work out the shaded area")
    return Reading()


def geometry_shaded_boundary(words, scene):
    words.rule.says(_SQUARE, _ROUND, _PAIR, "count the rim of any hole, but no dashed line")
    words.rule.says("a triangle on a dashed base is isosceles")
    words.question.says("perimeter|boundary|every edge|length of its edges", "shaded")
    words.marks.says("each curved edge", "halfway along an arc, or at the centre of a whole circle")
    return Reading()


def geometry_shaded_missing_length(words, scene):
    words.rule.says(_SQUARE, _ROUND)
    _asks_for_the_letter(words, scene)
    return Reading()


def geometry_shaded_length_from_area(words, scene):
    words.rule.says(_SQUARE)
    words.question.idioms("area")
    _asks_for_the_letter(words, scene)
    return Reading()


def geometry_shaded_fraction(words, scene):
    words.rule.says(_SQUARE, "that rectangle has level and upright sides", "an exact fraction")
    words.question.says("fraction|proportion|share")
    words.question.says("bounding rectangle|smallest (?:possible )?rectang(?:le|ular sheet)")
    words.marks.says(f"{_NEEDED}work out the shaded area")
    share = words.question.one("(shaded|unshaded)")
    return Reading({"share": share}, share)

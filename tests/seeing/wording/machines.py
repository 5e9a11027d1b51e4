"""Readers of the questions about beams, mobiles, pulleys and drives."""

from tests.oracles.machines import clockwise_turns

from .text import Reading

_UNITS = {"N": "newtons", "kN": "kilonewtons", "g": "grams", "kg": "kilograms"}
_UNITS |= {"lb": "pounds", "oz": "ounces"}
_LETTER = r"(?<=\w )([A-HJ-Z])"


def _in_the_labels_unit(words, scene):
    assert words.question.one(f"({'|'.join(_UNITS.values())})") == _UNITS[scene.relations["unit"]]


def _of_a_beam(words, scene):
    _in_the_labels_unit(words, scene)
    words.rule.says("evenly spaced", "the beam has no weight unless one is given")
    words.marks.says("the label of each load whose size is given, leaving the beam's own weight")


def physics_balancing_load(words, scene):
    _of_a_beam(words, scene)
    words.question.idioms("set this up")
    words.question.says("X", "balances|level|equilibrium")
    return Reading()


def physics_support_force(words, scene):
    _of_a_beam(words, scene)
    words.question.says("reaction|push up|bear|upward force|carry|borne|force sensor")
    return Reading({"support": words.question.one(_LETTER)})


def physics_mobile_weight(words, scene):
    _in_the_labels_unit(words, scene)
    words.rule.says(
        "each bar balances about its pivot, the dot where it is hung",
        "bars and strings have no weight",
        "ticks on a bar are evenly spaced, and a number above a bar is that stretch's length",
    )
    words.marks.says("the pivot of each bar whose balance is needed")
    return Reading({"weight": words.both(lambda text: text.one(_LETTER))})


def physics_pulley_load(words, scene):
    _in_the_labels_unit(words, scene)
    words.question.idioms("never weighed")
    words.rule.says(
        "there is no friction",
        "a rope that ends in a dot is tied there",
        "ropes are weightless, and so are pulleys unless their weight is given",
    )
    words.marks.says(
        "each long strand of rope that holds", "not a pulley's hanger", "halfway along it"
    )
    return Reading({"load": words.both(lambda text: text.one(_LETTER))})


def physics_turning_shafts(words, scene):
    words.rule.says("A is included", "on the same shaft turn together", "belts do not slip")
    way = words.both(lambda text: text.one("((?:anti)?clockwise)"))
    turns = clockwise_turns(scene)
    shafts = [s for s in scene.of_kind("shaft") if (turns[s["name"]] > 0) == (way == "clockwise")]
    return Reading({"way": way}, marked=shafts, answer=len(shafts))


def physics_shaft_turns(words, scene):
    words.rule.says(
        "count clockwise turns as positive and anticlockwise turns as negative",
        "a gear is marked with its number of teeth, and a smooth pulley with its diameter",
        "on the same shaft turn together",
        "belts do not slip",
    )
    shaft = words.question.one(r"(?<=\w )([B-H])")
    words.marks.says(f"each shaft on the way from A to {shaft}, both included")
    return Reading({"shaft": shaft})

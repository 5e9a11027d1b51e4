"""Readers of the questions about a town map."""

from .text import Reading

_OWN = "left and right are the walker's own"


def _hand(words):
    words.rule.says(_OWN, "the walk goes from Start to End")
    words.question.idioms("how many")
    assert words.question.has("from Start to End") == words.question.has("from (?:Start|End)")
    return Reading({"hand": words.both(lambda text: text.one("(left|right)"))})


def illustrations_walker_directions(words, scene):
    words.rule.says(
        _OWN,
        "count only the streets that lead off to that side, from the next junction on",
        "after the final turn, stop beside the first square of land",
    )
    words.question.idioms("jotted down")
    assert words.question.has("follow the directions") == words.question.has(r"directions\. what")
    words.marks.says("the sign of that landmark")
    return Reading({"hand": words.question.one("on your (left|right)")})


def illustrations_compass_trail(words, scene):
    words.question.says("trail|bearings|treasure|traverse")
    words.rule.says("the nearest named landmark that lies exactly that way by the map's compass")
    words.marks.says("each landmark that a bearing leads to")
    return Reading()


def illustrations_legal_drive(words, scene):
    words.question.says("shortest", "metres")
    words.question.idioms("how many")
    words.rule.says("may be driven only that way, as far as the next junction", "by the scale bar")
    words.marks.says(
        "each corner of a grid square that the drive comes to, including its destination"
    )
    origin, goal = words.question.one("from ([A-L]) to ([A-L])")
    return Reading({"origin": origin, "goal": goal})


def illustrations_route_turns(words, scene):
    words.rule.says("every bend is a turn")
    return _hand(words)


def illustrations_passed_landmarks(words, scene):
    words.rule.says(
        "along a whole side of its sign", "counts once", "without a sign does not count"
    )
    return _hand(words)

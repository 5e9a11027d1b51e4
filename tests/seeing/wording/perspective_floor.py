"""Readers of the questions about solids on a floor."""

from .text import RANK, RANKS, Reading, agreed

SPOKEN_AS = {("three_d_true_height", "sign"): ()}
_CHOSEN = "what can be seen of the solid that you choose"


def _on_tiles(words):
    words.rule.says("the tiles are equal squares, and each solid stands in the middle of one")


def _rank(words, extremes):
    found = agreed(words.question.all(rf"(?:{RANK} )?({extremes})"))
    return RANKS[found[0]] if found[1:] else 1, found[-1]


def three_d_true_height(words, scene):
    _on_tiles(words)
    words.rule.says("bases of one width")
    words.question.idioms("by true height")
    words.marks.says(_CHOSEN)
    rank, extreme = _rank(words, "tallest|shortest")
    return Reading({"rank": rank}, extreme)


def three_d_floor_distance(words, scene):
    _on_tiles(words)
    words.rule.says("straight lines from middle to middle", "equally far each take a place")
    words.marks.says(_CHOSEN)
    assert words.question.has("nearest")
    return Reading(
        {"origin": words.question.one("solid ([A-M])"), "rank": _rank(words, "nearest")[0]}
    )


def three_d_solids_in_view(words, scene):
    _on_tiles(words)
    words.rule.says("square to your gaze", "the solid that you face is not counted")
    words.question.idioms("how many", "lie both")
    words.marks.says("each solid that you count")
    patterns = {
        "origin": "at ([A-M])",
        "aim": "(?:facing|towards) ([A-M])",
        "half": "(ahead of you|behind you)",
        "hand": "and to your (left|right)",
    }
    return Reading({name: words.question.one(pattern) for name, pattern in patterns.items()})


def three_d_other_view(words, scene):
    _on_tiles(words)
    words.rule.says("one floor from two of its sides, and nothing has moved")
    words.question.says("number|numbered|numeral")
    words.question.idioms("under which")
    words.marks.says("the numbered solid that you choose")
    return Reading({"letter": words.question.one("solid ([A-M])")})


def three_d_moved_solid(words, scene):
    _on_tiles(words)
    words.rule.says("one floor from two of its sides", "just one solid was moved, to an empty tile")
    words.question.says("moved|another tile|changed its place|old tile|displaced|shifted")
    words.marks.says("that solid where it bears its letter")
    return Reading()

"""Readers of the questions about a metro map."""

from .text import Reading

_STATION = "([A-Z][a-z]+)"
_ARRIVALS = "each station that you arrive at on that journey"


def _changing(words):
    words.rule.says("run both ways and call at every station", "change lines only at a station")
    words.question.idioms("how many")


def _ends(words):
    _changing(words)
    origin, goal = words.question.one(f"from {_STATION} to {_STATION}")
    return Reading({"origin": origin, "goal": goal})


def graph_where_to_change(words, scene):
    words.question.says("the fewest")
    words.rule.says("in the order of the journey")
    words.marks.says("each station at which you change")
    return _ends(words)


def graph_closed_detour(words, scene):
    words.question.says("fewest")
    assert words.question.has("closures shown") == words.question.has("with the closures")
    words.rule.says("no train enters a closed station", "arrive at, including the destination")
    words.marks.says(_ARRIVALS)
    return _ends(words)


def graph_quickest_journey(words, scene):
    words.question.says("quickest|at best|quickly|optimal|fastest", "minutes")
    words.rule.says(
        "each line's time from one station to the next",
        "the time that each change of line adds",
        "there is no other waiting",
    )
    words.marks.says(_ARRIVALS)
    return _ends(words)


def graph_one_change_stations(words, scene):
    _changing(words)
    words.both(lambda text: text.one("(exactly one) (?:change|transfer)"))
    words.rule.says("leave out any station that a direct train serves")
    return Reading({"origin": words.question.one(f"from {_STATION}")})


def graph_lines_met(words, scene):
    words.question.says("other (?:lines|routes)")
    words.rule.says(
        "stay on one line", "leave out the stations where you board and alight", "each line once"
    )
    words.marks.says("each interchange on the way")
    return _ends(words)

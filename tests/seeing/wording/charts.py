"""Readers of the questions about bar charts and line charts."""

import operator
from itertools import groupby

from .text import NAME, RANK, RANKS, Reading, agreed

_COMPARISONS = {
    "(?:greater|more|higher|taller) than|(?:rise|end) above|go beyond|exceed|surpass": operator.gt,
    "(?:less|fewer|lower|shorter) than|(?:stay|end) below": operator.lt,
    "at least": operator.ge,
    "at most": operator.le,
}
_EXTREMES = {
    "tallest|longest|highest|largest|(?:higher|taller) than (?:every|all the) other|on top": max,
    "shortest|lowest|smallest|(?:lower|shorter) than (?:every|all the) other": min,
}
_AXIS = "(?:against|on|of) the value axis"
_BAR = "(?:bar|dot|segment)"


def _check_words_fit_the_picture(words, scene):
    """A dot is not called a bar, nor a bar that lies flat the tallest."""
    style = scene.relations["chart_style"]
    unfit = {
        "upright": "dots?|segments?|stacks?|longest|longer|horizontal",
        "horizontal": "dots?|segments?|stacks?|tallest|taller|vertical|rises?",
        "stacked": "dots?|groups?|longest|longer|horizontal",
        "dots": "bars?|segments?|stacks?|tallest|taller|longest|longer|horizontal",
    }[style]
    for text in words:
        assert not text.has(unfit), f"{text.words!r} does not fit the style {style}"


def _value(entity):
    return entity["value"]


def _series(text):
    """The one that is named straight before "bar", or None."""
    return agreed(text.all(f"{NAME} {_BAR}s?") or [(None,)])[0]


def _bars_of(scene, series):
    """A lone series has no name, so words that name none fit no grouped chart."""
    bars = [bar for bar in scene.of_kind("bar") if bar["series"] == series]
    assert bars, f"no bars are of the series {series!r}"
    return bars


def charts_bars_above_threshold(words, scene):
    _check_words_fit_the_picture(words, scene)
    words.question.idioms(_AXIS, "read the value of each")
    threshold = words.both(lambda text: int(text.one(r"(\d+)")))
    compare = words.both(lambda text: text.means(_COMPARISONS))
    level = int(words.rule.one(r"value is exactly (\d+)"))
    counts = words.rule.means({"does not count": False, "counts": True})
    assert (level, counts) == (threshold, compare(level, threshold)), "the rule disagrees"
    series = words.both(_series)
    bars = [bar for bar in _bars_of(scene, series) if compare(bar["value"], threshold)]
    return Reading({"series": series, "threshold": threshold}, marked=bars, answer=len(bars))


def charts_kth_tallest(words, scene):
    _check_words_fit_the_picture(words, scene)
    question, series = words.question, _series(words.question)
    words.rule.says("its group's letter" if series else "its letter")
    words.marks.says(f"that {_BAR}")
    if question.has("rank|sorted"):
        orders = {
            "from tallest to shortest|(?:tallest|longest|highest) first": max,
            "from shortest to tallest|(?:shortest|lowest) first": min,
        }
        leader, rank = question.means(orders), question.one(f"(?:comes|be in) {RANK}")
    else:
        leader, rank = question.means(_EXTREMES), question.one(RANK)
    bar = sorted(_bars_of(scene, series), key=_value, reverse=leader is max)[RANKS[rank] - 1]
    return Reading({"series": series, "rank": RANKS[rank]}, marked=[bar], answer=bar["category"])


def charts_bar_difference(words, scene):
    _check_words_fit_the_picture(words, scene)
    question, extremes = words.question, {"larger": max, "smaller": min}
    question.idioms(_AXIS, "between(?= the)")
    question.says(
        "difference in value|differ in value|how far apart|how large is the gap"
        "|amount that separates the values"
        "|how much does the larger value exceed the smaller"
    )
    words.rule.says("units of the value axis")
    words.marks.says(f"each of the two {_BAR}s")
    operands, bars = {}, []
    named = question.all(f"the (?:{NAME} )?{_BAR} for {NAME}")
    assert len(named) == 2, named
    for side, (*series, category) in zip(("first", "second"), named, strict=True):
        place = (*(series or [None]), category)
        operands[f"{side}_series"], operands[f"{side}_category"] = place
        bars += [bar for bar in scene.of_kind("bar") if (bar["series"], bar["category"]) == place]
    assert len(bars) == 2, f"{named} are not in the chart"
    sizes = words.rule.one("the (larger|smaller) value minus the (larger|smaller)")
    first, second = (extremes[size](map(_value, bars)) for size in sizes)
    return Reading(operands, marked=bars, answer=first - second)


def charts_series_wins(words, scene):
    _check_words_fit_the_picture(words, scene)
    words.question.idioms("within each (?:group|stack)")
    words.rule.says("the legend")
    series = words.both(lambda text: text.one(NAME))
    best = words.both(lambda text: text.means(_EXTREMES))
    groups = groupby(sorted(scene.of_kind("bar"), key=_place), _place)
    winners = [best(group, key=_value) for _, group in groups]
    won = [bar for bar in winners if bar["series"] == series]
    return Reading({"series": series}, marked=won, answer=len(won))


def _place(entity):
    return entity["position_index"]


def charts_line_crossings(words, scene):
    words.question.idioms("from left to right", "follow the", "each other")
    words.question.says("cross|crosses|intersect|intersections")
    words.rule.says("only these two lines")
    words.marks.says("each crossing")
    (first,), (second,) = words.both(lambda text: tuple(text.all(NAME)))
    return Reading({"first": first, "second": second})


def charts_steepest_rise(words, scene):
    question = words.question
    question.idioms("follow the", "from left to right", "from one data point to the next")
    series = words.both(lambda text: text.one(NAME))
    ways = {"rise|increase|climb|goes up|gain": 1, "fall|decrease|drop|goes down|loss": -1}
    sizes = {"most|steepest|largest|greatest|biggest|sharpest": max, "least|gentlest|smallest": min}
    sign, best = question.means(ways), question.means(sizes)
    unwanted = words.rule.means({"falls do not count": -1, "rises do not count": 1})
    agreed([sign, -unwanted])
    words.rule.says("each letter below the plot names the interval between two neighbouring")
    words.marks.says("each of the two", "at the ends of that interval")
    points = {p["category"]: p for p in scene.of_kind("point") if p["series"] == series}
    assert points, f"no series is named {series!r}"

    def ends(interval):
        """From left to right in the picture."""
        return sorted((points[interval[end]] for end in ("from", "to")), key=lambda p: p["center"])

    def change(interval):
        left, right = ends(interval)
        return sign * (right["value"] - left["value"])

    interval = best(scene.of_kind("interval"), key=change)
    assert all(interval["bbox"][1] > point["center"][1] for point in points.values())
    return Reading({"series": series}, marked=ends(interval), answer=interval["label"])

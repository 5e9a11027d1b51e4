"""Readers of the questions about linked panels."""

from .text import NAME, RANK, RANKS, Reading

SPOKEN_AS = {("charts_panel_lookup", "highest"): ()}
_PERIOD = "(?:year|month|week|day)"
_ON_GRID = "every value lies on a grid line"


def _one_of(text, names):
    return text.one(f'"({"|".join(names)})"')


def _rank(words):
    return RANKS.get(words.question.one(f"(?:{RANK} )?highest"), 1)


def _skipping(words, scene):
    series = _one_of(words.question, scene.relations["series"])
    words.rule.says(_ON_GRID, f'skip any panel that lacks "{series}"')
    return series


def charts_panel_peak(words, scene):
    series = _skipping(words, scene)
    words.question.says("peaks?")
    words.rule.says("a panel's peak is its greatest value of the series")
    words.marks.says(f'the marker or bar of the "{series}" peak in that panel')
    return Reading({"series": series, "rank": _rank(words)})


def charts_panel_lookup(words, scene):
    """The panel that gives the period is named first."""
    words.rule.says(_ON_GRID, "in the units of that panel's axis")
    (source,), *_ = named = words.question.all("(?<!greatest in )panel ([A-I])")
    target = words.marks.one("the marker or bar in panel ([A-I]) whose value is the answer")
    assert named == [(source,), (target,)]
    via = words.question.one("the same series|the series that is then greatest in panel ([A-I])")
    operands = {"series": words.question.one(NAME), "source": source, "via": via or None}
    return Reading(operands | {"target": target}, words.question.one("(highest|lowest)"))


def charts_panels_ending_above(words, scene):
    words.question.says("how many|count|tally|number", "end|final|finishing|finishes|closes")
    series, rival = words.question.one(
        f'{NAME}[^"]* (?:above|greater than|higher than) [^"]*{NAME}'
    )
    assert not words.question.has("start|below|less|lower")
    words.rule.says(
        f"compare them in the last {_PERIOD}", "a panel that lacks either series does not count"
    )
    words.marks.says(f'the last "{series}" marker or bar in each such panel')
    return Reading({"series": series, "rival": rival})


def charts_panel_missing_series(words, scene):
    series, when = _skipping(words, scene), _one_of(words.question, scene.relations["categories"])
    words.question.says("missing|absent|omitted|fails to plot", f'(?:in|for) "{when}"')
    words.rule.says('if nothing is missing, answer "none"')
    words.marks.says(f'the "{series}" marker or bar for "{when}" in that panel')
    return Reading({"series": series, "when": when, "rank": _rank(words)})


def charts_contrary_panel(words, scene):
    words.question.says("bucks|but one|against the rest|contradicts|exception|defies")
    series, periods = (
        _one_of(words.question, scene.relations["series"]),
        scene.relations["categories"],
    )
    start, end = words.question.one(f"from {NAME} to {NAME}")
    assert start in periods[:-1] and periods[periods.index(start) + 1] == end
    words.rule.says("whether it goes up or down, and not by how much")
    words.marks.says(f'each of the "{series}" markers or bars for "{start}" and "{end}" in that')
    return Reading({"series": series, "start": start})

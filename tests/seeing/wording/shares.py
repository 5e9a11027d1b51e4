"""Readers of the questions about shares."""

import re

from tests.oracles import shares as oracle

from .text import NAME, Reading, agreed

CHART = r'"((?:Q\d )?\d{4})"'
_NAMES = r'("[A-Z][a-z]+"(?: and "[A-Z][a-z]+")?)'
_LABEL = r"the percentage label \(or question mark\) of "


def _exact(words):
    words.rule.says("the percentages are exact, and those of a chart add up to 100")


def _span(words, scene):
    _exact(words)
    start, end = words.question.one(f"(?:from|in) {CHART} (?:to|and) {CHART}")
    assert [start, end] == oracle.charts(scene)
    return end


def charts_withheld_amount(words, scene):
    _exact(words)
    words.question.says("amount", r'question mark|"\?" slice|missing|withheld')
    words.rule.says(r"answer in \w+")
    marked = words.marks.one(f"the question mark of the {CHART} chart")
    return Reading({"chart": agreed([words.question.one(CHART), marked])})


def charts_fewest_slices(words, scene):
    _exact(words)
    words.question.says("(?:smallest|minimum|least) number|fewest|how few")
    limit = words.question.one(r"(?:more than|exceed|above) (\d+) \w+")
    marked = words.marks.one(f"{_LABEL}each of the largest slices that are needed in the {CHART}")
    return Reading({"chart": agreed([words.question.one(CHART), marked]), "limit": int(limit)})


def charts_share_after_removal(words, scene):
    _exact(words)
    words.rule.says("a percentage, rounded to one decimal place")
    gone = words.question.one(f"(?:without|remove|except|exclude) {_NAMES}")
    part = words.question.one(f"(?:would|share of|remainder is|does|print for) {NAME}")
    chart = words.question.one(CHART)
    marked = words.marks.one(f"{_LABEL}{NAME}, and of {_NAMES}, in the {CHART} chart")
    assert marked == (part, gone, chart)
    return Reading({"chart": chart, "part": part, "removed": re.findall(NAME, gone)})


def charts_share_against_amount(words, scene):
    end = _span(words, scene)
    words.question.says(
        "move in opposite directions|moved against (?:their|its) amounts?|the opposite way"
        "|share fell while their amount rose, or the reverse|contrary directions"
        "|gained share but lost in amount, or lost share but gained in amount"
    )
    words.rule.says("an unchanged share or amount does not count")
    assert words.marks.one(f"{_LABEL}each such category in the {CHART} chart") == end
    return Reading()


def charts_unchanged_amount(words, scene):
    _span(words, scene)
    words.question.says("amounts?", "the same|unchanged|did not change|equal")
    words.rule.says('if every amount changed, answer "none"')
    words.marks.says(f"{_LABEL}that category in each chart")
    return Reading()

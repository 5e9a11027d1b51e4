"""What solutions say of bar charts and line charts."""

import re
from itertools import pairwise

from .reading import AT, claim, items

BARS, LINES = "bars", "lines"
NAME = r'"([^"]+)"'
NUMBERS = r"(\d+(?:(?:, | and )\d+)*)"
ORDINALS = ["first", "second", "third", "fourth"]
BY_EYE = 12
"""The pixels by which a value that is called rough may be off."""


def _mark(told, category, series=None):
    """By default, of the series that the question names."""
    kind = "bar" if told.row["scene_id"] == BARS else "point"
    return told.the(kind, category=category, series=series or told.params.get("series"))


def _in_order(told):
    marks = told.of_kind("bar") + told.of_kind("point")
    own = [mark for mark in marks if mark["series"] == told.params.get("series")]
    return sorted(own, key=lambda mark: mark["position_index"])


def _reads(told, said, mark, is_rough):
    """It is called rough just when the picture shows no more."""
    low, *_, high = told.trace["render_map"]["ticks"]
    way = "x" if "x" in low else "y"
    unit = abs(high[way] - low[way]) / (high["value"] - low["value"])
    is_close = abs(int(said) - mark["value"]) * unit <= BY_EYE * is_rough
    return is_close and is_rough == (told.params["values"] == "between")


@claim(f"{BARS} {LINES}", rf"{NAME}{AT}")
def named(told, name, mark):
    if name not in told.relations["categories"]:
        return mark is None and any(key["series"] == name for key in told.of_kind("legend_key"))
    if "first" in told.params:  # The mark is a crossing, which `crossing` reads.
        return True
    series = {"series": told.params["series"]} if "series" in told.params else {}
    return told.points(mark, category=name, **series)


@claim(BARS, rf"{NAME} is the (\w+) \w+ from the (left|top|bottom) in each")
def place_in_group(told, series, ordinal, side):
    axis, sign = {"left": (0, 1), "top": (1, 1), "bottom": (1, -1)}[side]
    for category in told.relations["categories"]:
        group = [bar for bar in told.of_kind("bar") if bar["category"] == category]
        group.sort(key=lambda bar: sign * bar["center"][axis])
        is_in_line = all(a["bbox"][axis + 2] != b["bbox"][axis + 2] for a, b in pairwise(group))
        if not is_in_line or group[ORDINALS.index(ordinal)]["series"] != series:
            return False
    return True


@claim(BARS, r'(?<=\. )([A-Z][a-z, ]+) (\d+ for "[^.]*)\.')
def read_out(told, lead, listed):
    pairs, bars = re.findall(rf"(\d+) for {NAME}", listed), _in_order(told)
    is_rough = bool(re.search("roughly|about", lead))
    assert bool(re.search("label|printed", lead)) == (told.params["values"] == "printed")
    assert [category for _, category in pairs] == [bar["category"] for bar in bars]
    said = [int(value) for value, _ in pairs]
    # What it reads must lead to its own conclusion.
    if "threshold" in told.params:
        above = [value > told.params["threshold"] for value in said]
        assert above == [bar["value"] > told.params["threshold"] for bar in bars]
    else:
        assert [sorted(said).index(value) for value in said] == [
            sum(other["value"] < bar["value"] for other in bars) for bar in bars
        ]
    return all(_reads(told, value, bar, is_rough) for value, bar in zip(said, bars, strict=True))


@claim(BARS, r"(?:greater than|exceed|above) (\d+): ([^.]*)\.")
def above(told, threshold, listed):
    wanted = [bar["category"] for bar in _in_order(told) if bar["value"] > int(threshold)]
    return re.findall(NAME, listed) == wanted


@claim(BARS, r"(?:begins with|starts with) ([^.]*)\.")
def ranked(told, listed):
    said = [re.fullmatch(rf"([A-Z]){AT}", one).groups() for one in listed.split(", then ")]
    bars = sorted(_in_order(told), key=lambda bar: -bar["value"])[: told.params["rank"]]
    return all(
        letter == bar["category"] and told.points(mark, id=bar["id"])
        for (letter, mark), bar in zip(said, bars, strict=True)
    )


@claim(BARS, rf"For {NAME} it is {NAME}(?:, with (\d+) against {NUMBERS})?")
def leader(told, category, series, value, others):
    top = _mark(told, category, series)
    rest = [b["value"] for b in told.of_kind("bar") if b["category"] == category and b is not top]
    is_read = value is None or [int(value), *map(int, items(others))] == [top["value"], *rest]
    return is_read and top["value"] > max(rest)


@claim(BARS, rf"The (?:{NAME} )?\w+ for {NAME}{AT} (is labelled|bears|reaches|meets)\D+(\d+)")
def one_value(told, series, category, mark, how, value):
    bar = _mark(told, category, series)
    is_printed = told.params["values"] == "printed"
    is_true = bar["value"] == int(value) and told.points(mark, id=bar["id"])
    return is_true and is_printed == (how in ("is labelled", "bears"))


@claim(BARS, rf"The {NAME} segment for {NAME}{AT} runs from (\d+) to (\d+), [a-z ]+\5 - \4 =")
def segment(told, series, category, mark, foot, head):
    bar = _mark(told, category, series)
    stack = [other for other in told.of_kind("bar") if other["category"] == category]
    under = sum(other["value"] for other in stack if other["center"][1] > bar["center"][1])
    is_true = (int(foot), int(head)) == (under, under + bar["value"])
    return is_true and told.points(mark, id=bar["id"])


def _lead(told, category):
    first, second = (_mark(told, category, told.params[side]) for side in ("first", "second"))
    return max(first, second, key=lambda point: point["value"])["series"]


@claim(LINES, rf"(?:At|From) {NAME}(?: to {NAME})?, {NAME} is (?:the )?higher")
def spell(told, start, end, series):
    categories = told.relations["categories"]
    during = categories[categories.index(start) : categories.index(end or start) + 1]
    return {_lead(told, category) for category in during} == {series}


@claim(LINES, rf"(?<!one )from {NAME} to {NAME}{AT}")
def crossing(told, start, end, mark):
    pair = {told.params["first"], told.params["second"]}
    found = told.at(mark, "crossing")
    left, right = (_mark(told, category, told.params["first"]) for category in (start, end))
    return (
        right["position_index"] - left["position_index"] == 1
        and _lead(told, start) != _lead(told, end)
        and set(found["series"]) == pair
        and left["center"][0] < found["center"][0] < right["center"][0]
    )


@claim(LINES, rf"its points read (roughly )?{NUMBERS}")
def course(told, roughly, values):
    pairs = zip(items(values), _in_order(told), strict=True)
    return all(_reads(told, value, point, bool(roughly)) for value, point in pairs)


@claim(LINES, r"Over ([A-Z]) it (?:barely rises|(?:gains|climbs by) (about )?(\d+) - (\d+))")
def gain(told, letter, about, high, low):
    interval = told.the("interval", label=letter)
    start, end = _mark(told, interval["from"]), _mark(told, interval["to"])
    if high is None:  # Both ends round to one number.
        high = low = (start["value"] + end["value"]) / 2
        about = True
    is_read = _reads(told, low, start, bool(about)) and _reads(told, high, end, bool(about))
    return is_read and end["value"] > start["value"]


@claim(LINES, rf"steepest: the one from {NAME}{AT} to {NAME}")
def steepest(told, start, _, end):
    """By the gains that the solution itself has given."""
    gains = sorted(
        (int(n), letter) for letter, n in re.findall(r"Over (\w)[^.]*= (\d+)", told.text)
    )
    interval = told.the("interval", label=gains[-1][1])
    is_alone = len(gains) == 1 or gains[-1][0] > gains[-2][0]
    return is_alone and (interval["from"], interval["to"]) == (start, end)

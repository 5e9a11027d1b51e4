"""What solutions say of composed charts."""

import re
from fractions import Fraction

from tests.oracles import composed_chart as oracle
from tests.seeing.wording.text import RANKS

from .reading import AT, claim, items

CHART = "composed_chart"
_NAME = r'"([^"]+)"'


def _segment(told, period):
    return told.the("segment", series=told.params["series"], category=period)


def _marked(told):
    return [one for one in told.entities if one["id"] in told.trace["witness_symbolic"]["ids"]]


def _verb(marks, period):
    place = [mark["category"] for mark in marks].index(period)
    change = marks[place]["value"] - marks[place - 1]["value"]
    return "rises" if change > 0 else "falls" if change else "stays level"


@claim(CHART, r"It is the (\w+) (?:segment|band) from the bottom")
def layer(told, rank):
    stack = sorted(told.of_kind("segment"), key=lambda one: (one["center"][0], -one["center"][1]))
    return stack[RANKS[rank] - 1]["series"] == told.params["series"]


@claim(CHART, rf"For {_NAME} it is (?:(\d+) - (\d+) = )?(\d+)")
def thickness(told, period, high, low, value):
    own = _segment(told, period)
    stack = (one for one in told.of_kind("segment") if one["category"] == period)
    under = sum(one["value"] for one in stack if one["center"][1] > own["center"][1])
    return (int(low or 0), int(value)) == (under, own["value"])


@claim(CHART, r'(?:s from "[^"]+" to "[^"]+"|est share|est|other falls): ("[^.]*)\.')
def kept(told, listed):
    said, marked = re.findall(_NAME + AT, listed), _marked(told)
    return all(
        period == one["category"] and told.points(mark or None, id=one["id"])
        for (period, mark), one in zip(said, marked, strict=True)
    )


@claim(CHART, r"dd them: ([\d +]+) =")
def terms(told, sum_):
    return [int(term) for term in sum_.split(" + ")] == [one["value"] for one in _marked(told)]


@claim(CHART, r"= (\d+)\. Divided by (\d+), that (gives|rounds to) ([\d.]*\d)")
def mean(told, total, count, verb, result):
    off = abs(Fraction(int(total), int(count)) - Fraction(result))
    return int(count) == len(_marked(told)) and off < 0.005 and (verb == "gives") == (off == 0)


@claim(CHART, rf"For {_NAME}, (\d+) of (\d+) is (about )?(\d+)%")
def share(told, period, value, total, about, percent):
    off = abs(Fraction(100 * int(value), int(total)) - int(percent))
    true = _segment(told, period)["value"], oracle.total_at(told, period)
    return (int(value), int(total)) == true and off <= 0.5 and bool(about) == bool(off)


@claim(CHART, rf"After {_NAME}{AT} the total is (?:\d+ \+ (\d+) = )?(\d+)")
def running(told, period, mark, term, total):
    own = _segment(told, period)
    so_far = oracle.layer(told, own["series"])[: own["position_index"] + 1]
    is_sum = int(total) == sum(one["value"] for one in so_far)
    return is_sum and int(term or total) == own["value"] and told.points(mark, id=own["id"])


@claim(CHART, r"the totals are (.*?)\.")
def totals(told, listed):
    return items(listed) == [
        str(oracle.total_at(told, one)) for one in told.relations["categories"]
    ]


@claim(CHART, rf"For {_NAME} that leaves (\d+) - \d+ = (\d+)")
def rest(told, period, total, left):
    true = (oracle.total_at(told, period, without) for without in (None, told.params["dropped"]))
    return (int(total), int(left)) == tuple(true)


@claim(
    CHART,
    rf"the {_NAME} line has a point{AT}\. Its axis is at the right, and runs from (\d+) to (\d+)",
)
def second_axis(told, name, mark, low, high):
    (point,), ticks = _marked(told), told.trace["render_map"]["second_ticks"]
    is_axis = (int(low), int(high)) == (ticks[0]["value"], ticks[-1]["value"])
    return is_axis and name == point["series"] and told.points(mark, id=point["id"])


@claim(CHART, rf"Into {_NAME}, {_NAME} ([a-z ]+) and the line ([a-z ]+)\.")
def moves(told, period, series, own, line):
    both = oracle.layer(told, series), oracle.in_order(told.of_kind("point"))
    return series == told.params["series"] and [own, line] == [_verb(one, period) for one in both]

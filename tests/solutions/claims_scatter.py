"""What solutions say of scatter plots."""

import math
import re

from tests.oracles.scatter import beats, biggest, furthest_first, members, residual

from .claims_paper_figure import axis
from .reading import AT, claim

SCATTER = "scatter"
_N = r"(\d+(?:\.\d+)?(?:e-\d+)?)"
_NAMES = r"((?:[A-Z][a-z]+(?: at @\d+)?(?:, | and )?)+)\."

claim(SCATTER, r"The ([xy]) axis is (logarithmic|reversed)")(axis)


def _step(told, name):
    first, second, *_ = map(float, told.relations[f"{name}_axis"]["ticks"])
    return second - first


def _are(told, listed, points):
    said = re.findall(rf"([A-Z][a-z]+){AT}", listed)
    is_pointed = all(told.points(mark or None, name=name) for name, mark in said)
    return is_pointed and sorted(name for name, _ in said) == sorted(p["name"] for p in points)


def _remaining(told):
    return [one for one in told.of_kind("point") if one["group"] != told.params["withdrawn"]]


@claim(SCATTER, rf"([A-Z][a-z]+){AT} has ([xy]) of about {_N}")
def reading(told, name, mark, which, said):
    true = float(told.the("point", name=name)[which])
    is_log = told.relations[f"{which}_axis"]["log"]
    slack = 0.056 * (true if is_log else _step(told, which))
    return abs(float(said) - true) <= slack and told.points(mark, name=name)


@claim(SCATTER, rf'those of "([^"]+)": {_NAMES}')
def in_group(told, group, listed):
    return _are(told, listed, members(told, group))


@claim(SCATTER, rf"That removes {_NAMES}")
def removed(told, listed):
    return _are(told, listed, members(told, told.params["withdrawn"]))


@claim(SCATTER, rf"([A-Z][a-z]+){AT} is (?:unbeaten|beaten on both by (\w+))")
def verdict(told, name, mark, by):
    point = told.the("point", name=name)
    better = [other["name"] for other in _remaining(told) if beats(told, other, point)]
    return (by in better if by else not better) and told.points(mark, name=name)


@claim(SCATTER, rf"leaves (?:none|{_NAMES})")
def kept(told, listed):
    if "budget" in told.params:
        own = members(told, told.params["group"])
        points = [point for point in own if float(point["x"]) < float(told.params["budget"])]
    else:
        points = [told.the("point", id=name) for name in told.trace["witness_symbolic"]["ids"]]
    return _are(told, listed or "", points)


@claim(SCATTER, rf"those (above|below) the line: {_NAMES}")
def on_side(told, side, listed):
    return _are(told, listed, furthest_first(told, side))


@claim(SCATTER, rf"(\w+) is about {_N} from it in y")
def distance(told, name, said):
    true = abs(residual(told, told.the("point", name=name)))
    return math.isclose(float(said), true, abs_tol=0.065 * _step(told, "y"))


@claim(SCATTER, r"(?:begins|starts) with (.*?)\.")
def leaders(told, listed):
    order = furthest_first(told, told.row["query_id"])[: told.params["rank"]]
    return listed.split(", then ") == [point["name"] for point in order]


@claim(SCATTER, r"biggest marker among them: (\w+)")
def bubble(told, name):
    return name == biggest(told, told.params["group"])["name"]


@claim(SCATTER, rf'of about {_N}\. [^.]* of about {_N}\. So "([^"]+)" spans about (\S+ - \S+)')
def spans(told, most, least, group, sum_):
    values = [float(point[told.params["axis"]]) for point in members(told, group)]
    slack = 0.056 * _step(told, told.params["axis"])
    are_ends = abs(float(most) - max(values)) <= slack >= abs(float(least) - min(values))
    return are_ends and sum_ == f"{most} - {least}"

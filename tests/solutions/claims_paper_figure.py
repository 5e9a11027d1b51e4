"""What solutions say of paper figures."""

import re

from tests.oracles.paper_figure import arrivals, curves, largest_first, side_of_band

from .reading import AT, claim, items

FIGURE = "paper_figure"
_NUMBER = r"\d+(?:\.\d+)?(?:e-\d+)?"
_N, _LIST = f"({_NUMBER})", f"((?:{_NUMBER}, )+{_NUMBER})"


def _marked(told):
    return [told.the("point", id=name) for name in told.trace["witness_symbolic"]["ids"]]


def _arrivals(told):
    return arrivals(told, told.params["target"], told.row["query_id"])


@claim(FIGURE, r"The ([xy]) axis is (logarithmic|reversed)")
def axis(told, name, kind):
    return told.relations[f"{name}_axis"]["log" if kind == "logarithmic" else kind]


@claim(FIGURE, rf'"([^"]+)" has a marker{AT} with x = {_N} and y = {_N}')
def marker(told, name, mark, x, y):
    return told.the("point", series=name, x=x)["y"] == y and told.points(mark, series=name, x=x)


@claim(FIGURE, rf"They run {_LIST}")
def in_order(told, listed):
    return items(listed) == [point["y"] for point in _marked(told)]


@claim(FIGURE, rf"Its values are {_LIST}")
def course(told, listed):
    return items(listed) == [point["y"] for point in curves(told)[_marked(told)[0]["series"]]]


@claim(FIGURE, rf"ratio is {_N} / {_N}")
def ratio(told, *ends):
    return list(ends) == [point["y"] for point in _marked(told)]


@claim(FIGURE, r"(?:begins|starts) with (.*?)\.")
def leaders(told, listed):
    if "target" in told.params:
        order = sorted(found := _arrivals(told), key=lambda name: found[name][0])
    else:
        order = [point["series"] for point in largest_first(told, told.params["x"])]
    return re.sub(r" at @\d+", "", listed).split(", then ") == order[: told.params["rank"]]


@claim(FIGURE, r"(?:gives|So we have|in x:|values:) (Clone \d+)")
def picked(told, name):
    return name == _marked(told)[0]["series"]


@claim(FIGURE, r'"([^"]+)" never gets there')
def never(told, name):
    return name in curves(told) and name not in _arrivals(told)


@claim(FIGURE, rf'"([^"]+)" gets there (?:at|about (\d+)% of the way from x = {_N} to) x = {_N}')
def arrival(told, name, percent, before, x):
    time, point = _arrivals(told)[name]
    if percent is None:
        return point["x"] == x and time % 1 == 0
    is_near = abs(100 * (time % 1) - int(percent)) < 2.6
    return is_near and (before, x) == (curves(told)[name][int(time)]["x"], point["x"])


@claim(FIGURE, rf"At x = {_N} it is {_N} - {_N}")
def difference(told, x, *values):
    pair = (told.the("point", series=told.params[key], x=x) for key in ("leader", "rival"))
    return list(values) == [point["y"] for point in pair]


@claim(FIGURE, rf"For x = {_N} the marker{AT} is (inside|above|below) the band")
def side(told, x, mark, where):
    point = told.the("point", series=told.params["curve"], x=x)
    sign = {"inside": 0, "above": 1, "below": -1}[where]
    sign *= -1 if told.relations["y_axis"]["reversed"] else 1
    return side_of_band(told, point, told.params["band"]) == sign and told.points(mark, **point)


@claim(FIGURE, rf"leaves (x = {_NUMBER}(?:(?:, | and )x = {_NUMBER})*)")
def kept(told, listed):
    return items(listed) == [f"x = {point['x']}" for point in _marked(told)]

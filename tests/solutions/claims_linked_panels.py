"""What solutions say of linked panels."""

import re

from tests.oracles.linked_panels import marks

from .reading import AT, claim, items

PANELS = "linked_panels"
_NAME = r'"([^"]+)"'
_READING = rf"(\d+){AT}"


def _reads(told, value, at, **facts):
    (mark,) = marks(told, **facts)
    return mark["value"] == int(value) and told.points(at or None, id=mark["id"])


def _panels_with(told, *operands):
    shown = ({mark["panel"] for mark in marks(told, series=told.params[one])} for one in operands)
    return sorted(set.intersection(*shown))


def _marked(told):
    return [told.the("mark", id=name) for name in told.trace["witness_symbolic"]["ids"]]


def _letters(listed):
    return re.findall(r"panel ([A-I])", listed)


@claim(PANELS, r"It is drawn in (.*?)\.")
def drawn(told, listed):
    return items(listed) == _panels_with(told, "series")


@claim(PANELS, r'that show both "[^"]+" and "[^"]+": (.*?)\.')
def both_drawn(told, listed):
    return _letters(listed) == _panels_with(told, "series", "rival")


@claim(PANELS, rf"In panel (\w), whose axis runs from (\d+) to (\d+), it is {_READING}")
def on_its_axis(told, panel, low, high, value, at):
    own, axis = (
        marks(told, panel=panel, series=told.params["series"]),
        told.the("panel", label=panel)["axis"],
    )
    when = told.params.get("when") or max(own, key=lambda mark: mark["value"])["category"]
    is_true = _reads(told, value, at, panel=panel, series=told.params["series"], category=when)
    return is_true and (int(low), int(high)) == (axis["min"], axis["max"])


@claim(PANELS, r"(?:begins|starts) with (.*?)\.")
def ranking(told, listed):
    period = {"category": told.params["when"]} if "when" in told.params else {}
    falling = sorted(
        marks(told, series=told.params["series"], **period), key=lambda mark: -mark["value"]
    )
    order = list(dict.fromkeys(mark["panel"] for mark in falling))
    return _letters(listed) == order[: told.params["rank"]]


@claim(PANELS, r"(?:est|greater|other way): (panel .*?)\.")
def kept(told, listed):
    return _letters(listed) == list(dict.fromkeys(mark["panel"] for mark in _marked(told)))


@claim(PANELS, rf"{_READING} in {_NAME}")
def in_the_source(told, value, at, period):
    facts = {"panel": told.params["source"], "series": told.params["series"]}
    return _reads(told, value, at, category=period, **facts)


@claim(PANELS, rf"its (?:high|low)est: \d+ in {_NAME}")
def period_found(told, period):
    return period == _marked(told)[0]["category"]


@claim(PANELS, rf"{_NAME} with {_READING}")
def on_the_way(told, series, value, at):
    period = _marked(told)[0]["category"]
    return _reads(told, value, at, panel=told.params["via"], series=series, category=period)


@claim(PANELS, rf"series and \w+ in panel (\w): {_NAME}{AT}")
def arrived(told, panel, series, at):
    (mark,) = _marked(told)
    return (panel, series) == (mark["panel"], mark["series"]) and told.points(at, id=mark["id"])


@claim(PANELS, rf"In panel (\w) {_NAME} has {_READING}, and {_NAME} (\d+)")
def endings(told, panel, series, value, at, rival, theirs):
    end = {"panel": panel, "category": told.relations["categories"][-1]}
    is_own = _reads(told, value, at, series=series, **end)
    return is_own and _reads(told, theirs, None, series=rival, **end)


@claim(PANELS, r"It shows (.*?)\.")
def shown(told, listed):
    there = marks(told, panel=_marked(told)[0]["panel"], position_index=0)
    return re.findall(_NAME, listed) == [mark["series"] for mark in there]


@claim(PANELS, rf"In panel (\w) it (rises|falls) from {_READING} to {_READING}")
def step(told, panel, verb, old, old_at, new, new_at):
    own, place = (
        {"panel": panel, "series": told.params["series"]},
        _marked(told)[0]["position_index"],
    )
    return (
        _reads(told, old, old_at, position_index=place, **own)
        and _reads(told, new, new_at, position_index=place + 1, **own)
        and (verb == "rises") == (int(new) > int(old))
    )


@claim(PANELS, r"in most panels it (rises|falls)")
def usual(told, verb):
    start, end = _marked(told)
    return (verb == "rises") == (end["value"] < start["value"])

"""Shares, worked in fractions from what each chart prints."""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import combinations

from . import Scene


def read_text(text):
    entities = []
    line = r'Chart "(.+)" \((?:Total|(\w+) alone): ([\d,]+) \w+\): (.*)\.'
    for chart, part, amount, shares in re.findall(line, text):
        stated = {"part": part or None, "amount": int(amount.replace(",", ""))}
        entities.append({"kind": "note", "chart": chart, **stated})
        for name, percent in re.findall(r"(\w+) (?:(\d+)%|\?)", shares):
            facts = {"part": name, "percent": int(percent) if percent else None}
            entities.append({"kind": "share", "chart": chart, **facts})
    return Scene(entities)


def charts(scene):
    """In the order of time."""
    return sorted(note["chart"] for note in scene.of_kind("note"))


def labels(scene, chart):
    return {one["part"]: one for one in scene.of_kind("share") if one["chart"] == chart}


def percents(scene, chart):
    printed = {part: one["percent"] for part, one in labels(scene, chart).items()}
    rest = 100 - sum(filter(None, printed.values()))
    assert list(printed.values()).count(None) == (rest > 0) and rest >= 0
    return {part: percent or rest for part, percent in printed.items()}


def amounts(scene, chart):
    (note,) = (one for one in scene.of_kind("note") if one["chart"] == chart)
    shares = percents(scene, chart)
    point = Fraction(note["amount"], shares[note["part"]] if note["part"] else 100)
    assert point.denominator == 1
    return {part: int(point * share) for part, share in shares.items()}


def charts_withheld_amount(scene, params, query_id):
    (gap,) = (one for one in labels(scene, params["chart"]).values() if one["percent"] is None)
    return amounts(scene, params["chart"])[gap["part"]], [gap]


def charts_fewest_slices(scene, params, query_id):
    sizes = amounts(scene, params["chart"])
    sums = {
        group: sum(map(sizes.get, group))
        for count in range(1, len(sizes) + 1)
        for group in combinations(sizes, count)
    }
    fewest = min(len(group) for group, total in sums.items() if total > params["limit"])
    rivals = {group: total for group, total in sums.items() if len(group) == fewest}
    (best,) = (group for group, total in rivals.items() if total == max(rivals.values()))
    return fewest, [labels(scene, params["chart"])[part] for part in best]


def charts_share_after_removal(scene, params, query_id):
    chart, part, removed = params["chart"], params["part"], params["removed"]
    left = {name: size for name, size in amounts(scene, chart).items() if name not in removed}
    exact = Decimal(100 * left[part]) / sum(left.values())
    assert exact * 10 % 1 != Decimal("0.5")
    rounded = exact.quantize(Decimal("0.1"), ROUND_HALF_UP)
    return f"{float(rounded):g}", [labels(scene, chart)[name] for name in (part, *removed)]


def changes(scene, measure):
    old, new = (measure(scene, chart) for chart in charts(scene))
    return {part: new[part] - old[part] for part in old}


def charts_share_against_amount(scene, params, query_id):
    share, amount = changes(scene, percents), changes(scene, amounts)
    last = labels(scene, charts(scene)[1])
    contrary = [last[part] for part in share if share[part] * amount[part] < 0]
    return len(contrary), contrary


def charts_unchanged_amount(scene, params, query_id):
    steady = [part for part, change in changes(scene, amounts).items() if not change]
    assert len(steady) <= 1
    marked = [one for one in scene.of_kind("share") if one["part"] in steady]
    return steady[0] if steady else "none", marked

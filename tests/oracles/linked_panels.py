import re
from collections import Counter

from . import Scene
from .chart_text import read_chart


def read_text(text):
    head, *parts = re.split(r"(?m)^Panel (\w), ", text)
    entities = [
        {**mark, "panel": letter}
        for letter, part in zip(parts[::2], parts[1::2], strict=True)
        for mark in read_chart(part, "mark").entities
    ]
    series = re.search(r"one legend: (.*?)\. ", head)[1].split(", ")
    return Scene(entities, {"series": series})


def marks(scene, **facts):
    return [mark for mark in scene.of_kind("mark") if facts.items() <= mark.items()]


def _extreme(among, query_id):
    sign = {"highest": 1, "lowest": -1}[query_id]
    (best,) = (m for m in among if all(sign * m["value"] >= sign * o["value"] for o in among))
    return best


def charts_panel_peak(scene, params, query_id):
    """Strikes out the panel of the greatest value until the rank is reached."""
    left = marks(scene, series=params["series"])
    for _ in range(params["rank"]):
        greatest = max(mark["value"] for mark in left)
        tops = [mark for mark in left if mark["value"] == greatest]
        (panel,) = {mark["panel"] for mark in tops}
        left = [mark for mark in left if mark["panel"] != panel]
    assert len(tops) == 1
    return panel, tops


def charts_panel_lookup(scene, params, query_id):
    source, via, target = (params[name] for name in ("source", "via", "target"))
    assert source != target and via not in (source, target)
    mark = _extreme(marks(scene, panel=source, series=params["series"]), query_id)
    if via:
        mark = _extreme(marks(scene, panel=via, category=mark["category"]), "highest")
    (found,) = marks(scene, panel=target, series=mark["series"], category=mark["category"])
    return found["value"], [found]


def charts_panels_ending_above(scene, params, query_id):
    last = max(mark["position_index"] for mark in marks(scene))
    own, theirs = (marks(scene, series=params[k], position_index=last) for k in ("series", "rival"))
    pairs = [(mark, other) for mark in own for other in theirs if mark["panel"] == other["panel"]]
    assert pairs and all(mark["value"] != other["value"] for mark, other in pairs)
    above = [mark for mark, other in pairs if mark["value"] > other["value"]]
    return len(above), above


def charts_panel_missing_series(scene, params, query_id):
    left = marks(scene, series=params["series"], category=params["when"])
    for _ in range(params["rank"]):
        best = _extreme(left, "highest")
        left.remove(best)
    shown = {mark["series"] for mark in marks(scene, panel=best["panel"])}
    (missing,) = set(scene.relations["series"]) - shown or {"none"}
    return missing, [best]


def charts_contrary_panel(scene, params, query_id):
    ways = {}
    for start in marks(scene, series=params["series"], category=params["start"]):
        later = {"panel": start["panel"], "position_index": start["position_index"] + 1}
        (end,) = marks(scene, series=params["series"], **later)
        assert end["value"] != start["value"]
        ways[start["panel"]] = end["value"] > start["value"], [start, end]
    assert set(ways) == {mark["panel"] for mark in marks(scene)}
    _, (rare, count) = Counter(way for way, _ in ways.values()).most_common()
    assert count == 1
    return next((panel, ends) for panel, (way, ends) in ways.items() if way == rare)

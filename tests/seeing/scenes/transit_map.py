"""Follows each line by the colour that the key gives it, and reads its stations on the way."""

import numpy as np

from tests.oracles.transit_map import serving
from tests.pages import theme_of

from ..ink import along, sampled, strength
from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import middle

_TASK = "graph_closed_detour"
_RING = np.exp(2j * np.pi * np.arange(16) / 16)


def _gap(point, label):
    x0, y0, x1, y1 = label["bbox"]
    return abs(
        complex(max(x0 - point.real, 0, point.real - x1), max(y0 - point.imag, 0, point.imag - y1))
    )


def _check_stations(seen, centers, labels):
    ink = theme_of(seen.trace).ink
    assert sorted(label["text"] for label in labels) == sorted(centers)
    for label in labels:
        nearest, second = sorted(centers, key=lambda name: _gap(centers[name], label))[:2]
        assert nearest == label["text"], f"{label['text']} stands by {nearest}"
        assert _gap(centers[second], label) > 1.25 * _gap(centers[nearest], label)
    for station in seen.of_kind("station"):
        name = station["name"]
        outer, inner = (
            (strength(sampled(seen.pixels, centers[name] + reach * _RING), ink) < 40).mean()
            for reach in (12, 7)
        )
        read = "closed" if inner > 0.3 and outer > 0.8 else "change" if outer > 0.8 else "stop"
        wanted = "closed" if station["closed"] else "change" if serving(seen, name)[1:] else "stop"
        assert read == wanted, f"{name} is drawn as a {read}"


def _check_line(seen, centers, colour, legs, stops):
    ends = [complex(*legs[0][0]), *(complex(*leg[1]) for leg in legs)]
    met = [name for end in ends for name, center in centers.items() if abs(center - end) < 6]
    assert met == stops
    for leg, start in zip(legs, ends, strict=False):
        points = along(leg, 2)
        found = strength(sampled(seen.pixels, points[9:-8]), colour) < 24
        assert abs(points[0] - start) < 10 and found.mean() > 0.5, f"the track breaks near {start}"


def check(seen):
    facts, places = seen.relations, seen.trace["render_map"]
    centers = {one["name"]: complex(*one["center"]) for one in seen.of_kind("station")}
    names, numbers, key = (
        [label for label in seen.texts if label["role"] == role]
        for role in ("station", "line", "key")
    )
    assert len(names) + len(numbers) + len(key) == len(seen.texts)
    _check_stations(seen, centers, names)
    colours = [seen.pixels[y, x].astype(int) for x, y in places["swatches"]]
    assert all(abs(a - b).max() > 60 for k, a in enumerate(colours) for b in colours[:k])
    for line in zip(colours, places["tracks"], facts["lines"], strict=True):
        _check_line(seen, centers, *line)
    for label in numbers:
        rim = sampled(seen.pixels, middle(label) + np.array([16, -16, 17j, -17j]))
        assert (strength(rim, colours[int(label["text"]) - 1]) < 24).sum() == 2, (
            "a number is astray"
        )
    wanted = [f"Line {k + 1}" for k in range(len(colours))]
    if facts["minutes"]:
        times = zip([*wanted, "Change"], [*facts["minutes"], facts["change"]], strict=True)
        wanted = [f"{name}: {time} min" for name, time in times]
    wanted += ["Closed"] * any(one["closed"] for one in seen.of_kind("station"))
    assert [label["text"] for label in key] == wanted, "the key differs"
    assert all(
        _gap(complex(*at), label) < 32 for at, label in zip(places["swatches"], key, strict=False)
    )


def each_line_loses_its_last_leg(patch):
    def draw(true, canvas, legs, *rest, **options):
        true(canvas, [*legs[:-1], legs[-1][:-1]], *rest, **options)

    wrap(patch, scene_module(_TASK), "lines", draw)


def closed_stations_look_open(patch):
    def draw(canvas, at):
        return canvas.circle(at, 12, canvas.theme.panel, canvas.theme.ink, 4)

    patch.setattr(scene_module(_TASK), "_draw_closed", draw)


def two_lines_trade_numbers(patch):
    rewrite(patch, "line", traded("1", "2"))


def the_key_gives_hours(patch):
    rewrite(patch, "key", lambda text: text.replace("min", "h"))


FAULTS = [
    (each_line_loses_its_last_leg, "graph_lines_met", "the track breaks"),
    (closed_stations_look_open, _TASK, "is drawn as a change"),
    (two_lines_trade_numbers, "graph_where_to_change", "a number is astray"),
    (the_key_gives_hours, "graph_quickest_journey", "the key differs"),
]

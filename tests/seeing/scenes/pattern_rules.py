"""Reads each card: its shapes by their outlines, their shading, and every dot, bar and line."""

import numpy as np
from scipy.ndimage import binary_fill_holes, find_objects, label

from tests.oracles.pattern_rules import ENDS, WAYS

from ..ink import sampled, strength
from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import take

_TASK = "puzzles_missing_panel"
_FEATURES = ("shape", "number", "shading", "dot", "bar", "lines", "dots")


def _shape(blot):
    share, foot = blot.mean(), blot[-4].mean()
    if share > 0.7:
        return "square" if share > 0.92 else "circle"
    return "triangle" if foot > 0.8 else "cross" if blot[-4, blot.shape[1] // 2] else "star"


def _emblem(away):
    inner, found = away[30:130, 30:130], set()
    blots, count = label(binary_fill_holes(inner > 60))
    for number, area in enumerate(find_objects(blots), start=1):
        part = inner[area]
        depth = part[part.shape[0] * 11 // 20, part.shape[1] // 2] / part.max()
        shading = "hollow" if depth < 0.1 else "pale" if depth < 0.7 else "solid"
        found.add((_shape(blots[area] == number), shading))
    ((shape, shading),) = found
    read = {"shape": shape, "number": str(count), "shading": shading}
    for feature, reach, ways in (("dot", 59, WAYS), ("bar", 73, WAYS[::2])):
        places = np.array([80 + 80j + reach * np.conj(ENDS[way]) for way in ways])
        for way in np.array(ways)[sampled(away, places) > 60]:
            read[feature] = read.get(feature, "") + str(way)
    return read


def _sketch(away):
    def is_inked(point, reach):
        x, y = round(80 + 58 * point.real), round(80 - 58 * point.imag)
        area = away[y - reach : y + reach, x - reach : x + reach]
        return int((area > 90).sum()) > 1.5 * reach**2

    lines, dots = [], []
    for way, onward in zip(WAYS, WAYS[1:] + WAYS[:1], strict=True):
        end, other = complex(ENDS[way]), complex(ENDS[onward])
        lines += [way] * is_inked(0.6 * end, 4) + [f"{way}-{onward}"] * is_inked(
            (end + other) / 2, 4
        )
        side, corner = sorted((end, other), key=abs)
        dots += [f"{way}-{onward}"] * is_inked(0.41 * side + 0.29 * corner, 3)
    return {layer: " ".join(parts) for layer, parts in (("lines", lines), ("dots", dots)) if parts}


def check(seen):
    labels = list(seen.texts)
    for card in seen.of_kind("panel", "option"):
        x0, y0, x1, y1 = card["bbox"]
        away = strength(seen.pixels[y0:y1, x0:x1], seen.pixels[y0 + 12, x0 + 45])
        read = _sketch(away) if "lines" in card else _emblem(away)
        wanted = {feature: card[feature] for feature in _FEATURES if feature in card}
        assert read == wanted, f"{seen.name}: {card['id']} shows {read}, not {wanted}"
        captions = [label["text"] for label in take(labels, "caption", (x0, y1, x1, y1 + 30))]
        name = card.get("label") or str(card["place"]) * (not seen.relations["columns"])
        assert "".join(captions) == name, f"{card['id']} is called {captions}"
    grid = seen.of_kind("panel", "gap")
    assert grid == sorted(grid, key=lambda card: card["center"][::-1])
    if columns := seen.relations["columns"]:
        assert len({card["center"][0] for card in grid}) == columns and len(grid) == columns**2
        assert [label["text"] for label in take(labels, "gap", grid[-1]["bbox"])] == ["?"]
    assert not labels, f"{seen.name}: nothing accounts for the labels {labels}"


def _redraw(patch, name, change):
    def draw(true, canvas, middle, panel, *colours):
        true(canvas, middle, change(panel), *colours)

    wrap(patch, scene_module(_TASK), name, draw)


def pale_is_drawn_solid(patch):
    _redraw(patch, "_draw_emblem", lambda panel: panel._replace(shading=2 * bool(panel.shading)))


def stars_and_crosses_trade_shapes(patch):
    _redraw(patch, "_draw_emblem", lambda panel: panel._replace(shape=traded(3, 4)(panel.shape)))


def the_dot_goes_anticlockwise(patch):
    _redraw(patch, "_draw_emblem", lambda panel: panel._replace(dot=traded(1, 7)(panel.dot)))


def a_spoke_is_left_out(patch):
    _redraw(patch, "_draw_sketch", lambda panel: panel._replace(lines=panel.lines - {2}))


def two_options_trade_letters(patch):
    rewrite(patch, "caption", traded("A", "B"))


FAULTS = [
    (pale_is_drawn_solid, _TASK, "shows"),
    (stars_and_crosses_trade_shapes, "puzzles_rule_breaker", "shows"),
    (the_dot_goes_anticlockwise, "puzzles_rule_breaker", "shows"),
    (a_spoke_is_left_out, "puzzles_panel_analogy", "shows"),
    (two_options_trade_letters, "puzzles_combined_panel", "is called"),
]

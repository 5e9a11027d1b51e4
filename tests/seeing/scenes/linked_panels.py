"""Reads each panel by its own letter and axes, and finds each series in it by the legend's ink."""

from itertools import combinations, pairwise
from types import SimpleNamespace

import numpy as np

from tests.pages import near
from tests.seeing import faults
from tests.seeing.chart_reader import Frame, middle
from tests.seeing.planting import scene_module, wrap

_TASK = "charts_panel_peak"
_SAME_INK = 12


def values_are_drawn_backwards(patch):
    """The entities stay right."""

    def draw(true, axes, panel, courses, strokes):
        backwards = [
            [mark._replace(value=course[-1 - mark.place].value) for mark in course]
            for course in courses
        ]
        drawn = true(axes, panel, backwards, strokes)
        for entity, mark in zip(drawn, (m for course in courses for m in course), strict=True):
            yield entity._replace(fields=entity.fields | {"value": mark.value})

    wrap(patch, scene_module(_TASK), "draw_series", draw)


def a_series_is_drawn_where_it_is_absent(patch):
    def draw(true, axes, panel, courses, strokes):
        model = max(courses, key=len)
        full = [own or [m._replace(series=k) for m in model] for k, own in enumerate(courses)]
        list(true(axes, panel, full, strokes))
        return true(axes, panel, courses, strokes)

    wrap(patch, scene_module(_TASK), "draw_series", draw)


FAULTS = [
    (values_are_drawn_backwards, _TASK, "reads"),
    (a_series_is_drawn_where_it_is_absent, "charts_panel_missing_series", "shows"),
    (faults.options_a_and_b_trade_letters, "charts_contrary_panel", "is headed"),
    (faults.the_legend_names_its_series_backwards, "charts_panels_ending_above", "shows|reads"),
    (faults.ticks_are_written_one_too_large, "charts_panel_lookup", "axis does not read"),
    (faults.categories_are_written_backwards, "charts_panel_lookup", "categories read"),
]


def check(seen):
    panels = seen.of_kind("panel")
    frames = [Frame(_part(seen, panel), {"option", "panel_title"}) for panel in panels]
    held = {id(label) for frame in frames for label in frame.seen.texts}
    assert {t["role"] for t in seen.texts if id(t) not in held} == {"title", "axis_label"}
    keys = seen.of_kind("legend_key")
    inks = {frames[0].name_beside(key): _ink_of(seen, key["bbox"]) for key in keys}
    assert set(inks) == set(seen.relations["series"])
    assert all(np.abs(a - b).max() > 2 * _SAME_INK for a, b in combinations(inks.values(), 2))
    for frame, panel in zip(frames, panels, strict=True):
        _check_heading(frame, panel)
        frame.check_grid(18, is_fine=True)
        marks = [mark for mark in seen.of_kind("mark") if mark["panel"] == panel["label"]]
        assert panel["chart_style"] == "lines" or frame.axis["min"] == 0
        for name, ink in inks.items():
            own = [mark for mark in marks if mark["series"] == name]
            _check_series(frame, panel["chart_style"], ink, own)


def _part(seen, panel):
    """One panel and the legend, as if they were a figure of their own."""
    x0, y0, x1, y1 = panel["bbox"]

    def is_held(label):
        x, y = middle(label["bbox"])
        return label["role"] == "legend" or (x0 <= x < x1 and y0 <= y < y1)

    return SimpleNamespace(
        name=f"{seen.name}, panel {panel['label']}",
        pixels=seen.pixels,
        texts=list(filter(is_held, seen.texts)),
        relations=seen.relations | {"axis": panel["axis"]},
        trace=seen.trace | {"render_map": seen.trace["render_map"]["panels"][panel["label"]]},
    )


def _ink_of(seen, box):
    """At the left of a key there is a swatch, or the end of a line."""
    return seen.pixels[(box[1] + box[3]) // 2, box[0] + 6].astype(int)


def _check_heading(frame, panel):
    (letter,), (title,) = frame.labels("option"), frame.labels("panel_title")
    said = letter["text"].strip("()"), title["text"]
    assert said == (panel["label"], panel["title"]), f"{frame.name} is headed {said}"
    assert 0 < frame.plot[1] - letter["bbox"][3] < 16 and letter["bbox"][0] >= frame.plot[0] - 1


def _check_series(frame, form, ink, marks):
    left, top, right, bottom = frame.plot
    inked = np.zeros(frame.seen.pixels.shape[:2], bool)
    inked[top:bottom, left:right] = near(frame.seen.pixels[top:bottom, left:right], ink, _SAME_INK)
    is_shown = inked[top:bottom, left:right].sum() > 100
    assert is_shown == bool(marks), f"{frame.name} shows {'a' if is_shown else 'no'} {ink} series"
    assert not marks or [mark["category"] for mark in marks] == frame.seen.relations["categories"]
    axis = frame.axis
    rungs = range(axis["min"] + axis["grid_step"], axis["max"] + 1, axis["grid_step"])
    ys = {value: round(frame.pixel_of(value)) for value in rungs}
    for mark in marks:
        x, y = mark["center"]
        assert frame.category_at(x) == mark["category"]
        if form == "bars":
            read = [v for v in rungs if inked[ys[v] + 7, x] and not inked[ys[v] - 7, x]]
            wanted = (frame.pixel_of(mark["value"]) + frame.pixel_of(0)) / 2
        else:
            read = [max(rungs, key=lambda v, x=x: _roundness(inked, x, ys[v]))]
            wanted = frame.pixel_of(mark["value"])
        is_true = read == [mark["value"]] and abs(y - wanted) <= 3
        assert is_true, f"{frame.name}: {mark['id']} reads {read}"
    for start, end in pairwise(mark["center"] for mark in marks) if form == "lines" else ():
        course = np.linspace(start, end, 12)[2:-2].round().astype(int)
        shown = np.mean([inked[y - 3 : y + 4, x - 3 : x + 4].any() for x, y in course])
        assert shown >= 0.5, f"{frame.name}: a line cannot be followed from {start}"


def _roundness(inked, x, y):
    """How many of the four quarters round a spot hold ink, and then how much there is."""
    quarters = inked[y - 8 : y + 8, x - 8 : x + 8].reshape(2, 8, 2, 8).sum(axis=(1, 3))
    return np.count_nonzero(quarters), quarters.sum()

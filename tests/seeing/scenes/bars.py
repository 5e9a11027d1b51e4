"""Reads each bar's length against the labelled axis, its category, and its series by the legend."""

import numpy as np

from tests.seeing import faults
from tests.seeing.chart_reader import Frame, middle

_WEAVE = 10
FAULTS = [
    (faults.bars_are_drawn_short, "charts_bars_above_threshold", "ends at"),
    (faults.ticks_are_written_one_too_large, "charts_kth_tallest", "axis does not read"),
    (faults.categories_are_written_backwards, "charts_bar_difference", "categories read"),
    (faults.the_legend_names_its_series_backwards, "charts_series_wins", "looks like"),
]


def check(seen):
    frame, bars = Frame(seen, {"value"}), seen.of_kind("bar")
    form = seen.relations["chart_style"]
    assert frame.axis["min"] == 0 and frame.along == (form != "horizontal")
    keys = {frame.name_beside(k): _look(frame, k["bbox"]) for k in seen.of_kind("legend_key")}
    assert set(keys) == {bar["series"] for bar in bars} - {None}
    for bar in bars:
        assert frame.category_at(bar["center"][frame.aside]) == bar["category"]
        assert bar["bbox"][frame.aside + 2] - bar["bbox"][frame.aside] >= 16
        _check_series(frame, keys, bar, bar["bbox"])
        if form != "stacked":
            _check_end(frame, bar, bar["value"], form == "dots")
    for category in frame.categories if form == "stacked" else ():
        _check_stack(frame, keys, [bar for bar in bars if bar["category"] == category])
    _check_printed_values(frame, bars, form == "stacked")
    if frame.reading == "on_grid":
        assert not any(bar["value"] % frame.axis["grid_step"] for bar in bars)
    # Only bars that stand side by side can be compared with no grid.
    if frame.reading == "on_grid" or (frame.reading == "between" and _is_measured(seen)):
        frame.check_grid(18, is_fine=True)


def _is_measured(seen):
    return seen.row["task"] != "charts_series_wins"


def _unlabelled(frame, box):
    """Where in a box there is no printed value."""
    x0, y0, x1, y1 = box
    free = np.ones((y1 - y0, x1 - x0), bool)
    for left, top, right, bottom in (label["bbox"] for label in frame.labels("value")):
        rows = slice(max(0, top - 3 - y0), max(0, bottom + 3 - y0))
        free[rows, max(0, left - 3 - x0) : max(0, right + 3 - x0)] = False
    return free


def _look(frame, box, inset=4):
    """The mean colour inside its outline, and how much a pattern varies it."""
    x0, y0, x1, y1 = inside = box[0] + inset, box[1] + inset, box[2] - inset, box[3] - inset
    pixels = frame.seen.pixels[y0:y1, x0:x1][_unlabelled(frame, inside)]
    return np.concatenate([pixels.mean(axis=0), pixels.std(axis=0)])


def _check_series(frame, keys, bar, box):
    if keys:
        look = _look(frame, box)
        name = min(keys, key=lambda name: np.linalg.norm(keys[name] - look))
        assert name == bar["series"], f"{frame.name}: {bar['id']} looks like {name}"


def _check_end(frame, bar, value, is_dot=False):
    """The farthest ink across the bar's whole width, or the middle of a dot."""
    first, last = bar["bbox"][frame.aside :: 2]
    near, far = sorted(round(frame.pixel_of(v)) for v in (0, frame.axis["max"]))
    more = 11 if is_dot else 3
    near, far = (near - more, far - 4) if frame.along else (near + 4, far + more)
    inked = frame.is_inked(frame.strip(first, last)[near:far])
    box = (first, near, last, far) if frame.along else (near, first, far, last)
    inked &= _unlabelled(frame, box) if frame.along else _unlabelled(frame, box).T
    if frame.slack:  # A freehand edge wanders over several rows.
        inked[1:-1] = inked[:-2] | inked[1:-1] | inked[2:]
    rows = near + np.flatnonzero(inked.mean(axis=1) >= 0.72)  # more than a dashed grid line has
    assert rows.size, f"{frame.name}: {bar['id']} ends at the baseline"
    end = np.median(rows) if is_dot else rows.min() if frame.along else rows.max()
    read = (end - frame.zero) / frame.unit
    is_true = abs(end - frame.pixel_of(value)) <= 2.5 + frame.slack
    assert is_true, f"{frame.name}: {bar['id']} ends at {read:.1f}, not {value}"


def _check_stack(frame, keys, stack):
    """Each segment has its own look from the line of its foot to that of its head."""
    total = 0
    for bar in sorted(stack, key=lambda bar: -bar["center"][1]):
        foot, head = (round(frame.pixel_of(v)) for v in (total, total + bar["value"]))
        total += bar["value"]
        left, top, right, bottom = bar["bbox"]
        assert max(abs(top - head), abs(bottom - foot)) <= 2.5, f"{frame.name}: {bar['id']}"
        for start in top, bottom - _WEAVE - 8:
            _check_series(frame, keys, bar, (left, start, right, start + _WEAVE + 8))
    _check_end(frame, bar, total)


def _check_printed_values(frame, bars, is_inside):
    labels = frame.labels("value")
    assert len(labels) == len(bars) * (frame.reading == "printed")
    for bar in bars if labels else ():
        (x, y), box = bar["center"], bar["bbox"]
        end = (x, y) if is_inside else (x, box[1]) if frame.along else (box[2], y)
        first, last = box[frame.aside :: 2]
        in_line = [one for one in labels if first < middle(one["bbox"])[frame.aside] < last]
        label = min(in_line, key=lambda one: _distance(end, one["bbox"]))
        is_true = label["text"] == str(bar["value"]) and _distance(end, label["bbox"]) <= 10
        assert is_true, f"{frame.name}: {bar['id']} bears {label['text']}"


def _distance(point, box):
    return max(0, *(max(box[i] - point[i], point[i] - box[i + 2]) for i in (0, 1)))

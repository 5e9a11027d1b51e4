"""Checks on the frame that bar charts and line charts share."""

from itertools import pairwise

import numpy as np

from tests.row_checks import traced_rows


def charts(tasks, per_level):
    """Pixels and traces of some rows of each task at every level."""
    for task in tasks:
        for level in (1, 2, 3, 4, 5):
            for row, trace in traced_rows(task, per_level, level=level, seed=level):
                yield np.asarray(row["image"]).astype(int), trace


def of_kind(trace, kind):
    return [entity for entity in trace["scene_ir"]["entities"] if entity["kind"] == kind]


def labels(trace, role):
    """Each label's text and middle."""
    return [
        (text["text"], (text["bbox"][0] + text["bbox"][2]) / 2, sum(text["bbox"][1::2]) / 2)
        for text in trace["render_spec"]["texts"]
        if text["role"] == role
    ]


def value_at(trace, y):
    """What a reader gets by following a height across to the labelled ticks."""
    (value,) = {int(text) for text, _, at in labels(trace, "tick") if abs(at - y) <= 1.5}
    return value


def category_at(trace, x):
    return min(labels(trace, "category"), key=lambda label: abs(label[1] - x))[0]


def legend(trace):
    """Each key, by the name written to its right."""
    names = labels(trace, "legend")
    keys = of_kind(trace, "legend_key")
    return {min((x, name) for name, x, _ in names if x > key["bbox"][2])[1]: key for key in keys}


def check_frame(pixels, trace):
    ticks = trace["render_map"]["ticks"]
    left = trace["render_map"]["plot_bbox"][0]
    (step,) = {high["value"] - low["value"] for low, high in pairwise(ticks)}
    (pitch,) = {low["y"] - high["y"] for low, high in pairwise(ticks)}
    assert step > 1 and pitch >= 26
    for tick in ticks:
        assert value_at(trace, tick["y"]) == tick["value"]
        on_line, above = pixels[tick["y"], left + 3], pixels[tick["y"] - 4, left + 3]
        assert np.abs(on_line - above).max() >= 40, "no grid line"
    assert len(labels(trace, "title")) == 1 and len(labels(trace, "axis_label")) == 2
    names = [name for name, _, _ in labels(trace, "category")]
    assert len(set(names)) == len(names)

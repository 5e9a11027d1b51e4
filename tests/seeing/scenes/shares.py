"""Measures each slice from the pixels, and ties its label and its name to it."""

import re
from inspect import getmodule
from itertools import combinations, groupby

import numpy as np

from tests.oracles import shares as oracle

from ..ink import sampled, strength
from ..page_text import Labels, level
from ..planting import rewrite, scene_module, wrap
from ..track_reader import bearing_of, heading, middle

_STEPS = np.arange(0.025, 100, 0.05)


def check(seen):
    labels, drawn = Labels(seen), seen.trace["render_map"]
    labels.take("title")
    key = _key(seen, labels, drawn["swatches"].values())
    for note in seen.of_kind("note"):
        chart, shape = note["chart"], drawn["charts"][note["chart"]]
        _check_captions(labels, note, shape)
        slices, percents = _slices(seen, shape), oracle.percents(seen, chart)
        assert len(slices) == len(percents), f"{seen.name}: {chart} has {len(slices)} slices"
        for part, entity in oracle.labels(seen, chart).items():
            wanted = f"{entity['percent']}%" if entity["percent"] else "?"
            labels.agree(labels.at("share", entity), wanted, entity)
            if key:
                name, where = None, _along(shape, middle(entity))
            else:
                name, where = _callout(seen, labels, entity, shape, slices)
            ((colour, start, end),) = (one for one in slices if one[1] < where < one[2])
            name = name or key[colour]
            assert name == part, f"{seen.name}: the label of {part} is on the slice of {name}"
            assert abs(end - start - percents[part]) < 0.6, f"{part} spans {end - start:.1f}%"
    labels.finish()


def _key(seen, labels, swatches):
    key = {}
    for x0, y0, x1, y1 in swatches:
        beside = labels.text(
            "legend", lambda box, x=x1, y0=y0, y1=y1: 0 < box[0] - x < 14 and y0 < level(box) < y1
        )
        key[tuple(seen.pixels[(y0 + y1) // 2, (x0 + x1) // 2].tolist())] = beside
    assert len(key) == len(swatches), "two swatches are alike"
    assert all(np.linalg.norm(np.subtract(*pair)) > 35 for pair in combinations(key, 2)), key
    return key


def _check_captions(labels, note, shape):
    if "bar" in shape:
        top = shape["bar"][1]

        def belongs(box):
            return top - 36 < level(box) < top
    else:

        def belongs(box):
            return abs((box[0] + box[2]) / 2 - shape["center"][0]) < 4

    labels.agree(labels.text("chart", belongs), note["chart"], note)
    assert belongs(note["bbox"])
    stated = re.fullmatch(r"(?:Total|(\w+) alone): ([\d,]+) \w+", labels.at("note", note))
    read = stated[1], int(stated[2].replace(",", ""))
    labels.agree(read, (note["part"], note["amount"]), note)


def _slices(seen, shape):
    """The colour of each, and where it starts and ends, in per cent of the whole."""
    if "bar" in shape:
        x0, y0, x1, _ = shape["bar"]
        points = x0 + (x1 - x0) * _STEPS / 100 + 1j * (y0 + 5)
    else:
        points = complex(*shape["center"]) + (shape["radius"] - 5) * heading(3.6 * _STEPS)
    colours = map(tuple, sampled(seen.pixels, points).tolist())
    grouped = groupby(zip(colours, _STEPS, strict=True), lambda pair: pair[0])
    runs = [(colour, [step for _, step in run]) for colour, run in grouped]
    runs = [(colour, steps) for colour, steps in runs if len(steps) > 30]
    gap = (100 - sum(0.05 * len(steps) for _, steps in runs)) / len(runs)
    assert gap < 0.6, "part of the whole is missing"
    return [(colour, steps[0] - gap / 2, steps[-1] + gap / 2) for colour, steps in runs]


def _along(shape, point):
    if "bar" in shape:
        x0, y0, x1, y1 = shape["bar"]
        assert y0 < point.imag < y1
        return 100 * (point.real - x0) / (x1 - x0)
    offset = point - complex(*shape["center"])
    assert abs(offset) < shape["radius"] + 40
    return bearing_of(offset) / 3.6


def _callout(seen, labels, entity, shape, slices):
    """The name before a share, and the place on the rim to which their leader runs."""
    x0, _, x1, _ = box = entity["bbox"]
    (name,) = labels.take("part", lambda b: abs(level(b) - level(box)) < 9 and 0 < x0 - b[2] < 16)
    center = complex(*shape["center"])
    end = complex(name["bbox"][0] - 19 if x0 > center.real else x1 + 19, level(box))
    ground, led = seen.pixels[int(end.imag), x0 - 3], []
    for _, start, stop in slices:
        rim = center + (shape["radius"] + 1) * heading(1.8 * (start + stop))
        course = rim + (end - rim) * np.linspace(0.2, 1, 12)
        near = course[:, None, None] + np.arange(-3, 4)[:, None] + 1j * np.arange(-3, 4)
        is_inked = strength(sampled(seen.pixels, near), ground).max(axis=(1, 2)) > 60
        if is_inked.all() and abs(course - center).min() > shape["radius"]:
            led.append((abs(end - rim), (start + stop) / 2))
    assert led, f"{seen.name}: no leader reaches {name['text']}"
    return name["text"], min(led)[1]


def _slices_module():
    return getmodule(scene_module("charts_fewest_slices").Slices)


def slices_are_all_of_one_size(patch):
    def even(slices):
        count = len(slices.whole.shares)
        return [100 * place / count for place in range(count + 1)]

    patch.setattr(_slices_module().Slices, "_running", property(even))


def names_are_in_reverse_order(patch):
    def key(true, canvas, names, *rest):
        return true(canvas, names[::-1], *rest)

    def callouts(true, slices, center, radius, names):
        return true(slices, center, radius, names[::-1])

    wrap(patch, scene_module("charts_fewest_slices"), "draw_key", key)
    wrap(patch, _slices_module().Slices, "callouts", callouts)


def percentages_have_other_digits(patch):
    rewrite(patch, "share", lambda text: text.translate(str.maketrans("4567", "5674")))


def totals_have_other_digits(patch):
    rewrite(patch, "note", lambda text: text.replace("0", "8"))


def charts_have_other_years(patch):
    rewrite(patch, "chart", lambda text: text.replace("20", "30"))


FAULTS = [
    (slices_are_all_of_one_size, "charts_withheld_amount", "spans"),
    (names_are_in_reverse_order, "charts_share_after_removal", "is on the slice of"),
    (percentages_have_other_digits, "charts_fewest_slices", "share_.* shows"),
    (totals_have_other_digits, "charts_withheld_amount", "note_.* shows"),
    (charts_have_other_years, "charts_unchanged_amount", "note_.* shows"),
]

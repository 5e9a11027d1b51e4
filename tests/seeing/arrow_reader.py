"""Reads the arrowheads of graphs, and the parallel marks of angle figures, from their ink."""

import math

import numpy as np
from scipy import ndimage

from .ink import along, page_ground, sampled, strength

_STEP = 0.5
_SHAFT = 6  # no plain line is wider, even with its soft edges
_HEAD_ROOM = 20  # beyond a node's rim
_SHORT_EDGE = 115  # from centre to centre: its one head is within reach of both nodes


def read_edge_end(pixels, ground, course, label_box):
    """At the course's first node: "in" for a head that points at it, "out", or None for no head."""
    points = along(course, _STEP)[: round(66 / _STEP)]
    headings = np.gradient(points)
    across = np.arange(0, 9, _STEP) * (1j * headings / abs(headings))[:, None]
    left, right = (
        (strength(sampled(pixels, points[:, None] + side), ground) > 14).cumprod(axis=1).sum(axis=1)
        * _STEP
        for side in (across, -across)
    )
    x0, y0, x1, y1 = label_box
    on_label = (abs(points.real - (x0 + x1) / 2) < (x1 - x0) / 2 + 2) & (
        abs(points.imag - (y0 + y1) / 2) < (y1 - y0) / 2 + 2
    )
    widths = left + right
    rim = np.flatnonzero((widths <= _SHAFT + 1) & ~on_label)[0]
    # A head spreads to both sides at once, and for longer than an edge that crosses.
    spread = (widths > _SHAFT + 2) & (np.minimum(left, right) >= 3.5)
    head = rim + np.flatnonzero(spread[rim : rim + round(_HEAD_ROOM / _STEP)])
    if len(head) * _STEP < 5.5:
        return None
    return "in" if np.polyfit(head, widths[head], 1)[0] > 0 else "out"


def _filled_in(pixels, ground, label_boxes):
    """With ink inside each outline round a label, so that hollow nodes read like solid ones."""
    filled = pixels.copy()
    for x0, y0, x1, y1 in label_boxes:
        left, top = max(0, x0 - 40), max(0, y0 - 40)
        window = filled[top : y1 + 40, left : x1 + 40]
        regions, _ = ndimage.label(strength(window, ground) < 60)
        own = regions[y0 - 2 - top, (x0 + x1) // 2 - left]
        if own and own not in np.r_[regions[0], regions[-1], regions[:, 0], regions[:, -1]]:
            window[regions == own] = 255 - ground
    return filled


def check_arrowheads(seen):
    """Directed edges have one head, which points at their second node. Others have none."""
    ground, labels = (
        page_ground(seen.pixels),
        {t["text"]: t["bbox"] for t in seen.texts if t["role"] == "node"},
    )
    pixels = _filled_in(seen.pixels, ground, labels.values())
    centers = {node["label"]: node["center"] for node in seen.of_kind("node")}
    courses = {
        frozenset(map(tuple, (edge["points"][0], edge["points"][-1]))): edge["points"]
        for edge in seen.trace["render_map"]["edges"]
    }
    wanted = (None, "in" if seen.relations["directed"] else None)
    for start, end in seen.relations["edges"]:
        course = courses[frozenset((tuple(centers[start]), tuple(centers[end])))]
        course = course if course[0] == centers[start] else course[::-1]
        read = (
            read_edge_end(pixels, ground, course, labels[start]),
            read_edge_end(pixels, ground, course[::-1], labels[end]),
        )
        if read == ("out", "in") and math.dist(course[0], course[-1]) < _SHORT_EDGE:
            read = None, "in"
        assert read == wanted, f"{seen.name}: the arrowheads of {start} to {end} are {read}"


def count_chevrons(pixels, ground, corners):
    """The marks whose barbs stand on both sides of a straight line, away from its points."""
    points = along([corners[0], corners[-1]], _STEP)
    heading = (points[-1] - points[0]) / abs(points[-1] - points[0])
    clear = abs(points[:, None] - [complex(*corner) for corner in corners]).min(axis=1) > 12
    barbs = [
        strength(sampled(pixels, points + side * 1j * heading), ground) > 110 for side in (-6, 6)
    ]
    marked = np.flatnonzero(barbs[0] & barbs[1] & clear) * _STEP
    return np.count_nonzero(np.diff(marked, prepend=-np.inf) > 5)


def check_parallel_marks(seen):
    """Lines bear the same number of arrowheads exactly if they are parallel."""
    ground, families = page_ground(seen.pixels), {}
    centers = {point["id"]: point["center"] for point in seen.of_kind("point")}
    for line in seen.relations["lines"]:
        if heads := count_chevrons(seen.pixels, ground, [centers[point] for point in line]):
            families.setdefault(heads, []).append([line[0], line[-1]])
    read, wanted = (
        sorted(map(sorted, groups)) for groups in (families.values(), seen.relations["parallels"])
    )
    assert read == wanted, f"{seen.name}: the lines marked as parallel are {read}"

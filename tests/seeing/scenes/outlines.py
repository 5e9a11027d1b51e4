"""Reads overlapping outlines: the ink is the traced shapes and no more, and nothing is close.

Corners and crossings stand clear of other outlines and crossings are steep. So at each crossing
only one pair of arms is in line, and the ink falls into outlines in only one way.
"""

from itertools import combinations

import numpy as np

from tests.oracles import outlines as oracle
from tests.seeing.ink import along, page_ground, sampled, strength
from tests.seeing.planting import rewrite, scene_module, traded, wrap

LEAST_ANGLE, LEAST_CLEARANCE, LEAST_BEND = 35, 13, 48
_DISC_REACH = 20


def _course(outline):
    if "corners" in outline:
        return along([*outline["corners"], outline["corners"][0]], 2)
    turns = np.arange(0, 2 * np.pi, 2 / outline["radius"])
    return complex(*outline["middle"]) + outline["radius"] * np.exp(1j * turns)


def _nearest(points, others):
    return abs(points[:, None] - np.array(others, complex)).min(axis=1, initial=np.inf)


def check(seen):
    outlines, discs = seen.of_kind("outline"), seen.of_kind("disc")
    centers = [complex(*disc["center"]) for disc in discs]
    _check_discs(seen, discs, outlines)
    _check_ink(seen, outlines, centers)
    for outline in outlines:
        runs = np.array([end - start for start, end in oracle.sides(outline)])
        assert (np.angle(runs / np.roll(runs, 1), deg=True) > LEAST_BEND).all(), "a faint corner"
        assert oracle.shape_of(outline) == outline["shape"]
    found = {"crossing": [], "touch": []}
    for pair in combinations(outlines, 2):
        crossings, touches = oracle.shared_points(*pair)
        _check_pair(*pair, crossings, touches)
        found["crossing"] += crossings
        found["touch"] += touches
    for kind, points in found.items():
        assert len(oracle.marks_at(seen, kind, points)) == len(points) == len(seen.of_kind(kind))
    corners = [start for outline in outlines for start, _ in oracle.sides(outline)]
    for points, own in ((corners, 1), (found["crossing"] + found["touch"], 2)):
        near = sum(oracle.distance(one, np.array(points)) < LEAST_CLEARANCE for one in outlines)
        assert (near == own).all(), "an outline grazes a corner or a crossing"
        assert (_nearest(np.array(points), centers) > _DISC_REACH).all(), "a disc hides something"


def _check_discs(seen, discs, outlines):
    assert len(seen.texts) == len(discs)
    for text in seen.texts:
        x0, y0, x1, y1 = text["bbox"]
        middle = complex(x0 + x1, y0 + y1) / 2
        (disc,) = (one for one in discs if abs(complex(*one["center"]) - middle) < 3)
        assert disc["label"] == text["text"], f"disc {disc['label']} bears {text['text']}"
        first, second, *_ = sorted(oracle.distance(one, middle) for one in outlines)
        assert (first < 3 or first > _DISC_REACH) and second > _DISC_REACH, "a disc is crowded"


def _check_ink(seen, outlines, discs):
    inked = strength(seen.pixels, page_ground(seen.pixels)) > 60
    for outline in outlines:
        course = _course(outline)
        shown = sampled(inked, course) | (_nearest(course, discs) < _DISC_REACH)
        assert shown.all(), f"{outline['id']} is not drawn as traced"
    rows, columns = np.nonzero(inked[::2, ::2])
    stray = 2 * (columns + 1j * rows) + 0.5 + 0.5j
    for outline in outlines:
        stray = stray[oracle.distance(outline, stray) > 3]
    assert (_nearest(stray, discs) < _DISC_REACH + 1).all(), "there is ink off the outlines"


def _check_pair(one, two, crossings, touches):
    course = _course(one)
    close = course[oracle.distance(two, course) < LEAST_CLEARANCE]
    is_explained = (_nearest(close, crossings) < 30) | (_nearest(close, touches) < 90)
    assert is_explained.all(), "two outlines nearly touch"
    for point in crossings:
        turn = np.angle(_heading(one, point) / _heading(two, point))
        assert abs(np.sin(turn)) > np.sin(np.radians(LEAST_ANGLE)), "a crossing is too shallow"


def _heading(outline, point):
    if "radius" in outline:
        return 1j * (point - complex(*outline["middle"]))
    start, end = min(
        oracle.sides(outline),
        key=lambda side: sum(abs(point - z) for z in side) - abs(side[1] - side[0]),
    )
    return end - start


_TASK = "puzzles_outlines_touching"


def _redrawn(patch, change):
    wrap(patch, scene_module(_TASK), "_ring", lambda true, outline: change(true(outline), outline))


def circles_stop_short(patch):
    def shrunk(ring, outline):
        middle = np.array([outline.center.real, outline.center.imag])
        return ring if outline.spokes else (middle + 0.95 * (ring - middle)).tolist()

    _redrawn(patch, shrunk)


def polygons_lose_a_corner(patch):
    _redrawn(patch, lambda ring, outline: ring[1:] if 3 < len(ring) < 7 else ring)


def polygons_get_a_spoke(patch):
    def spoked(ring, outline):
        return (
            [ring[0], (outline.center.real, outline.center.imag), *ring] if outline.spokes else ring
        )

    _redrawn(patch, spoked)


def two_discs_trade_letters(patch):
    rewrite(patch, "label", traded("A", "B"))


FAULTS = [
    (circles_stop_short, _TASK, "not drawn as traced"),
    (polygons_lose_a_corner, "puzzles_outline_shape_count", "not drawn as traced"),
    (polygons_get_a_spoke, "puzzles_outline_shape_count", "off the outlines"),
    (two_discs_trade_letters, "puzzles_outlines_crossed", "bears"),
]

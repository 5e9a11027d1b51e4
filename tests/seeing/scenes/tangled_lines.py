"""Reads tangled lines: the ink is the courses and no more, and they cross as traced, and clearly.

Crossings and their arms are found afresh from the courses, and which strand is on top from the
pixels. With the angles and clearances, that leaves one way to follow each cable.
"""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from scipy.spatial import KDTree

from tests.seeing.ink import along, page_ground, sampled, strength
from tests.seeing.planting import rewrite, scene_module, traded, wrap

LEAST_ANGLE, LEAST_SPACING, LEAST_CLEARANCE = 42, 26, 14
_TAG_REACH = 30


def _tree(points):
    return KDTree(np.c_[points.real, points.imag])


def _distances(points, others):
    return _tree(others).query(np.c_[points.real, points.imag])[0]


def _centers(entities):
    return np.array([complex(*entity["center"]) for entity in entities])


def check(seen):
    cables = [along(course, 1) for course in seen.trace["render_map"]["courses"]]
    crossings, tags = seen.of_kind("crossing"), seen.of_kind("tag")
    ground = page_ground(seen.pixels)
    _check_tags(seen, tags)
    _check_clearances(cables, _centers(crossings))
    _check_ink(seen, cables, ground)
    arms = {}
    for crossing in crossings:
        arms |= _arms(seen, cables, crossing)
        _check_circle(seen, crossing, ground)
    traced = {tag["label"]: tag["leads_to"] for tag in tags}
    for crossing in crossings:
        traced |= {
            crossing["name"] + arm: end for arm, end in zip("abcd", crossing["arms"], strict=True)
        }
    for number, cable in enumerate(cables):
        first, last = (_tag_at(tags, cable[end]) for end in (0, -1))
        stops = [first, *(arms[key] for key in sorted(arms) if key[0] == number), last]
        assert first.isalpha() and last.isdigit()
        for start, end in list(pairwise(stops))[::2]:
            assert (traced.pop(start), traced.pop(end)) == (end, start), f"{start} leads to {end}"
    assert not traced


def _check_tags(seen, tags):
    assert len(seen.texts) == len(tags)
    for text in seen.texts:
        x0, y0, x1, y1 = text["bbox"]
        label = _tag_at(tags, complex(x0 + x1, y0 + y1) / 2)
        assert label == text["text"], f"tag {label} bears {text['text']}"


def _tag_at(tags, point):
    (tag,) = (one for one in tags if abs(complex(*one["center"]) - point) < 3)
    return tag["label"]


def _check_clearances(cables, centers):
    """Strands come near one another only at the traced crossings."""
    points = np.concatenate(cables)
    pairs = _tree(points).query_pairs(LEAST_CLEARANCE, output_type="ndarray")
    close = points[pairs[np.ptp(pairs, axis=1) > 2 * LEAST_CLEARANCE].ravel()]
    assert (_distances(close, centers) < 24).all(), "two strands graze"
    assert not _tree(centers).query_pairs(LEAST_SPACING), "two crossings crowd"


def _check_ink(seen, cables, ground):
    points, inked = np.concatenate(cables), strength(seen.pixels, ground) > 60
    tags, crossings = (_centers(seen.of_kind(kind)) for kind in ("tag", "crossing"))
    rows, columns = np.nonzero(inked[::2, ::2])
    ink = 2 * (columns + 1j * rows) + 0.5 + 0.5j
    stray = ink[(_distances(ink, points) > 6) & (_distances(ink, tags) > _TAG_REACH)]
    circles = _centers(one for one in seen.of_kind("crossing") if one["circled"])
    assert (_distances(stray, circles) < 23).all(), "there is ink off the courses"
    for cable in cables:
        across = 1j * np.gradient(cable)
        shown = sampled(inked, cable[:, None] + across[:, None] * np.arange(-4, 5)).any(axis=1)
        exempt = (_distances(cable, crossings) < 9) | (_distances(cable, tags) < 23)
        assert (shown | exempt).all(), "a cable is broken"


def _arms(seen, cables, crossing):
    """The name of each arm, by its cable and its place along it."""
    center, strands = complex(*crossing["center"]), []
    for number, cable in enumerate(cables):
        near = np.flatnonzero(abs(cable - center) < 9)
        for run in np.split(near, np.flatnonzero(np.diff(near) > 1) + 1) if near.size else ():
            place = run[abs(cable[run] - center).argmin()]
            assert abs(cable[place] - center) < 2
            strands.append((number, place, cable[place - 7 : place + 8]))
    assert len(strands) == 2, "not two strands"
    # Down its middle, the upper strand is one colour. The lower meets a gap.
    changes = [_unevenness(seen.pixels, stretch) for *_, stretch in strands]
    assert min(changes) < 30 and max(changes) > 45, f"neither strand is on top: {changes}"
    upper, lower = strands if changes[0] < changes[1] else strands[::-1]
    turn = np.angle((lower[2][10] - lower[2][4]) / (upper[2][10] - upper[2][4]), deg=True)
    assert LEAST_ANGLE <= abs(turn) <= 180 - LEAST_ANGLE, "a crossing is too shallow"
    names = ((upper, "ac"), (lower, "bd" if turn > 0 else "db"))
    return {
        (number, place + side): crossing["name"] + arm
        for (number, place, _), pair in names
        for side, arm in enumerate(pair)
    }


def _unevenness(pixels, stretch):
    """How far the colour strays along a stretch, on the evenest of a few tracks near its middle."""
    tracks = stretch + 1j * np.gradient(stretch) * np.array([[-0.6], [0], [0.6]])
    return int(np.ptp(sampled(pixels, tracks), axis=1).max(axis=1).min())


def _check_circle(seen, crossing, ground):
    center = complex(*crossing["center"])
    rim = center + np.exp(1j * np.arange(0, 6.28, 0.1))[:, None] * np.arange(18, 21)
    is_circled = (strength(sampled(seen.pixels, rim), ground) > 50).any(axis=1).mean() > 0.85
    assert is_circled == crossing["circled"], f"{crossing['name']} is circled: {is_circled}"


_TASK = "puzzles_cable_end_after_turns"


def upper_and_lower_trade_places(patch):
    def draw(true, tangle, canvas, style, curves, met, tip):
        turned = replace(tangle, raised=frozenset(tangle.shared) - tangle.raised)
        true(turned, canvas, style, curves, scene.meetings(curves, turned.crossings), tip)

    scene = scene_module(_TASK)
    wrap(patch, scene.TangledLines, "_draw_cables", draw)


def a_stretch_is_left_out(patch):
    def draw(true, canvas, strokes, *pen):
        first, *rest = strokes
        true(canvas, [first[: len(first) // 2], *rest], *pen)

    wrap(patch, scene_module(_TASK), "lines", draw)


def a_stray_line_joins_two_cables(patch):
    def draw(true, canvas, strokes, *pen):
        strokes = list(strokes)
        true(canvas, [*strokes, [strokes[0][-1], strokes[-1][0]]], *pen)

    wrap(patch, scene_module(_TASK), "lines", draw)


def circles_are_specks(patch):
    patch.setattr(scene_module(_TASK), "_CIRCLE", 2)


def the_board_is_squashed(patch):
    def squashed(true, *arguments):
        curve = true(*arguments)
        return 0.8 * curve.real + 0.5j * curve.imag

    wrap(patch, scene_module(_TASK), "course", squashed)


def two_numbers_trade_places(patch):
    rewrite(patch, "label", traded("1", "2"))


FAULTS = [
    (upper_and_lower_trade_places, "puzzles_cable_underpasses", "leads to"),
    (a_stretch_is_left_out, "puzzles_cable_end", "is broken"),
    (a_stray_line_joins_two_cables, "puzzles_cable_end", "off the courses"),
    (circles_are_specks, _TASK, "is circled: False|on top"),
    (the_board_is_squashed, "puzzles_cable_crossings", "graze|crowd|shallow"),
    (two_numbers_trade_places, "puzzles_cable_end", "bears"),
]

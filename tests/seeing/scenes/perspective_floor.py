"""Recovers the perspective from the floor's corners, and finds each solid's foot, top and label.

Paint is told from the floor and the page by how strongly it is coloured.
"""

from inspect import getmodule

import numpy as np

from tests.oracles.perspective_floor import in_view
from tests.pages import MOST_TEXTURE, theme_of

from ..ink import sampled, strength
from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import middle

_TASK = "three_d_floor_distance"
_AROUND = np.exp(2j * np.pi * np.arange(40) / 40)


def _homography(corners, side):
    rows, far = [], side + 0.5
    for (x, y), (u, v) in zip(
        ((0.5, 0.5), (far, 0.5), (far, far), (0.5, far)), corners, strict=True
    ):
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    return np.append(np.linalg.solve(rows, np.ravel(corners)), 1).reshape(3, 3)


class _View:
    def __init__(self, seen, number):
        self.seen, self.solids, self.side = seen, in_view(seen, number), seen.relations["side"]
        self.matrix = _homography(seen.trace["render_map"]["floor_corners"][number - 1], self.side)

    def at(self, points):
        u, v, w = np.tensordot(
            self.matrix, [points.real, points.imag, np.ones_like(points.real)], 1
        )
        return (u + 1j * v) / w

    def painted(self, pixels):
        colours = sampled(self.seen.pixels, pixels).astype(int)
        is_page = strength(colours, theme_of(self.seen.trace).panel) <= MOST_TEXTURE
        return (np.ptp(colours, axis=-1) > 0.27 * colours.max(axis=-1)) & ~is_page

    def scale(self, tile):
        """Pixels to a tile, square to the line of sight, which is the way that depth stays put."""
        level = 1j * complex(*self.matrix[2, :2])
        ends = self.at(tile + np.array([-0.5, 0.5]) * level / abs(level))
        return abs(ends[1] - ends[0])

    def is_bare(self, pixel):
        boxes = (solid["bbox"] for solid in self.solids)
        return not any(
            a - 4 < pixel.real < c + 4 and b - 4 < pixel.imag < d + 4 for a, b, c, d in boxes
        )


def _check_floor(view):
    for x, y in np.ndindex(view.side, view.side):
        tile = complex(x + 1, y + 1)
        center, *joints = view.at(tile + np.array([0, 0.5 + 0.4j, 0.4 + 0.5j]))
        if view.is_bare(center):
            assert not view.painted(center), f"something stands on {tile}"
            for joint in filter(view.is_bare, joints):
                near = sampled(view.seen.pixels, joint + np.outer((0.5, 1.5), _AROUND).ravel())
                assert strength(near, sampled(view.seen.pixels, center)).max() > 24, "no joint"


def _check_solid(view, solid):
    tile, name = complex(*solid["tile"]), solid["id"]
    base = view.at(tile + 0.24 * _AROUND)
    front, foot, scale = base[base.imag.argmax()], view.at(np.array(tile)), view.scale(tile)
    assert view.painted(front + np.arange(-5, 6)).any(), f"{name} has no foot there"
    x0, y0, x1, y1 = solid["bbox"]
    assert x0 < front.real < x1 and 0 < y1 - front.imag < 0.16 * scale + 3, (
        f"{name} has no foot there"
    )
    is_pointed = solid["shape"] in ("cone", "pyramid")
    lid = 0 if is_pointed else (front - foot).imag * 1.25
    top = foot.imag - solid["height"] * scale
    assert -5 < top - y0 - 2 < lid + 5, f"{name} is not so tall"
    shoulder = complex(foot.real, top + max(lid, 0.2 * scale) + 3) + np.arange(-20, 21)
    above = np.complex128(complex(foot.real, y0 - 5))
    assert view.painted(shoulder).any(), f"{name} is not so tall"
    assert not (view.is_bare(above) and view.painted(above - 1j * np.arange(4)).all()), (
        f"{name} is taller"
    )
    return foot


def check(seen):
    labels = list(seen.texts)
    for number in range(1, len(seen.trace["render_map"]["floor_corners"]) + 1):
        view = _View(seen, number)
        _check_floor(view)
        for solid in view.solids:
            foot = _check_solid(view, solid)
            own = [
                label
                for label in labels
                if abs(middle(label).real - foot.real) < 2
                and solid["bbox"][1] < middle(label).imag < foot.imag
            ]
            own = sorted(own, key=lambda label: -label["bbox"][1])[:1]
            assert "".join(label["text"] for label in own) == solid["label"], (
                f"{solid['id']} bears {own}"
            )
            labels = [label for label in labels if label not in own]
    captions = [label["text"] for label in sorted(labels, key=lambda label: label["bbox"][1])]
    assert captions == ["View 1", "View 2"] * bool(in_view(seen, 2)), f"left over: {captions}"


def _redraw(patch, change):
    view = getmodule(scene_module(_TASK).View).View
    wrap(patch, view, "faces", lambda true, own, solid: true(own, change(solid)))


def solids_stand_half_a_tile_back(patch):
    _redraw(patch, lambda solid: solid._replace(tile=(solid.tile[0], solid.tile[1] + 0.5)))


def solids_are_a_fifth_too_short(patch):
    _redraw(patch, lambda solid: solid._replace(height=0.8 * solid.height))


def two_solids_trade_letters(patch):
    rewrite(patch, "solid", traded("A", "B"))


FAULTS = [
    (solids_stand_half_a_tile_back, _TASK, "has no foot there|something stands"),
    (solids_are_a_fifth_too_short, _TASK, "is not so tall"),
    (two_solids_trade_letters, "three_d_other_view", "bears"),
]

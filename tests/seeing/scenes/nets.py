"""Reads a net's squares from its card, and each mark and its way from its silhouette."""

from inspect import getmodule

import numpy as np

from ..board_reader import X, Y
from ..ink import strength
from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import colours, middle, take

_TASK = "three_d_folded_cube"
_SIDES = ("top", "right", "bottom", "left")
_A = abs(X)
_UPRIGHT = {
    "arrow": ((_A < 0.1) & (abs(Y) < 0.36)) | ((Y < 0) & (_A < 0.8 * (Y + 0.38))),
    "boot": (X > -0.24) & (abs(Y) < 0.35) & ((X < 0) | ((Y > 0.12) & (X < 0.32))),
    "crown": (_A < 0.33) & (Y < 0.28) & (0.02 - 1.8 * abs(_A - 0.17) < Y),
    "drop": (np.hypot(X, Y - 0.14) < 0.22) | ((Y < 0.1) & (_A < 0.44 * (Y + 0.4))),
    "flag": (X > -0.27) & ((abs(Y + 0.15) < 0.37 * (0.35 - X)) | ((X < -0.17) & (abs(Y) < 0.38))),
    "hammer": (abs(Y) < 0.35) & ((_A < 0.08) | ((Y < -0.12) & (_A < 0.33))),
    "heart": (np.hypot(_A - 0.17, Y + 0.13) < 0.18) | ((Y > -0.1) & (_A < 0.85 * (0.34 - Y))),
    "horseshoe": (abs(np.hypot(X, np.maximum(Y - 0.04, 0)) - 0.225) < 0.085) & (Y > -0.33),
}
_SHAPES = {
    (mark, side): np.rot90(shape, -turn)
    for mark, shape in _UPRIGHT.items()
    for turn, side in enumerate(_SIDES)
}


def _mark(seen, center, right, down):
    patch = colours(seen.pixels, center + X * right + Y * down)
    away = strength(patch, patch[1, 1])
    ink = away > max(50, away.max() / 2)
    fits = {name: (ink & shape).sum() / (ink | shape).sum() for name, shape in _SHAPES.items()}
    best = max(fits, key=fits.get)
    return best if fits[best] > 0.7 else ("", "top")


def _read_net(seen, net, labels):
    """A place holds a square if a line runs along each of its four sides."""
    x0, y0, x1, y1 = net["bbox"]
    columns, rows = (max(square[axis] for square in net["squares"]) + 1 for axis in (0, 1))
    side = (x1 - x0 - 2) / columns
    assert side >= 54 and abs(y1 - y0 - 2 - rows * side) <= 1
    across = np.linspace(-0.4, 0.4, 15)[:, None] * side * 1j + side / 2 + np.arange(-4, 5)
    for row, column in np.ndindex(rows, columns):
        center = complex(x0 + 1 + (column + 0.5) * side, y0 + 1 + (row + 0.5) * side)
        strips = (colours(seen.pixels, center + across * 1j**turn) for turn in range(4))
        if all((np.ptp(strip, axis=1).max(axis=1) > 70).mean() > 0.35 for strip in strips):
            box = center.real - 9, center.imag - 9, center.real + 9, center.imag + 9
            letter = [(label["text"], "top") for label in take(labels, "face", box)]
            yield [column, row, *(letter[0] if letter else _mark(seen, center, side, side * 1j))]


def _check_edges(seen, labels):
    (net,) = seen.of_kind("net")
    side = (net["bbox"][2] - net["bbox"][0] - 2) / (max(s[0] for s in net["squares"]) + 1)
    for edge in seen.of_kind("edge"):
        center = complex(*net["bbox"][:2]) + 1 + 1j + (complex(*edge["square"]) + 0.5 + 0.5j) * side
        way = -1j * 1j ** _SIDES.index(edge["side"])
        assert abs(center + way * side / 2 - complex(*edge["center"])) < 2
        nearest = min(labels, key=lambda label: abs(middle(label) - center - way * side * 0.35))
        assert nearest["text"] == edge["label"], f"{edge['id']} bears {nearest['text']}"
        labels.remove(nearest)


def check(seen):
    labels = list(seen.texts)
    for entity in seen.of_kind("net", "cube"):
        if entity["kind"] == "net":
            read = list(_read_net(seen, entity, labels))
        else:
            faces = np.array(seen.trace["render_map"]["face_corners"][entity["id"]]) @ (1, 1j)
            assert faces[0, 3] == faces[1, 0] and faces[1, 1] == faces[2, 0]
            marks = [_mark(seen, (a + c) / 2, b - a, c - b) for a, b, c, _ in faces]
            read = [[*at, *mark] for at, mark in zip(((0, 0), (0, 1), (1, 1)), marks, strict=True)]
        assert read == entity["squares"], f"{seen.name}: {entity['id']} shows {read}"
        x0, _, x1, y1 = entity["bbox"]
        captions = [label["text"] for label in take(labels, "caption", (x0, y1, x1, y1 + 40))]
        wanted = entity.get("label", entity["id"].replace("_", " ").capitalize())
        assert captions == [wanted] * (not seen.of_kind("edge")), f"{wanted} is called {captions}"
    if seen.of_kind("edge"):
        _check_edges(seen, labels)
    assert not labels, f"{seen.name}: nothing accounts for the labels {labels}"


def _redraw(patch, change):
    def draw(true, canvas, mark, corners, turn, colour):
        true(canvas, *change(mark, corners, turn), colour)

    wrap(patch, scene_module(_TASK), "draw_mark", draw)


def marks_turn_the_wrong_way(patch):
    _redraw(patch, lambda mark, corners, turn: (mark, corners, -turn))


def marks_are_mirrored(patch):
    _redraw(patch, lambda mark, corners, turn: (mark, [corners[k] for k in (1, 0, 3, 2)], turn))


def hearts_and_drops_trade_shapes(patch):
    shapes = getmodule(scene_module(_TASK).draw_mark)._SHAPES
    heart, drop = shapes["heart"], shapes["drop"]
    patch.setitem(shapes, "heart", drop)
    patch.setitem(shapes, "drop", heart)


def two_faces_trade_letters(patch):
    rewrite(patch, "face", traded("A", "B"))


def two_edges_trade_letters(patch):
    rewrite(patch, "edge", traded("A", "B"))


def two_cubes_trade_letters(patch):
    rewrite(patch, "caption", traded("A", "B"))


FAULTS = [
    (marks_turn_the_wrong_way, _TASK, "shows"),
    (marks_are_mirrored, "three_d_matching_nets", "shows"),
    (hearts_and_drops_trade_shapes, _TASK, "shows"),
    (two_faces_trade_letters, "three_d_opposite_face", "shows"),
    (two_edges_trade_letters, "three_d_glued_edges", "bears"),
    (two_cubes_trade_letters, _TASK, "is called"),
]

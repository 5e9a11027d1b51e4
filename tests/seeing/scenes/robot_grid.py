"""Reads what stands on each square, the key and the command tiles, by their silhouettes."""

from inspect import getmodule

import numpy as np

from ..board_reader import X, Y, patch_of, read_squares
from ..ink import strength
from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import take

_TASK = "games_robot_coins_in_order"


def _arrow(ahead, aside):
    shaft = (abs(aside) < 0.09) & (abs(ahead + 0.16) <= 0.16)
    return shaft | ((ahead > 0) & (abs(aside) < 0.28 * (1 - ahead / 0.34)))


_ARROWS = {"up": _arrow(-Y, X), "right": _arrow(X, Y), "down": _arrow(Y, X), "left": _arrow(-X, Y)}
_SHAPES = {
    ("wall", ""): abs(X) < 1,
    ("crate", ""): np.maximum(abs(X), abs(Y)) < 0.37,
    ("coin", ""): np.hypot(X, Y) < 0.42,
    ("robot", ""): ((abs(X) < 0.35) & (abs(Y - 0.09) < 0.29) & (np.hypot(abs(X) - 0.14, Y) > 0.09))
    | ((abs(X) < 0.06) & (Y < 0)),
    ("flag", ""): (abs(X + 0.22) < 0.04) | ((X > -0.2) & (abs(Y + 0.15) < 0.4 * (0.38 - X))),
    **{("belt", way): shape for way, shape in _ARROWS.items()},
}


def _likeliest(ink, shapes):
    fits = {name: (ink & shape).sum() / (ink | shape).sum() for name, shape in shapes.items()}
    best = max(fits, key=fits.get)
    return best if fits[best] > 0.55 else ("something else", "")


def _thing(patch, floor):
    ink = strength(patch, floor) > 64
    return _likeliest(ink, _SHAPES) if ink.any() else (None, "")


def check(seen):
    labels = [label for label in seen.texts if label["role"] != "title"]
    squares = list(read_squares(seen, labels))
    floor = np.median([patch[0, 0] for _, patch in squares], axis=0)
    for square, patch in squares:
        holds, detail = _thing(patch, floor)
        detail += "".join(label["text"] for label in take(labels, "coin", square["bbox"]))
        wanted = square["holds"], square["detail"]
        assert (holds, detail) == wanted, f"{seen.name}: {square['name']} shows {holds} {detail}"
    _check_key(seen, labels)
    for tile in seen.of_kind("command"):
        (number,) = take(labels, "command", tile["bbox"])
        assert number["text"] == str(tile["number"]), f"{tile['id']} is numbered {number['text']}"
        patch = patch_of(seen.pixels, (tile["center"][0], tile["bbox"][1] + 42), 46)
        way = _likeliest(strength(patch, patch[2, 2]) > 64, _ARROWS)
        assert way == tile["way"], f"{seen.name}: {tile['id']} points {way}"
    assert not labels, f"{seen.name}: nothing accounts for the labels {labels}"


def _check_key(seen, labels):
    named = set()
    for x0, y0, x1, y1 in seen.trace["render_map"]["key_bboxes"].values():
        (word,) = take(labels, "key", (x1, y0, x1 + 50, y1))
        patch = patch_of(seen.pixels, ((x0 + x1) / 2, (y0 + y1) / 2), x1 - x0)
        holds, _ = _thing(patch, seen.pixels[y0 - 3, x0])
        assert holds == word["text"], f"{seen.name}: the key calls a {holds} a {word['text']}"
        named.add(holds)
    assert named == {square["holds"] for square in seen.of_kind("square")} - {None}


def _turn_arrows(patch, module):
    def draw(true, canvas, at, size, way, colour):
        true(canvas, at, size, traded("up", "down")(way), colour)

    wrap(patch, module, "draw_arrow", draw)


def belts_run_backwards(patch):
    _turn_arrows(patch, getmodule(scene_module(_TASK).Sprites))


def commands_point_backwards(patch):
    _turn_arrows(patch, scene_module(_TASK))


def crates_are_drawn_as_walls(patch):
    sprites = scene_module(_TASK).Sprites
    patch.setattr(sprites, "crate", sprites.wall)


def the_flag_is_left_out(patch):
    patch.setattr(scene_module(_TASK).Sprites, "flag", lambda sprites, box: None)


def coins_bear_one_letter(patch):
    rewrite(patch, "coin", lambda letter: letter and "P")


def two_columns_trade_letters(patch):
    rewrite(patch, "column", traded("B", "C"))


def two_commands_trade_numbers(patch):
    rewrite(patch, "command", traded("2", "3"))


def the_key_calls_walls_belts(patch):
    rewrite(patch, "key", traded("wall", "belt"))


FAULTS = [
    (belts_run_backwards, "games_robot_final_square", "shows belt"),
    (commands_point_backwards, "games_robot_blocked_commands", r"command_\d+ points"),
    (crates_are_drawn_as_walls, "games_robot_final_square", "shows wall"),
    (the_flag_is_left_out, "games_robot_fewest_slides", "shows None"),
    (coins_bear_one_letter, _TASK, "shows coin P"),
    (two_columns_trade_letters, "games_robot_final_square", "is labelled"),
    (two_commands_trade_numbers, "games_robot_command_to_repair", "is numbered"),
    (the_key_calls_walls_belts, "games_robot_final_square", "the key calls"),
]

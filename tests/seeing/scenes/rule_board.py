"""Reads each square's piece, and each card's name, dots and arrows."""

from inspect import getmodule
from itertools import product

import numpy as np

from ..board_reader import X, Y, read_squares
from ..ink import sampled, strength
from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import middle, take

_TASK = "games_piece_moves_to_star"
_RING = abs(np.hypot(X, Y) - 0.32) < 0.015
_SIDE = 32
_AROUND = np.exp(2j * np.pi * np.arange(12) / 12)


def _holds(patch):
    (red, green, blue), ring = patch[18, 18], patch[_RING]
    if red > 180 and max(green, blue) < 70:
        return "star"
    if ring.min() > 230:
        return "white"
    if ring.max() < 60:
        return "black"
    return None if (patch == patch[0, 0]).all() else "something else"


def check(seen):
    labels = list(seen.texts)
    for square, patch in read_squares(seen, labels):
        read = _holds(patch), [label["text"] for label in take(labels, "piece", square["bbox"])]
        wanted = square["holds"], list((square["card"] or "")[:1])
        assert read == wanted, f"{seen.name}: {square['name']} shows {read}"
    for card in seen.of_kind("card"):
        (title,), (initial,) = (take(labels, role, card["bbox"]) for role in ("card", "piece"))
        read = title["text"], initial["text"]
        assert read == (card["name"], card["name"][0]), f"{card['id']} is headed {read}"
        assert abs(middle(initial) - complex(*card["center"])) < 2
        _check_moves(seen, card)
    assert not labels, f"{seen.name}: nothing accounts for the labels {labels}"


def _check_moves(seen, card):
    center = complex(*card["center"])
    ground = sampled(seen.pixels, np.array([center + _SIDE * (2 + 1j) + 12 + 12j]))[0]

    def is_inked(points):
        return (strength(sampled(seen.pixels, center + points), ground) > 80).all()

    jumps, slides = [], []
    for right, down in product(range(-2, 3), repeat=2):
        offset = _SIDE * complex(right, down)
        if max(abs(right), abs(down)) == 1 and is_inked(offset * np.linspace(0.6, 2.2, 30)):
            slides.append([right, down])
        elif offset and is_inked(offset + 8 * _AROUND):
            jumps.append([right, down])
    assert jumps == card["jumps"], f"{seen.name}: {card['id']} has dots at {jumps}"
    assert slides == card["slides"], f"{seen.name}: {card['id']} has arrows to {slides}"


def _redraw_cards(patch, change):
    def draw(true, canvas, card, *args):
        return true(canvas, change(card), *args)._replace(fields=card._asdict())

    wrap(patch, getmodule(scene_module(_TASK).draw_cards), "_draw_card", draw)


def dots_are_upside_down(patch):
    _redraw_cards(patch, lambda card: card._replace(jumps=[(x, -y) for x, y in card.jumps]))


def arrows_are_left_out(patch):
    _redraw_cards(patch, lambda card: card._replace(slides=()))


def the_sides_trade_colours(patch):
    def draw(true, canvas, box, side, *args):
        true(canvas, box, traded("white", "black")(side), *args)

    wrap(patch, scene_module(_TASK), "_draw_piece", draw)


def the_star_is_left_out(patch):
    patch.setattr(scene_module(_TASK), "_draw_star", lambda canvas, box: None)


def every_piece_bears_one_letter(patch):
    rewrite(patch, "piece", lambda letter: "Z")


def every_card_bears_one_name(patch):
    rewrite(patch, "card", lambda name: "Zebra")


def two_rows_trade_numbers(patch):
    rewrite(patch, "row", traded("2", "3"))


FAULTS = [
    (dots_are_upside_down, "games_piece_squares_in_reach", "has dots at"),
    (arrows_are_left_out, "games_piece_winning_move", "has arrows to"),
    (the_sides_trade_colours, "games_piece_attacked_after_swap", r"shows \('(white|black)"),
    (the_star_is_left_out, _TASK, r"shows \(None"),
    (every_piece_bears_one_letter, "games_piece_longest_capture_chain", r"shows .*'Z'"),
    (every_card_bears_one_name, "games_piece_attacked_after_swap", "is headed"),
    (two_rows_trade_numbers, _TASK, "is labelled"),
]

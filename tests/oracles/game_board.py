"""What the oracles of games share. A square is a complex number: its column, and its row as i."""

import re

SQUARE = r"[A-O]\d+"
WAYS = {"up": -1j, "right": 1, "down": 1j, "left": -1}


def place(name):
    return complex(ord(name[0]) - 64, int(name[1:]))


def name_of(spot):
    return f"{chr(64 + int(spot.real))}{int(spot.imag)}"


def squares(scene):
    return {place(square["name"]): square for square in scene.of_kind("square")}


def bare_squares(text, **fields):
    """By name, the squares of the board that a `scene_text` opens with."""
    last, rows = re.match(r"A board with columns A to (\w) .* rows 1 to (\d+)", text).groups()
    spots = [complex(x + 1, y + 1) for y in range(int(rows)) for x in range(ord(last) - 64)]
    return {name: {"kind": "square", "name": name, **fields} for name in map(name_of, spots)}

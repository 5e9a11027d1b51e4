"""Finds a game board's squares by the letters and numbers round it, and samples their pixels."""

import numpy as np

from .track_reader import middle, take

X, Y = np.meshgrid(*[np.linspace(-0.44, 0.44, 36)] * 2)
"""Places within a square, in squares from its middle."""


def patch_of(pixels, center, side):
    """The pixels at `X` and `Y`."""
    return pixels[(center[1] + Y * side).astype(int), (center[0] + X * side).astype(int)]


def read_squares(seen, labels):
    """Takes the rim's labels. Yields each square, once they name it, with its `patch_of`."""
    squares = seen.of_kind("square")
    (left, top, _, _), (_, _, right, bottom) = squares[0]["bbox"], squares[-1]["bbox"]
    side, names = squares[0]["bbox"][2] - left, {}
    assert side >= 50 and len(squares) * side**2 == (right - left) * (bottom - top)
    rims = (
        ("column", (left, top - 32, right, top), 1),
        ("column", (left, bottom, right, bottom + 32), 1),
        ("row", (left - 32, top, left, bottom), -1j),
        ("row", (right, top, right + 32, bottom), -1j),
    )
    for role, box, axis in rims:
        for label in take(labels, role, box):
            along = ((middle(label) - complex(left, top)) * axis).real / side - 0.5
            assert abs(along - round(along)) < 0.05, f"{seen.name}: {label['text']} is astray"
            names.setdefault((role, round(along)), []).append(label["text"])
    for square in squares:
        x, y = square["center"]
        letters, numbers = names["column", (x - left) // side], names["row", (y - top) // side]
        read = [letter + number for letter, number in zip(letters, numbers, strict=True)]
        assert read == [square["name"]] * 2, f"{seen.name}: {square['name']} is labelled {read}"
        yield square, patch_of(seen.pixels, (x, y), side)

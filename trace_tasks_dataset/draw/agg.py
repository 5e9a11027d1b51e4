"""matplotlib's Agg renderer, used directly: a Figure and its artists cost twenty times as much."""

import weakref
from collections import deque
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from numpy.typing import NDArray

_ONE_PIXEL_A_POINT = 72
_BOARD = 2240, 1568
"""Larger than any usual page, so that one renderer serves them all."""
_spare_boards: deque[Any] = deque(maxlen=3)


def new_renderer(width: int, height: int) -> Any:
    """A transparent renderer whose line widths are in pixels. Its origin is bottom left."""
    untyped: Any = RendererAgg
    return untyped(width, height, _ONE_PIXEL_A_POINT)


def borrowed_renderer(width: int, height: int) -> tuple[Any, NDArray[np.uint8]]:
    """A renderer at least this large, and all of its pixels, which may hold anything.

    Fresh memory costs more than drawing a picture, so it is lent again once no view of it is left.
    """
    if width > _BOARD[0] or height > _BOARD[1]:
        renderer = new_renderer(width, height)
        return renderer, np.asarray(renderer.buffer_rgba())
    try:
        renderer = _spare_boards.pop()
    except IndexError:
        renderer = new_renderer(*_BOARD)
    pixels = np.asarray(renderer.buffer_rgba())
    weakref.finalize(pixels, _spare_boards.append, renderer)
    return renderer, pixels

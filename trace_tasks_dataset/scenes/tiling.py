"""Equal panels in centred rows, on the smallest canvas that holds them."""

from collections.abc import Sequence

from ..core.types import Box
from ..draw.canvas import side_for

_EDGE, _MOST_GAP = 14, 36
_LEAST_WIDTH = 672  # a whiteboard's tray does not fit under a narrower figure


def rows_for(count: int, most: int) -> list[int]:
    """The fewest and most even rows, of at most so many panels."""
    rows = -(-count // most)
    return [count // rows + (row < count % rows) for row in range(rows)]


def tiled(
    rows: Sequence[int], panel: tuple[int, int], break_after: int = 0, gap: int = 0
) -> tuple[tuple[int, int], list[Box]]:
    """The canvas's size and each panel. So many rows from the top, a further `gap` is left."""
    (width, height), across, down = panel, max(rows), len(rows)
    size = (
        side_for(max(across * width + 2 * _EDGE, _LEAST_WIDTH)),
        side_for(down * height + gap + 2 * _EDGE),
    )
    pitch_x = min(width + _MOST_GAP, (size[0] - 2 * _EDGE) // across)
    pitch_y = min(height + _MOST_GAP, (size[1] - 2 * _EDGE - gap) // down)
    top, panels = (size[1] - gap - pitch_y * (down - 1) - height) // 2, []
    for row, count in enumerate(rows):
        left = (size[0] - pitch_x * (count - 1) - width) // 2
        y = top + row * pitch_y + gap * (row >= break_after)
        panels += [(x, y, x + width, y + height) for x in range(left, size[0], pitch_x)[:count]]
    return size, panels

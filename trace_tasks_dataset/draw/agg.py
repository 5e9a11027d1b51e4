"""matplotlib's Agg renderer, used directly: a Figure and its artists cost twenty times as much."""

from typing import Any

from matplotlib.backends.backend_agg import RendererAgg

_ONE_PIXEL_A_POINT = 72


def new_renderer(width: int, height: int) -> Any:
    """A transparent renderer whose line widths are in pixels. Its origin is bottom left."""
    untyped: Any = RendererAgg
    return untyped(width, height, _ONE_PIXEL_A_POINT)

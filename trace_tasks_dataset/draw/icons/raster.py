"""Paints an icon into a coverage mask."""

from functools import lru_cache
from operator import add, sub

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.transforms import Affine2D
from numpy.typing import NDArray

from ...core.errors import OptionError, unknown
from ..agg import new_renderer
from .parts import Role
from .paths import Layer, layers
from .vocabulary import ICONS, SHAPES

FILL_STYLES: tuple[str, ...] = ("solid", "outline", "tinted", "striped")

_SIZES = range(16, 1025)
_STROKE = 0.047  # of the icon's size
_GAP = 0.036  # of the icon's size, around a solid part that lies in front of another
_STRIPE_SPACING = 0.09  # of the icon's size, along a row
_STRIPE_STRENGTH = 0.5

# The red channel collects coverage, and the green one marks where stripes go.
Colour = tuple[float, float, float]
_INK: Colour = (1.0, 0.0, 0.0)
_EMPTY: Colour = (0.0, 0.0, 0.0)
_BODY_FILLS: dict[str, Colour] = {
    "solid": _INK,
    "outline": _EMPTY,
    "tinted": (0.3, 0.0, 0.0),
    "striped": (0.0, 1.0, 0.0),
}


@lru_cache(maxsize=1024)
def icon_mask(shape: str, size: int, fill_style: str) -> NDArray[np.uint8]:
    """The icon's read-only coverage (0 to 255), cropped to its ink; the longer side is `size`."""
    if shape not in ICONS:
        raise unknown("icon shape", shape, SHAPES)
    if fill_style not in FILL_STYLES:
        raise unknown("fill style", fill_style, FILL_STYLES)
    if size not in _SIZES:
        raise OptionError(f"An icon's size must be {_SIZES[0]} to {_SIZES[-1]} px, not {size!r}.")

    width, height, placement = _fit(layers(shape), size)
    renderer = new_renderer(width, height)
    pixels = np.asarray(renderer.buffer_rgba())
    pixels.view("<u4").fill(0xFF000000)  # opaque black
    pen = GraphicsContextBase()
    pen.set_snap(False)
    pen.set_capstyle("round")
    pen.set_joinstyle("round")
    for layer in layers(shape):
        for fill, stroke, stroke_width in _coats(layer, fill_style):
            pen.set_foreground((*stroke, 1.0), isRGBA=True)
            pen.set_linewidth(stroke_width * size)
            renderer.draw_path(pen, layer.path, placement, fill)

    mask = pixels[:, :, 0].copy()
    if fill_style == "striped":
        stripes = (pixels[:, :, 1] * _stripes(size)[:height, :width]) >> 8
        mask += stripes.astype(np.uint8)
    mask.flags.writeable = False
    return mask


def _coats(layer: Layer, fill_style: str) -> list[tuple[Colour | None, Colour, float]]:
    """The fill, stroke colour and stroke width of each pass over a layer."""
    solid = fill_style == "solid"
    contrast = _EMPTY if solid else _INK
    match layer.role:
        case Role.FRONT if solid:
            return [(None, _EMPTY, _STROKE + 2 * _GAP), (_INK, _INK, _STROKE)]
        case Role.BODY | Role.FRONT:
            return [(_BODY_FILLS[fill_style], _INK, _STROKE)]
        case Role.HOLE:
            return [(_EMPTY, _INK, _STROKE)]
        case Role.INK:
            return [(_INK, _INK, _STROKE)]
        case Role.LINE:
            return [(None, _INK, _STROKE * layer.weight)]
        case Role.DETAIL:
            return [(None, contrast, _STROKE)]
        case Role.RIM:
            return [(None, _INK, _STROKE)] if solid else []
        case Role.SPOT:
            return [(contrast, contrast, 0.0)]


def _fit(icon: tuple[Layer, ...], size: int) -> tuple[int, int, Affine2D]:
    """The mask's width and height, and the transform under which the ink just fills it."""
    # Strokes are a share of the final size, which is about this many grid units.
    lefts, tops, rights, bottoms = zip(*(layer.bounds for layer in icon), strict=True)
    span = max(max(rights) - min(lefts), max(bottoms) - min(tops)) / (1 - _STROKE)
    reaches = [span * _STROKE * layer.weight / 2 for layer in icon]
    left = min(map(sub, lefts, reaches))
    top = min(map(sub, tops, reaches))
    across = max(map(add, rights, reaches)) - left
    down = max(map(add, bottoms, reaches)) - top
    # Stretching by under half a pixel puts all four edges of the ink on pixel boundaries.
    width, height = (round(size * side / max(across, down)) for side in (across, down))
    x_scale, y_scale = width / across, height / down
    matrix = [[x_scale, 0, -left * x_scale], [0, -y_scale, height + top * y_scale], [0, 0, 1]]
    return width, height, Affine2D(np.array(matrix))


@lru_cache(maxsize=128)
def _stripes(size: int) -> NDArray[np.uint16]:
    """A square of diagonal stripes, in 256ths of full strength."""
    spacing = max(4, round(_STRIPE_SPACING * size))
    distance = np.abs(np.arange(2 * size) % spacing - spacing // 2)
    profile = np.clip(spacing * 0.17 + 0.5 - distance, 0, 1) * _STRIPE_STRENGTH * 256
    return np.lib.stride_tricks.sliding_window_view(profile.astype(np.uint16), size)

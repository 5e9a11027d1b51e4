"""The colours of up to eight parts, and their legend."""

from collections.abc import Sequence

from ...core.rng import Rng
from ...core.types import Box, Pixel
from ...draw.canvas import Canvas
from ...draw.colour import Colour
from ...draw.text import text_extent
from ...draw.themes import Theme
from ..chart_frame.inks import shade

ROW = 32
_SWATCH, _SIZE = 20, 18
_WHITE, _GREY = (255, 255, 255), (128, 128, 128)
# Contrasts with white. None is near 4.5, where neither black nor white text would do.
_DEEP = {"blue": 5.4, "red": 5.6, "green": 5.4, "purple": 3.3}
_PALE = {"orange": 1.9, "teal": 1.9, "pink": 1.8, "grey": 2.7}


def part_colours(rng: Rng, theme: Theme, count: int) -> list[Colour]:
    """Deep and pale by turns, so that neighbours differ without colour vision too."""
    tones = [rng.shuffled(hues.items()) for hues in rng.shuffled((_DEEP, _PALE))]
    hues = [hue for pair in zip(*tones, strict=True) for hue in pair][:count]
    return [shade(theme.marks.get(hue, _GREY), _WHITE, ratio, 0.7) for hue, ratio in hues]


def draw_key(
    canvas: Canvas, names: Sequence[str], colours: Sequence[Colour], middle: Pixel, columns: int
) -> dict[str, Box]:
    """In rows of so many columns, about a point. Returns the swatches."""
    face = canvas.face(bold=False)
    entry = _SWATCH + 9 + max(text_extent(name, _SIZE, face)[0] for name in names)
    pitch, rows, swatches = entry + 24, -(-len(names) // columns), {}
    left, top = (
        middle[0] - (pitch * columns - 24) // 2,
        middle[1] - (ROW * (rows - 1) + _SWATCH) // 2,
    )
    for place, (name, colour) in enumerate(zip(names, colours, strict=True)):
        x, y = left + place % columns * pitch, top + place // columns * ROW
        swatches[name] = canvas.rect((x, y, x + _SWATCH, y + _SWATCH), colour)
        at = x + _SWATCH + 9, y + _SWATCH / 2 + 0.36 * _SIZE
        canvas.text(name, at, _SIZE, face=face, align="left", baseline=True, role="legend")
    return swatches

"""Colours for series: the theme's hues, at lightnesses that differ without colour vision."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache

from ...core.rng import Rng
from ...draw.colour import Colour, contrast
from ...draw.themes import Theme

PALETTES = {
    "harbor": ("blue", "orange", "teal", "pink"),
    "orchard": ("green", "purple", "orange", "blue"),
    "reef": ("teal", "red", "purple", "orange"),
    "dusk": ("purple", "orange", "teal", "red"),
    "berry": ("pink", "blue", "green", "orange"),
}

_DARKEST_FIRST = ("purple", "blue", "red", "green", "pink", "teal", "orange")
# Contrasts with the ground, darkest colour first, by the number of series.
_FILLS = (4.0,), (5.4, 2.4), (7.4, 3.9, 2.1), (9.0, 5.2, 3.1, 1.85)
_STROKES = (4.4,), (6.2, 3.1), (8.6, 5.0, 3.0), (11.0, 7.2, 4.7, 3.0)
_ON_DARK = (5.4,), (4.2, 7.6), (3.4, 5.6, 9.0), (3.0, 4.6, 7.0, 10.6)
_GLARING, _MOST_SATURATION = ("green", "teal"), 0.58


def series_colours(
    rng: Rng, theme: Theme, palette: str, count: int, *, thin: bool = False, one_hue: bool = False
) -> list[Colour]:
    """`thin` marks, such as lines, keep 3:1 with the ground. Shades of `one_hue` come in order."""
    hues = rng.sample(PALETTES[palette][: max(count, 3)], count)
    hues = hues[:1] * count if one_hue else sorted(hues, key=_DARKEST_FIRST.index)
    ratios = (_ON_DARK if theme.dark else _STROKES if thin else _FILLS)[count - 1]
    colours = [
        shade(theme.marks[hue], theme.panel, ratio, _MOST_SATURATION if hue in _GLARING else 0.9)
        for hue, ratio in zip(hues, ratios, strict=True)
    ]
    return colours if one_hue else rng.shuffled(colours)


@lru_cache(maxsize=2048)
def shade(colour: Colour, ground: Colour, ratio: float, most_saturation: float = 1) -> Colour:
    """The same hue, at the lightness that has this contrast with the ground."""
    hue, _, saturation = rgb_to_hls(*(part / 255 for part in colour))
    near = sum(ground) / 765
    far, found = float(near < 0.5), colour
    for _ in range(9):
        middle = (near + far) / 2
        parts = hls_to_rgb(hue, middle, min(saturation, most_saturation))
        red, green, blue = (round(255 * part) for part in parts)
        if contrast((red, green, blue), ground) >= ratio:
            far, found = middle, (red, green, blue)
        else:
            near = middle
    return found

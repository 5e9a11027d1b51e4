"""The colours that a prompt may name.

Each reaches 3:1 on every panel, and any two stay far apart with protanopia, deuteranopia or
tritanopia. Red and orange differ in lightness as well as hue for that reason. Green is left out
because it merges with red or gray, and yellow because it cannot reach 3:1 on a light panel.
"""

from .colour import Colour, rgb
from .themes import Theme

_ON_LIGHT = {"red": "#b40000", "orange": "#df6e00", "blue": "#0038e0", "gray": "#868686"}
_ON_DARK = {"red": "#e41616", "orange": "#ffa81f", "blue": "#2f6fff", "gray": "#b0b0b0"}

NAMED_COLOURS = tuple(_ON_LIGHT)
NAMED_COLOUR_FILL = "solid"
"""The fill style for them: a tint or stripes turn red to pink, and an outline shows too little."""


def named_colour(name: str, theme: Theme) -> Colour:
    return rgb((_ON_DARK if theme.dark else _ON_LIGHT)[name])

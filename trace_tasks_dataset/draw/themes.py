"""Colour themes. A theme is style only: it is drawn without regard to the answer."""

from collections.abc import Mapping
from colorsys import hls_to_rgb
from dataclasses import dataclass, replace
from functools import cache

from .colour import Colour, blend, contrast, rgb

# Decoration only: these hues are too close for a prompt to name.
_HUES = {
    "red": 2,
    "orange": 27,
    "green": 128,
    "teal": 181,
    "blue": 215,
    "purple": 268,
    "pink": 326,
    "brown": 24,
}
ACCENTS = tuple(_HUES)

# Each set's saturation, its turn of the hues in degrees, and the contrast that it aims at.
INKS = {
    "classic": (0.74, 0, 5.2),
    "vivid": (1.0, -3, 4.6),
    "muted": (0.42, 3, 4.8),
    "deep": (0.66, 1, 7.0),
    "earth": (0.55, -11, 6.0),
    "jewel": (0.88, 10, 6.4),
}
_MARK_CONTRAST = 3.1
TEXTURE = 0.085
"""The share of ink in the darkest spot of a shaded or textured ground."""


@dataclass(frozen=True)
class Theme:
    """`ink` and every accent reach 4.5:1, and `line` and every mark 3:1, on any ground."""

    name: str
    dark: bool
    page: Colour
    """The margin around the panel."""
    panel: Colour
    """The ground of the picture."""
    plate: Colour
    """The ground of cells, cards and tags."""
    faint: Colour
    """Borders and grid lines."""
    line: Colour
    """Edges, wires and axes."""
    ink: Colour
    """Text."""
    accents: Mapping[str, Colour]
    marks: Mapping[str, Colour]
    """The accents at their brightest, for bars, lines and other shapes that are not text."""

    def tint(self, accent: str) -> Colour:
        """A pale fill in an accent's hue, on which `ink` reaches 4.5:1."""
        return blend(self.panel, self.accents[accent], 0.22)

    def legible_on(self, ground: Colour) -> Colour:
        """Of the ink and the panel's colour, the one that shows better on this ground."""
        return max(self.ink, self.panel, key=lambda colour: contrast(colour, ground))


@cache
def inked(theme: str, inks: str) -> Theme:
    """A theme with its accents in a set of `INKS`."""
    base, (saturation, turn, ratio) = _BASES[theme], INKS[inks]
    ground = blend(base.panel, base.ink, TEXTURE)

    def shade(name: str, least: float) -> Colour:
        """The hue at the lightness nearest to the ground's that has this contrast with it."""
        hue, brown = (_HUES[name] + turn) % 360 / 360, name == "brown"
        # Pure hues glare on a dark ground, and green most of all.
        purity = saturation * {"brown": 0.45, "green": 0.8}.get(name, 1) * (1 - 0.15 * base.dark)
        for step in range(58 if base.dark else 45, 100):
            lightness = (step if base.dark else 100 - step) / 100
            parts = hls_to_rgb(hue, lightness, purity)
            red, green, blue = (round(255 * part) for part in parts)
            if contrast((red, green, blue), ground) >= least + 1.2 * brown:
                break
        return red, green, blue

    accents = {name: shade(name, ratio + 0.8 * base.dark) for name in ACCENTS}
    least = _MARK_CONTRAST + (ratio - 4.6) / 2 + 1.2 * base.dark
    return replace(base, accents=accents, marks={name: shade(name, least) for name in ACCENTS})


def _base(name: str, page: str, panel: str, ink: str) -> Theme:
    ground, text = rgb(panel), rgb(ink)
    plate, faint, line = (blend(ground, text, share) for share in (0.05, 0.28, 0.74))
    return Theme(name, sum(ground) < sum(text), rgb(page), ground, plate, faint, line, text, {}, {})


_USUAL = (
    _base("paper", "#eceef1", "#ffffff", "#171a1f"),
    _base("cream", "#ece1c9", "#fffaee", "#2b2113"),
    _base("mist", "#d5e2f0", "#f6faff", "#122238"),
    _base("mint", "#d2e8da", "#f5fdf7", "#10281b"),
    _base("blush", "#f1dadd", "#fff8f8", "#32151b"),
    _base("lilac", "#e0dbf2", "#fbf9ff", "#1f1838"),
    _base("stone", "#d6d4cf", "#f7f6f3", "#1e1d1a"),
    _base("framed", "#39424f", "#fcfcfd", "#11161d"),
    _base("charcoal", "#111214", "#202226", "#f2f3f5"),
    _base("midnight", "#080f1f", "#131f38", "#eaf1ff"),
    _base("forest", "#0a1510", "#15271f", "#ecf8f0"),
    _base("plum", "#170c1a", "#2a1930", "#faf0fc"),
)
_HELD_OUT = (
    _base("butter", "#e9d98f", "#fffbdc", "#2a2a08"),
    _base("lagoon", "#9fd3d6", "#eafdfd", "#04282d"),
    _base("apricot", "#e8b08e", "#fff5ea", "#381a08"),
    _base("lime", "#b7c98a", "#f6fde6", "#1c260b"),
    _base("espresso", "#1a110b", "#2b1d14", "#fdf1e0"),
    _base("petrol", "#03171b", "#04272e", "#e2fbff"),
)
_BASES = {theme.name: theme for theme in (*_USUAL, *_HELD_OUT)}

THEMES = {theme.name: inked(theme.name, "classic") for theme in _USUAL}
LIGHT_THEMES = tuple(name for name, theme in THEMES.items() if not theme.dark)
HELD_OUT_THEMES = {theme.name: theme.dark for theme in _HELD_OUT}
"""Whether each is dark."""

"""Colour themes. A theme is style only: it is drawn without regard to the answer."""

from collections.abc import Mapping
from dataclasses import dataclass

from .colour import Colour, blend, rgb

# Decoration only: these hues are too close for a prompt to name.
_ON_LIGHT = {
    "red": "#c62828",
    "orange": "#ad4e00",
    "green": "#23702b",
    "teal": "#006f73",
    "blue": "#1558c0",
    "purple": "#7133b8",
    "pink": "#b81f74",
    "brown": "#7a4a2a",
}
_ON_DARK = {
    "red": "#ff8f85",
    "orange": "#ffb25c",
    "green": "#7fd98a",
    "teal": "#5cd8d4",
    "blue": "#8ab8ff",
    "purple": "#c9a4ff",
    "pink": "#ff9ad0",
    "brown": "#d9b99b",
}
ACCENTS = tuple(_ON_LIGHT)


@dataclass(frozen=True)
class Theme:
    """`ink` and every accent reach 4.5:1, and `line` 3:1, on both `panel` and `plate`."""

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

    def tint(self, accent: str) -> Colour:
        """A pale fill in an accent's hue, on which `ink` reaches 4.5:1."""
        return blend(self.panel, self.accents[accent], 0.22)


def _theme(name: str, page: str, panel: str, ink: str, *, dark: bool = False) -> Theme:
    ground, text = rgb(panel), rgb(ink)
    accents = {key: rgb(code) for key, code in (_ON_DARK if dark else _ON_LIGHT).items()}
    plate, faint, line = (blend(ground, text, share) for share in (0.05, 0.28, 0.74))
    return Theme(name, dark, rgb(page), ground, plate, faint, line, text, accents)


THEMES = {
    theme.name: theme
    for theme in (
        _theme("paper", "#eceef1", "#ffffff", "#171a1f"),
        _theme("cream", "#ece1c9", "#fffaee", "#2b2113"),
        _theme("mist", "#d5e2f0", "#f6faff", "#122238"),
        _theme("mint", "#d2e8da", "#f5fdf7", "#10281b"),
        _theme("blush", "#f1dadd", "#fff8f8", "#32151b"),
        _theme("lilac", "#e0dbf2", "#fbf9ff", "#1f1838"),
        _theme("stone", "#d6d4cf", "#f7f6f3", "#1e1d1a"),
        _theme("framed", "#39424f", "#fcfcfd", "#11161d"),
        _theme("charcoal", "#111214", "#202226", "#f2f3f5", dark=True),
        _theme("midnight", "#080f1f", "#131f38", "#eaf1ff", dark=True),
        _theme("forest", "#0a1510", "#15271f", "#ecf8f0", dark=True),
        _theme("plum", "#170c1a", "#2a1930", "#faf0fc", dark=True),
    )
}
LIGHT_THEMES = tuple(name for name, theme in THEMES.items() if not theme.dark)

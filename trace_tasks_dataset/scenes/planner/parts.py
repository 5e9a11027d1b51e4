"""What both planners draw alike: the heading, the header band, the grid's inks and the bars."""

from typing import NamedTuple

from ...core.knobs import Knobs
from ...core.types import Box
from ...draw.canvas import STRAY, Canvas
from ...draw.colour import Colour, blend
from ...draw.text import text_extent
from ...draw.themes import ACCENTS
from ..base import Style

MARGIN = 28
TOP = 78
"""Of the header band, below the heading."""
BAND = 38
TOPICS = ("The schedule", "Planning ahead", "What happens when", "Time and resources", "The plan")
MEDIA = ("dashboard", "dashboard", "bare", "bare", "slide", "worksheet", "whiteboard", "textbook")
KNOBS: Knobs = {
    "chrome": ("app", "print", "banded"),
    "bar_style": ("solid", "tinted", "tabbed"),
    "zebra": (False, True),
    "accent": ACCENTS,
}
PLAIN_KNOBS: Knobs = {"chrome": ("print",), "bar_style": ("tinted",), "zebra": (False,)}


class Inks(NamedTuple):
    minor: Colour
    major: Colour
    header: Colour
    """Of text on the header band."""


def draw_frame(
    canvas: Canvas, style: Style, heading: str, tabs: tuple[str, ...], right: int
) -> Inks:
    """The heading and the header band. An application shows `tabs`, of which the first is open."""
    theme, chrome = style.theme, style["chrome"]
    accent, band = theme.accents[style["accent"]], (MARGIN, TOP, right, TOP + BAND)
    colour = accent if chrome == "banded" else theme.ink
    canvas.text(heading, (MARGIN + 2, 47), 22, colour, bold=True, align="left", role="title")
    if chrome == "app":
        canvas.rect(band, theme.plate)
        face = canvas.face(bold=False)
        for tab in reversed(tabs):
            left, is_open = right - text_extent(tab, 16, face)[0] - 28, tab == tabs[0]
            fill = theme.tint(style["accent"]) if is_open else None
            canvas.rounded((left, 31, right, 63), 6, fill, theme.faint, 1)
            canvas.text(tab, ((left + right) / 2, 53), 16, face=face, baseline=True, role=STRAY)
            right = left - 6
    elif chrome == "banded":
        canvas.rect(band, accent)
    else:
        canvas.rect((MARGIN, TOP - 2, right, TOP), theme.ink)
    minor, major = (blend(theme.panel, theme.ink, share) for share in (0.2, 0.44))
    return Inks(minor, major, theme.panel if chrome == "banded" else theme.ink)


def draw_bar(canvas: Canvas, box: Box, hue: str, style: Style) -> Colour:
    """Returns the colour for text on it."""
    theme = style.theme
    accent = theme.accents[hue]
    if style["bar_style"] == "solid":
        canvas.card(box, accent, accent)
        return theme.panel
    if style["bar_style"] == "tinted":
        canvas.card(box, theme.tint(hue), accent)
    else:
        canvas.rect(box, theme.tint(hue), accent, 1)
        canvas.rect((box[0], box[1], box[0] + 5, box[3]), accent)
    return theme.ink


def draw_dashed(canvas: Canvas, box: Box) -> None:
    """A hollow bar with a broken outline."""
    (x0, y0, x1, y1), ink = box, canvas.theme.line
    canvas.rect(box, canvas.theme.panel, ink)
    for x in range(x0 + 5, x1 - 5, 9):
        canvas.rect((x, y0, x + 4, y1), canvas.theme.panel)
    for y in range(y0 + 5, y1 - 5, 9):
        canvas.rect((x0, y, x1, y + 4), canvas.theme.panel)

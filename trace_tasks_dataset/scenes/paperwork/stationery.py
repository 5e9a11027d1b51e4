"""What invoices and forms share: the kind of paper, and the letterhead."""

from typing import ClassVar

from ...core.knobs import Knobs
from ...draw.text import fitting_size
from ...draw.themes import ACCENTS, LIGHT_THEMES
from ..base import LayoutT, Scene, Style
from ..typesetter import Typesetter

WIDTH, LEFT, RIGHT = 896, 44, 852


class Paper(Scene[LayoutT]):
    domain = "pages"
    scene_id = "paperwork"
    version = "1"
    themes = LIGHT_THEMES
    topics = ("Paperwork", "From the files", "Office records", "A sample document", "The in-tray")
    media = ("bare", "bare", "bare", "bare", "worksheet", "textbook", "slide", "dashboard")
    style_knobs: ClassVar[Knobs] = {
        "letterhead": ("band", "logo", "centred", "tinted"),
        "ruling": ("grid", "lines", "shaded", "open"),
        "accent": ACCENTS,
    }
    plain_knobs: ClassVar[Knobs] = {"letterhead": ("logo",), "accent": ("blue",)}


def draw_letterhead(pen: Typesetter, style: Style, name: str, small: str, corner: str) -> None:
    """Down to y = 116: a name, a line under it, and a word or two in the corner."""
    canvas, theme, kind = pen.canvas, pen.theme, style["letterhead"]
    accent, x = theme.accents[style["accent"]], LEFT
    strong, weak = (theme.panel, theme.panel) if kind == "band" else (accent, theme.line)
    if kind in ("band", "tinted"):
        fill = accent if kind == "band" else theme.tint(style["accent"])
        canvas.rect((LEFT - 20, 24, RIGHT + 20, 116), fill)
        strong, weak = (strong, weak) if kind == "band" else (theme.ink, theme.ink)
    elif kind == "logo":
        canvas.rounded((LEFT, 40, LEFT + 60, 100), 8 + 3 * canvas.pen.corner, accent)
        pen.put(name[0], LEFT + 30, 70, colour=theme.panel, align="center", bold=True, size=30)
        x += 76
    else:
        for y in 110, 114:
            canvas.rect((LEFT, y, RIGHT, y + 1), theme.line)
    size = fitting_size([name], 27, canvas.face(True, False), 440)
    if kind == "centred":
        pen.put(name, WIDTH / 2, 52, colour=strong, align="center", bold=True, size=size)
        pen.put(f"{corner} - {small}", WIDTH / 2, 87, colour=weak, align="center", size=16)
        return
    pen.put(name, x, 55, colour=strong, bold=True, size=size)
    pen.put(small, x, 89, colour=weak, size=16)
    pen.put(corner, RIGHT, 55, colour=strong, align="right", bold=True, size=24)

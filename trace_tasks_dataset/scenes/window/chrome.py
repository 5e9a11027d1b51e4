"""The desktop, and all of a window that lies round its content."""

from typing import ClassVar, NamedTuple

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box
from ...draw.canvas import SIDE_STEP, side_for
from ...draw.colour import Colour, blend
from ...draw.geometry import grown
from ...draw.text import text_extent
from ...draw.themes import ACCENTS
from ..base import Scene, Style
from ..typesetter import Typesetter

MARGIN, TITLE_BAR = 32, 44
_TOOLBAR, _TABS, _STATUS, _SECTION = 44, 46, 34, 44
_MENUS = ("File", "Edit", "View", "Tools", "Window", "Help")
_SECTIONS = ("General", "Account", "Recent", "Advanced", "Devices", "History", "Storage", "Sharing")
_STATUSES = ("Ready", "Connected", "Signed in", "Working offline", "Up to date")
_LIGHTS = (237, 106, 94), (244, 191, 79), (98, 197, 84)


class Shell(NamedTuple):
    sections: tuple[str, ...]
    active: int
    status: str
    variant: int
    """For any further choice of look."""


class Window(Scene[Shell]):
    domain = "pages"
    scene_id = "window"
    version = "1"
    topics = ("On the screen", "Using the app", "A screenshot", "User guide", "The interface")
    media = ("bare", "bare", "bare", "bare", "slide", "textbook", "paper", "worksheet")
    style_knobs: ClassVar[Knobs] = {
        "platform": ("lights", "classic", "browser", "flat"),
        "navigation": ("tabs", "pills", "sidebar"),
        "accent": ACCENTS,
    }
    plain_knobs: ClassVar[Knobs] = {"platform": ("flat",), "accent": ("blue",)}

    def arrange(self, rng: Rng, style: Style) -> Shell:
        sections = tuple(rng.sample(_SECTIONS, rng.between(3, 5)))
        return Shell(sections, rng.below(len(sections)), rng.choice(_STATUSES), rng.below(5040))


def shade(style: Style, share: float) -> Colour:
    return blend(style.theme.panel, style.theme.ink, share)


def accent_of(style: Style) -> Colour:
    return style.theme.accents[style["accent"]]


def wallpaper(style: Style) -> Colour:
    return blend(shade(style, 0.1), accent_of(style), 0.2)


def desktop(style: Style, width: int, height: int) -> tuple[Typesetter, int]:
    """One that holds this much, and the y at which that is centred."""
    size = [side_for(side + 2 * MARGIN) for side in (width, height)]
    canvas = style.canvas(*size)
    canvas.rect(grown((0, 0, size[0], size[1]), -16), wallpaper(style))
    return Typesetter(canvas), (size[1] - height) // 2


def draw_frame(pen: Typesetter, style: Style, box: Box, title: str, ground: Colour) -> None:
    """An empty window with its title bar."""
    canvas, theme, platform = pen.canvas, pen.theme, style["platform"]
    x0, y0, x1, _ = box
    radius, y = {"lights": 11, "browser": 8}.get(platform, 0), y0 + TITLE_BAR // 2
    bar = accent_of(style) if platform == "classic" else shade(style, 0.11)
    ink = theme.panel if platform == "classic" else theme.ink
    canvas.rounded(box, radius, theme.panel, theme.line, 1, ground)
    canvas.rounded((x0, y0, x1, y0 + TITLE_BAR), radius, bar, theme.line, 1, ground)
    canvas.rect((x0, y0 + 20, x1, y0 + TITLE_BAR), theme.line)
    canvas.rect((x0 + 1, y0 + 20, x1 - 1, y0 + TITLE_BAR), bar)
    if platform == "lights":
        for place, light in enumerate(_LIGHTS):
            canvas.circle((x0 + 24 + 23 * place, y), 7, light)
        pen.put(title, (x0 + x1) / 2, y, colour=ink, align="center", bold=True)
        return
    pen.put(title, x0 + 18, y, colour=ink, bold=True)
    canvas.rect((x1 - 112, y, x1 - 98, y + 2), ink)
    canvas.rect((x1 - 72, y - 6, x1 - 59, y + 7), None, ink, 2)
    pen.tick((x1 - 38, y - 12, x1 - 14, y + 12), ink, cross=True)


def open_window(
    style: Style, shell: Shell, title: str, width: int, height: int, page: str = ""
) -> tuple[Typesetter, Box]:
    """Returns the box for content of at least this size. `page` names the open section."""
    platform, has_sidebar = style["platform"], style["navigation"] == "sidebar"
    toolbar = _TOOLBAR * (platform in ("classic", "browser"))
    head, side = TITLE_BAR + toolbar + _TABS * (not has_sidebar), SIDE_STEP * has_sidebar
    height = max(height, (_SECTION * len(shell.sections) + 24) * has_sidebar)
    pen, top = desktop(style, side + width, head + height + _STATUS)
    right, foot = MARGIN + side + width, top + head + height
    draw_frame(pen, style, (MARGIN, top, right, foot + _STATUS), title, wallpaper(style))
    if toolbar:
        _draw_toolbar(pen, style, title, top + TITLE_BAR, right)
    names = [page if page and k == shell.active else one for k, one in enumerate(shell.sections)]
    if has_sidebar:
        _draw_sidebar(pen, style, names, shell.active, top + head, foot)
    else:
        _draw_tabs(pen, style, names, shell.active, top + head - _TABS, right)
    pen.canvas.rect((MARGIN + 1, foot, right - 1, foot + 1), pen.theme.faint)
    pen.put(shell.status, MARGIN + 18, foot + 16, colour=pen.theme.line, size=16)
    return pen, (MARGIN + side, top + head, right, foot)


def _draw_toolbar(pen: Typesetter, style: Style, title: str, top: int, right: int) -> None:
    canvas, y, ground = pen.canvas, top + _TOOLBAR // 2, shade(style, 0.11)
    if style["platform"] == "classic":
        canvas.rect((MARGIN + 1, top + _TOOLBAR - 1, right - 1, top + _TOOLBAR), pen.theme.faint)
        x = MARGIN + 18
        for menu in _MENUS:
            x = pen.put(menu, x, y, size=16)[2] + 26
        return
    canvas.rect((MARGIN + 1, top, right - 1, top + _TOOLBAR), ground)
    for x, way in (MARGIN + 22, 8), (MARGIN + 64, -8):
        canvas.line([(x + way, y - 11), (x, y - 3), (x + way, y + 5)], pen.theme.line, 2)
    canvas.rounded((MARGIN + 90, top + 2, right - 18, top + 36), 17, pen.theme.panel, ground=ground)
    address = f"app.example.com/{title.lower().replace(' ', '-')}"
    pen.put(address, MARGIN + 110, y - 4, colour=pen.theme.line, size=16)


def _draw_tabs(
    pen: Typesetter, style: Style, names: list[str], active: int, top: int, right: int
) -> None:
    canvas, x, foot = pen.canvas, MARGIN + 14, top + _TABS
    canvas.rect((MARGIN + 1, foot - 1, right - 1, foot), pen.theme.faint)
    for place, name in enumerate(names):
        end = x + text_extent(name, 16, canvas.face(place == active, False))[0] + 32
        if place == active and style["navigation"] == "pills":
            canvas.rounded((x, top + 6, end, foot - 7), 16, pen.theme.tint(style["accent"]))
        elif place == active:
            canvas.rect((x, foot - 4, end, foot), accent_of(style))
        pen.put(name, x + 16, top + 22, bold=place == active, size=16)
        x = end + 4


def _draw_sidebar(
    pen: Typesetter, style: Style, names: list[str], active: int, top: int, foot: int
) -> None:
    right, plate = MARGIN + SIDE_STEP, pen.theme.plate
    pen.canvas.rect((MARGIN + 1, top, right, foot), plate)
    pen.canvas.rect((right - 1, top, right, foot), pen.theme.faint)
    for place, name in enumerate(names):
        y = top + 34 + _SECTION * place
        if place == active:
            box, fill = (MARGIN + 10, y - 19, right - 10, y + 19), pen.theme.tint(style["accent"])
            pen.canvas.rounded(box, 7, fill, ground=plate)
        pen.put(name, MARGIN + 26, y, bold=place == active)

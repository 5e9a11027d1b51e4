"""What the drawings of machines share."""

from typing import ClassVar, TypeVar

from ...core.knobs import Knobs
from ...core.types import Box, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour
from ...draw.text import fitting_size
from ...draw.themes import ACCENTS
from ..base import Scene, Style

LayoutT = TypeVar("LayoutT")

WEIGHT_HEIGHT = 44
PAINTS: Knobs = {"body_color": ("none", *ACCENTS), "load_color": ("none", *ACCENTS)}
_LABEL_ROOM = 56


class Machine(Scene[LayoutT]):
    domain = "physics"
    scene_id = "machines"
    version = "1"
    media = ("textbook", "textbook", "worksheet", "paper", "slide", "whiteboard", "bare")
    plain_knobs: ClassVar[Knobs] = {"body_color": ("none",), "load_color": ("blue",)}


def paint(style: Style, knob: str) -> Colour:
    return style.theme.plate if style[knob] == "none" else style.theme.tint(style[knob])


def hatching(left: int, right: int, y: int, way: int) -> list[list[Point]]:
    """The strokes of a fixed surface: a floor if `way` is 1, and a ceiling if it is -1."""
    slants = ([(x + 8, y), (x, y + 9 * way)] for x in range(left, right - 7, 11))
    return [[(left, y), (right, y)], *map(list[Point], slants)]


def weight(canvas: Canvas, top: Pixel, label: str, style: Style, half: int = 36) -> Box:
    """A weight that hangs from `top`, with its label on it."""
    (x, y), fill, ink = top, paint(style, "load_color"), style.theme.ink
    size = fitting_size([label], 22, canvas.face(), _LABEL_ROOM)
    canvas.text(label, (x, y + WEIGHT_HEIGHT / 2), size, role="load")
    if style["weight_shape"] == "block":
        return canvas.card((x - half, y, x + half, y + WEIGHT_HEIGHT), fill, ink)
    foot = y + WEIGHT_HEIGHT
    corners = [(x - half + 3, y), (x + half - 3, y), (x + half + 3, foot), (x - half - 3, foot)]
    return canvas.polygon(corners, fill, ink, 2, exact=True)


def caption(canvas: Canvas, text: str) -> None:
    canvas.text(text, (32, 38), 20, align="left", bold=False, role="caption")

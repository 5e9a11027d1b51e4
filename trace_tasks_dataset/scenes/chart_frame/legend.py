"""Legends in a row or a column, and names set directly by their series."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...core.types import Box, Pixel
from ...draw.canvas import Canvas
from ...draw.colour import Colour
from ...draw.text import fitting_size, text_extent
from ..base import Entity
from .inks import shade

_SIZE = 19
_KEY_GAP, _ENTRY_GAP, _KEY_HEIGHT, _ROW = 9, 24, 18, 30
_PADDING = 12, 4
_DIRECT_SIZE, _DIRECT_PITCH = 18, 24


class Key(NamedTuple):
    """The sample of each series."""

    width: int
    draw: Callable[[Canvas, int, Box], object]


class Legend(NamedTuple):
    canvas: Canvas
    series: Sequence[str]
    key: Key
    in_row: bool
    size: int
    widths: Sequence[int]
    """Of each entry."""

    @classmethod
    def fitted(
        cls, canvas: Canvas, series: Sequence[str], key: Key, in_row: bool, room: int
    ) -> "Legend":
        """With its text shrunk towards a width of `room`."""
        face, beside = canvas.face(bold=False), key.width + _KEY_GAP
        each = (room - 2 * _PADDING[0] + _ENTRY_GAP) / (len(series) if in_row else 1)
        size = fitting_size(series, _SIZE, face, each - beside - _ENTRY_GAP)
        widths = [beside + text_extent(name, size, face)[0] for name in series]
        return cls(canvas, series, key, in_row, size, widths)

    @property
    def extent(self) -> Pixel:
        count = len(self.series)
        width = sum(self.widths) + _ENTRY_GAP * (count - 1) if self.in_row else max(self.widths)
        return width + 2 * _PADDING[0], _ROW * (1 if self.in_row else count) + 2 * _PADDING[1]

    def draw(self, corner: Pixel, boxed: bool = False, upward: bool = False) -> list[Entity]:
        """From its top left corner. A column runs `upward` to match a stack."""
        canvas, (width, height), (x, y) = self.canvas, self.extent, corner
        if boxed:
            canvas.card((x, y, x + width, y + height), canvas.theme.panel, canvas.theme.faint, 1)
        x, y, entities = x + _PADDING[0], y + _PADDING[1] + (_ROW - _KEY_HEIGHT) // 2, []
        for place, name in list(enumerate(self.series))[:: -1 if upward and not self.in_row else 1]:
            box = x, y, x + self.key.width, y + _KEY_HEIGHT
            self.key.draw(canvas, place, box)
            at = box[2] + _KEY_GAP, y + _KEY_HEIGHT // 2 + self.size * 0.36
            canvas.text(name, at, self.size, bold=False, align="left", baseline=True, role="legend")
            entities.append(_entry(place, name, box))
            x, y = (x + self.widths[place] + _ENTRY_GAP, y) if self.in_row else (x, y + _ROW)
        return entities


def direct_width(canvas: Canvas, series: Sequence[str]) -> int:
    return max(text_extent(name, _DIRECT_SIZE, canvas.face())[0] for name in series)


def draw_direct(
    canvas: Canvas, series: Sequence[str], x: int, ys: Sequence[int], colours: Sequence[Colour]
) -> list[Entity]:
    """Each name from `x`, in its series' hue, and as near to its own `y` as the others allow."""
    order = sorted(range(len(ys)), key=ys.__getitem__)
    placed = [float(ys[place]) for place in order]
    for _ in range(12):
        for upper in range(len(placed) - 1):
            push = max(0, _DIRECT_PITCH - placed[upper + 1] + placed[upper]) / 2
            placed[upper] -= push
            placed[upper + 1] += push
    entities = []
    for place, y in zip(order, placed, strict=True):
        ink = shade(colours[place], canvas.theme.panel, 5.6)
        box = canvas.text(series[place], (x, y), _DIRECT_SIZE, ink, align="left", role="legend")
        entities.append(_entry(place, series[place], box))
    return entities


def _entry(place: int, name: str, box: Box) -> Entity:
    return Entity(f"series_{place}", "legend_key", box, {"series": name})

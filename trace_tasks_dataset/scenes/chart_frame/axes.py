"""A value axis and a category axis, with their grid, ticks, labels and titles, in any box."""

from dataclasses import dataclass
from typing import NamedTuple

from ...core.types import Box, Fields, Pixel
from ...draw.canvas import Canvas
from ...draw.colour import Colour, blend
from ...draw.geometry import grown
from ...draw.stamps import CLEARANCE, word_of
from ...draw.text import fitting_size
from ...models.table import Scale
from ...models.table_names import Names
from ..base import Style
from .lettering import Lettering, Side

_TICK, _MINOR_TICK, _LABEL_GAP = 6, 3, 14
_TITLE_SIZE, TITLE_DEPTH = 19, 32
_DASH, _DASH_PITCH = 5, 9


class Room(NamedTuple):
    """The pixels that a chart wants kept free."""

    head: int = 0
    """In the plot, past the end of the scale."""
    foot: int = 0
    """Between the baseline and the names of the categories."""
    side: int = 0
    """To the right of the plot, for a second axis."""


@dataclass(frozen=True)
class Axes:
    """A position is a pixel `along` the value axis, and one `aside`, along the other."""

    canvas: Canvas
    style: Style
    names: Names
    scale: Scale
    across: bool
    """Whether the value axis is the horizontal one."""
    box: Box
    """With the labels and titles."""
    plot: Box
    room: Room
    value_lettering: Lettering
    name_lettering: Lettering
    titled: bool = True
    """Not if it is a panel, which shares the figure's axis titles."""

    @classmethod
    def within(
        cls,
        canvas: Canvas,
        box: Box,
        style: Style,
        names: Names,
        scale: Scale,
        room: Room,
        across: bool = False,
        titled: bool = True,
    ) -> "Axes":
        """The largest plot that leaves its labels and titles inside the box."""
        left, top, right, bottom = box
        face, size = canvas.face(bold=False), 18 + 2 * (min(right - left, bottom - top) > 700)
        numbers, count = [str(value) for value in scale.ticks], len(names.categories)
        is_above, title = style["axis_title"] == "above", TITLE_DEPTH * titled
        left, top = left + title * (not is_above), top + title * is_above + 8
        right -= room.side
        if across:
            categories = Lettering.beside(names.categories, face, size, 110)
            values = Lettering.beside(numbers, face, size, 52)
            left += categories.depth + _LABEL_GAP + room.foot
            right -= max(0, values.depth // 2 - room.head)
            bottom -= title + size + _LABEL_GAP
        else:
            values = Lettering.beside(numbers, face, size, 50)
            left += values.depth + _LABEL_GAP
            categories = Lettering.under(names.categories, face, size + 1, (right - left) // count)
            bottom -= categories.depth + _LABEL_GAP + room.foot
            # Slanted names say what they are, and have taken the room of their title.
            bottom -= title * (not categories.angle)
        plot = left, top, right, bottom
        return cls(canvas, style, names, scale, across, box, plot, room, values, categories, titled)

    @property
    def length(self) -> int:
        """Of the scale."""
        left, top, right, bottom = self.plot
        return (right - left if self.across else bottom - top) - self.room.head

    @property
    def ends(self) -> tuple[int, int]:
        """Of the category axis."""
        return self.plot[1::2] if self.across else self.plot[0::2]

    @property
    def slot(self) -> float:
        """The pixels that each category has."""
        return (self.ends[1] - self.ends[0]) / len(self.names.categories)

    def along(self, value: float) -> int:
        reach = round((value - self.scale.start) / self.scale.span * self.length)
        return self.plot[0] + reach if self.across else self.plot[3] - reach

    def aside(self, place: float) -> int:
        return self.ends[0] + int((place + 0.5) * self.slot)

    def pixel(self, aside: int, along: int) -> Pixel:
        return (along, aside) if self.across else (aside, along)

    def block(self, first: int, last: int, low: float, high: float) -> Box:
        """From one pixel aside to another, standing on the line of `low` and covering `high`'s."""
        if self.across:
            return self.along(low) + 1, first, self.along(high) + 1, last
        return first, self.along(high) - 1, last, self.along(low) - 1

    def draw_ground(self) -> None:
        for band in self._bands():
            self.canvas.rect(band, self.canvas.theme.plate)

    def draw_grid(self, needed: bool, over_tints: bool = False) -> None:
        """The style `minimal` has one only where it is `needed`. It is stronger `over_tints`."""
        kind, theme, scale = self.style["grid"], self.canvas.theme, self.scale
        if kind == "minimal" and not needed:
            return
        has_minor = needed and scale.parts > 1
        is_heavy = has_minor or (self.canvas.pen.weight > 1 and kind != "dashed")
        colour = blend(theme.faint, theme.line, 0.3 * over_tints)
        for value in (scale.lines if has_minor else scale.ticks)[1:]:
            is_major = value in scale.ticks
            start, end = (self.pixel(aside, self.along(value)) for aside in self.ends)
            if kind == "dashed" and not (has_minor and is_major):
                self._dashes(start, end, blend(colour, theme.line, 0.25))
            else:
                self.canvas.rule(start, end, colour, 1 + (is_heavy and is_major))

    def clear(self, box: Box) -> None:
        """Take the grid from under a label."""
        x0, y0, x1, y1 = grown(box, CLEARANCE)
        self.canvas.rect((x0, y0, x1, y1), self.canvas.theme.panel)
        for left, top, right, bottom in self._bands():
            shared = max(left, x0), max(top, y0), min(right, x1), min(bottom, y1)
            if shared[0] < shared[2] and shared[1] < shared[3]:
                self.canvas.rect(shared, self.canvas.theme.plate)

    def draw_axes(self) -> list[Fields]:
        """Their lines, ticks, labels and titles. Returns where the ticks are."""
        self._draw_spines()
        self._draw_values()
        self._draw_categories()
        if self.titled:
            self.draw_titles()
        key = "x" if self.across else "y"
        return [{"value": value, key: self.along(value)} for value in self.scale.ticks]

    def _bands(self) -> list[Box]:
        lows = self.scale.ticks[:-1:2] if self.style["grid"] == "bands" else ()
        return [self.block(*self.ends, low, low + self.scale.step) for low in lows]

    def _dashes(self, start: Pixel, end: Pixel, colour: Colour) -> None:
        words = self.canvas.words
        line = (
            words[start[1] : end[1], start[0]]
            if self.across
            else words[start[1], start[0] : end[0]]
        )
        for offset in range(_DASH):
            line[offset::_DASH_PITCH] = word_of(colour)

    def _draw_spines(self) -> None:
        left, top, right, bottom = self.plot
        upright, level = ((left, top), (left, bottom)), ((left, bottom), (right, bottom))
        spines = {
            "baseline": [upright if self.across else level],
            "open": [upright, level],
            "boxed": [upright, level, ((left, top), (right, top)), ((right, top), (right, bottom))],
        }
        for start, end in spines[self.style["plot_frame"]]:
            self.canvas.rule(start, end, self.canvas.theme.line, 2 + self.canvas.pen.freehand)

    def _draw_values(self) -> None:
        side: Side = "bottom" if self.across else "left"
        scale, marks = self.scale, self.style["tick_marks"]
        for value in {"none": (), "outside": scale.ticks, "minor": scale.lines}[marks]:
            self._draw_tick(side, self.along(value), _TICK if value in scale.ticks else _MINOR_TICK)
        needs = self.value_lettering.depth + 10 if self.across else self.value_lettering.size + 3
        labelled = scale.ticks[:: 1 + (self.length / scale.intervals < needs)]
        labels = [(self.along(value), str(value)) for value in labelled]
        self.value_lettering.draw(self.canvas, side, self._edge(side), labels, "tick")

    def _draw_categories(self) -> None:
        side: Side = "left" if self.across else "bottom"
        labels = [(self.aside(place), name) for place, name in enumerate(self.names.categories)]
        for at, _ in labels if self.style["tick_marks"] != "none" or self.room.foot else ():
            self._draw_tick(side, at, _TICK + self.room.foot)
        edge = self._edge(side, self.room.foot)
        self.name_lettering.draw(self.canvas, side, edge, labels, "category")

    def _edge(self, side: Side, further: int = 0) -> int:
        gap = _LABEL_GAP + further
        return self.plot[0] - gap if side == "left" else self.plot[3] + gap

    def _draw_tick(self, side: Side, at: int, length: int) -> None:
        left, _, _, bottom = self.plot
        box = left - length, at - 1, left, at + 1
        box = box if side == "left" else (at - 1, bottom, at + 1, bottom + length)
        self.canvas.rect(box, self.canvas.theme.line)

    def draw_titles(self) -> None:
        canvas, (left, top, right, bottom), box = self.canvas, self.plot, self.box
        titles = self.names.value_label, self.names.category_label
        beside, below = titles[::-1] if self.across else titles
        face = canvas.face()
        size = fitting_size(titles, _TITLE_SIZE, face, min(right - left, bottom - top))
        if self.style["axis_title"] == "above":
            at = box[0], box[1] + size - 2
            canvas.text(beside, at, size, align="left", baseline=True, role="axis_label")
        else:
            canvas.text(beside, (box[0] + 9, (top + bottom) / 2), size, angle=90, role="axis_label")
        if not self.name_lettering.angle:
            at = (left + right) // 2, box[3] - 5
            canvas.text(below, at, size, baseline=True, role="axis_label")

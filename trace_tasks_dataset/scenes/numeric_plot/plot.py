"""Two numeric axes with their grid, ticks, labels and titles, in any box."""

import math
from dataclasses import dataclass

from ...core.types import Box, Pixel
from ...draw.canvas import MIN_TEXT_SIZE, Canvas
from ...draw.colour import Colour, blend
from ...draw.stamps import word_of
from ...draw.text import text_extent
from ...models.numeric_axis import DECADES, Axis
from ..base import Style
from ..chart_frame.lettering import Lettering

TICK = 6
_SIZE, _TITLE_SIZE, _TITLE_DEPTH, _LABEL_GAP = 17, 19, 32, 12
_X_MARGIN = 26
_POWER_WIDTH, _POWER_GAP, _POWER_RISE = 58, 4, 8


@dataclass(frozen=True)
class Plot:
    canvas: Canvas
    style: Style
    x: Axis
    y: Axis
    outer: Box
    """With the labels and titles."""
    box: Box

    @classmethod
    def within(cls, canvas: Canvas, outer: Box, style: Style, x: Axis, y: Axis) -> "Plot":
        left, top, right, bottom = outer
        face = canvas.face(bold=False)
        widths = (text_extent(text, _SIZE, face)[0] for text in _tick_labels(y))
        left += _TITLE_DEPTH + _LABEL_GAP + (_POWER_WIDTH if y.scale == DECADES else max(widths))
        bottom -= _TITLE_DEPTH + _LABEL_GAP + _SIZE + _POWER_RISE * (x.scale == DECADES)
        top += 8 + _POWER_RISE * (y.scale == DECADES)
        return cls(canvas, style, x, y, outer, (left, top, right - 6, bottom))

    @property
    def ground(self) -> Colour:
        theme = self.canvas.theme
        return theme.plate if self.style["grid"] == "tinted" else theme.panel

    def across(self, place: float) -> int:
        left, right = self.box[0] + _X_MARGIN, self.box[2] - _X_MARGIN
        return left + round(self.x.share(place) * (right - left))

    def down(self, place: float) -> int:
        _, top, _, bottom = self.box
        return bottom - round(self.y.share(place) * (bottom - top))

    def pixel(self, x: float, y: float) -> Pixel:
        return self.across(x), self.down(y)

    def draw_ground(self) -> None:
        if self.ground != self.canvas.theme.panel:
            self.canvas.rect(self.box, self.ground)

    def draw_grid(self) -> None:
        """Lines that bear no label are fainter."""
        (left, top, right, bottom), theme, words = self.box, self.canvas.theme, self.canvas.words
        is_dotted = self.style["grid"] == "dotted"
        shares = (0.46, 0.32) if is_dotted else (0.27, 0.16)
        inks = [word_of(blend(self.ground, theme.ink, share)) for share in shares]
        level = (words[self.down(place), left:right] for place in range(self.y.last + 1))
        upright = (words[top:bottom, self.across(place)] for place in range(self.x.last + 1))
        for axis, lines in (self.y, level), (self.x, upright):
            for place, line in enumerate(lines):
                for dot in (line[::5], line[1::5]) if is_dotted else (line,):
                    dot[:] = inks[place % axis.every > 0]

    def draw_axes(self) -> None:
        canvas, (left, top, right, bottom) = self.canvas, self.box
        corners = (left, top), (left, bottom), (right, bottom), (right, top)
        for side in range(4 if self.style["plot_frame"] == "boxed" else 2):
            canvas.rule(corners[side], corners[(side + 1) % 4], canvas.theme.line, 2)
        self._draw_ticks()
        self._draw_labels()
        beside = self.outer[0] + 9, (top + bottom) / 2
        canvas.text(self.y.title, beside, _TITLE_SIZE, angle=90, role="y_title")
        below = (left + right) / 2, self.outer[3] - 5
        canvas.text(self.x.title, below, _TITLE_SIZE, baseline=True, role="x_title")

    def _draw_ticks(self) -> None:
        (left, _, _, bottom), ink = self.box, self.canvas.theme.line
        way = 1 if self.style["tick_marks"] == "inward" else -1
        for place, length in _ticks(self.x):
            x = self.across(place)
            self.canvas.rule((x, bottom), (x, bottom - way * length), ink, 1)
        for place, length in _ticks(self.y):
            y = self.down(place)
            self.canvas.rule((left, y), (left + way * length, y), ink, 1)

    def _draw_labels(self) -> None:
        left, below = self.box[0] - _LABEL_GAP, self.box[3] + _LABEL_GAP
        lettering = Lettering(self.canvas.face(bold=False), _SIZE, 0)
        xs = [self.across(place) for place in range(0, self.x.last + 1, self.x.every)]
        ys = [self.down(place) for place in range(0, self.y.last + 1, self.y.every)]
        across = zip(xs, _tick_labels(self.x), strict=True)
        down = zip(ys, _tick_labels(self.y), strict=True)
        if self.x.scale == DECADES:
            for x, exponent in across:
                self._draw_power(exponent, (x + 4, below + _POWER_RISE + _SIZE // 2), "x")
        else:
            lettering.draw(self.canvas, "bottom", below, across, "x_tick")
        if self.y.scale == DECADES:
            for y, exponent in down:
                self._draw_power(exponent, (left - _POWER_WIDTH + 21, y), "y")
        else:
            lettering.draw(self.canvas, "left", left, down, "y_tick")

    def _draw_power(self, exponent: str, end: Pixel, axis: str) -> None:
        """Its "10" ends at `end`."""
        canvas, raised = self.canvas, (end[0] + _POWER_GAP, end[1] - _POWER_RISE)
        canvas.text("10", end, _SIZE + 2, bold=False, align="right", role=f"{axis}_tick")
        canvas.text(exponent, raised, MIN_TEXT_SIZE, bold=False, align="left", role="exponent")


def _tick_labels(axis: Axis) -> list[str]:
    """A linear axis's have equally many decimals. For powers of ten they are the exponents."""
    labels, values = axis.labels[:: axis.every], axis.lines[:: axis.every]
    if axis.scale == DECADES:
        return [str(round(math.log10(value))) for value in values]
    decimals = max(len(label.partition(".")[2]) for label in labels)
    return list(labels) if axis.is_log else [f"{float(value):.{decimals}f}" for value in values]


def _ticks(axis: Axis) -> list[tuple[float, int]]:
    """The place and length of each. Decades that have room are marked at 2 to 9."""
    ticks: list[tuple[float, int]] = [
        (place, TICK // 2 if place % axis.every else TICK) for place in range(axis.last + 1)
    ]
    if axis.scale == DECADES and axis.every == 1:
        ticks += [(n + math.log10(k), TICK // 2) for n in range(axis.last) for k in range(2, 10)]
    return ticks

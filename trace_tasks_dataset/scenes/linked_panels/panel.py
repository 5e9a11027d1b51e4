"""Draws one panel: its heading, its axes, and its series as lines, bars or dots."""

from collections.abc import Iterator, Sequence

from ...core.types import Box, Pixel
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.geometry import box_center
from ...models.table_panels import BARS, LINES, Mark, Panel
from ..base import Entity
from ..chart_frame import Axes
from ..chart_frame.fills import Fill, draw_filled
from ..lines.strokes import Stroke, draw_marker, draw_stroke

HEADINGS = ("lettered", "bracketed", "strip")
HEADING_DEPTH = 30

_LETTER_SIZE, _TITLE_SIZE, _TITLE_GAP = 20, 18, 12
_GROUP_GAP, _MOST_STRIDE, _SWATCH, _LINE_KEY = 12, 22, 18, 36


def draw_heading(axes: Axes, letter: str, title: str) -> None:
    """In the room above the axes."""
    canvas, (left, top, right, _), kind = axes.canvas, axes.plot, axes.style["heading"]
    if kind == "strip":
        canvas.rect((left, top - HEADING_DEPTH - 2, right, top - 3), canvas.theme.plate)
        left += 8
    text, y = f"({letter})" if kind == "bracketed" else letter, top - 11
    box = canvas.text(
        text, (left, y), _LETTER_SIZE, bold=True, align="left", baseline=True, role="option"
    )
    at = box[2] + _TITLE_GAP, y
    canvas.text(title, at, _TITLE_SIZE, bold=False, align="left", baseline=True, role="panel_title")


def draw_series(
    axes: Axes, panel: Panel, courses: Sequence[Sequence[Mark]], strokes: Sequence[Stroke]
) -> Iterator[Entity]:
    """A series that is absent leaves its place in each group empty."""
    canvas, count = axes.canvas, len(courses)
    stride = min(_MOST_STRIDE, int(axes.slot - _GROUP_GAP) // count) * (panel.form != LINES)

    def spot(mark: Mark) -> Pixel:
        x = axes.aside(mark.place) + stride * (2 * mark.series + 1 - count) // 2
        return x, axes.along(mark.value)

    for course, stroke in zip(courses, strokes, strict=True):
        if panel.form == LINES and course:
            draw_stroke(canvas, list(map(spot, course)), stroke)
        elif panel.form != BARS:
            stem = blend(canvas.theme.panel, stroke.colour, 0.6)
            for x, y in map(spot, course):
                canvas.rule((x, y), (x, axes.plot[3] - 2), stem, 2)
    for mark in (mark for course in courses for mark in course):
        stroke, point = strokes[mark.series], spot(mark)
        if panel.form == BARS:
            left = point[0] - (stride - 1) // 2
            box = axes.block(left, left + stride - 1, 0, mark.value)
            draw_filled(canvas, box, Fill(stroke.colour))
            point = box_center(box)
        else:
            box = draw_marker(canvas, point, stroke)
        where = {"category": axes.names.categories[mark.place], "position_index": mark.place}
        fields = {"panel": mark.letter, "series": axes.names.series[mark.series], **where}
        yield Entity(mark.id(), "mark", box, fields | {"value": mark.value}, point)


def key_width(forms: set[str]) -> int:
    return _SWATCH if forms == {BARS} else _LINE_KEY + (_SWATCH + 6) * (BARS in forms)


def draw_key(canvas: Canvas, box: Box, stroke: Stroke, forms: set[str]) -> None:
    """A swatch if there are bars, and a marker if there is anything else."""
    left, top, right, bottom = box
    if BARS in forms:
        draw_filled(canvas, (left, top, left + _SWATCH, bottom), Fill(stroke.colour))
    if forms != {BARS}:
        y = (top + bottom) // 2
        draw_stroke(canvas, [(right - _LINE_KEY, y), (right, y)], stroke)
        draw_marker(canvas, (right - _LINE_KEY // 2, y), stroke)

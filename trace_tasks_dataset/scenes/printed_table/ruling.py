"""A table's fills and rules, in each house style."""

from collections.abc import Sequence
from itertools import pairwise

from ...draw.canvas import STRAY, Canvas
from ...draw.colour import Colour
from ..base import Style
from .layout import LETTER_STRIP, NUMBER_STRIP, Layout

HEADER, HEADING, ROW, SUBTOTAL = "header", "heading", "row", "subtotal"
"""The kinds of line."""


def draw_ruling(
    canvas: Canvas,
    layout: Layout,
    style: Style,
    edges: Sequence[int],
    lines: Sequence[str],
    spans: Sequence[tuple[int, int]] = (),
) -> Colour:
    """`spans` are the sides of the upper headers. Returns the colour for the headers' text."""
    theme, kind, pitch = style.theme, style["table_style"], layout.pitch
    left, right, top = edges[0], edges[-1], layout.top
    body, foot = top + pitch * lines.count(HEADER), top + pitch * len(lines)
    accent, tint = theme.accents[style["accent"]], theme.tint(style["accent"])
    is_boxed, is_banded = kind in ("grid", "spreadsheet"), kind == "banded"
    thin = theme.line if kind == "grid" else theme.faint

    def level(
        y: int, colour: Colour, width: int = 1, ends: tuple[int, int] = (left, right)
    ) -> None:
        canvas.rect((ends[0], y, ends[1] + 1, y + width), colour)

    for number, line in enumerate(lines):
        y, fill = top + number * pitch, None
        if line == HEADER:
            fill = accent if is_banded else tint if is_boxed else None
        elif line == SUBTOTAL:
            fill = tint if is_banded else theme.plate if is_boxed else None
        elif line == ROW and number % 2 and kind in ("banded", "striped"):
            fill = theme.plate
        if fill:
            canvas.rect((left, y, right + 1, y + pitch), fill)
        if line != HEADER and (is_boxed or kind == "lined" or line == SUBTOTAL):
            level(y, theme.line if line == SUBTOTAL else thin)
    if is_boxed:
        sides = {side for span in spans for side in span}
        for x in edges:
            is_under = any(a < x < b for a, b in spans)
            canvas.rect(
                (x, top + pitch * is_under, x + 1, foot), theme.line if x in sides else thin
            )
        for y in top, body, foot:
            level(y, theme.line)
    elif is_banded:
        level(foot, accent, 2)
    else:
        ink = theme.ink if kind == "booktabs" else accent
        for y, width in (top - 1, 2), (body, 1), (foot, 2):
            level(y, ink, width)
    inset, under = 0 if is_boxed else 7, theme.panel if is_banded else theme.line
    for start, end in spans:
        level(top + pitch, under, 1, (start + inset, end - inset))
    return theme.panel if is_banded else theme.ink


def draw_sheet_margins(canvas: Canvas, layout: Layout, lines: int) -> None:
    """A spreadsheet's column letters and row numbers."""
    theme, edges, top, pitch = canvas.theme, layout.edges, layout.top, layout.pitch
    left, above = edges[0] - NUMBER_STRIP, top - LETTER_STRIP
    boxes = [("", (left, above, edges[0] + 1, top + 1))]
    for letter, (start, end) in zip("ABCDEFGHIJ", pairwise(edges), strict=False):
        boxes.append((letter, (start, above, end + 1, top + 1)))
    for number, y in enumerate(range(top, top + lines * pitch, pitch), start=1):
        boxes.append((str(number), (left, y, edges[0] + 1, y + pitch + 1)))
    for text, (x0, y0, x1, y1) in boxes:
        canvas.rect((x0, y0, x1, y1), theme.plate, theme.faint, 1)
        canvas.text(text, ((x0 + x1) / 2, (y0 + y1) / 2), 16, theme.line, bold=False, role=STRAY)

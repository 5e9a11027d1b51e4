"""A second value axis at the right of an upright chart, on the grid lines of the first."""

from dataclasses import replace

from ...core.types import Fields
from ...draw.text import fitting_size
from ...models.table import Scale
from .axes import Axes
from .lettering import Lettering

SECOND_AXIS_ROOM = 88

_TICK, _LABEL_GAP, _TITLE_GAP, _WIDEST_LABEL, _TITLE_SIZE = 6, 14, 22, 46, 19


def draw_second_axis(first: Axes, scale: Scale, title: str) -> list[Fields]:
    """In the `Room.side` of the first axes. Returns where the ticks are."""
    canvas, style, (_, top, right, bottom) = first.canvas, first.style, first.plot
    along = replace(first, scale=scale).along
    if style["plot_frame"] == "open":
        canvas.rule((right, top), (right, bottom), canvas.theme.line, 2 + canvas.pen.freehand)
    for y in map(along, scale.ticks) if style["tick_marks"] != "none" else ():
        canvas.rect((right, y - 1, right + _TICK, y + 1), canvas.theme.line)
    labels = [(along(value), str(value)) for value in scale.ticks]
    face, size, *_ = first.value_lettering
    lettering = Lettering.beside([text for _, text in labels], face, size, _WIDEST_LABEL)
    lettering.draw(canvas, "right", right + _LABEL_GAP, labels, "second_tick")
    size = fitting_size([title], _TITLE_SIZE, canvas.face(), bottom - top)
    if style["axis_title"] == "above":
        at = first.box[2], first.box[1] + size - 2
        canvas.text(title, at, size, align="right", baseline=True, role="second_axis_label")
    else:
        at = right + _LABEL_GAP + lettering.depth + _TITLE_GAP, (top + bottom) // 2
        canvas.text(title, at, size, angle=90, role="second_axis_label")
    return [{"value": value, "y": along(value)} for value in scale.ticks]

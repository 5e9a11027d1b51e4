"""The shaded plate, and the labels of its arrows."""

from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.geometry import bounds, box_center
from ...draw.text import text_extent
from ...draw.themes import ACCENTS
from ...models.plate_parts import HOLE, SIDE, Part
from ..base import Entity, Style
from .dimensions import Dimension, Sheet

_LABEL_SIZE, _LABEL_GAP = 21, 8


def draw_plate(canvas: Canvas, sheet: Sheet, style: Style) -> None:
    theme, colour = style.theme, style["figure_color"]
    fill = theme.tint(colour) if colour in ACCENTS else blend(theme.panel, theme.ink, 0.19)
    stroke = theme.accents.get(colour, theme.ink) if style["outline"] == "colored" else theme.ink
    canvas.polygon(list(map(sheet.place, sheet.plate.outline())), fill, stroke)
    for part in sheet.plate.parts:
        edge = list(map(sheet.place, sheet.plate.edge_of(part)))
        if part.form.place == HOLE:
            canvas.polygon(edge, theme.panel, stroke)
        elif part.form.place == SIDE:
            canvas.line([edge[0], edge[-1]], theme.line, 1.5, dashed=True)


def part_entity(sheet: Sheet, part: Part) -> Entity:
    """It is pointed at halfway along its edge if that is an arc, and otherwise in its middle."""
    edge = list(map(sheet.place, sheet.plate.edge_of(part)))
    box, (x, y) = bounds(edge, 2), edge[len(edge) // 2]
    point = (round(x), round(y)) if part.is_round and part.form.place != HOLE else box_center(box)
    return Entity(part.id, "part", box, {"form": part.kind, "side": part.side}, point)


def draw_label(canvas: Canvas, dimension: Dimension, text: str) -> Entity:
    face = canvas.face(italic=True) if text.isalpha() else canvas.face()
    size = _LABEL_SIZE + 4 * text.isalpha()
    (x, y), (dx, dy) = dimension.beside, dimension.way
    width, height = text_extent(text, size, face)
    at = x + dx * (_LABEL_GAP + width / 2), y + dy * (_LABEL_GAP + height / 2)
    box = canvas.text(text, at, size, face=face, role="length")
    return Entity(dimension.name, "label", box, {"text": text})

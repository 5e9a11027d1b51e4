"""A dialog of text fields over a window."""

from dataclasses import dataclass

from ...models.window_inputs import Inputs, input_id
from ..base import Drawing, Entity, Style
from .chrome import TITLE_BAR, Shell, Window, accent_of, draw_frame, open_window, shade

_WIDTH, _INSET, _ROW, _COLUMN, _BUTTONS = 832, 36, 108, 344, 62
_APPS = ("Admin Console", "Back Office", "Workspace", "Team Portal", "Control Panel")


@dataclass(frozen=True)
class Dialog(Inputs, Window):
    """A dialog whose text fields each have a label above and a rule below. None is flagged."""

    def draw(self, layout: Shell, style: Style) -> Drawing:
        height = 48 + TITLE_BAR + 8 + _ROW * -(-len(self.fields) // 2) + _BUTTONS
        pen, (left, top, right, foot) = open_window(
            style, layout, _APPS[layout.variant % 5], _WIDTH, height
        )
        canvas, theme, scrim = pen.canvas, pen.theme, shade(style, 0.24)
        canvas.rect((left + 1, top, right - 1, foot), scrim)
        draw_frame(
            pen, style, (left + _INSET, top + 24, right - _INSET, foot - 24), self.title, scrim
        )
        entities, corner = [], canvas.pen.corner
        for place, one in enumerate(self.fields):
            x = left + _INSET + 24 + place % 2 * (_COLUMN + 24)
            y = top + 24 + TITLE_BAR + 8 + place // 2 * _ROW
            pen.put(one.label, x, y + 16, "label", bold=True, size=16)
            fill = theme.plate if layout.variant % 2 else theme.panel
            box = canvas.rounded((x, y + 31, x + _COLUMN, y + 69), corner, fill, theme.line, 1)
            pen.put(self.entry(place), x + 12, y + 49, "entry", size=pen.size + 1)
            pen.put(one.hint, x, y + 83, "hint", theme.line, size=16)
            fields = {"label": one.label, "entry": self.entry(place), "hint": one.hint}
            entities.append(Entity(input_id(place), "input", box, fields))
        x, y = right - _INSET - 24, foot - 24 - _BUTTONS // 2
        canvas.rounded((x - 110, y - 18, x, y + 18), corner, accent_of(style))
        action = ("Save", "OK", "Apply")[layout.variant % 3]
        pen.put(action, x - 55, y, colour=theme.panel, align="center", bold=True, size=16)
        canvas.rounded((x - 234, y - 18, x - 124, y + 18), corner, None, theme.line, 1)
        pen.put("Cancel", x - 179, y, align="center", size=16)
        return Drawing(canvas, entities)

    def describe(self) -> str:
        lines = [
            f'The field "{one.label}" holds "{self.entry(place)}". Under it: "{one.hint}".'
            for place, one in enumerate(self.fields)
        ]
        return "\n".join([f'A dialog, "{self.title}".', *lines])

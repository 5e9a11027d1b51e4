"""A window with a list of records."""

from dataclasses import dataclass

from ...core.types import Box
from ...draw.canvas import Align
from ...models.paperwork_words import MONTHS
from ...models.window_records import Record, Records, button_id
from ..base import Drawing, Entity, Style
from ..typesetter import Typesetter
from .chrome import Shell, Window, open_window, shade
from .widgets import draw_icon

_WIDTH, _HEAD, _ROW, _BUTTON, _TAG, _PITCH = 1056, 46, 48, 36, 34, 82
_TAG_COLOURS = (255, 221, 87), (20, 20, 20)
_DATES = ("{d} {m} {y}", "{m} {d}, {y}", "{iso}")
_ICONS = {
    "delete": "a bin",
    "edit": "a pencil",
    "download": "an arrow into a tray",
    "favourite": "a star",
    "lock": "a padlock",
    "email": "an envelope",
    "duplicate": "two sheets",
}


@dataclass(frozen=True)
class Listing(Records, Window):
    """An application's list, with icon buttons on every row.

    As in the screenshots that agents are given, each button has a numbered tag. The tag touches
    its own button on the left, and stands 12 px from the one before. The numbers are in no order.
    """

    @property
    def headings(self) -> tuple[str, ...]:
        return "Name", *self.subject.columns, self.subject.measure.heading, self.subject.dated

    def _cells(self, row: Record, form: str = "{iso}") -> tuple[str, ...]:
        day = form.format(d=row.day.day, m=MONTHS[row.day.month - 1], y=row.day.year, iso=row.day)
        return row.name, *row.values, self.measured(row), day

    def draw(self, layout: Shell, style: Style) -> Drawing:
        height = _HEAD + _ROW * len(self.rows) + 8
        app, page = self.subject.app, f"All {self.subject.noun}s"
        pen, (left, top, right, _) = open_window(style, layout, app, _WIDTH, height, page)
        canvas, theme, buttons = pen.canvas, pen.theme, right - 8 - _PITCH * len(self.actions)
        xs = [left + 20 + (buttons - left) * share // 100 for share in (0, 25, 41, 69, 76)]
        aligns: tuple[Align, ...] = "left", "left", "left", "right", "left"
        for heading, x, align in zip(self.headings, xs, aligns, strict=True):
            pen.put(heading, x, top + 25, "heading", theme.line, align=align, bold=True, size=16)
        pen.put("Actions", buttons, top + 25, colour=theme.line, bold=True, size=16)
        entities = []
        for place, row in enumerate(self.rows):
            y, is_striped = top + _HEAD + _ROW * place, layout.variant % 2
            if not is_striped or place % 2 == 0:
                band = left + 1, y, right - 1, y + (_ROW if is_striped else 1)
                canvas.rect(band, theme.plate if is_striped else shade(style, 0.18))
            y += _ROW // 2
            cells = zip(self._cells(row, _DATES[layout.variant % 3]), xs, aligns, strict=True)
            name, *_ = [pen.put(text, x, y, "cell", align=align) for text, x, align in cells]
            fields = {
                "row": place + 1,
                "cells": dict(zip(self.headings, self._cells(row), strict=True)),
            }
            entities.append(Entity(f"row_{place + 1}", "row", name, fields))
            for column, action in enumerate(self.actions):
                tag = self.tag(place, action)
                box = _draw_button(pen, action, tag, buttons + _PITCH * column, y)
                fields = {"row": place + 1, "action": action, "tag": tag}
                entities.append(Entity(button_id(place, action), "button", box, fields))
        return Drawing(canvas, entities)

    def describe(self) -> str:
        lines = [f"A list in a window. Its columns: {' | '.join(self.headings)} | Actions."]
        for place, row in enumerate(self.rows):
            buttons = (f"{_ICONS[a]} tagged {self.tag(place, a)}" for a in self.actions)
            lines.append(f"Row {place + 1}: {' | '.join(self._cells(row))} | {', '.join(buttons)}.")
        return "\n".join(lines)


def _draw_button(pen: Typesetter, action: str, tag: int, x: int, y: int) -> Box:
    canvas, theme, (fill, ink) = pen.canvas, pen.theme, _TAG_COLOURS
    canvas.rect((x, y - 13, x + _TAG, y + 13), fill)
    pen.put(str(tag), x + _TAG / 2, y, "tag", ink, align="center", bold=True, size=16)
    box = x + _TAG, y - _BUTTON // 2, x + _TAG + _BUTTON, y + _BUTTON // 2
    canvas.rect(box, theme.panel, theme.line, 1)
    draw_icon(canvas, action, x + _TAG + _BUTTON // 2, y, theme.ink)
    return box

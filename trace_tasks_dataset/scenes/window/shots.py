"""Two screenshots of one window."""

from dataclasses import dataclass

from ...core.types import Box
from ...models.window_shots import NOTCHES, Comparison, Control, control_id
from ..base import Drawing, Entity, Style
from ..typesetter import Typesetter
from .chrome import (
    MARGIN,
    TITLE_BAR,
    Shell,
    Window,
    accent_of,
    desktop,
    draw_frame,
    shade,
    wallpaper,
)
from .widgets import draw_slider, draw_switch

_WIDTH, _GAP, _ROW, _CAPTION = 404, 24, 48, 40
_TITLES = ("Settings", "Preferences", "Options", "Quick Setup", "Profile")


@dataclass(frozen=True)
class Shots(Comparison, Window):
    """One window twice, "Before" and "After", with switches, boxes, menus, radios and sliders."""

    def draw(self, layout: Shell, style: Style) -> Drawing:
        height = _CAPTION + TITLE_BAR + _ROW * len(self.before) + 12
        pen, top = desktop(style, 2 * _WIDTH + _GAP, height)
        entities = []
        for number, (shot, controls) in enumerate(self.shots.items()):
            left = MARGIN + number * (_WIDTH + _GAP)
            right, title = left + _WIDTH, _TITLES[layout.variant % 5]
            pen.put(
                shot.title(),
                left + _WIDTH / 2,
                top + 14,
                "shot",
                align="center",
                bold=True,
                size=22,
            )
            draw_frame(
                pen, style, (left, top + _CAPTION, right, top + height), title, wallpaper(style)
            )
            for place, control in enumerate(controls):
                y = top + _CAPTION + TITLE_BAR + 4 + _ROW * place + _ROW // 2
                if place:
                    pen.canvas.rect((left + 16, y - 24, right - 16, y - 23), shade(style, 0.12))
                label = pen.put(control.label, left + 18, y, "label")
                _draw_control(pen, style, control, right - 18, y)
                fields = {"shot": shot, "label": control.label, "control": control.kind}
                entities.append(
                    Entity(
                        control_id(shot, place), "control", label, fields | {"state": control.state}
                    )
                )
        return Drawing(pen.canvas, entities)

    def describe(self) -> str:
        lines = [f"Two screenshots of a window. A slider's notches count from 1 to {NOTCHES}."]
        for shot, controls in self.shots.items():
            lines += [
                f'{shot.title()}: the {c.kind} "{c.label}" shows {c.state}.' for c in controls
            ]
        return "\n".join(lines)


def _draw_control(pen: Typesetter, style: Style, control: Control, right: int, y: int) -> None:
    canvas, theme, accent, on = pen.canvas, pen.theme, accent_of(style), control.state == "on"
    if control.kind == "switch":
        draw_switch(canvas, style, right, y, on)
    elif control.kind == "checkbox":
        box: Box = right - 26, y - 13, right, y + 13
        canvas.rounded(box, canvas.pen.corner, accent if on else None, accent if on else theme.line)
        if on:
            pen.tick(box, theme.panel)
    elif control.kind == "slider":
        ticks = [right - 10 - 38 * back for back in reversed(range(NOTCHES))]
        draw_slider(canvas, style, ticks, y - 4, control.states.index(control.state))
    elif control.kind == "menu":
        canvas.rounded((right - 150, y - 18, right, y + 18), canvas.pen.corner, None, theme.line, 1)
        canvas.line([(right - 24, y - 3), (right - 18, y + 3), (right - 12, y - 3)], theme.line, 2)
        pen.put(control.state, right - 139, y, "state", size=16)
    else:
        for x, state in zip((right - 160, right - 66), control.states, strict=True):
            canvas.circle((x, y), 10, None, theme.line, 2 / canvas.pen.weight)
            if state == control.state:
                canvas.circle((x, y), 6, accent)
            pen.put(state, x + 18, y, "option", size=16)

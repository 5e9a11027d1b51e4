"""A window of sliders."""

from dataclasses import dataclass

from ...models.window_sliders import Mixer, slider_id
from ..base import Drawing, Entity, Style
from .chrome import Shell, Window, open_window, shade
from .widgets import draw_slider

_WIDTH, _ROW, _TRACK = 832, 88, 540


@dataclass(frozen=True)
class Sliders(Mixer, Window):
    """A settings page of sliders whose values are not printed.

    Each knob stands exactly over a tick that has no label. Ticks are at least 27 px apart, and
    those with labels are longer.
    """

    def draw(self, layout: Shell, style: Style) -> Drawing:
        title = f"{self.page} {('Settings', 'Controls', 'Setup')[layout.variant % 3]}"
        height = _ROW * len(self.sliders) + 8
        pen, (left, top, right, _) = open_window(style, layout, title, _WIDTH, height, self.page)
        canvas, entities, start = pen.canvas, [], right - 52 - _TRACK
        for place, slider in enumerate(self.sliders):
            y = top + _ROW * place + 30
            if place:
                canvas.rect((left + 20, y - 27, right - 20, y - 26), shade(style, 0.15))
            pen.put(slider.label, left + 24, y, "label")
            xs = [start + _TRACK // slider.divisions * k for k in range(slider.divisions + 1)]
            knob = draw_slider(canvas, style, xs, y, slider.knob)
            labels = [[tick, slider.at(tick)] for tick in slider.labelled]
            for tick in slider.labelled:
                canvas.rect((xs[tick] - 1, y + 13, xs[tick] + 1, y + 26), style.theme.ink)
                pen.put(slider.at(tick), xs[tick], y + 40, "tick", align="center", size=16)
            fields = {
                "label": slider.label,
                "ticks": len(xs),
                "labels": labels,
                "knob": slider.knob,
            }
            entities.append(Entity(slider_id(place), "slider", knob, fields))
        return Drawing(canvas, entities)

    def describe(self) -> str:
        lines = [
            "A window of sliders. Their ticks are evenly spaced, and counted from 1 at the left."
        ]
        for one in self.sliders:
            labels = ", ".join(
                f"tick {tick + 1} is labelled {one.at(tick)}" for tick in one.labelled
            )
            lines.append(
                f'"{one.label}" has {one.divisions + 1} ticks: {labels}. '
                f"Its knob is on tick {one.knob + 1}."
            )
        return "\n".join(lines)

"""A window of switches."""

from dataclasses import dataclass

from ...models.window_switches import Switchboard, switch_id
from ..base import Drawing, Entity, Style
from .chrome import Shell, Window, open_window, shade
from .widgets import draw_switch

_WIDTH, _ROW, _GAP, _INDENT, _COLUMN = 832, 42, 26, 30, 386
_TITLES = ("Settings", "Preferences", "Options", "Control Centre", "Device Setup")


@dataclass(frozen=True)
class Switches(Switchboard, Window):
    """A settings page with groups of switches in two columns.

    A switch that is on is filled, with its knob on the right. A guide line leads from each switch's
    label to those indented under it. Some applications grey out the switches under one that is off.
    """

    def draw(self, layout: Shell, style: Style) -> Drawing:
        tops = [place for place, above in enumerate(self.above) if not above]
        groups = [range(a, b) for a, b in zip(tops, [*tops[1:], len(self.on)], strict=True)]
        columns = groups[: (len(groups) + 1) // 2], groups[(len(groups) + 1) // 2 :]
        height = max(sum(_ROW * len(group) + _GAP for group in one) for one in columns) + 18
        title, greys = _TITLES[layout.variant % 5], style.level < 5 and layout.variant % 3 > 0
        pen, (left, top, _, _) = open_window(style, layout, title, _WIDTH, height, "Features")
        canvas, entities, ys = pen.canvas, [], {}
        for x, column in zip((left + 20, left + 40 + _COLUMN), columns, strict=True):
            y = top + 18
            for group in column:
                card = x, y, x + _COLUMN, y + _ROW * len(group) + 8
                canvas.rounded(card, 2 * canvas.pen.corner, None, style.theme.faint, 1)
                for row, place in enumerate(group):
                    above, label, on = self.above[place], self.labels[place], self.on[place]
                    ys[place] = middle = y + 4 + _ROW * row + _ROW // 2
                    start, dim = x + 16 + _INDENT * len(above), greys and not self.is_enabled(place)
                    if above:
                        stem, guide = start - _INDENT + 6, shade(style, 0.45)
                        canvas.rect((stem, ys[above[-1]] + 17, stem + 1, middle), guide)
                        canvas.rect((stem, middle, start - 8, middle + 1), guide)
                    pen.put(
                        label,
                        start,
                        middle,
                        "label",
                        shade(style, 0.7 if dim else 1),
                        bold=not above,
                    )
                    box = draw_switch(canvas, style, x + _COLUMN - 16, middle, on, dim)
                    parent = self.labels[above[-1]] if above else None
                    fields = {"label": label, "on": on, "under": parent}
                    entities.append(Entity(switch_id(place), "switch", box, fields))
                y += _ROW * len(group) + _GAP
        return Drawing(canvas, entities, pitch=_ROW)

    def describe(self) -> str:
        lines = ["A window of switches."]
        for label, above, on in zip(self.labels, self.above, self.on, strict=True):
            under = f', indented under "{self.labels[above[-1]]}",' if above else ""
            lines.append(f'"{label}"{under} is {"on" if on else "off"}.')
        return "\n".join(lines)

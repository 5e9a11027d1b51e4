"""Lays out and draws a form."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.errors import require
from ...core.rng import Rng
from ...core.types import Box
from ...draw.canvas import side_for
from ...draw.colour import blend
from ...draw.geometry import moved
from ...models.form import Field, Filing
from ...models.paperwork_words import proper_name
from ..base import Drawing, Entity, Style
from ..typesetter import Typesetter
from .stationery import LEFT, RIGHT, WIDTH, draw_letterhead

SAME_AS = "Skip this part if the same as"

_TOP, _HEADING, _ROW, _TICK_ROW, _FOOT = 158, 40, 86, 36, 24
_OFFICES = ("Services", "District Office", "Customer Desk", "Association", "Registry")


class Blank(NamedTuple):
    columns: int
    office: str
    code: str
    pen: str
    crosses: bool
    indents: tuple[int, ...]


def random_blank(rng: Rng, form: Filing) -> Blank:
    size = sum(one.part == 0 for one in form.fields)
    fitting = [count for count in (2, 3) if size % count == 0]
    return Blank(
        rng.choice(fitting) if len(form.roles) == 2 else 3,
        f"{proper_name(rng)} {rng.choice(_OFFICES)}",
        f"Form {rng.choice('ACDFRT')}-{rng.between(2, 98)}",
        rng.choice(("blue", "blue", "purple", "teal")),
        rng.chance(0.4),
        tuple(rng.between(8, 18) for _ in form.fields),
    )


class Sheet:
    """One form being drawn."""

    def __init__(self, form: Filing, blank: Blank, style: Style) -> None:
        self.form, self.blank, self.style, self.theme = form, blank, style, style.theme
        parts = len(form.roles)
        self.rows = (len(form.fields) - 2) // parts // blank.columns
        needed = _TOP + (parts + 1) * _HEADING + parts * self.rows * _ROW + _FOOT
        needed += (2 + form.refers) * _TICK_ROW
        height = side_for(needed)
        self.gap = min(22, (height - needed) // (parts + 1))
        self.canvas = style.canvas(WIDTH, height)
        self.pen, self.ink = Typesetter(self.canvas), self.theme.accents[blank.pen]
        self.entities: list[Entity] = []
        self.struck: list[Box] = []

    def drawn(self) -> Drawing:
        form, blank, y = self.form, self.blank, _TOP
        draw_letterhead(self.pen, self.style, form.purpose.title, blank.office, blank.code)
        box = self.pen.put(form.marking.note, LEFT, 138, "note")
        self.entities.append(Entity("note", "note", box, {"text": form.marking.note}))
        for part, role in enumerate((*form.roles, "Options")):
            y = self._heading(part, role, y + self.gap * bool(part))
            places = [place for place, one in enumerate(form.fields) if one.part == part]
            y = self._choices(places, y) if part == len(form.roles) else self._fields(places, y)
        if self.canvas.height - y > 90:
            self._office_use(self.canvas.height - 70)
        self._strike()
        return Drawing(self.canvas, self.entities)

    def _heading(self, part: int, role: str, y: int) -> int:
        theme, ruling, accent = self.theme, self.style["ruling"], self.style["accent"]
        x, colour = LEFT + 10, theme.ink
        if ruling == "grid":
            self.canvas.rect((LEFT, y + 4, RIGHT, y + 38), theme.accents[accent])
            colour = theme.panel
        elif ruling == "open":
            self.canvas.rect((LEFT, y + 4, RIGHT, y + 38), theme.tint(accent))
        else:
            self.canvas.rect((LEFT, y + 36, RIGHT, y + 38), theme.accents[accent])
            x, colour = LEFT, theme.accents[accent]
        box = self.pen.put(f"Part {part + 1}: {role}", x, y + 20, "part", colour, bold=True)
        self.entities.append(
            Entity(f"part_{part + 1}", "part", box, {"part": part + 1, "role": role})
        )
        y += _HEADING
        if self.form.refers and part == 2:
            same, middle = self.form.same_as, y + _TICK_ROW // 2
            box = self.pen.put(SAME_AS, LEFT, middle, "caption", size=16)
            ticked = None if same is None else same + 1
            self._boxes(("Part 1", "Part 2"), f"Part {ticked}", 380, middle)
            self.entities.append(Entity("same_as", "same_as", box, {"part": 3, "ticked": ticked}))
            y += _TICK_ROW
        return y

    def _fields(self, places: list[int], top: int) -> int:
        canvas, theme, ruling = self.canvas, self.theme, self.style["ruling"]
        columns, gutter = self.blank.columns, -1 if ruling == "grid" else 12
        pitch = (RIGHT - LEFT + gutter) // columns
        for number, place in enumerate(places):
            x, y = LEFT + number % columns * pitch, top + number // columns * _ROW
            area = x, y + 30, x + pitch - gutter, y + _ROW
            if ruling == "grid":
                canvas.rect((x, y, area[2], area[3] + 1), None, theme.line, 1)
            elif ruling == "lines":
                # The upright ties the line to the label above it, and not to the one below.
                canvas.rect((x, y + 8, x + 1, area[3]), theme.line)
                canvas.rect((x, area[3] - 1, *area[2:]), theme.line)
            elif ruling == "shaded":
                canvas.card(area, blend(theme.panel, theme.ink, 0.06))
            else:
                canvas.card(area, None, theme.line, 1)
            self._caption(place, x + 7 * (ruling in ("grid", "lines")), y + 14)
            self._entries(self.form.fields[place], x + self.blank.indents[place], area[1])
        return top + self.rows * _ROW

    def _caption(self, place: int, x: int, y: int) -> None:
        one, caption = self.form.fields[place], self.form.caption(place)
        box = self.pen.put(caption, x, y, "caption", bold=True, size=16)
        fields = {"part": one.part + 1, "caption": caption, "value": one.value}
        self.entities.append(
            Entity(one.id, "field", box, fields | {"struck": one.struck, "options": one.options})
        )

    def _entries(self, one: Field, x: int, top: int) -> None:
        upper, lower = top + 14, top + 39
        old, new = (upper, lower) if one.struck_above else (lower, upper)
        if one.struck:
            self.struck.append(self.pen.put(one.struck, x, old, colour=self.ink, italic=True))
        if one.value:
            y = new if one.struck else lower - 11
            box = self.pen.put(one.value, x, y, "entry", self.ink, italic=True)
            self.entities.append(Entity(f"{one.id}_entry", "entry", box, {"field": one.id}))

    def _choices(self, places: list[int], y: int) -> int:
        for place in places:
            one, middle = self.form.fields[place], y + _TICK_ROW // 2 + 2
            self._caption(place, LEFT, middle)
            self._boxes(one.options, one.value, 340, middle)
            y += _TICK_ROW
        return y

    def _boxes(self, options: Sequence[str], ticked: str, x: int, y: int) -> None:
        for option in options:
            box = self.canvas.rect((x, y - 12, x + 24, y + 12), None, self.theme.line, 1)
            if option == ticked:
                self.pen.tick(box, self.ink, self.blank.crosses)
            self.pen.put(option, x + 34, y, "option", size=16)
            x += 170

    def _office_use(self, y: int) -> None:
        self.canvas.rect((LEFT, y, RIGHT, y + 1), self.theme.faint)
        notice = f"Please hand this form in to {self.blank.office}."
        self.pen.put(notice, WIDTH / 2, y + 26, colour=self.theme.line, align="center", size=16)

    def _strike(self) -> None:
        """Last, since the canvas puts text on clear ground only."""
        self.canvas.finish()
        stamped = {text["bbox"] for text in self.canvas.texts}
        for x0, y0, x1, y1 in self.struck:
            require(moved((x0, y0, x1, y1), self.canvas.origin) in stamped, "an entry does not fit")
            y = y0 + round(0.46 * self.pen.size)
            self.canvas.rect((x0, y, x1, y + 2), self.ink)

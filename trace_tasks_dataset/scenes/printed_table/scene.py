"""A statement, set as a report or a spreadsheet would set it."""

from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar, NamedTuple

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box
from ...draw.canvas import Align, Canvas
from ...draw.colour import Colour
from ...draw.themes import ACCENTS
from ...models.statement import Cell, Section, Statement
from ..base import Drawing, Entity, Scene, Style
from .layout import (
    NOTE_PITCH,
    NOTES_ABREAST,
    NUMBER_STRIP,
    PAD,
    Layout,
    arranged,
    keys_of,
    line_count,
    printed,
)
from .ruling import HEADER, HEADING, ROW, SUBTOTAL, draw_ruling, draw_sheet_margins

_BRACKET = 7
"""By which a closing bracket hangs past the digits."""


class _Writer(NamedTuple):
    canvas: Canvas
    layout: Layout

    def __call__(
        self,
        text: str,
        x: float,
        line: int,
        role: str,
        align: Align = "left",
        ink: Colour | None = None,
    ) -> Box:
        size, pitch = self.layout.text_size, self.layout.pitch
        at = x, self.layout.top + line * pitch + pitch // 2 + size // 3 + 1
        bold = role.endswith((HEADER, HEADING, SUBTOTAL))
        return self.canvas.text(
            text, at, size, ink, bold=bold, align=align, baseline=True, role=role
        )

    def number(self, value: int | None, end: int, line: int, role: str) -> Box:
        hang = _BRACKET * ((value or 0) < 0)
        return self(printed(value), end + hang, line, role, "right")


@dataclass(frozen=True)
class PrintedTable(Statement, Scene[Layout]):
    """A table of whole numbers under two levels of header: periods and series, either way up.

    It is ruled as in a journal, a form, a company report or a spreadsheet, and a rule under each
    upper header shows which columns it spans. It may have subtotals, footnotes or a second table
    beside it. From level 3 some values are "n/a", and at levels 4 and 5 negative ones may stand in
    parentheses; a line below the table says so.
    """

    domain = "pages"
    scene_id = "printed_table"
    version = "1"
    topics = ("The figures", "Results in detail", "Annual review", "Reading a table", "Summary")
    media = ("paper", "paper", "textbook", "slide", "dashboard", "worksheet", "bare", "bare")
    plain_knobs: ClassVar[Knobs] = {"table_style": ("booktabs", "grid"), "text_size": (18,)}
    style_knobs: ClassVar[Knobs] = {
        "table_style": ("booktabs", "grid", "banded", "striped", "lined", "spreadsheet"),
        "text_size": (16, 17, 18),
        "accent": ACCENTS,
    }

    def arrange(self, rng: Rng, style: Style) -> Layout:
        return arranged(self, rng, style)

    def draw(self, layout: Layout, style: Style) -> Drawing:
        canvas, left = style.canvas(*layout.size), layout.edges[0]
        write, lines = _Writer(canvas, layout), self._lines()
        if style["table_style"] == "spreadsheet":
            draw_sheet_margins(canvas, layout, len(lines) + 2)
            left -= NUMBER_STRIP
        at = left, layout.title_top + 12
        canvas.text(layout.title, at, 20, bold=True, align="left", role="title")
        canvas.text(self.unit, (left, at[1] + 30), 16, bold=False, align="left", role="title")
        ends = [edge - PAD - layout.gutter for edge in layout.edges[-len(self.columns) :]]
        self._draw_headers(write, style, [kind for kind, _ in lines], ends)
        entities = []
        for line, (kind, number) in enumerate(lines, start=2):
            if kind == ROW:
                entities += self._draw_row(write, number, line, ends)
            elif kind == HEADING:
                write(self.sections[number].name, layout.edges[0] + PAD, line, HEADING)
            else:
                entities += self._draw_subtotals(write, self.sections[number], line, ends)
        entities += self._draw_notes(canvas, layout) + self._draw_directory(write, style)
        relations = {
            "columns": self.columns,
            "row_label": self.row_label,
            "tag_label": self.tags and self.tags.label,
            "role": self.directory and self.directory.role,
        }
        return Drawing(canvas, entities, relations, pitch=layout.pitch)

    def describe(self) -> str:
        heads = [self.row_label, *([self.tags.label] if self.tags else [])]
        lines = [
            f'A table, "{self.title}". {self.unit}.',
            " | ".join([*heads, *(f"{period}: {series}" for period, series in self.columns)]),
        ]
        marks = {(note.row, note.place): f" [{note.mark}]" for note in self.notes}
        for kind, n in self._lines():
            if kind == ROW:
                cells = (printed(v) + marks.get((n, p), "") for p, v in enumerate(self.values[n]))
                lines.append(" | ".join([self.names[n], *filter(None, [self.tag(n)]), *cells]))
            elif kind == HEADING:
                lines.append(f"Section: {self.sections[n].name}")
            else:
                lines.append(" | ".join(["Subtotal", *map(printed, self.sections[n].subtotals)]))
        lines += [*(f"[{note.mark}] {note.text}" for note in self.notes), *keys_of(self)]
        if self.directory:
            pairs = ", ".join(f"{code} = {person}" for code, person in self.directory.people)
            lines.append(
                f"A second table gives each {heads[1]} its {self.directory.role}: {pairs}."
            )
        return "\n".join(lines)

    def subtotal_id(self, section: Section, place: int) -> str:
        return f"subtotal_{self.sections.index(section)}_{place}"

    def _lines(self) -> list[tuple[str, int]]:
        """Below the headers: the kind of each, and the number of its row or section."""
        lines = []
        for number, section in enumerate(self.sections):
            lines += [(HEADING, number), *((ROW, row) for row in section.rows), (SUBTOTAL, number)]
        return lines or [(ROW, row) for row in range(len(self.names))]

    def _draw_headers(self, write: _Writer, style: Style, body: list[str], ends: list[int]) -> None:
        edges, spans = write.layout.edges, {}
        sides = edges[-len(self.columns) - 1 :]
        for upper, group in groupby(enumerate(self.headers), lambda item: item[1][0]):
            places = [place for place, _ in group]
            spans[upper] = sides[places[0]], sides[places[-1] + 1]
        lines = [HEADER, HEADER, *body]
        ink = draw_ruling(write.canvas, write.layout, style, edges, lines, list(spans.values()))
        for upper, span in spans.items():
            write(upper, sum(span) / 2, 0, "upper_header", "center", ink)
        for (_, lower), end in zip(self.headers, ends, strict=True):
            write(lower, end, 1, "lower_header", "right", ink)
        write(self.row_label, edges[0] + PAD, 1, "name_header", ink=ink)
        if self.tags:
            write(self.tags.label, edges[1] + PAD, 1, "tag_header", ink=ink)

    def _draw_row(self, write: _Writer, row: int, line: int, ends: list[int]) -> list[Entity]:
        edges, name = write.layout.edges, self.names[row]
        box = write(name, edges[0] + PAD * (2 if self.sections else 1), line, "name")
        write(self.tag(row), edges[1] + PAD, line, "tag")
        section = next((one.name for one in self.sections if row in one.rows), None)
        facts = {"name": name, "tag": self.tag(row), "section": section}
        entities = [Entity(f"row_{row}", "row", box, facts)]
        marks = {note.place: note.mark for note in self.notes if note.row == row}
        for place, (value, end) in enumerate(zip(self.values[row], ends, strict=True)):
            box, mark = write.number(value, end, line, "value"), marks.get(place)
            if mark:
                write(f"[{mark}]", end + _BRACKET * (1 + self.signed), line, "mark")
            fields = {"row": name, "column": self.columns[place], "value": value, "mark": mark}
            entities.append(Entity(Cell(row, place, 0).id(), "cell", box, fields))
        return entities

    def _draw_subtotals(
        self, write: _Writer, section: Section, line: int, ends: list[int]
    ) -> list[Entity]:
        write("Subtotal", write.layout.edges[0] + 2 * PAD, line, "name_subtotal")
        return [
            Entity(
                self.subtotal_id(section, place),
                SUBTOTAL,
                write.number(value, ends[place], line, SUBTOTAL),
                {"section": section.name, "column": self.columns[place], "value": value},
            )
            for place, value in enumerate(section.subtotals)
        ]

    def _draw_notes(self, canvas: Canvas, layout: Layout) -> list[Entity]:
        left, top = layout.edges[0], layout.top + line_count(self) * layout.pitch + 28
        depth, entities = -(-len(self.notes) // NOTES_ABREAST), []

        def write(text: str, column: int, line: int, role: str) -> Box:
            at = left + 310 * column, top + line * NOTE_PITCH
            return canvas.text(text, at, 16, bold=False, align="left", baseline=True, role=role)

        for number, note in enumerate(self.notes):
            box = write(f"[{note.mark}] {note.text}", *divmod(number, depth), "note")
            fields = {"mark": note.mark, "text": note.text}
            entities.append(Entity(f"note_{note.mark}", "note", box, fields))
        write(" ".join(keys_of(self)), 0, depth, "key")
        return entities

    def _draw_directory(self, write: _Writer, style: Style) -> list[Entity]:
        if not (self.directory and self.tags):
            return []
        edges, people, entities = write.layout.side_edges, self.directory.people, []
        ink = draw_ruling(write.canvas, write.layout, style, edges, [HEADER, *[ROW] * len(people)])
        write(self.tags.label, edges[0] + PAD, 0, "code_header", ink=ink)
        write(self.directory.role, edges[1] + PAD, 0, "person_header", ink=ink)
        for line, (code, person) in enumerate(people, start=1):
            write(code, edges[0] + PAD, line, "code")
            box = write(person, edges[1] + PAD, line, "person")
            entities.append(Entity(f"entry_{code}", "entry", box, {"code": code, "person": person}))
        return entities

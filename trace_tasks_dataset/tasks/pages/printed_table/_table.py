"""What the questions about a printed table share: its prior, and how its cells are named."""

from trace_tasks_dataset.core.knobs import Knobs, by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.statement import Cell, Column
from trace_tasks_dataset.models.statement_priors import random_statement
from trace_tasks_dataset.programs import Setting, Things, Trail
from trace_tasks_dataset.scenes.printed_table import PrintedTable

KNOBS: Knobs = {
    "row_count": by_level((8,), (9, 10), (11, 12), (12, 13), span(14, 16)),
    "column_count": by_level((4,), (4, 6), (6,), (6,), (6,)),
    "typical_value": by_level((30, 50), (50, 100, 200), (100, 200, 500), (100, 500), (200, 1000)),
}


def prior(rng: Rng, setting: Setting, *, trends: bool = False) -> PrintedTable:
    """A table for `trends` has three periods, and no negative value."""
    count = setting["column_count"]
    periods, series = (3, count // 3) if trends else rng.shuffled((2, count // 2))
    return random_statement(
        PrintedTable,
        rng,
        (setting["row_count"], periods, series),
        setting["typical_value"],
        signed=setting.level >= 4 and not trends,
        blanks=rng.between(2, 5) * (setting.level >= 3),
    )


def columns(table: PrintedTable) -> tuple[Column, ...]:
    return table.columns


def named(column: Column) -> str:
    return f'"{column[1]}" for "{column[0]}"'


def words(table: PrintedTable, column: Column, **operands: object) -> dict[str, str]:
    return {
        "named": named(column),
        "noun": table.row_label.lower(),
        "blanks": " An n/a is not a value: skip it." * table.has_blanks,
    }


def read_column(see: Trail, table: PrintedTable, column: Column) -> Things[Cell]:
    """The step's sentence needs the slot `named`."""

    def name(cell: Cell) -> str:
        return f"{table.names[cell.row]} {cell.value}"

    def skipped() -> list[str]:
        rows = {cell.row for cell in cells}
        blank = [name for row, name in enumerate(table.names) if row not in rows]
        return [f"Skip the n/a of {listing(blank)}."] if blank else []

    cells = see.look("Read the column of {named}.", table.under(column), Cell.id, name=name)
    see.tell(skipped)
    return cells

"""Add up a column over the rows that have a given tag and pass a test in another column.

Two or more rows count, and each condition rules out a row that the other would let in.
"""

from typing import Any

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Answer, Fields, Solution
from trace_tasks_dataset.core.words import listing, summed
from trace_tasks_dataset.models.statement import Cell, Column
from trace_tasks_dataset.models.statement_priors import with_tags
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.printed_table import PrintedTable

from . import _table

PHRASINGS = (
    "Sum {named} where {tagged} and {tested}.",
    "What is the total of {named} over the rows where {tagged} and {tested}?",
    "Take the rows in which {tagged} and {tested}. What do they total in {named}?",
    "Filter the table to the rows where {tagged} and {tested}. What is the sum of {named}?",
    "For a report I need one figure from this table: the total of {named}, counting just the rows "
    "where {tagged} and, in addition, {tested}. What does it come to?",
)
HELD_OUT = (
    "State the aggregate of {named}, restricted to rows such that {tagged} and {tested}.",
    "Whenever {tagged} and {tested}, note {named}. Report the sum of what you noted.",
)


def rows_past(table: PrintedTable, test: Column, limit: int, above: bool) -> set[int]:
    cells = table.under(test)
    return {row for row, _, value in cells if (value > limit if above else value < limit)}


def both_matter(
    table: PrintedTable, knobs: Fields, column: Column, tag: str, test: Column, **bound: Any
) -> bool:
    if test == column:
        return False
    rows = {cell.row for cell in table.under(column)}
    tagged, passing = (
        {r for r in rows if table.tag(r) == tag},
        rows & rows_past(table, test, **bound),
    )
    return 2 <= len(tagged & passing) < min(len(tagged), len(passing))


def program(
    see: Trail, table: PrintedTable, column: Column, tag: str, test: Column, limit: int, above: bool
) -> Solution:
    passing = rows_past(table, test, limit, above)

    def readings() -> str:
        tested = {cell.row: cell.value for cell in table.under(test)}
        said = (f"{table.names[c.row]} has {tested.get(c.row, 'n/a')}" for c in tagged)
        return f"In that column {listing(said)}."

    cells = _table.read_column(see, table, column)
    tagged = cells.where("Keep the rows where {tagged}.", lambda cell: table.tag(cell.row) == tag)
    tagged.listed(lambda cell: table.names[cell.row], pointing=False)
    kept = tagged.where("Keep those where {tested}.", lambda c: c.row in passing).told(readings)
    kept.listed(lambda cell: table.names[cell.row], pointing=False)
    see.look(
        "Go back to {named} for those rows.", kept, Cell.id, name=lambda c: str(c.value)
    ).listed()
    terms = [cell.value for cell in kept]
    return kept.answer("compute", "Add them: {result}.", sum(terms), how=lambda: summed(terms))


def size(table: PrintedTable, answer: Answer) -> int:
    """In steps of the table's usual value, from two of them; or from 0 if values are signed."""
    return max(0, min(3, int(int(answer) / table.typical - (0 if table.signed else 1.2))))


def limits(table: PrintedTable) -> list[int]:
    tenths = (0, 2, 4, 6, 8) if table.signed else (7, 8, 9, 10, 12, 14)
    return [table.typical * part // 10 for part in tenths]


def prior(rng: Rng, setting: Setting) -> PrintedTable:
    return with_tags(rng, _table.prior(rng, setting))


def words(
    table: PrintedTable, column: Column, tag: str, test: Column, limit: int, above: bool
) -> dict[str, str]:
    assert table.tags
    return _table.words(table, column) | {
        "tagged": f'"{table.tags.label}" is "{tag}"',
        "tested": f"{_table.named(test)} is {'above' if above else 'below'} {limit}",
        "blanks": " Skip a row that has n/a in one of these columns." * table.has_blanks,
    }


TASK = question(
    name="pages_conditional_sum",
    scene=PrintedTable,
    program=program,
    sampler=Sampler(prior, each_operand=True, passes=3),
    operands={
        "column": _table.columns,
        "tag": lambda table: sorted(set(map(table.tag, range(len(table.names))))),
        "test": _table.columns,
        "limit": limits,
    },
    queries={"above": {"above": True}, "below": {"above": False}},
    legal=both_matter,
    words=words,
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=Groups(size, (87, 146, 309, 1250)),
    annotation_type="point_set",
    marks="each number that goes into the sum",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="A value that equals the limit does not pass. Keep the table's own units.{blanks}",
    knobs={**_table.KNOBS, "row_count": by_level((9, 10), (13, 14), (14, 15), (14, 15), (16, 18))},
    example_marks=lambda answer: 2,
)

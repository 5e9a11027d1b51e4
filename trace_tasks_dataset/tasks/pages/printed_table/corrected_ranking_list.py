"""Apply a table's footnotes, and list the top three rows of a column in order.

The corrections change the list. From level 3 some notes change nothing.
"""

import json

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.statement import Cell, Column
from trace_tasks_dataset.models.statement_priors import with_notes
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.printed_table import PrintedTable

from . import _table

PHRASINGS = (
    "Top three in {named}, with the footnotes applied?",
    "Apply the corrections in the footnotes. Which three rows are then highest in {named}?",
    "Once the footnotes are applied, which rows have the three largest values of {named}?",
    "Rank the rows by {named}, using the values as the footnotes correct them. List the top three.",
    "This table went out with some mistakes, which its footnotes correct. I need the ranking for "
    "{named} as it really stands, so which rows make up the top three?",
)
HELD_OUT = (
    "State the three leaders in {named}, amended as the footnotes direct.",
    "Three prizes go to the greatest values of {named}, as amended by the footnotes. Name the "
    "winners.",
)
_LISTED = 3


def leaders(cells: list[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: -cell.value)[: _LISTED + 1]


def program(see: Trail, table: PrintedTable, column: Column) -> Solution:
    place = table.columns.index(column)
    notes = {note.row: note for note in table.notes if note.place == place}

    def corrected(cell: Cell) -> Cell:
        note = notes.get(cell.row)
        return cell._replace(value=note.corrected(cell.value)) if note else cell

    def why(cell: Cell) -> str:
        if not (note := notes.get(cell.row)):
            return ""
        sum_ = f"{summed((cell.value, note.sign * note.amount))} = " * bool(note.sign)
        verb = "becomes" if note.amount else "stays"
        return f"By note {note.mark}, {table.names[cell.row]} {verb} {sum_}{corrected(cell).value}."

    cells = _table.read_column(see, table, column).listed(pointing=False)
    right = cells.then(
        "suppose", "Apply the footnotes on that column.", lambda c: map(corrected, c), why
    )
    right.told(tuple)
    top = right.then("rank", "Rank them and keep the top three.", lambda c: leaders(c)[:_LISTED])
    rows = [cell.row for cell in top]
    is_clear = len({cell.value for cell in leaders(right.items)}) > _LISTED
    is_changed = rows != [cell.row for cell in leaders(cells.items)[:_LISTED]]
    require(see.skip or (is_clear and is_changed), "there is a tie, or the notes change nothing")
    names = json.dumps([table.names[row] for row in rows])
    return top.answer("name", "In order, the list is {result}.", names)


def quarter(table: PrintedTable, answer: Answer) -> int:
    """Of the rows, that which holds the leader."""
    return 4 * table.names.index(json.loads(str(answer))[0]) // len(table.names)


def prior(rng: Rng, setting: Setting) -> PrintedTable:
    return with_notes(rng, _table.prior(rng, setting), remarks=2 * (setting.level >= 3))


TASK = question(
    name="pages_corrected_ranking",
    scene=PrintedTable,
    program=program,
    sampler=Sampler(prior, spread=3),
    operands={"column": _table.columns},
    words=_table.words,
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=Groups(quarter, ('["Avon", "Tay", "Dee"]', '["Wye", "Exe", "Don"]')),
    answer_type="list",
    annotation_type="point_set",
    marks="the value printed in that column for each of those three rows",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Give each {noun} by name, with the highest first.{blanks}",
    knobs=_table.KNOBS,
    example_marks=lambda answer: _LISTED,
)

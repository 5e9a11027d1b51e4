"""Find the row that leads or trails one column, and give its percentage change in a series.

At levels 4 and 5 the change is that of the row's total over all series. No answer lies halfway
between two roundings.
"""

from fractions import Fraction
from functools import partial
from itertools import combinations

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.core.words import listing, summed
from trace_tasks_dataset.models.statement import Cell, Column
from trace_tasks_dataset.programs import Sampler, Trail, at, by_range, question
from trace_tasks_dataset.scenes.printed_table import PrintedTable

from . import _table

PHRASINGS = (
    "The {noun} {extreme} in {named}: percentage change in {what} {when}?",
    "Find the {noun} with the {extreme} value of {named}. By what percentage did {what} change "
    "{when}?",
    "For the {noun} with the {extreme} {named}, what is the percentage change in {what} {when}?",
    "One {noun} has the {extreme} figure in {named}. Work out the percentage change in {what} "
    "{when}.",
    "I am writing a short profile of the {noun} with the {extreme} value of {named}, and I would "
    "like to quote a trend. What was the percentage change in {what} {when}?",
)
HELD_OUT = (
    "Take the {noun} showing the {extreme} {named}. State the per cent change in {what} {when}.",
    "Report the per cent growth of {what} {when}, for the {noun} whose {named} is {extreme}.",
)
RULE = "Round to one decimal place, and give a fall as a negative number.{blanks}"


def program(
    see: Trail,
    table: PrintedTable,
    column: Column,
    series: str | None,
    periods: tuple[str, str],
    highest: bool,
) -> Solution:
    cells = _table.read_column(see, table, column)
    row = cells.pick("Find the {extreme}.", lambda c: c.value if highest else -c.value).only().row
    wanted = [(period, one) for period in periods for one in ([series] if series else table.series)]
    used = [cell for one in wanted for cell in table.under(one) if cell.row == row]
    require(len(used) == len(wanted), "a value is not available")
    halves = used[: len(used) // 2], used[len(used) // 2 :]
    old, new = (sum(cell.value for cell in half) for half in halves)

    def readings() -> list[str]:
        return [
            f'For "{period}" it has {listing(f"{c.value}{at(c.id())}" for c in half)}'
            + ("." if series else f", and {summed(c.value for c in half)} = {total}.")
            for period, half, total in zip(periods, halves, (old, new), strict=True)
        ]

    read = see.look("Read {what} in the two periods.", used, Cell.id).told(readings)
    see.work("compute", "Work out the change: {result}.", new - old, how=lambda: f"{new} - {old}")
    tenths = Fraction(1000 * (new - old), old)
    require(tenths.denominator != 2 and round(tenths), "the rounding is in doubt")
    see.tell(lambda: f"The question asks for a percentage, which is {new - old} / {old} times 100.")
    say = "That rounds to {result}."
    return read.answer("compute", say, f"{round(tenths) / 10:.1f}")


def words(
    table: PrintedTable, column: Column, series: str | None, periods: tuple[str, str], highest: bool
) -> dict[str, str]:
    every = listing(f'"{one}"' for one in table.series)
    return _table.words(table, column) | {
        "extreme": "highest" if highest else "lowest",
        "what": f'its "{series}" figure' if series else f"its total of {every}",
        "when": f'from "{periods[0]}" to "{periods[1]}"',
    }


TASK = question(
    name="pages_leader_change",
    scene=PrintedTable,
    program=program,
    sampler=Sampler(partial(_table.prior, trends=True), each_operand=True),
    operands={
        "column": _table.columns,
        "series": lambda table: (*table.series, None),
        "periods": lambda table: combinations(table.periods, 2),
    },
    queries={"highest": {"highest": True}, "lowest": {"highest": False}},
    facts=lambda table, series, **operands: {"totalled": series is None},
    words=words,
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=by_range((-100, -15, 0, 20), ("-7.4", "12.6", "3.8")),
    answer_type="number",
    annotation_type="point_set",
    marks="each number from which the change is worked out",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={
        **_table.KNOBS,
        "column_count": by_level((6,), (6,), (6,), (6,), (6, 9)),
        "totalled": by_level((False,), (False,), (False,), (True,), (True,)),
    },
    example_marks=lambda answer: 2,
)

"""Find the one subtotal that does not add up, and give its right value.

The slip is one that people make: a term left out, a carry lost, a bracket overlooked.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.statement import Section
from trace_tasks_dataset.models.statement_priors import with_subtotals
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.printed_table import PrintedTable

from . import _table

PHRASINGS = (
    "One subtotal is wrong. What should it be?",
    "Check the subtotals. One of them is wrong: what is its correct value?",
    "Exactly one subtotal in this table is wrong. What number should stand in its place?",
    "Find the wrong subtotal, and give the value that it should have.",
    "I am proofreading this table for an annual report, and I have been told that one of the "
    "subtotals is wrong. Could you find it and tell me what it should be?",
)
HELD_OUT = (
    "State the correct figure for the one faulty subtotal.",
    "An auditor rejects a single subtotal as faulty. Report the amount that should replace it.",
)
Spot = tuple[Section, int]


def spots(table: PrintedTable) -> list[Spot]:
    return [(section, place) for section in table.sections for place in range(len(table.columns))]


def is_wrong(table: PrintedTable, spot: Spot) -> bool:
    return table.true_subtotal(*spot) != spot[0].subtotals[spot[1]]


def program(see: Trail, table: PrintedTable) -> Solution:
    def name(spot: Spot) -> str:
        return f"{_table.named(table.columns[spot[1]])} in {spot[0].name}"

    def why(spot: Spot) -> str:
        section, place = spot
        terms = summed(v for row in section.rows if (v := table.values[row][place]) is not None)
        verdict = (
            f"but it shows {section.subtotals[place]}" if is_wrong(table, spot) else "as shown"
        )
        return f"{name(spot)}: {terms} = {table.true_subtotal(*spot)}, {verdict}."

    def ids(spot: Spot) -> str:
        return table.subtotal_id(*spot)

    subtotals = see.look("Look at the subtotals.", spots(table), ids, name=name)
    say = "Add up the rows above each, and compare."
    wrong = subtotals.where(say, lambda spot: is_wrong(table, spot), "compare", why)
    return wrong.answer("compute", "It should be {result}.", table.true_subtotal(*wrong.only()))


def quarter(table: PrintedTable, answer: Answer) -> int:
    """Of the subtotals in reading order, that which holds the wrong one."""
    wrong = [is_wrong(table, spot) for spot in spots(table)]
    return 4 * wrong.index(True) // len(wrong)


def prior(rng: Rng, setting: Setting) -> PrintedTable:
    return with_subtotals(rng, _table.prior(rng, setting), setting["section_count"])


TASK = question(
    name="pages_wrong_subtotal",
    scene=PrintedTable,
    program=program,
    sampler=Sampler(prior),
    words=lambda table: {"blanks": " An n/a adds nothing." * table.has_blanks},
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=Groups(quarter, (87, 146, 309, 1250)),
    annotation_type="point_set",
    marks="the wrong subtotal",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="A subtotal is the sum of its section's rows, whose values are correct.{blanks}",
    knobs={
        "row_count": by_level((6,), span(9, 10), span(10, 12), span(10, 12), span(12, 14)),
        "section_count": by_level((2,), (2, 3), (3,), (3,), (3,)),
        "column_count": by_level((4,), (4,), (4, 6), (4,), (6,)),
        "typical_value": by_level((20, 30), (30, 50, 100), (50, 100, 200), (50, 100), (100, 500)),
    },
    example_marks=lambda answer: 1,
)

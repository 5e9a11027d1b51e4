"""Join a table to a second by their codes, and name the person whose total has a given rank.

At levels 4 and 5 a person can have two codes.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import ORDINALS, listing, summed
from trace_tasks_dataset.models.statement import Cell, Column
from trace_tasks_dataset.models.statement_priors import with_directory
from trace_tasks_dataset.programs import Sampler, Setting, Things, Trail, at, by_place, question
from trace_tasks_dataset.scenes.printed_table import PrintedTable

from . import _table

PHRASINGS = (
    "Which {role} has the {ranked} total of {named}?",
    "Total {named} for each {role}. Whose total is the {ranked}?",
    "Using the two tables, find the {role} whose rows have the {ranked} sum of {named}.",
    "If the values of {named} are summed by {role}, who has the {ranked} result?",
    "We are reviewing workloads, and each {role} answers for several rows of this table. When "
    "{named} is summed over those rows, who comes out with the {ranked} total?",
)
HELD_OUT = (
    "Name the {role} credited with the {ranked} aggregate of {named}.",
    "Combine {named} per {role}, and report whose combined figure is the {ranked}.",
)
RULE = 'The small table gives the {role} of each "{code}".{blanks}'
_PEOPLE = by_level(4, 5, 4, 4, 5)


def people(table: PrintedTable) -> list[str]:
    assert table.directory
    return list(dict.fromkeys(person for _, person in table.directory.people))


def program(see: Trail, table: PrintedTable, column: Column, rank: int) -> Solution:
    assert table.directory
    owners, cells = dict(table.directory.people), _table.read_column(see, table, column)
    own = {one: [c for c in cells if owners[table.tag(c.row)] == one] for one in people(table)}

    def total(person: str) -> int:
        return sum(cell.value for cell in own[person])

    def told(person: str) -> str:
        codes = listing(code for code in owners if owners[code] == person)
        rows, terms = (table.names[c.row] for c in own[person]), (c.value for c in own[person])
        sum_ = f"{summed(terms)} = " * (len(own[person]) > 1)
        return f"{person} has {codes}, so {listing(rows)}: {sum_}{total(person)}."

    def ids(person: str) -> list[str]:
        return [cell.id() for cell in own[person]]

    require(all(own.values()), "someone has no value")
    groups = see.look("Add up the rows of each {role}.", own, ids, "group", str)
    see.tell(map, told, own)
    person = groups.pick("Find the {ranked} total.", total, rank).only()
    see.tell(
        lambda: (
            f"That total is made up of {listing(f'{c.value}{at(c.id())}' for c in own[person])}."
        )
    )
    return Things(see, own[person], Cell.id).answer("name", "So it is {result}.", person)


def prior(rng: Rng, setting: Setting) -> PrintedTable:
    count = _PEOPLE[setting.level]
    codes = count + 3 * (setting.level >= 4)
    return with_directory(rng, _table.prior(rng, setting), count, codes)


def words(table: PrintedTable, column: Column, rank: int) -> dict[str, str]:
    assert table.directory and table.tags
    return _table.words(table, column) | {
        "role": table.directory.role.lower(),
        "code": table.tags.label,
        "ranked": f"{ORDINALS[rank]} largest" if rank > 1 else "largest",
    }


TASK = question(
    name="pages_joined_total",
    scene=PrintedTable,
    program=program,
    sampler=Sampler(prior, each_operand=True),
    operands={"column": _table.columns, "rank": lambda table: span(1, 3)},
    words=words,
    answers={level: span(0, count - 1) for level, count in _PEOPLE.items()},
    groups=by_place(people, ("Kim", "Lee", "Pat")),
    answer_type="text",
    annotation_type="point_set",
    marks="each number that goes into that person's total",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={
        **_table.KNOBS,
        "row_count": by_level((8,), (10,), (12,), (12,), (15,)),
        "rank": by_level((1, 2), *[span(1, 3)] * 4),
    },
    example_marks=lambda answer: 2,
)

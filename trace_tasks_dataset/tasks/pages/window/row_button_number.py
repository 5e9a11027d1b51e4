"""Find the button that does a stated thing to the row that a condition and a ranking pick.

From level 3 the sizes are in mixed units. From level 4 the condition may be a denial, or refer to
another row, and the second of the ranking may be wanted.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.window_records import button_id, random_records
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.window import Listing

PHRASINGS = (
    "Among {rows}, {action} the one with {extreme}. Which button?",
    "Consider {rows}. Which button would {action} the one with {extreme}?",
    "Of {rows}, I want to {action} the one with {extreme}. What should I click?",
    "You are operating this app. Your task: among {rows}, {action} the one with {extreme}. Which "
    "button do you press?",
    "My manager asked me to go through {rows} and {action} the one with {extreme}, but these icons "
    "lack captions and I am new to this program. Which button do I need?",
)
HELD_OUT = (
    "Target: out of {rows}, the one with {extreme}. Name the control to {action} it.",
    "A test script must {action} a single entry, namely that with {extreme} among {rows}. State "
    "the element that it has to activate.",
)
RULE = "Answer with the number on the yellow tag that is attached to the button."
ROWS, BUTTONS = by_level(6, 9, 9, 10, 12), by_level(3, 3, 3, 4, 4)
ORDERS = ("most", "least", "latest", "earliest")


def condition(view: Listing, key: str, match: str) -> tuple[int, str]:
    """The column and the value that a key stands for. With "same", it is the name of a row."""
    for row in view.rows:
        if match == "same" and row.name == key:
            return 0, row.values[0]
        if match != "same" and key in row.values:
            return row.values.index(key), key
    return -1, ""


def program(
    see: Trail, view: Listing, key: str, match: str, order: str, rank: int, action: str
) -> Solution:
    rows, (column, value) = view.rows, condition(view, key, match)
    by_date, sign = order in ORDERS[2:], 1 if order in ORDERS[::2] else -1

    def size(place: int) -> int:
        unit, number = rows[place].size
        return sign * (rows[place].day.toordinal() if by_date else 1000 * unit + number)

    def called(place: int) -> str:
        return (
            f'"{rows[place].name}" ({rows[place].day if by_date else view.measured(rows[place])})'
        )

    every = see.look("Look at the rows.", range(len(rows)), lambda k: f"row_{k + 1}", name=called)
    if match == "same":
        see.tell(lambda: f'The row of "{key}" has "{value}".')
    kept = every.where(
        "Keep {rows}.", lambda k: (rows[k].values[column] == value) != (match == "not")
    )
    require(len(kept) > rank, "too few rows to choose from")
    leaders = sorted(kept, key=size, reverse=True)[:rank]
    require(all(rows[k].name != key for k in leaders), "it matters whether the named row counts")
    place = kept.pick("Take the one with {extreme}.", size, rank).only()
    buttons = see.look("Look at that row's buttons.", view.actions, lambda a: button_id(place, a))
    button = buttons.where("Keep the one whose icon means {action}.", lambda one: one == action)
    button.told(lambda: f"It is{at(button_id(place, action), needed=True)}.")
    return button.answer("name", "Its tag <reads|is> {result}.", view.tag(place, button.only()))


def words(
    view: Listing, key: str, match: str, order: str, rank: int, action: str
) -> dict[str, str]:
    subject, heading = view.subject, list(view.subject.columns)[condition(view, key, match)[0]]
    test = {"is": "is", "not": "is not", "same": "is the same as that of"}[match]
    sizes = (f"{word} {subject.measure.heading.lower()}" for word in subject.measure.extremes)
    extreme = dict(zip(ORDERS, (*sizes, "latest date", "earliest date"), strict=True))[order]
    return {
        "rows": f'the {subject.noun}s whose {heading.lower()} {test} "{key}"',
        "extreme": f"the {'second ' * (rank == 2)}{extreme}",
    }


def keys(view: Listing) -> list[str]:
    values = dict.fromkeys(value for row in view.rows for value in row.values)
    return [*values, *(row.name for row in view.rows)]


def prior(rng: Rng, setting: Setting) -> Listing:
    level = setting.level
    return random_records(rng, Listing, ROWS[level], BUTTONS[level], mixed_units=level >= 3)


TASK = question(
    name="pages_window_row_button",
    scene=Listing,
    program=program,
    sampler=Sampler(prior, spread=1, trade_letters=Listing.with_tags_traded),
    operands={
        "key": keys,
        "match": lambda view: ("is", "not", "same"),
        "order": lambda view: ORDERS,
        "rank": lambda view: (1, 2),
        "action": lambda view: view.actions,
    },
    legal=lambda view, knobs, key, match, **others: condition(view, key, match)[0] >= 0,
    words=words,
    answers={level: span(1, ROWS[level] * BUTTONS[level]) for level in ROWS},
    buckets=6,
    annotation_type="bbox",
    marks="that button, without its tag",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={
        "match": by_level(("is",), ("is",), ("is", "not"), ("not", "same"), ("not", "same")),
        "rank": by_level((1,), (1,), (1,), (1, 2), (2,)),
    },
)

"""Name the line of an invoice whose amount is miscalculated, or say that there is none.

The slip is one that a clerk makes: a unit too many or too few, two digits traded, a lost carry or a
forgotten discount. The sums add up the amounts as printed, so they do not show it. From level 4,
half of the lines have a discount.
"""

from collections.abc import Iterator

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Edit, Solution
from trace_tasks_dataset.models.invoice import figure_id, money
from trace_tasks_dataset.models.invoice_priors import random_bill, with_slip
from trace_tasks_dataset.programs import Sampler, Setting, Trail, by_place, question
from trace_tasks_dataset.scenes.paperwork import Invoice

from ._invoices import product

PHRASINGS = (
    "Which item's line is miscalculated?",
    "Check the arithmetic of each line on this invoice. For which item is the amount wrong?",
    "Name the item whose printed amount is incorrect.",
    "Audit the line items of the invoice, and give the item whose amount is miscalculated.",
    "Our supplier sent this invoice, and I have a feeling that somebody slipped while multiplying. "
    "Could you go through the lines and tell me which item has the wrong amount?",
)
HELD_OUT = (
    "Identify the product with a faulty line amount.",
    "A bookkeeper recomputes every line of this bill. State the item on which she finds an error.",
)
RULE = (
    "A line's amount should be its quantity times its unit price, less any discount on that line. "
    'At most one is wrong. If all are correct, answer "none".'
)
LINES = by_level(4, 5, 6, 7, 9)


def program(see: Trail, invoice: Invoice) -> Solution:
    def checked(place: int) -> str:
        line = invoice.lines[place]
        worked = f'"{line.item}": {product(line)} = {money(line.worth)}'
        return worked + (f", but it shows {money(line.amount)}." if line.error else ", as printed.")

    lines = see.look(
        "Look at the lines of the invoice.",
        range(len(invoice.lines)),
        lambda place: figure_id(place, "amount"),
        name=lambda place: f'the amount of "{invoice.items[place]}"',
    )
    say = "Work out each line, and keep any whose amount differs."
    wrong = lines.where(say, lambda place: invoice.lines[place].error, "compute", checked)
    name = invoice.items[wrong.only()] if wrong else "none"
    return wrong.answer("name", "<So the answer is|The answer is therefore> {result}.", name)


def prior(rng: Rng, setting: Setting) -> Invoice:
    return moved_slip(rng, random_bill(rng, Invoice, setting.level, LINES[setting.level]))


def moved_slip(rng: Rng, invoice: Invoice) -> Invoice:
    return with_slip(rng, invoice, rng.choice([None, *range(len(invoice.lines))]))


def edits(rng: Rng, invoice: Invoice, query: object) -> Iterator[Edit[Invoice]]:
    for place in rng.shuffled([None, *range(len(invoice.lines))]):
        line = None if place is None else place + 1
        yield Edit(with_slip(rng, invoice, place), "move_slip", {"line": line})


TASK = question(
    name="pages_invoice_wrong_line",
    scene=Invoice,
    program=program,
    sampler=Sampler(prior, moved_slip),
    answers={level: span(0, count) for level, count in LINES.items()},
    groups=by_place(lambda invoice: ["none", *invoice.items], ("Piano stool", "Tent peg")),
    answer_type="text",
    annotation_type="point_set",
    may_mark_nothing=True,
    marks="the printed amount that is wrong",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    edits=edits,
)

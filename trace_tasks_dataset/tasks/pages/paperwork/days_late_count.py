"""Find how many days late an invoice was paid, from its terms, its dates and its stamp.

From level 2 the terms may count from the order or the delivery. From level 4 they often count from
the end of that month, and at level 5 the total decides which of two terms applies.
"""

from datetime import date

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.invoice import EVENTS, TOTAL, money
from trace_tasks_dataset.models.invoice_priors import paid_late
from trace_tasks_dataset.models.paperwork_words import MONTHS
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.paperwork import Invoice

from ._invoices import LINE_COUNTS, random_invoice

PHRASINGS = (
    "How many days late was this invoice paid?",
    "Going by its terms and its stamp, how many days overdue was the invoice when it was paid?",
    "Work out the due date from the payment terms. By how many days did the payment miss it?",
    "The stamp shows when this bill was settled. How many days past the due date was that?",
    "We charge interest by the day on overdue accounts, and this customer has finally paid, as you "
    "can see from the stamp. How many days late were they?",
)
HELD_OUT = (
    "State the payment's delay past its deadline, in days.",
    "An auditor compares the stamped date with what the terms allow. How many days of arrears "
    "does he record?",
)
RULE = "Count calendar days: 10 days from 5 May is 15 May, and a payment on 16 May is 1 day late."
LATEST = by_level(15, 20, 30, 40, 45)


def written(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def program(see: Trail, invoice: Invoice) -> Solution:
    paid, place = invoice.paid, invoice.binding
    assert paid
    require(invoice.sums[TOTAL] != invoice.limit, "the total is on the limit")
    term, clause = invoice.terms[place], f"terms_{place + 1}"
    see.look("Read the payment terms.", [clause], str)
    if invoice.limit:
        side = "not over" if place else "over"
        see.tell(
            lambda: f"The total, {money(invoice.sums[TOTAL])}, is {side} {invoice.limit // 100}."
        )
    see.tell(lambda: f'The clause{at(clause)} says "{term}".')
    dates = see.look("Look at the dates.", reversed(EVENTS), "{}_date".format)
    kept = dates.where("Keep the one that the terms name.", lambda event: event == term.event)
    day = invoice.date_of(kept.only())
    kept.told(lambda: f"The {term.event} date is {written(day)}{at(f'{term.event}_date')}.")
    due = see.work(
        "compute", "Work out the due date.", invoice.due(term._replace(event=kept.only()))
    )
    see.tell(
        lambda: f"Counting {term.days} days from {written(term.start(day))} gives {written(due)}."
    )
    see.work("look", "Read the stamp.", str(paid), ["paid_date"])
    see.tell(lambda: f"It was paid on {written(paid)}{at('paid_date')}.")
    return kept.answer(
        "compute", "<That is|So it was paid> {result} day(s) late.", (paid - due).days
    )


def prior(rng: Rng, setting: Setting) -> Invoice:
    return paid_late(rng, random_invoice(rng, setting), LATEST[setting.level])


TASK = question(
    name="pages_invoice_days_late",
    scene=Invoice,
    program=program,
    sampler=Sampler(prior),
    answers={level: span(1, most) for level, most in LATEST.items()},
    buckets=5,
    annotation_type="bbox",
    marks="the printed date (of the order, the delivery or the invoice) that fixes the due date",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=LINE_COUNTS,
)

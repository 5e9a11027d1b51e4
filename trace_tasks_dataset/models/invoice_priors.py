"""Invoices at random, and what can befall one: a slip, blots, a late payment."""

from dataclasses import replace
from datetime import date, timedelta
from typing import TypeVar

from ..core.errors import require
from ..core.rng import Rng
from .invoice import EVENTS, SUBTOTAL, TERM_WORDINGS, TOTAL, Bill, Line, Term, figure_id
from .invoice_blots import recovery
from .paperwork_words import GOODS, TRADES

B = TypeVar("B", bound=Bill)

_PRICE_STEPS = {1: (50, 100), 2: (25, 10, 5), 3: (5, 10, 1), 4: (5, 1), 5: (1, 1, 5)}
_MOST_UNITS = {1: 6, 2: 9, 3: 12, 4: 15, 5: 24}
_TAX_RATES = (4, 5, 6, 7, 8, 9, 10, 12, 15, 19, 20, 21)


def random_bill(rng: Rng, kind: type[B], level: int, line_count: int) -> B:
    """Tax comes at level 2, discounts on lines at 4, and one on the whole order at 5."""
    trade, step = rng.choice(TRADES), rng.choice(_PRICE_STEPS[level])
    reduced = rng.sample(range(line_count), line_count // 2) if level >= 4 else []
    lines = []
    for place, (item, usual) in enumerate(rng.sample(GOODS[trade], line_count)):
        off = rng.choice((5, 10, 15, 20, 25)) if place in reduced else 0
        unit = 20 if off else step
        price = rng.between(70 * usual, 140 * usual) // unit * unit
        lines.append(Line(item, rng.between(2, _MOST_UNITS[level]), price, off))
    issued = date(2019, 1, 1) + timedelta(rng.below(2900))
    delivered = issued - timedelta(rng.between(1, 8))
    bill = kind(
        trade,
        rng.choice("$$€£"),
        tuple(lines),
        discount_rate=rng.choice((2, 3, 5, 10)) * (level == 5),
        tax_rate=rng.choice(_TAX_RATES) * (level > 1),
        shipping=50 * rng.between(9, 60) * (level != 2 or rng.chance(0.5)),
        dates=(delivered - timedelta(rng.between(2, 9)), delivered, issued),
        terms=(_term(rng, level),),
    )
    if level < 5:
        return bill
    first, second = bill.terms[0], _term(rng, level)
    require(first.days != second.days, "the terms are alike")
    limit = round(bill.sums[TOTAL] * rng.uniform(0.7, 1.3) / 5000) * 5000
    terms = sorted((first, second._replace(wording=first.wording)), reverse=True)
    return replace(bill, terms=tuple(terms), limit=limit)


def _term(rng: Rng, level: int) -> Term:
    event = rng.choice(EVENTS[(2, 0, 0, 0, 0)[level - 1] :])
    periods = (7, 10, 14, 15, 20, 21, 28, 30, 42, 45, 60)[: (5, 8, 11, 11, 11)[level - 1]]
    # Nothing falls due before it is invoiced.
    days = rng.choice(periods[{"order": 4, "delivery": 1, "invoice": 0}[event] :])
    return Term(days, event, level >= 4 and rng.chance(0.7), rng.below(len(TERM_WORDINGS)))


def with_slip(rng: Rng, bill: B, place: int | None) -> B:
    """With a clerk's mistake in the amount of this line alone, or of none."""
    right = replace(bill, lines=tuple(line._replace(error=0) for line in bill.lines))
    if place is None:
        return right
    line = right.lines[place]
    whole, each = line.worth // 100, line.worth // line.quantity
    traded = 900 * (whole % 10 - whole // 10 % 10) * (whole >= 10 and whole % 10 > 0)
    carry = rng.choice((100, 200, 1000)) * rng.choice((-1, 1))
    slips = (each, -each, traded, traded, carry, carry, line.quantity * line.price - line.worth)
    error = rng.choice([slip for slip in slips if slip and 2 * abs(slip) <= line.worth])
    return right.with_line(place, line._replace(error=error))


def with_blots(rng: Rng, bill: B, count: int) -> B:
    """A spill often covers two figures of one line. Every figure can still be worked out."""
    places = rng.shuffled(range(len(bill.lines)))
    columns = ("price", "price", "amount", "amount", "quantity")
    singles = [figure_id(place, rng.choice(columns)) for place in places[1:]]
    pair = [figure_id(places[0], column) for column in ("price", "amount")] * rng.chance(0.75)
    sums = rng.choice(([], [SUBTOTAL], [SUBTOTAL], [TOTAL], [SUBTOTAL, TOTAL]))
    blotted = replace(bill, blots=tuple(sorted([*pair, *sums, *singles][:count])))
    require(len(recovery(blotted)) == count, "a blotted figure is lost")
    return blotted


def paid_late(rng: Rng, bill: B, most: int) -> B:
    due = bill.due(bill.terms[bill.binding])
    return replace(bill, paid=due + timedelta(rng.between(1, most)))

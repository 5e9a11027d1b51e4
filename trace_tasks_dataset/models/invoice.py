"""An invoice: its lines, sums, dates and terms. Money is in whole cents."""

from calendar import monthrange
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model

EVENTS = ("order", "delivery", "invoice")
SUBTOTAL, TOTAL = "subtotal", "total"
TERM_WORDINGS = ("pay within {} of {}", "net {} from {}", "payment is due {} after {}")


def money(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}"


def percent_of(cents: int, percent: int) -> int:
    """To the nearest cent, with a half rounded up."""
    return (cents * percent + 50) // 100


def figure_id(place: int, column: str) -> str:
    return f"line_{place + 1}_{column}"


class Line(NamedTuple):
    item: str
    quantity: int
    price: int
    off: int = 0
    """A discount in percent, which leaves the price in whole cents."""
    error: int = 0
    """By how much the printed amount is too high."""

    @property
    def worth(self) -> int:
        return self.quantity * self.price * (100 - self.off) // 100

    @property
    def amount(self) -> int:
        return self.worth + self.error


class Term(NamedTuple):
    days: int
    event: str
    from_month_end: bool = False
    wording: int = 0

    def start(self, day: date) -> date:
        return day.replace(day=monthrange(day.year, day.month)[1]) if self.from_month_end else day

    def __str__(self) -> str:
        period = f"{self.days // 7} weeks" if self.days in (21, 42) else f"{self.days} days"
        start = f"end of the {self.event} month" if self.from_month_end else f"{self.event} date"
        return TERM_WORDINGS[self.wording].format(period, f"the {start}")


@dataclass(frozen=True)
class Bill(Model):
    """The sums follow from the amounts as printed. Tax is on the goods, after their discount."""

    trade: str
    currency: str
    lines: tuple[Line, ...]
    discount_rate: int
    tax_rate: int
    shipping: int
    dates: tuple[date, ...]
    """Those of the `EVENTS`."""
    terms: tuple[Term, ...]
    limit: int = 0
    """With two terms, the first is for totals over this."""
    paid: date | None = None
    blots: tuple[str, ...] = ()
    """The ids of the figures that cannot be read."""

    def sums_from(self, subtotal: int) -> dict[str, int]:
        """The rows under the table, in order."""
        discount = percent_of(subtotal, self.discount_rate)
        tax = percent_of(subtotal - discount, self.tax_rate)
        rows = {SUBTOTAL: subtotal, "discount": discount, "tax": tax, "shipping": self.shipping}
        total = subtotal - discount + tax + self.shipping
        return {name: cents for name, cents in rows.items() if cents} | {TOTAL: total}

    @cached_property
    def sums(self) -> dict[str, int]:
        return self.sums_from(sum(line.amount for line in self.lines))

    @cached_property
    def figures(self) -> dict[str, int]:
        """Every quantity, price, amount and sum by its id, blotted or not."""
        cells = {
            figure_id(place, column): getattr(line, column)
            for place, line in enumerate(self.lines)
            for column in ("quantity", "price", "amount")
        }
        return cells | self.sums

    @property
    def items(self) -> list[str]:
        return [line.item for line in self.lines]

    @property
    def binding(self) -> int:
        """The place of the term that applies."""
        return int(len(self.terms) > 1 and self.sums[TOTAL] <= self.limit)

    def date_of(self, event: str) -> date:
        return self.dates[EVENTS.index(event)]

    def due(self, term: Term) -> date:
        return term.start(self.date_of(term.event)) + timedelta(term.days)

    def clauses(self) -> list[str]:
        """The terms as they are printed."""
        limit = f"{self.currency}{self.limit // 100:,}"
        leads = (f"Totals over {limit}", "Other totals") if self.limit else ("Terms",)
        return [f"{lead}: {term}." for lead, term in zip(leads, self.terms, strict=True)]

    def content(self) -> object:
        lines = sorted(line[1:] for line in self.lines)
        return tuple(lines), self.discount_rate, self.tax_rate, self.shipping

    def tallies(self) -> Mapping[str, float]:
        return {"lines": len(self.lines), "sums": len(self.sums), "blots": len(self.blots)}

    def with_line(self, place: int, line: Line) -> Self:
        return replace(self, lines=(*self.lines[:place], line, *self.lines[place + 1 :]))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        if self.paid:
            for days in rng.shuffled((-3, -2, -1, 1, 2, 3)):
                moved = replace(self, paid=self.paid + timedelta(days))
                yield Edit(moved, "move_payment", {"days": days})
        for place in rng.shuffled(range(len(self.lines))):
            line = self.lines[place]
            dearer = line._replace(price=line.price + 20 * rng.between(1, 9))
            yield Edit(self.with_line(place, dearer), "raise_price", {"item": line.item})

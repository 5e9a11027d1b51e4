"""The invoice."""

from dataclasses import dataclass

from ...core.rng import Rng
from ...models.invoice import EVENTS, Bill, figure_id, money
from ..base import Drawing, Style
from .invoice_drawing import Sheet, Template, random_template
from .stationery import Paper


@dataclass(frozen=True)
class Invoice(Bill, Paper[Template]):
    """An invoice with a letterhead, three dates, line items, sums and terms, and perhaps a stamp.

    Money is in whole cents, and a date names its month or is written year first. Tax is on the
    goods after any discount, and not on shipping. A blot hides the whole of one figure, and its
    size says nothing of that figure.
    """

    def arrange(self, rng: Rng, style: Style) -> Template:
        return random_template(rng, self)

    def draw(self, layout: Template, style: Style) -> Drawing:
        return Sheet(self, layout, style).drawn()

    def describe(self) -> str:
        def shown(name: str) -> str:
            value = self.figures[name]
            written = str(value) if name.endswith("quantity") else money(value)
            return "under a blot" if name in self.blots else written

        lines = [f"An invoice in {self.currency}."]
        lines += [f"The {event} date is {self.date_of(event)}." for event in EVENTS]
        for place, line in enumerate(self.lines):
            cells = (f"{c} {shown(figure_id(place, c))}" for c in ("quantity", "price", "amount"))
            off = f", after {line.off}% off" * bool(line.off)
            lines.append(f'Line {place + 1}, "{line.item}": {", ".join(cells)}{off}.')
        rates = {"discount": f" at {self.discount_rate}%", "tax": f" at {self.tax_rate}%"}
        lines += [f"The {name}{rates.get(name, '')} is {shown(name)}." for name in self.sums]
        lines += self.clauses()
        return "\n".join(
            lines + [f"A stamp says that it was paid on {self.paid}."] * bool(self.paid)
        )

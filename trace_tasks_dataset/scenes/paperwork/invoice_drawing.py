"""Lays out and draws an invoice."""

import math
from datetime import date
from functools import cache
from typing import NamedTuple

from ...core.rng import Rng, hashed
from ...core.types import Box, Fields, Point
from ...draw.canvas import STRAY, Align
from ...draw.colour import blend
from ...draw.geometry import shifted
from ...draw.text import text_extent
from ...models.invoice import EVENTS, TOTAL, Bill, figure_id
from ...models.paperwork_words import MONTHS, firm, person, proper_name, street, town
from ..base import Drawing, Entity, Style
from ..typesetter import Typesetter
from .stationery import LEFT, RIGHT, WIDTH, draw_letterhead

_HEIGHT, _TABLE_TOP, _HEAD, _SUM_PITCH, _PAD = 896, 268, 38, 35, 12
_BLOT_SHAPES = 48
_WIDTHS = {"quantity": 84, "price": 150, "off": 90, "amount": 150}
_ORDERS = (
    ("item", "quantity", "price", "off", "amount"),
    ("item", "price", "quantity", "off", "amount"),
    ("quantity", "item", "price", "off", "amount"),
)
_TAXES = {"$": ("Tax", "Sales tax", "GST"), "€": ("Tax", "VAT"), "£": ("Tax", "VAT")}
_WORDS = {
    "item": ("Description", "Item", "Product", "Goods"),
    "quantity": ("Qty", "QTY", "Units"),
    "price": ("Unit price", "Price each", "Unit cost"),
    "off": ("Disc.", "% off"),
    "amount": ("Amount", "Line total"),
    "subtotal": ("Subtotal", "Sub-total"),
    "discount": ("Discount",),
    "shipping": ("Shipping", "Carriage", "Freight"),
    "total": ("Total", "TOTAL", "Invoice total", "Grand total"),
    "to": ("Bill to", "Sold to", "Customer", "Invoice to"),
    "stamp": ("", "", "COPY", "ORIGINAL", "FILE COPY", "RECEIVED"),
    "date": ("{d} {m} {y}", "{m} {d}, {y}", "{iso}", "{d:02}-{m}-{y}"),
    "footer": (
        "Thank you for your business.",
        "Please quote the invoice number with your payment.",
        "Goods remain our property until they are paid for.",
        "Questions? Write to accounts@example.com",
    ),
}


class Template(NamedTuple):
    columns: tuple[str, ...]
    words: dict[str, str]
    customer: tuple[str, ...]
    dates_left: bool
    signs: bool
    """Whether every sum of money has the currency's sign, or only the total."""
    slant: int
    blot_ink: str
    seed: int


def random_template(rng: Rng, bill: Bill) -> Template:
    words = {name: rng.choice(choices) for name, choices in _WORDS.items()}
    words["tax"] = rng.choice(_TAXES[bill.currency])
    words["title"] = rng.choice(("INVOICE", "Invoice", "TAX INVOICE")[: 2 + bool(bill.tax_rate)])
    words["seller"] = f"{proper_name(rng)} {bill.trade}"
    words["address"] = f"{street(rng)}, {town(rng)}"
    words["number"] = f"{rng.choice(('INV-', 'A', '', 'SI-'))}{rng.between(1000, 99999)}"
    has_offs = any(line.off for line in bill.lines)
    return Template(
        tuple(column for column in rng.choice(_ORDERS) if has_offs or column != "off"),
        words,
        (rng.choice((person, firm))(rng), street(rng), town(rng)),
        rng.chance(0.3),
        rng.chance(0.5),
        rng.choice((-3, -2, 2, 3)),
        rng.choice(("blue", "brown", "ink")),
        rng.below(1 << 30),
    )


@cache
def _blot_outline(shape: int, reach: int) -> list[Point]:
    """From the middle of the right end of the figure that it hides."""
    rng, outline = Rng("blot", shape), []
    waves = [(lobes, rng.uniform(0, math.tau)) for lobes in (3, 5, 8, 11)]
    for step in range(64):
        angle = math.tau * step / 64
        swell = 1 + 0.05 * sum(math.sin(lobes * angle + phase) for lobes, phase in waves)
        dx, dy = (math.copysign(abs(v) ** 0.7, v) for v in (math.cos(angle), math.sin(angle)))
        x = 4 - reach + reach * dx * (1 + swell) / 2
        outline.append((round(x, 1), round(13.5 * dy * swell, 1)))
    return outline


class Sheet:
    """One invoice being drawn."""

    def __init__(self, bill: Bill, template: Template, style: Style) -> None:
        self.bill, self.template, self.style = bill, template, style
        self.canvas, self.theme = style.canvas(WIDTH, _HEIGHT), style.theme
        self.pen, self.words = Typesetter(self.canvas), template.words
        self.entities: list[Entity] = []

    def drawn(self) -> Drawing:
        words, pen = self.words, self.pen
        draw_letterhead(pen, self.style, words["seller"], words["address"], words["title"])
        self._parties()
        foot = self._table()
        y = self._sums(foot + 6) + 6
        self._stamp(foot + 60)
        for place, clause in enumerate(self.bill.clauses()):
            y += 26
            box = pen.put(clause, LEFT, y, "terms", size=16)
            self.entities.append(Entity(f"terms_{place + 1}", "terms", box, {"text": clause}))
        if y < 815:
            self.canvas.rect((LEFT, 836, RIGHT, 837), self.theme.faint)
            pen.put(
                words["footer"], WIDTH / 2, 858, colour=self.theme.line, align="center", size=16
            )
        return Drawing(self.canvas, self.entities, {"currency": self.bill.currency})

    def _dated(self, day: date) -> str:
        return self.words["date"].format(d=day.day, m=MONTHS[day.month - 1], y=day.year, iso=day)

    def _parties(self) -> None:
        pen, weak = self.pen, self.theme.line
        x, dates = (560, LEFT) if self.template.dates_left else (LEFT, RIGHT - 300)
        pen.put(
            self.words["to"], x, 150, colour=self.theme.accents[self.style["accent"]], bold=True
        )
        for row, text in enumerate(self.template.customer, start=1):
            pen.put(text, x, 150 + 28 * row)
        pen.put("Invoice no.", dates, 150, colour=weak)
        pen.put(self.words["number"], dates + 300, 150, align="right")
        for row, event in enumerate(EVENTS, start=1):
            day, y = self.bill.date_of(event), 150 + 28 * row
            pen.put(f"{event.title()} date", dates, y, "key", weak)
            box = pen.put(self._dated(day), dates + 300, y, "date", align="right")
            self.entities.append(Entity(f"{event}_date", "date", box, {"date": str(day)}))

    def _table(self) -> int:
        """Returns the y of its foot."""
        bill, pen, columns = self.bill, self.pen, self.template.columns
        spare = RIGHT - LEFT - sum(_WIDTHS.get(column, 0) for column in columns)
        edges = [LEFT]
        for column in columns:
            edges.append(edges[-1] + _WIDTHS.get(column, spare))
        pitch, top = min(48, 324 // len(bill.lines)), _TABLE_TOP + _HEAD
        self._rule_table(edges, pitch)
        heading = self.theme.panel if self.style["ruling"] == "shaded" else self.theme.ink
        for column, left, right in zip(columns, edges, edges[1:], strict=False):
            align: Align = "left" if column == "item" else "right"
            x = left + _PAD if column == "item" else right - _PAD
            pen.put(
                self.words[column],
                x,
                top - _HEAD / 2,
                "heading",
                heading,
                align=align,
                bold=True,
                size=16,
            )
            for place, line in enumerate(bill.lines):
                name, y = figure_id(place, column), top + pitch * place + pitch // 2
                fields = {"line": place + 1, "column": column}
                if column in ("price", "amount"):
                    self._figure(name, self._money(getattr(line, column)), x, y, fields)
                elif column == "quantity":
                    self._figure(name, str(line.quantity), x, y, fields)
                elif value := getattr(line, column):
                    box = pen.put(f"{value}{'%' * (column == 'off')}", x, y, "cell", align=align)
                    self.entities.append(Entity(name, "cell", box, fields | {"value": value}))
        return top + pitch * len(bill.lines)

    def _rule_table(self, edges: list[int], pitch: int) -> None:
        canvas, theme, ruling = self.canvas, self.theme, self.style["ruling"]
        accent, top = theme.accents[self.style["accent"]], _TABLE_TOP + _HEAD
        foot = top + pitch * len(self.bill.lines)
        if ruling in ("shaded", "grid"):
            fill = accent if ruling == "shaded" else theme.tint(self.style["accent"])
            canvas.rect((LEFT, _TABLE_TOP, RIGHT, top), fill)
        for row, y in enumerate(range(top, foot, pitch)):
            if ruling == "shaded" and row % 2:
                canvas.rect((LEFT, y, RIGHT, y + pitch), blend(theme.panel, accent, 0.08))
            elif ruling in ("grid", "lines"):
                canvas.rect((LEFT, y, RIGHT, y + 1), theme.faint)
        if ruling == "grid":
            for x in edges[1:-1]:
                canvas.rect((x, _TABLE_TOP, x + 1, foot), theme.faint)
            canvas.rect((LEFT, _TABLE_TOP, RIGHT, foot + 1), None, theme.line, 1)
        else:
            canvas.rect((LEFT, top - 2, RIGHT, top), theme.ink if ruling == "open" else accent)
            canvas.rect((LEFT, foot, RIGHT, foot + 1), theme.line)

    def _sums(self, y: int) -> int:
        bill, left = self.bill, RIGHT - 350
        rates = {"discount": bill.discount_rate, "tax": bill.tax_rate}
        for name, cents in bill.sums.items():
            is_total, middle = name == TOTAL, y + _SUM_PITCH // 2 + 1
            if is_total and self.style["ruling"] in ("shaded", "grid"):
                self.canvas.rect((left, y, RIGHT, y + 37), self.theme.tint(self.style["accent"]))
            elif is_total:
                self.canvas.rect((left, y, RIGHT, y + 1), self.theme.ink)
            rate = {"rate": rates[name]} if name in rates else {}
            label = self.words[name] + (f" {rates[name]}%" if rate else "")
            self.pen.put(label, left + _PAD, middle, "key", bold=is_total)
            text = "-" * (name == "discount") + self._money(cents, is_total)
            self._figure(name, text, RIGHT - _PAD, middle, rate, is_total)
            y += _SUM_PITCH
        return y

    def _money(self, cents: int, signed: bool = False) -> str:
        sign = self.bill.currency * (signed or self.template.signs)
        return f"{sign}{cents // 100:,}.{cents % 100:02}"

    def _figure(
        self, name: str, text: str, right: int, y: int, fields: Fields, bold: bool = False
    ) -> None:
        """Its `value` is a quantity, or cents, or None under a blot."""
        if name in self.bill.blots:
            box, value = self._blot(name, right, y), None
        else:
            box = self.pen.put(text, right, y, "cell", align="right", bold=bold)
            value = self.bill.figures[name]
        kind = "cell" if "line" in fields else "sum"
        self.entities.append(Entity(name, kind, box, fields | {"value": value}))

    def _blot(self, name: str, right: int, y: int) -> Box:
        shape = hashed(self.template.seed, name) % _BLOT_SHAPES
        outline = shifted(_blot_outline(shape, 26 if name.endswith("quantity") else 52), (right, y))
        colour = self.theme.accents.get(self.template.blot_ink, self.theme.ink)
        return self.canvas.polygon(outline, colour, exact=True)

    def _stamp(self, y: int) -> None:
        paid, slant = self.bill.paid, self.template.slant
        text = f"PAID {self._dated(paid)}" if paid else self.words["stamp"]
        if not text:
            return
        face, x = self.canvas.face(True, False), 220 + self.template.seed % 60
        colour = self.theme.accents[("red", "purple", "green")[self.template.seed % 3]]
        half = text_extent(text, 22, face)[0] / 2 + 18
        sin, cos = math.sin(math.radians(slant)), math.cos(math.radians(slant))
        tall = 20 + 2 * half * abs(sin) * 0.8
        corners = (-half, -tall), (half, -tall), (half, tall), (-half, tall)
        ring = [(round(x + a * cos + b * sin), round(y - a * sin + b * cos)) for a, b in corners]
        self.canvas.polygon(ring, None, colour, 3, exact=True)
        role = "stamp" if paid else STRAY
        box = self.canvas.text(text, (x, y), 22, colour, face=face, angle=slant, role=role)
        if paid:
            self.entities.append(Entity("paid_date", "date", box, {"date": str(paid)}))

"""What solutions say of invoices and forms. Their sums are checked with everyone's."""

import re
from datetime import datetime, timedelta
from decimal import Decimal

from tests.oracles.paperwork import (
    CENT,
    LABELS,
    binding_terms,
    blotted_values,
    by_id,
    lines_of,
    period,
    stand_ins,
    sums_from,
    worth,
)

from .reading import AT, claim

PAPER = "paperwork"
MONEY, DAY = r"(\d+\.\d\d)", r"(\d+ \w{3} \d{4})"


def _day(written):
    return datetime.strptime(written, "%d %b %Y").date()


def _shows(entity, money):
    return CENT * entity["value"] == Decimal(money)


@claim(PAPER, rf'"([^"]+)": (\d+) \* {MONEY}[^=]*= {MONEY}, (?:as printed|but it shows {MONEY})')
def checked_line(told, item, quantity, price, right, shown):
    line = lines_of(told)[item]
    is_read = line["quantity"]["value"] == int(quantity) and _shows(line["price"], price)
    return is_read and worth(line) == Decimal(right) and _shows(line["amount"], shown or right)


@claim(PAPER, r'(amount|price) of "([^"]+)" at @(\d+)')
def cell(told, column, item, mark):
    return told.points(mark, id=lines_of(told)[item][column]["id"])


@claim(PAPER, r"blot over [^.]*\. It is at @(\d+)")
def asked_blot(told, mark):
    return told.points(mark, id=told.params["figure"])


@claim(PAPER, rf'(?:(subtotal|final total)|(?:line|unit) (\w+) of "([^"]+)"){AT}: [^=]*= {MONEY}')
def recovered(told, total, column, item, mark, money):
    name = total.split()[-1] if total else lines_of(told)[item][column]["id"]
    return CENT * blotted_values(told)[name] == Decimal(money) and told.points(mark, id=name)


@claim(PAPER, rf"It is {MONEY}{AT}(?:, with (\d+)% off)?")
def unit_price(told, money, mark, off):
    line = lines_of(told)[told.params["item"]]
    is_read = _shows(line["price"], money) and line["off"]["value"] == int(off or 0)
    return is_read and told.points(mark, id=line["price"]["id"])


@claim(PAPER, rf"falls to {MONEY} - {MONEY}")
def refund(told, subtotal, money):
    back = worth(lines_of(told)[told.params["item"]], told.params["returned"])
    return _shows(by_id(told, "subtotal"), subtotal) and back == Decimal(money)


@claim(PAPER, rf"The (discount|tax) becomes (\d+)% of {MONEY}, or {MONEY}")
def percentage(told, name, rate, base, money):
    sums = sums_from(told, Decimal(re.search(rf"falls to [^=]*= {MONEY}", told.text)[1]))
    is_based = Decimal(base) == sums["subtotal"] - sums["discount"] * (name == "tax")
    return is_based and by_id(told, name)["rate"] == int(rate) and sums[name] == Decimal(money)


@claim(PAPER, rf"The total, {MONEY}, is (not )?over (\d+)")
def limit(told, total, denied, bound):
    is_printed = f"{int(bound):,}:" in told.of_kind("terms")[0]["text"]
    is_true = (Decimal(total) > int(bound)) != bool(denied)
    return is_printed and is_true and _shows(by_id(told, "total"), total)


@claim(PAPER, rf'The (clause|note){AT} says "([^"]+)"')
def quoted(told, what, mark, words):
    printed = binding_terms(told) if what == "clause" else by_id(told, "note")
    return printed["text"].endswith(f"{words}.") and told.points(mark, id=printed["id"])


@claim(PAPER, rf"(\w+) (?:date is|on) {DAY}{AT}")
def dated(told, event, day, mark):
    return by_id(told, f"{event}_date")["date"] == str(_day(day)) and told.points(
        mark, id=f"{event}_date"
    )


@claim(PAPER, rf"Counting (\d+) days from {DAY} gives {DAY}")
def due(told, days, start, end):
    is_counted = _day(start) + timedelta(int(days)) == _day(end)
    return is_counted and period(told)[1:] == (_day(start), int(days))


@claim(PAPER, rf'"([^"]+)" in Part (\d){AT}(?:, where "([^"]+)" is struck out)?')
def field(told, label, part, mark, struck):
    fields = (one for one in told.of_kind("field") if one["part"] == int(part))
    (one,) = (one for one in fields if one["caption"].startswith(label))
    is_asked = (
        re.match(LABELS[told.params["key"]], label) if "key" in told.params else not one["value"]
    )
    return is_asked and struck in (None, one["struck"]) and told.points(mark, id=one["id"])


@claim(PAPER, rf"It is Part (\d){AT}")
def part_of(told, part, mark):
    return told.the("part", role=told.params["role"])["part"] == int(part) and told.points(
        mark, part=int(part)
    )


@claim(PAPER, r"(?:Part 3 is marked as|it is) the same as Part (\d)")
def stand_in(told, part):
    return stand_ins(told) == {3: int(part)}


@claim(PAPER, r"It refers to Part (\d)")
def reference(told, other):
    part = told.the("part", role=told.params["role"])["part"]
    name = f"part_{stand_ins(told).get(part, part)}_{told.params['key']}"
    return by_id(told, name)["value"] == f"See Part {other}"


@claim(PAPER, r"The entry is at @(\d+)")
def entry(told, mark):
    return by_id(told, told.at(mark, "entry")["field"])["value"] == told.row["answer"]

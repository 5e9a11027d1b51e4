"""Find an invoice's total after some units of one item are returned.

Level 1 has shipping alone. Tax comes at level 2, discounts on lines at 4, and one on the whole
order at 5. Working the invoice again gives the same cent as taking the refund off its total.
"""

from fractions import Fraction

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.invoice import SUBTOTAL, TOTAL, figure_id, money
from trace_tasks_dataset.programs import Sampler, Trail, at, question
from trace_tasks_dataset.scenes.paperwork import Invoice

from ._invoices import BY_REMAINDER, LINE_COUNTS, REMAINDERS, product, random_invoice

PHRASINGS = (
    'What is the total if {returned} units of "{item}" are returned?',
    'Suppose the customer sends back {returned} units of "{item}". What is the new total?',
    'The invoice is reissued with {returned} units of "{item}" taken off. Give its final total.',
    'If {returned} units of "{item}" were cancelled, what would the invoice total come to?',
    'When we unpacked this order, {returned} units of "{item}" turned out to be damaged, and '
    "the supplier has agreed to take them off the bill. What total should the new invoice show?",
)
HELD_OUT = (
    'Recalculate the total with {returned} units of "{item}" refunded.',
    'The buyer refuses {returned} units of "{item}". State the amended total.',
)
RULE = (
    "Any discount and tax keep their rates. Any shipping charge stays as it is, and bears no tax. "
    "Round each amount, and the total, to two decimal places."
)


def program(see: Trail, invoice: Invoice, item: str, returned: int) -> Solution:
    place, old = invoice.items.index(item), invoice.sums
    back, cell = invoice.lines[place]._replace(quantity=returned), figure_id(place, "price")
    require(returned < invoice.lines[place].quantity, "too few were bought")
    new = invoice.sums_from(old[SUBTOTAL] - back.worth)
    factor = Fraction((100 - invoice.discount_rate) * (100 + invoice.tax_rate), 10000)
    by_refund = old[TOTAL] - back.worth * factor
    at_once = new[SUBTOTAL] * factor + invoice.shipping
    require(max(abs(new[TOTAL] - way) for way in (by_refund, at_once)) < 0.5, "roundings differ")

    def percentages() -> list[str]:
        net = new[SUBTOTAL] - new.get("discount", 0)
        rows = ("discount", invoice.discount_rate, new[SUBTOTAL]), ("tax", invoice.tax_rate, net)
        return [
            f"The {name} becomes {rate}% of {money(base)}, or {money(new[name])}."
            for name, rate, base in rows
            if rate
        ]

    def added() -> str:
        terms = (f"{'-' if n == 'discount' else '+'} {money(new[n])}" for n in new if n != TOTAL)
        return " ".join(terms).removeprefix("+ ")

    price = see.look('Find the unit price of "{item}".', [cell], str)
    see.tell(
        lambda: (
            f"It is {money(back.price)}{at(cell)}"
            + f", with {back.off}% off" * bool(back.off)
            + "."
        )
    )
    say = "The returned units are worth {result}."
    see.work("suppose", say, money(back.worth), [cell], how=lambda: product(back))
    say, rest = "The subtotal falls to {result}.", money(new[SUBTOTAL])
    see.work(
        "compute",
        say,
        rest,
        [SUBTOTAL],
        how=lambda: f"{money(old[SUBTOTAL])} - {money(back.worth)}",
    )
    see.tell(percentages)
    return price.answer("compute", "The new total is {result}.", money(new[TOTAL]), how=added)


TASK = question(
    name="pages_invoice_total_after_return",
    scene=Invoice,
    program=program,
    sampler=Sampler(random_invoice),
    operands={"item": lambda invoice: invoice.items, "returned": lambda invoice: range(2, 6)},
    answers=REMAINDERS,
    groups=BY_REMAINDER,
    answer_type="number",
    annotation_type="bbox",
    marks='the printed unit price of "{item}"',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=LINE_COUNTS,
)

"""What the tasks on invoices share."""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.models.invoice import Line, money
from trace_tasks_dataset.models.invoice_priors import random_bill
from trace_tasks_dataset.programs import Groups, Setting
from trace_tasks_dataset.scenes.paperwork import Invoice

LINE_COUNTS = {"line_count": by_level((4, 5), (5, 6), (6, 7), (7, 8), (8, 9))}

# Dealing by size would tie the answer to the goods, which the question names.
BY_REMAINDER = Groups(
    lambda invoice, answer: int(str(answer).partition(".")[0]) % 4, ("48.75", "1260.45", "7.25")
)
REMAINDERS = by_level(*[span(0, 3)] * 5)


def random_invoice(rng: Rng, setting: Setting) -> Invoice:
    return random_bill(rng, Invoice, setting.level, setting["line_count"])


def less(line: Line, sign: str = "*") -> str:
    """The factor for a line's discount, if it has one."""
    return f" {sign} {money(100 - line.off)}" * bool(line.off)


def product(line: Line) -> str:
    return f"{line.quantity} * {money(line.price)}{less(line)}"

"""Work out a figure of an invoice that lies under a blot.

Several figures are blotted, and the rest fix them all. `steps` is how many must be worked out, the
asked one included: a unit price may need its line's amount, which may need the subtotal, which
follows from the total.
"""

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.invoice import money
from trace_tasks_dataset.models.invoice_blots import Equation, recovery
from trace_tasks_dataset.models.invoice_priors import with_blots
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.paperwork import Invoice

from ._invoices import BY_REMAINDER, LINE_COUNTS, REMAINDERS, less, product, random_invoice

PHRASINGS = (
    "What is {what}, under its blot?",
    "A blot hides {what} on this invoice. Work it out from the figures that can be read.",
    "Recover {what}, which is blotted out.",
    "Some figures on the invoice are covered by blots. What was printed as {what}?",
    "Something got spilled on this invoice, and I still have to enter it into our books today. "
    "Can you tell me what {what} must be?",
)
HELD_OUT = (
    "Deduce {what}, now obscured.",
    "The bill has been stained in several places. Reconstruct {what} from what remains legible.",
)
RULE = "The invoice's arithmetic is correct. Give the figure to two decimal places."


def called(invoice: Invoice, figure: str) -> str:
    if figure in invoice.sums:
        return "the subtotal" if figure == "subtotal" else "the invoice's final total"
    _, line, column = figure.split("_")
    column = {"price": "unit price", "amount": "line amount"}.get(column, column)
    return f'the {column} of "{invoice.items[int(line) - 1]}"'


def method(equation: Equation) -> str:
    if equation[0].endswith("quantity"):
        return "A line's amount follows from its quantity and unit price"
    if equation[-1] == "subtotal":
        return "The lines add up to the subtotal"
    return "The figures under the table add up to the total"


def worked(invoice: Invoice, figure: str, equation: Equation) -> str:
    """The equation, solved for the figure."""
    if equation[0].endswith("quantity"):
        line = invoice.lines[int(figure.split("_")[1]) - 1]
        divided = f"{money(line.amount)} / {line.quantity}{less(line, '/')}"
        return divided if figure.endswith("price") else product(line)
    *parts, whole = equation
    forward = figure == whole
    terms = [] if forward else [f"+ {money(invoice.figures[whole])}"]
    for name in (name for name in parts if name != figure):
        terms.append(
            f"{'+' if forward != (name == 'discount') else '-'} {money(invoice.figures[name])}"
        )
    return " ".join(terms).removeprefix("+ ")


def program(see: Trail, invoice: Invoice, figure: str) -> Solution:
    *before, (_, last) = recovery(invoice)[figure]
    blot = see.look("Find the blot over {what}.", [figure], str)
    see.tell(lambda: f"It is{at(figure, needed=True)}.")

    def found(name: str, equation: Equation) -> str:
        sum_ = f"{worked(invoice, name, equation)} = {money(invoice.figures[name])}"
        figure = f"{called(invoice, name)}{at(name)}"
        return f"{method(equation)}, which gives {figure}: {sum_}."

    if before:
        hidden = [name for name, _ in before]
        see.work(
            "compute", "Work out the other blotted figures that it needs.", len(before), hidden
        )
        see.tell(lambda: [found(*step) for step in before])
    see.work("look", "Find the sum that holds it.", None)
    see.tell(lambda: f"{method(last)}.")
    value, say = money(invoice.figures[figure]), "<So|Therefore> {what} is {result}."
    return blot.answer("compute", say, value, how=lambda: worked(invoice, figure, last))


def prior(rng: Rng, setting: Setting) -> Invoice:
    return with_blots(rng, random_invoice(rng, setting), setting["blot_count"])


TASK = question(
    name="pages_invoice_blotted_figure",
    scene=Invoice,
    program=program,
    sampler=Sampler(prior, lambda rng, old: with_blots(rng, old, len(old.blots)), 6, passes=2),
    operands={"figure": lambda invoice: [b for b in invoice.blots if not b.endswith("quantity")]},
    facts=lambda invoice, figure: {"steps": len(recovery(invoice)[figure])},
    found=["steps"],
    words=lambda invoice, figure: {"what": called(invoice, figure)},
    answers=REMAINDERS,
    groups=BY_REMAINDER,
    answer_type="number",
    annotation_type="bbox",
    marks="the blot that hides {what}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=LINE_COUNTS
    | {
        "blot_count": by_level((3,), (4,), (4,), (5,), (5, 6)),
        "steps": by_level((1,), (1, 2), (2,), (2, 3), (3, 4, 5)),
    },
)

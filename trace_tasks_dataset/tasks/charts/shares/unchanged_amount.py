"""Name the part whose amount is the same in two charts with different totals, or say that none is.

A part that keeps its percentage does not keep its amount.
"""

from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.shares_priors import with_a_steady_part
from trace_tasks_dataset.programs import Sampler, Setting, Trail, by_place, question
from trace_tasks_dataset.scenes.shares import Shares

from . import _reading as reading

PHRASINGS = (
    'Which category has the same amount in "{start}" and "{end}"?',
    'Whose amount is unchanged from "{start}" to "{end}"?',
    'Convert the shares to amounts. Which category stayed the same from "{start}" to "{end}"?',
    'Name the category whose actual amount did not change from "{start}" to "{end}".',
    'A colleague says that, although the total moved from "{start}" to "{end}", one category kept '
    "the same amount. Which category would that be, if any?",
)
HELD_OUT = (
    'Identify the segment that stands for equal amounts in "{start}" and "{end}".',
    'A ledger shows an unchanged amount for a segment from "{start}" to "{end}". State its name.',
)
NONE = "none"


def program(see: Trail, report: Shares) -> Solution:
    parts, (old, new) = reading.read_both(see, report)
    steady = parts.where(
        "Keep the parts whose two amounts are equal.",
        lambda k: old.amount(k) == new.amount(k),
        "compute",
        lambda k: reading.amounts(report, k),
    )
    if not steady:
        return steady.answer("name", "Every amount changed, so the answer is {result}.", NONE)
    return steady.answer("name", 'The steady one is "{result}".', report.parts[steady.only()])


def prior(rng: Rng, setting: Setting) -> Shares:
    level = setting.level
    return reading.titled(rng, with_a_steady_part(rng, level, *reading.wholes(rng, level, 2)))


TASK = question(
    name="charts_unchanged_amount",
    scene=Shares,
    program=program,
    sampler=Sampler(prior),
    words=reading.both_charts,
    answers={level: span(0, parts) for level, parts in reading.PARTS.items()},
    groups=by_place(lambda report: (*report.parts, NONE), ("Copper", "Lentils", "Karate")),
    answer_type="text",
    may_mark_nothing=True,
    annotation_type="point_set",
    marks=reading.LABEL + " of that category in each chart",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f'{reading.EXACT} If every amount changed, answer "{NONE}".',
)

"""Read a named instrument, whose divisions must be worked out from its numbers.

Thermometers may start below zero from level 2. Level 3 adds awkward divisions and other scales that
do not start at zero, level 4 multipliers, and level 5 scales that run backwards.
The quarters of the scale are dealt evenly.
"""

from fractions import Fraction

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Answer, Solution
from trace_tasks_dataset.models.instrument_priors import mixed_gauges
from trace_tasks_dataset.models.scale import decimal
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Things, Trail, question
from trace_tasks_dataset.scenes.instruments import Bench

from ._reading import EXAMPLES, FOUR_GROUPS, INDICATOR, called, conventions, read

PHRASINGS = (
    "What is the reading on {instrument}, in {unit}?",
    "Read {instrument} in {unit}.",
    "In {unit}, what value does {instrument} show?",
    "Work out what each division is worth on {instrument}, and give its reading in {unit}.",
    "I am filling in the log for today's round, and {instrument} is hard to see from here. What "
    "does it read, in {unit}?",
)
HELD_OUT = (
    "State, in {unit}, the value indicated by {instrument}.",
    "A technician records {instrument} in {unit}. Which figure goes into the notebook?",
)


def program(see: Trail, bench: Bench, instrument: str) -> Solution:
    gauge, reading = read(see, bench, instrument, "instrument")
    require(sum(one.reading == gauge.reading for one in bench.gauges) == 1, "two readings agree")
    say, marked = (
        "In {unit}, <the reading is|it reads> {result}.",
        Things(see, [gauge.indicator], str),
    )
    return marked.answer("compute", say, decimal(reading.value), how=lambda: reading.how)


def quarter(bench: Bench, answer: Answer) -> int:
    gauge = next(gauge for gauge in bench.gauges if gauge.reading == Fraction(answer))
    return 4 * gauge.tick // gauge.scale.divisions


def prior(rng: Rng, setting: Setting) -> Bench:
    return Bench(mixed_gauges(rng, setting.level, setting["instrument_count"]))


def words(bench: Bench, instrument: str) -> dict[str, str]:
    unit = bench.named(instrument).unit
    return {"instrument": called(instrument), "unit": unit, "conventions": conventions(bench)}


TASK = question(
    name="physics_instrument_reading",
    scene=Bench,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"instrument": lambda bench: bench.labels},
    words=words,
    answers=FOUR_GROUPS,
    groups=Groups(quarter, EXAMPLES),
    answer_type="number",
    annotation_type="point_set",
    marks=INDICATOR + " of {instrument}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="The reading falls on a tick: give it without rounding.{conventions}",
    knobs={"instrument_count": by_level((1, 2), (3,), (3,), (3,), (3,))},
)

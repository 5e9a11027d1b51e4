"""Give the change from one instrument's reading to another's, with its sign.

They measure one quantity, each on a scale of its own, and from level 4 their units may differ.
"""

from bisect import bisect
from fractions import Fraction

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Answer, Solution
from trace_tasks_dataset.models.instrument_priors import like_gauges
from trace_tasks_dataset.models.scale import decimal
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Things, Trail, question
from trace_tasks_dataset.scenes.instruments import Bench

from ._reading import FOUR_GROUPS, INDICATOR, called, conventions, read

PHRASINGS = (
    "By how much does the reading change from {start} to {end}, in {unit}?",
    "Change from {start} to {end}, in {unit}?",
    "Subtract the reading of {start} from that of {end}. What is the result in {unit}?",
    "In {unit}, what is the reading of {end} minus the reading of {start}?",
    "I took one measurement with {start} and then, some time afterwards, a new one with {end}. By "
    "how much had the value changed, in {unit}?",
)
HELD_OUT = (
    "State, in {unit}, the signed step from the value on {start} to the value on {end}.",
    "A report takes {start} as its baseline. What deviation does it list for {end}, in {unit}?",
)
RULE = "Each reading falls on a tick. The answer is negative if {end} reads lower.{conventions}"


def measured(see: Trail, bench: Bench, label: str, slot: str) -> Fraction:
    gauge, reading = read(see, bench, label, slot)
    see.tell(lambda: f"So {called(gauge.label)} reads {reading} {gauge.unit}.")
    if gauge.worth == 1:
        return reading.value
    say, converted = f"Convert the reading of {{{slot}}} to {{unit}}.", reading.times(gauge.worth)
    value = see.work("transform", say, converted.value, unworked=reading.value)
    see.tell(lambda: f"For {called(gauge.label)} that is {converted}.")
    return value


def program(see: Trail, bench: Bench, start: str, end: str) -> Solution:
    require(start != end, "one instrument")
    first, last = measured(see, bench, start, "start"), measured(see, bench, end, "end")
    require(first != last, "no change")
    how = f"{decimal(last)} {'-' if first >= 0 else '+'} {decimal(abs(first))}"
    marked = Things(see, [bench.named(label).indicator for label in (start, end)], str)
    say = "In {unit}, the change is {result}."
    return marked.answer("compute", say, decimal(last - first), how=lambda: how)


def way_and_size(bench: Bench, answer: Answer) -> int:
    """A fall or a rise, of more or less than a quarter of the widest scale."""
    widest = max(gauge.scale.span * gauge.multiplier * gauge.worth for gauge in bench.gauges)
    return bisect((-1, 0, 1), 4 * Fraction(answer) / widest)


def prior(rng: Rng, setting: Setting) -> Bench:
    return Bench(like_gauges(rng, setting.level, setting["instrument_count"]))


def words(bench: Bench, start: str, end: str) -> dict[str, str]:
    small, *_, large = sorted(bench.gauges, key=lambda gauge: gauge.worth)
    rate = f" Take 1 {large.unit} as {large.worth} {small.unit}." * (large.worth > 1)
    names = {"start": called(start), "end": called(end)}
    return names | {"unit": small.unit, "conventions": conventions(bench) + rate}


TASK = question(
    name="physics_reading_change",
    scene=Bench,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"start": lambda bench: bench.labels, "end": lambda bench: bench.labels},
    words=words,
    answers=FOUR_GROUPS,
    groups=Groups(way_and_size, ("-12", "3.5", "-0.8", "45")),
    answer_type="number",
    annotation_type="point_set",
    marks=INDICATOR + " on both {start} and {end}",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"instrument_count": by_level((2,), (3,), (3,), (3,), (3,))},
)

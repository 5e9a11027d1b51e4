"""Read a meter with several rows of numbers on the range that its knob selects.

From level 2 a range may be a power of ten away from its row, and from level 4 in a smaller unit
than the one that is asked for. The quarters of the scale are dealt evenly.
"""

from fractions import Fraction

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.instrument_priors import ranged_face
from trace_tasks_dataset.models.scale import decimal
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Things, Trail, at, question
from trace_tasks_dataset.scenes.instruments import Multimeter

from ._reading import EXAMPLES, FOUR_GROUPS, counted, division, standing

PHRASINGS = (
    "What does the meter read on the selected range, in {unit}?",
    "Meter reading in {unit}?",
    "Check the knob, then read the needle. What is the measured value in {unit}?",
    "In {unit}, what value is this meter measuring at its present setting?",
    "I wired in this old meter and turned the knob as you see it, but the rows of numbers confuse "
    "me. What is it telling me, in {unit}?",
)
HELD_OUT = (
    "State, in {unit}, the quantity indicated for the chosen range.",
    "An electrician takes a measurement with this meter. State her result in {unit}.",
)
RULE = (
    "The knob points at the value of a full-scale deflection. The needle is on a tick: give the "
    "value without rounding."
)


def program(see: Trail, meter: Multimeter) -> Solution:
    chosen, unturned = meter.ranges[meter.selected], meter.ranges[len(meter.ranges) // 2]
    chosen = see.work("look", "Read the knob.", chosen, ["knob"], unworked=unturned)
    see.tell(lambda: f"Its tip{at('knob')} points at {chosen.text}.")
    row = meter.rows[chosen.row]
    see.work("compare", "Find the row of numbers that suits this range.", decimal(row.span))
    see.tell(lambda: f"It is the one that ends in {decimal(row.span)}.")
    reading = on_row = counted(row, meter.tick, division(see, row, "that row"))
    see.work("measure", "See where the needle stands.", meter.tick, ["needle"])
    see.tell(lambda: f"Its tip{standing(row, meter.tick, 'needle')}.")
    full = chosen.size * chosen.worth
    if full != row.span:
        say, factor = "Work out the factor from that row to the range.", full / row.span
        reading = on_row.times(see.work("compute", say, factor, unworked=Fraction(1)))
        see.tell(lambda: f"The row gives {on_row}, and full scale is {decimal(full)} {meter.unit}.")
        see.tell(
            lambda: f"The factor is {decimal(full)} / {decimal(row.span)} = {decimal(factor)}."
        )
    say, marked = "In {unit}, the meter reads {result}.", Things(see, ["knob", "needle"], str)
    return marked.answer("compute", say, decimal(reading.value), how=lambda: reading.how)


def prior(rng: Rng, setting: Setting) -> Multimeter:
    unit, rows, ranges = ranged_face(rng, setting.level, setting["range_count"])
    tick = rng.between(1, rows[0].divisions - 1)
    return Multimeter(unit, rows, ranges, rng.below(len(ranges)), tick)


TASK = question(
    name="physics_meter_range",
    scene=Multimeter,
    program=program,
    sampler=Sampler(prior),
    facts=lambda meter: {"unit": meter.unit},
    words=lambda meter: {"unit": meter.unit},
    answers=FOUR_GROUPS,
    groups=Groups(lambda meter, answer: 4 * meter.tick // meter.divisions, EXAMPLES),
    answer_type="number",
    annotation_type="point_set",
    marks="the tip of the needle, and the tip of the knob's arrow",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"range_count": by_level((3,), (4, 5), (5, 6), (6, 7), (7, 8))},
)

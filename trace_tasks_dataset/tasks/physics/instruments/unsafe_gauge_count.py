"""Count the gauges whose readings are outside the safe range that is printed under each.

No band is painted on a face. Every reading is 1 to 5 divisions from a limit, and from level 3 at
most 3; in a twin it may be further. From level 4 a range may be given as a value and a tolerance.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.instrument import Gauge
from trace_tasks_dataset.models.instrument_priors import banded_gauges
from trace_tasks_dataset.models.scale import decimal
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.instruments import Bench

from ._reading import called, conventions, counted, standing

PHRASINGS = (
    "How many gauges read outside their safe range?",
    "Count the unsafe gauges.",
    "Compare each gauge with its printed limits. How many are outside them?",
    "An alarm sounds for each gauge that is outside its safe range. How many alarms sound?",
    "I am taking over the shift and must report every gauge on this panel that is outside its safe "
    "range. How many do I have to report?",
)
HELD_OUT = (
    "State the number of readings that violate their stated limits.",
    "An inspector tags each gauge that is out of tolerance. Give the number of tags.",
)
RULE = "Each gauge's safe range is printed under it, and no reading is on a limit.{conventions}"
COUNTS = by_level(3, 4, 4, 5, 6)


def reading(gauge: Gauge) -> str:
    scale = gauge.scale
    value = counted(scale, gauge.tick, scale.division)
    whole = f", and with the multiplier {value.times(gauge.multiplier)}" * (gauge.multiplier > 1)
    return (
        f"On {called(gauge.label)} a division is {decimal(scale.division)}, and the "
        f"pointer{standing(scale, gauge.tick, gauge.indicator)}: that is {value}{whole}."
    )


def verdict(gauge: Gauge) -> str:
    assert gauge.band
    value, low, high = (decimal(gauge.value(tick)) for tick in (gauge.tick, *gauge.band[:2]))
    given = ", which is the printed centre less and plus its tolerance" * gauge.band.as_tolerance
    side = "inside" if gauge.is_safe else "outside"
    return f"For {called(gauge.label)}, {value} is {side} {low} to {high}{given}."


def program(see: Trail, bench: Bench) -> Solution:
    say = "Read each gauge."
    gauges = see.look(
        say, bench.gauges, lambda g: g.indicator, "measure", lambda g: called(g.label)
    )
    see.tell(map, reading, gauges)
    say = "Keep those outside their safe range."
    return gauges.where(say, lambda gauge: not gauge.is_safe, "compare", verdict).count()


def prior(rng: Rng, setting: Setting) -> Bench:
    return Bench(banded_gauges(rng, setting.level, COUNTS[setting.level]))


TASK = question(
    name="physics_unsafe_gauges",
    scene=Bench,
    program=program,
    sampler=Sampler(prior),
    words=lambda bench: {"conventions": conventions(bench)},
    answers={level: span(0, count) for level, count in COUNTS.items()},
    annotation_type="point_set",
    marks="the tip of the pointer of each gauge that is outside its safe range",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)

"""Measure a named thing that lies along a ruler and does not start at zero.

From level 3 the ruler is broken, from level 4 it has awkward divisions, and at level 5 its numbers
may rise to the left.
"""

from bisect import bisect
from fractions import Fraction

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Answer, Solution
from trace_tasks_dataset.models.instrument_priors import random_items, random_ruler
from trace_tasks_dataset.models.scale import decimal
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Things, Trail, question
from trace_tasks_dataset.scenes.instruments import Ruler

from ._reading import FOUR_GROUPS, counted, division, standing

PHRASINGS = (
    "How long is the {item}, in {unit}?",
    "Length of the {item} in {unit}?",
    "Use the ruler to measure the {item}. What is its length in {unit}?",
    "In {unit}, what length does the ruler give for the {item}?",
    "I laid a handful of things beside my ruler and forgot to align them with zero. Can you still "
    "tell me how long the {item} is, in {unit}?",
)
HELD_OUT = (
    "State the measured length of the {item} in {unit}.",
    "A parts list needs the size of the {item} from tip to tip, in {unit}. Which figure goes in?",
)
RULE = (
    "Dashed lines lead from its two ends to ticks of the ruler. Give the length without rounding."
)


def program(see: Trail, ruler: Ruler, item: str) -> Solution:
    named, scale = ruler.items[ruler.names.index(item)], ruler.scale
    found = see.work("look", "Find the {item}.", named, named.ends, unworked=ruler.items[0])
    worth, (near, far) = division(see, scale, "the ruler"), found.ends
    low, high = (counted(scale, tick, worth) for tick in (found.start, found.end))
    say = "Read the ruler at the end with the smaller value."
    start = see.work("measure", say, low.value, [near], unworked=scale.low)
    see.tell(lambda: f"That end{standing(scale, found.start, near)}, so it reads {low}.")
    see.work("measure", "Read it at the other end.", high.value, [far])
    see.tell(lambda: f"That end{standing(scale, found.end, far)}, so it reads {high}.")
    say, how = "In {unit}, its length is {result}.", f"{decimal(high.value)} - {decimal(start)}"
    ends = Things(see, found.ends, str)
    return ends.answer("compute", say, decimal(high.value - start), how=lambda: how)


def share_of_ruler(ruler: Ruler, answer: Answer) -> int:
    return bisect((35, 50, 65), 100 * Fraction(answer) / ruler.scale.span)


def prior(rng: Rng, setting: Setting) -> Ruler:
    unit, scale = random_ruler(rng, setting.level)
    items = random_items(rng, scale.divisions, setting["item_count"])
    ruler = Ruler(unit, scale, items, setting.level == 5 and rng.chance(0.6))
    require(ruler.is_legal, "two ends are too close")
    return ruler


TASK = question(
    name="physics_ruler_length",
    scene=Ruler,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"item": lambda ruler: ruler.names},
    words=lambda ruler, item: {"unit": ruler.unit},
    answers=FOUR_GROUPS,
    groups=Groups(share_of_ruler, ("4.7", "2.25", "6", "38")),
    answer_type="number",
    annotation_type="point_set",
    marks="each of the two ends of the {item}",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"item_count": by_level((1, 2), (3,), (3,), (3, 4), (4,))},
)

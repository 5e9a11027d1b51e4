"""Find a lettered weight of a balanced mobile from the one that is given.

It takes the balance of at least two bars. At levels 4 and 5 some bars carry a third, given weight,
so that ratios alone will not do.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.machine_mobile import random_mobile
from trace_tasks_dataset.models.machine_units import GRAMS, KILOGRAMS, NEWTONS, OUNCES
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.machines import Mobile
from trace_tasks_dataset.scenes.machines.mobile import ROOM

from ._bars import downwards, upwards
from ._loads import by_amount, words

PHRASINGS = (
    "How heavy is {weight}, in {unit}?",
    "Every bar of this mobile is level. Find weight {weight}, in {unit}.",
    "How many {unit} must {weight} be for the whole mobile to balance?",
    "Work from bar to bar to find the size of weight {weight}, in {unit}.",
    "I'm making a hanging mobile from this plan, and every bar has to come out level. How heavy "
    "should the piece marked {weight} be, in {unit}?",
)
HELD_OUT = (
    "Determine {weight} in {unit}.",
    "A sculptor has balanced this mobile perfectly. State, in {unit}, how heavy piece {weight} is.",
)
RULE = (
    "Each bar balances about its pivot, the dot where it is hung, and bars and strings have no "
    "weight. Ticks on a bar are evenly spaced, and a number above a bar is that stretch's length."
)
EXTRAS = by_level(0, 0, 0, 2, 3)


def program(see: Trail, mobile: Mobile, weight: str) -> Solution:
    totals, scale = mobile.totals, mobile.unit.scale
    up, down = mobile.above(mobile.start), mobile.above(mobile.place(weight))
    top = next(bar for bar in up if bar in down)
    up, down = up[: up.index(top)], down[: down.index(top)][::-1]
    route = [*up[1:], top, *down[:-1]]
    require(len(route) > 1, "one bar is enough")
    say = "Follow the strings to {weight} from the given weight at the end of a bar."
    bars = see.look(say, route, "piece_{}".format, "trace")
    say, given = "Work out what balances that weight, bar by bar.", totals[up[0]] * scale
    amount = see.work("compute", say, totals[down[0]] * scale, unworked=given)
    see.tell(upwards, mobile, up)
    if len(down) > 1:
        say, share = (
            "Split that among what hangs there.",
            amount * totals[down[-1]] // totals[down[0]],
        )
        amount = see.work("compute", say, share, unworked=amount)
        see.tell(downwards, mobile, down[1:])
    return bars.answer(
        "name", "<So {weight}, in {unit}, is|In {unit}, {weight} is> {result}.", amount
    )


def prior(rng: Rng, setting: Setting) -> Mobile:
    unit = rng.choice((*GRAMS, *NEWTONS[:1], KILOGRAMS, OUNCES))
    mobile = random_mobile(rng, Mobile, unit, setting["bar_count"], EXTRAS[setting.level])
    require(mobile.fits(*ROOM[setting.level]), "the bars are in each other's way")
    return mobile


TASK = question(
    name="physics_mobile_weight",
    scene=Mobile,
    program=program,
    sampler=Sampler(prior, passes=2),
    operands={"weight": lambda mobile: mobile.names},
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=by_amount((1, 5, 9, 16, 100)),
    annotation_type="point_set",
    marks="the pivot of each bar whose balance is needed to find {weight}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    words=words,
    knobs={"bar_count": by_level((3,), (4,), (5,), (5, 6), (6, 7))},
    example_marks=lambda answer: 3,
)

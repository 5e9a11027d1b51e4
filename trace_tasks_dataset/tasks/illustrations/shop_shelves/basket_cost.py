"""Add up the cost of a shopping list, with the offers on the tags.

The list has two products at level 1 and eight at level 5. Offers begin at level 2.
"""

from bisect import bisect
from dataclasses import replace

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.invoice import money
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.shop_shelves import Shelves, tag_id

from . import _shop as shops

PHRASINGS = (
    "What does the list cost?",
    "How much will you pay for everything on the shopping list?",
    "Work out the total at the till for this shopping list.",
    "Buy what the list says. What is the bill?",
    "I have been sent to the shop with this list, and I would like to have the money counted out "
    "when I get to the till. What will it all come to?",
)
HELD_OUT = (
    "State the amount payable for the listed goods.",
    "A caterer orders the listed goods at shelf prices. Report the invoice total.",
)
RULE = (
    f"{shops.TAGS} Offers apply: a percentage comes off the printed price, and a bundle offer "
    f"holds for each full bundle. {shops.BUNDLES} There is enough stock in the storeroom."
)
_COST_A_LINE = (5.5, 7, 8.5)


def program(see: Trail, shop: Shelves) -> Solution:
    wanted = dict(shop.basket)
    tags = see.look("Find the tag of each product on the list.", wanted, tag_id, name=str)
    costs = [shop.named[name].cost(count) for name, count in wanted.items()]
    see.work("compute", "Work out what each line costs, with its offer.", None)
    see.tell(
        lambda: [
            f"{shops.priced(shop.named[name])}, so buying {count} costs {money(cost)}."
            for (name, count), cost in zip(wanted.items(), costs, strict=True)
        ]
    )
    total = money(sum(costs))
    return tags.answer(
        "compute", "The total is {result}.", total, how=lambda: summed(map(money, costs))
    )


def prior(rng: Rng, setting: Setting) -> Shelves:
    shop = shops.prior(rng, setting)
    names = rng.sample(shop.named, setting["list_length"])
    return replace(shop, basket=tuple((name, rng.between(1, 5)) for name in names))


def dearness(shop: Shelves, total: Answer) -> int:
    return bisect(_COST_A_LINE, float(total) / len(shop.basket))


TASK = question(
    name="illustrations_basket_cost",
    scene=Shelves,
    program=program,
    sampler=Sampler(prior),
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=Groups(dearness, ("12.45", "31.08", "7.6")),
    answer_type="number",
    annotation_type="bbox_set",
    marks="the tag, with any offer, of each product on the list",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=shops.KNOBS | {"list_length": by_level((2,), (3,), (4, 5), (6, 7), (8,))},
)

"""Rank the products of one shelf by their price for a kilogram or a litre.

Sizes differ and offers count, so the lowest price on a tag need not be the best value. The product
that is asked for is 2% or more from the next in rank.
"""

import math

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.shop_shelves import Shelves, tag_id

from . import _shop as shops

PHRASINGS = (
    "On the {where}, what is {ranked} per {unit}?",
    "Which product on the {where} has the {ranked} price per {unit}?",
    "Compare the prices per {unit} along the {where}. Which product's is the {ranked}?",
    "Name the product of the {where} whose cost per {unit} is the {ranked}.",
    "These packs all come in odd sizes, and I want to know what I am really paying. Of the "
    "products on the {where}, which has the {ranked} price per {unit}?",
)
HELD_OUT = (
    "Identify the line with the {ranked} tariff per {unit} on the {where}.",
    "A consumer group surveys the {where}. Report the item with the {ranked} rate per {unit}.",
)
RULE = f"{shops.TAGS} Take every offer in full, as if you bought whole bundles. {shops.BUNDLES}"


def program(see: Trail, shop: Shelves, shelf: int, rank: int) -> Solution:
    def rated(name: str) -> str:
        unit = words(shop, shelf, rank)["unit"]
        return f"{shops.priced(sections[name])}, or {rates[name] / 100:.2f} per {unit}."

    sections = {section.name: section for section in shop.shelf(shelf)}
    tags = see.look("Find the tags of the {where}.", sections, tag_id, name=str)
    rates = {name: float(section.cents_a_kilo) for name, section in sections.items()}
    printed = {name: float(section.cents) for name, section in sections.items()}
    costs = see.work("compute", "Work out each price per {unit}.", rates, unworked=printed)
    see.tell(map, rated, rates)
    picked = tags.pick("Find the {ranked}.", lambda name: -math.log(costs[name]), rank, 0.02)
    return picked.answer("name", "It is {result}.", picked.only())


def words(shop: Shelves, shelf: int, rank: int) -> dict[str, str]:
    return {
        "where": f"{ORDINALS[shelf]} shelf from the top" if shelf > 1 else "top shelf",
        "ranked": f"{ORDINALS[rank]} " * (rank > 1) + "lowest",
        "unit": "kilogram" if shop.shelf(shelf)[0].unit == "g" else "litre",
    }


TASK = question(
    name="illustrations_unit_price",
    scene=Shelves,
    program=program,
    sampler=Sampler(shops.prior),
    operands={"shelf": lambda shop: span(1, shop.rows), "rank": lambda shop: span(1, 4)},
    words=words,
    answers=shops.EACH_COLUMN,
    groups=shops.BY_COLUMN,
    answer_type="text",
    annotation_type="bbox",
    marks="the tag of that product, with any offer",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=shops.KNOBS | {"rank": by_level((1,), (1, 2), (1, 2), (2, 3), (3, 4))},
)

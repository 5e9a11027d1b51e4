"""Count the empty places of the products that are dearer, or cheaper, than a given price."""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.invoice import money
from trace_tasks_dataset.programs import Sampler, Trail, at, question
from trace_tasks_dataset.scenes.shop_shelves import Shelves, place_id, tag_id

from . import _shop as shops

PHRASINGS = (
    "How many gaps among products priced {compared} {price}?",
    "How many more items would fill the sections of the products priced {compared} {price}?",
    "Take the products priced {compared} {price}. Count their vacant places.",
    "What is the total number of gaps in the sections that are priced {compared} {price}?",
    "I am on the night shift, and my manager wants me to restock just the products priced "
    "{compared} {price}. How many items should I bring from the storeroom?",
)
HELD_OUT = (
    "State the shortfall in units across all lines priced {compared} {price}.",
    "A supplier refills whatever is priced {compared} {price}. Tally the units to deliver.",
)
RULE = (
    f"{shops.TAGS} Go by the printed price, whatever the offer. "
    "A full section holds {full} items."
)


def program(see: Trail, shop: Shelves, cents: int, sign: int) -> Solution:
    sections = shop.named
    kept = see.look("Read the price tags.", sections, tag_id, name=str).where(
        "Keep the products priced {compared} {price}.",
        lambda name: sign * (sections[name].cents - cents) > 0,
    )
    kept.listed(lambda name: f"{name}{at(tag_id(name))} for {money(sections[name].cents)}")
    places = [
        (name, k) for name in kept for k, pack in enumerate(sections[name].places) if not pack
    ]
    gaps = see.look("Find their gaps.", places, lambda gap: place_id(*gap), "filter")
    return gaps.listed(lambda gap: f"one of {gap[0]}").count()


def words(shop: Shelves, cents: int, sign: int) -> dict[str, str]:
    compared, full = "above" if sign > 0 else "below", len(shop.sections[0].places)
    return {"price": money(cents), "compared": compared, "full": str(full)}


def splitting_prices(shop: Shelves) -> list[int]:
    """Round ones, with two products or more on each side and none on them."""
    prices = sorted(section.cents for section in shop.sections)
    return [c for c in range(25, prices[-2], 25) if c > prices[1] and c not in prices]


TASK = question(
    name="illustrations_empty_places",
    scene=Shelves,
    program=program,
    sampler=Sampler(shops.prior, spread=3, each_operand=True),
    operands={"cents": splitting_prices},
    queries={"above": {"sign": 1}, "below": {"sign": -1}},
    words=words,
    answers=by_level(span(1, 7), span(2, 11), span(4, 19), span(7, 30), span(12, 41)),
    buckets=10,
    annotation_type="point_set",
    marks="each vacant place that you count",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=shops.KNOBS | {"cents": tuple(range(175, 351, 25))},
)

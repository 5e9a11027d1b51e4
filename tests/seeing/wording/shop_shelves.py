"""Readers of the questions about shop shelves."""

from tests.oracles.shop_shelves import places, shelf

from .text import NAME, RANK, RANKS, Reading, agreed

SPOKEN_AS = {("illustrations_empty_places", "sign"): ()}
_BUNDLES = '"3 for 2" is three items for the price of two'


def _tags(words):
    words.rule.says("each tag belongs to the section just above it")


def illustrations_basket_cost(words, scene):
    _tags(words)
    words.question.says("list|listed", "cost|pay|total|bill|come to|payable")
    words.rule.says("a percentage comes off the printed price", "holds for each full bundle")
    words.rule.says(_BUNDLES)
    words.marks.says("the tag, with any offer, of each product on the list")
    return Reading()


def illustrations_unit_price(words, scene):
    _tags(words)
    words.rule.says("take every offer in full", _BUNDLES)
    words.marks.says("the tag of that product, with any offer")
    where = agreed(words.question.all(f"the (?:top shelf|{RANK} shelf from the top)"))
    ranked = agreed(words.question.all(f"(?:{RANK} )?lowest"))
    number, rank = (RANKS[found[0]] if found else 1 for found in (where, ranked))
    is_weighed = any(tag["size"].endswith("g") for tag in shelf(scene, number))
    words.question.says("per kilogram" if is_weighed else "per litre")
    return Reading({"shelf": number, "rank": rank})


def illustrations_empty_places(words, scene):
    _tags(words)
    words.question.idioms("how many", "more items would fill")
    full = words.rule.one(
        r"go by the printed price, whatever the offer\. a full section holds (\d) items"
    )
    assert {len(places(scene, tag)) for tag in scene.of_kind("tag")} == {int(full)}
    words.marks.says("each vacant place that you count")
    side, whole, cents = words.question.one(r"priced (above|below) (\d+)\.(\d\d)")
    return Reading({"cents": int(whole + cents)}, side)


def illustrations_shelf_neighbour(words, scene):
    _tags(words)
    words.marks.says("the tag of the product that you reach")
    across, hand, down, way = words.question.one(
        r"(\d) sections? (left|right) and (\d) (?:shelf|shelves) (up|down)"
    )
    return Reading(
        {
            "product": words.question.one(NAME),
            "across": int(across) * (1 if hand == "right" else -1),
            "down": int(down) * (1 if way == "down" else -1),
            "dearest": words.question.has("the highest printed price on the shelf of"),
        }
    )


def illustrations_misplaced_item(words, scene):
    _tags(words)
    words.question.says("out of place|wrong|stray|misplaced")
    words.rule.says("all items of one product look alike, and unlike those of any other")
    words.marks.says("the item that is out of place")
    return Reading()

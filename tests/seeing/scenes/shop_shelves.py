"""Reads each tag, and each place above it: like packs have like pixels, and unlike ones do not."""

from itertools import combinations

import numpy as np

from tests.oracles.shop_shelves import places

from ..ink import strength
from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import take

_TASK = "illustrations_misplaced_item"
_LEAST_DIFFERENCE = 60
"""Pixels that tell two packs apart."""


def _check_tag(tag, labels):
    roles = ("product", "size", "price", "offer")
    name, size, price, offer = (
        "".join(one["text"] for one in take(labels, r, tag["bbox"])) for r in roles
    )
    read = {"name": name, "size": size, "cents": int(price[1:].replace(".", "")), "offer": offer}
    assert read.items() <= tag.items(), f"{tag['id']} reads {read}"


def check(seen):
    labels, packs = [label for label in seen.texts if label["role"] != "title"], {}
    tags = seen.of_kind("tag")
    columns, shelves = (sorted({tag["bbox"][axis] for tag in tags}) for axis in (0, 1))
    for tag in tags:
        _check_tag(tag, labels)
        left, top, _, _ = tag["bbox"]
        assert (columns.index(left) + 1, shelves.index(top) + 1) == (tag["column"], tag["shelf"])
        for place in places(seen, tag):
            x = place["center"][0]
            assert min(columns, key=lambda edge: abs(edge + 88 - x)) == left
            patch = seen.pixels[top - 98 : top - 4, x - 18 : x + 18]
            is_taken = (strength(patch, patch[0, 0]) > 40).any()
            assert is_taken == bool(place["holds"]), f"{place['id']} is not stocked as traced"
            assert np.array_equal(patch, packs.setdefault(place["holds"], patch)), "packs differ"
    for (first, one), (second, other) in combinations(packs.items(), 2):
        differing = (abs(one.astype(int) - other).max(axis=2) > 40).sum()
        assert differing > _LEAST_DIFFERENCE, f"a {first} looks like a {second}"
    listed = [label["text"].split(" \u00d7 ") for label in labels]
    assert listed == [[str(n), name] for name, n in seen.relations["basket"]], (
        f"the list is {listed}"
    )


def badges_are_all_bands(patch):
    def draw(true, canvas, foot, pack):
        return true(canvas, foot, pack._replace(badge="band"))

    wrap(patch, scene_module(_TASK), "draw_pack", draw)


def packs_are_left_out(patch):
    patch.setattr(
        scene_module(_TASK),
        "draw_pack",
        lambda _, at, pack: (at[0] - 9, at[1] - 9, at[0] + 9, at[1]),
    )


def prices_lose_a_digit(patch):
    rewrite(patch, "price", lambda price: price[:-1])


def bundles_trade_words(patch):
    rewrite(patch, "offer", traded("3 for 2", "4 for 3"))


def the_list_wants_nine_of_each(patch):
    rewrite(patch, "list", lambda line: "9" + line[1:])


FAULTS = [
    (badges_are_all_bands, _TASK, "looks like"),
    (packs_are_left_out, "illustrations_empty_places", "not stocked"),
    (prices_lose_a_digit, "illustrations_shelf_neighbour", "reads"),
    (bundles_trade_words, "illustrations_unit_price", "reads"),
    (the_list_wants_nine_of_each, "illustrations_basket_cost", "the list is"),
]

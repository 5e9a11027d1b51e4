"""Rings items through a till one at a time."""

import re
from collections import Counter
from fractions import Fraction

from . import Scene

_TAG = r"- ([^,]*), ([^,]*), ([\d.]+),? ?([^:]*): (.*)\."


def read_text(text):
    entities = []
    for shelf, part in enumerate(text.split("\nShelf ")[1:], start=1):
        for column, (name, size, price, offer, stock) in enumerate(re.findall(_TAG, part), start=1):
            tag = {"name": name, "size": size, "cents": int(price.replace(".", "")), "offer": offer}
            entities.append({"kind": "tag", "shelf": shelf, "column": column, **tag})
            held = (None if one == "empty" else one for one in stock.split("; "))
            entities += [{"kind": "place", "section": name, "holds": one} for one in held]
    basket = [(name, int(count)) for count, name in re.findall(r"(\d) x ([\w ]+)", text)]
    return Scene(entities, {"basket": basket})


def tag_of(scene, name):
    (tag,) = (tag for tag in scene.of_kind("tag") if tag["name"] == name)
    return tag


def shelf(scene, number):
    return [tag for tag in scene.of_kind("tag") if tag["shelf"] == number]


def places(scene, tag):
    return [place for place in scene.of_kind("place") if place["section"] == tag["name"]]


def paid(tag, count):
    total, numbers = 0, list(map(int, re.findall(r"\d+", tag["offer"])))
    for number in range(count):
        if "%" in tag["offer"]:
            total += tag["cents"] * (1 - Fraction(numbers[0], 100))
        elif not numbers or number % numbers[0] < numbers[1]:
            total += tag["cents"]
    assert total == int(total)
    return int(total)


def rate(tag):
    amount, unit = tag["size"].split()
    return Fraction(paid(tag, 12), 12) / (Fraction(amount) / (1000 if unit in ("g", "ml") else 1))


def illustrations_basket_cost(scene, params, query_id):
    lines = [(tag_of(scene, name), count) for name, count in scene.relations["basket"]]
    return f"{sum(paid(*line) for line in lines) / 100:.2f}", [tag for tag, _ in lines]


def illustrations_unit_price(scene, params, query_id):
    order = sorted(shelf(scene, params["shelf"]), key=rate)
    assert len({tag["size"].split()[1] in ("g", "kg") for tag in order}) == 1
    found = order.pop(params["rank"] - 1)
    assert all(max(rate(tag) / rate(found), rate(found) / rate(tag)) > 1.02 for tag in order)
    return found["name"], [found]


def illustrations_empty_places(scene, params, query_id):
    assert all(tag["cents"] != params["cents"] for tag in scene.of_kind("tag"))
    tags = [
        t for t in scene.of_kind("tag") if (t["cents"] > params["cents"]) == (query_id == "above")
    ]
    gaps = [place for tag in tags for place in places(scene, tag) if not place["holds"]]
    return len(gaps), gaps


def illustrations_shelf_neighbour(scene, params, query_id):
    start = tag_of(scene, params["product"])
    if params["dearest"]:
        *_, second, start = sorted(shelf(scene, start["shelf"]), key=lambda tag: tag["cents"])
        assert second["cents"] < start["cents"]
    row = shelf(scene, start["shelf"] + params["down"])
    (found,) = (tag for tag in row if tag["column"] == start["column"] + params["across"])
    return found["name"], [found]


def illustrations_misplaced_item(scene, params, query_id):
    owners, strays = {}, []
    for tag in scene.of_kind("tag"):
        items = [place for place in places(scene, tag) if place["holds"]]
        ((usual, count),) = Counter(item["holds"] for item in items).most_common(1)
        assert count > 1 and usual not in owners
        owners[usual] = tag["name"]
        strays += [item for item in items if item["holds"] != usual]
    (stray,) = strays
    return owners[stray["holds"]], [stray]

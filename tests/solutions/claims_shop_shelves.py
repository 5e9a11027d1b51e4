"""What solutions say of shop shelves."""

from tests.oracles.shop_shelves import paid, rate, tag_of

from .reading import AT, claim

SHOP = "shop_shelves"
_NAME = r"\b([A-Z][a-z]+(?: (?!at |is |for |and )[a-z]+)?)"
_TAG = rf"{_NAME}{AT} is ([\d.]+) for ([\d.]+ \w+)(?: with ([^,]*))?"


def _tag(told, name, mark, price, size, offer):
    assert told.points(mark, name=name)
    return told.the(
        "tag", name=name, cents=int(price.replace(".", "")), size=size, offer=offer or ""
    )


@claim(SHOP, rf"{_TAG}, so buying (\d) costs (\d+\.\d\d)")
def line(told, *groups):
    tag, (count, cost) = _tag(told, *groups[:5]), groups[5:]
    is_listed = [tag["name"], int(count)] in told.relations["basket"]
    return is_listed and paid(tag, int(count)) == int(cost.replace(".", ""))


@claim(SHOP, rf"{_TAG}, or (\d+\.\d\d)")
def unit_price(told, *groups):
    return abs(rate(_tag(told, *groups[:5])) - 100 * float(groups[5])) < 0.51


@claim(SHOP, rf"{_NAME}{AT} for (\d+\.\d\d)")
def price(told, name, mark, said):
    return tag_of(told, name)["cents"] == int(said.replace(".", "")) and told.points(
        mark, name=name
    )


@claim(SHOP, rf"one of {_NAME}{AT}")
def gap(told, name, mark):
    return told.points(mark, section=name, holds=None)


@claim(SHOP, rf"Among the ([\w ]+) stands a (\w+ \w+ with \w+){AT}")
def stray(told, name, pack, mark):
    return told.the("place", section=name, holds=pack) and told.points(mark, holds=pack)

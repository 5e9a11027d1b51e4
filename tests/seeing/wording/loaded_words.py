"""The words on which a question's meaning turns, each with one that would turn it."""

import re
from functools import lru_cache

_BOTH_WAYS = """
    greater/less, larger/smaller, largest/smallest, taller/shorter, tallest/shortest,
    higher/lower, highest/lowest, most/least, more/fewer, minimum/maximum, lightest/heaviest,
    large/small, above/below, top/bottom, up/down, rise/fall, rises/falls, increase/decrease,
    climb/drop, steepest/gentlest, before/after, earlier/later, first/last, start/end,
    left/right, leftmost/rightmost, inside/outside, interior/exterior, closer/farther,
    nearest/farthest, in-degree/out-degree, incoming/outgoing, add/subtract, added/removed,
    both/either, include/exclude, included/excluded, same/different, connected/disconnected,
    filled/empty, minus/plus, thick/thin, parallel/perpendicular, area/perimeter,
    vertical/horizontal, lettered/unlettered, true/false, directed/undirected,
    removing/adding, exactly/roughly
"""
_ONE_WAY = """
    greatest/smallest, biggest/smallest, bigger/smaller, longest/shortest, longer/shorter,
    fewest/most, few/many, exceed/trail, under/above, beneath/above, within/beyond,
    nearer/farther, further/nearer, closest/farthest, furthest/nearest, follow/precede,
    precede/follow, preceding/following, following/preceding, previous/next, next/previous,
    second/third, third/fourth, fourth/fifth, fifth/sixth, sixth/seventh, seventh/eighth,
    eighth/ninth, ninth/tenth, tenth/eleventh, eleventh/first, remove/add,
    removal/addition, deleting/adding, isolated/linked, without/with, not/also, no/some,
    never/always, neither/both, except/and, other/same, directly/somewhere,
    immediately/somewhere, unchanged/flipped, opposite/present, against/along, beyond/within,
    ignore/heed, only/not, between/beyond, itself/alone, cannot/can, already/never
"""


def _pairs(listed):
    return [tuple(pair.strip().split("/")) for pair in listed.split(",")]


OPPOSITES = {
    **dict(_pairs(_BOTH_WAYS)),
    **{second: first for first, second in _pairs(_BOTH_WAYS)},
    **dict(_pairs(_ONE_WAY)),
}

_WORDS = "|".join(sorted(OPPOSITES, key=len, reverse=True))
_TOKEN = re.compile(rf'"[^"]*"|\b(?:\d+|{_WORDS})\b', re.IGNORECASE)


@lru_cache(maxsize=64)
def loaded_tokens(text):
    """The matches of loaded words, numbers and quoted names."""
    return tuple(_TOKEN.finditer(text))


def turned(token):
    """The token with another meaning."""
    if token.startswith('"'):
        return '"something else"'
    if token.isdigit():
        return str(int(token) ^ 1)
    opposite = OPPOSITES[token.lower()]
    if token.isupper():
        return opposite.upper()
    return opposite.capitalize() if token.istitle() else opposite

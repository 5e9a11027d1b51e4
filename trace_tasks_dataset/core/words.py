"""Words that several tasks' phrasings and solutions need."""

from collections.abc import Iterable

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh"
ORDINALS = dict(enumerate(_ORDINALS.split(), start=1))


def listing(items: Iterable[object], empty: str = "none") -> str:
    """Such as "A, B and C"."""
    *rest, last = list(map(str, items)) or [empty]
    return f"{', '.join(rest)} and {last}" if rest else last


def summed(terms: Iterable[object]) -> str:
    """Such as "3 + 5 - 2"."""
    return " + ".join(map(str, terms)).replace("+ -", "- ")

"""The shares of tasks, levels and looks in a mix, as whole numbers of cards in a deck."""

import math
from collections.abc import Mapping
from fractions import Fraction
from numbers import Integral, Real
from typing import Any, TypeVar

from ..core.errors import OptionError, unknown
from ..core.types import LEVELS, LOOKS
from .registry import LISTING, list_tasks, listed

Key = TypeVar("Key", str, int)

MAX_DECK = 10_000
"""Weights are kept to this many parts."""


def level_deck(level: object) -> tuple[int, ...]:
    """From one level, a list in which a repeat counts again, or a dict of weights."""
    if not isinstance(level, Mapping):
        return tuple(sorted(map(_level, listed(level) or [level])))
    shares: dict[int, Fraction] = {}
    for key, weight in level.items():
        # JSON and YAML make keys text.
        number = _level(int(key) if isinstance(key, str) and key.isdecimal() else key)
        shares[number] = shares.get(number, 0) + _weight(key, weight)
    if not any(shares.values()):
        raise OptionError(f"level gives no level a weight. Valid choices: {LEVELS}.")
    return tuple(number for number, count in _counts(shares) for _ in range(count))


def look_deck(look: object) -> tuple[str, ...]:
    """From one look, or a list in which a repeat counts again."""
    if isinstance(look, Mapping):
        raise OptionError("look takes a name or a list. To weigh a look, repeat it in the list.")
    names = listed(look) or [look]
    for name in names:
        if not isinstance(name, str) or name not in LOOKS:
            raise unknown("look", name, LOOKS)
    return tuple(sorted(map(str, names), key=LOOKS.index))


def task_weights(tasks: object, exclude: object) -> tuple[tuple[str, int], ...]:
    """Each task's share in lowest terms. A group's weight is split among the tasks left in it."""
    shares: dict[str, Fraction] = {}
    if isinstance(tasks, Mapping):
        for key, weight in tasks.items():
            share, names = _weight(key, weight), list_tasks([key], exclude)
            for name in names:
                shares[name] = shares.get(name, 0) + share / len(names)
    else:
        shares = dict.fromkeys(list_tasks(tasks, exclude), Fraction(1))
    if not any(shares.values()):
        what = "tasks, less exclude," if listed(exclude) else "tasks"
        raise OptionError(f"{what} selects nothing. `{LISTING}` shows the choices.")
    return _counts(shares)


def _level(level: object) -> int:
    if isinstance(level, bool) or not isinstance(level, Integral) or int(level) not in LEVELS:
        raise unknown("level", level, LEVELS)
    return int(level)


def _weight(key: object, weight: Any) -> Fraction:
    if isinstance(weight, bool) or not (isinstance(weight, Real) and 0 <= float(weight) < math.inf):
        raise OptionError(f"The weight of {key!r} must be 0 or more, not {weight!r}.")
    return Fraction(str(weight))


def _counts(weights: Mapping[Key, Fraction]) -> tuple[tuple[Key, int], ...]:
    total = sum(weights.values())
    shares = {key: weight / total for key, weight in sorted(weights.items()) if weight}
    parts = math.lcm(*(share.denominator for share in shares.values()))
    # Rounding leaves room for every key to round up, so that parsing the result changes nothing.
    parts = parts if parts <= MAX_DECK else MAX_DECK - len(shares)
    counts = {key: round(share * parts) for key, share in shares.items()}
    for key, count in counts.items():
        if not count:
            raise OptionError(f"The weight of {key!r} is under the least share, 1 in {MAX_DECK}.")
    common = math.gcd(*counts.values())
    return tuple((key, count // common) for key, count in counts.items())

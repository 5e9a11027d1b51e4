"""`params`, in which a value may be a list to draw from."""

import math
from collections.abc import Mapping
from itertools import product
from typing import Any

from ..core.errors import OptionError
from ..core.rng import deal
from .choices import Pins

MAX_PINNINGS = 1000
"""The most ways to take one value from each list. Every one is checked before the first row."""


def parse_pins(params: object) -> Pins:
    """Sorted pairs. A list becomes a tuple, or its only value."""
    if not isinstance(params, Mapping):
        raise OptionError(f"params must be a dict of names and values, not {params!r}.")
    pins = tuple(sorted((str(name), _value(str(name), value)) for name, value in params.items()))
    if (ways := math.prod(len(_values(value)) for _, value in pins)) > MAX_PINNINGS:
        raise OptionError(
            f"The lists in params combine in {ways:,} ways, and the most is {MAX_PINNINGS:,}. "
            "Leave out a param that lists all of its values."
        )
    return pins


def each_pinning(pins: Pins) -> list[Pins]:
    """Every way to take one value of each param."""
    ways = product(*(_values(value) for _, value in pins))
    return [tuple(zip((name for name, _ in pins), way, strict=True)) for way in ways]


def dealt_pins(pins: Pins, draw: int, *key: object) -> Pins:
    """One value of each param. Those of a list are dealt evenly, and a repeat counts again."""
    return tuple(
        (name, values[deal(len(values), draw, "param", name, *key)])
        for name, values in ((name, _values(value)) for name, value in pins)
    )


def as_params(pins: Pins) -> dict[str, Any]:
    return {name: list(value) if isinstance(value, tuple) else value for name, value in pins}


def _values(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def _value(name: str, given: Any) -> Any:
    if isinstance(given, range) and len(given) > MAX_PINNINGS:
        raise OptionError(f"params gives {name} more than {MAX_PINNINGS:,} values.")
    # numpy's values become Python's, whose repr the seeds hash.
    given = given.tolist() if hasattr(given, "tolist") else given
    if not isinstance(given, list | tuple | range | set | frozenset):
        return given
    values = [value.item() if hasattr(value, "item") else value for value in given]
    if not values:
        raise OptionError(f"params gives {name} an empty list. Give it a value, or leave it out.")
    # Sorted, so that equal lists give equal rows.
    return tuple(sorted(values, key=repr)) if len(set(map(repr, values))) > 1 else values[0]

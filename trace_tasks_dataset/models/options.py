"""Things that are known by the letters A, B, C and so on."""

from collections.abc import Sequence
from typing import TypeVar

from ..core.knobs import letters

T = TypeVar("T")


def lettered(options: Sequence[T]) -> dict[str, T]:
    return dict(zip(letters(len(options)), options, strict=True))


def traded(options: Sequence[T], first: str, second: str) -> tuple[T, ...]:
    """With the things of these two letters in each other's place."""
    known = lettered(options)
    return tuple((known | {first: known[second], second: known[first]}).values())


def replaced(items: Sequence[T], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])

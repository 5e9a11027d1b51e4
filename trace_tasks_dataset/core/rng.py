"""Seeded random streams, each named by a key."""

import random
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def hashed(*key: object) -> int:
    """A 64-bit hash of numbers, strings and tuples of them, the same in every process."""
    return int.from_bytes(blake2b(repr(key).encode(), digest_size=8).digest())


class Rng:
    """A random stream. Different keys give unrelated streams.

    Everything derives from `random.random()`, the one method whose sequence Python promises to
    keep between versions.
    """

    __slots__ = ("random",)

    def __init__(self, *key: object) -> None:
        self.random = random.Random(hashed(*key)).random

    def below(self, stop: int) -> int:
        return int(self.random() * stop)

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self.random() * (high - low + 1))

    def uniform(self, low: float, high: float) -> float:
        return low + self.random() * (high - low)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        left = self.random() * sum(weights)
        for item, weight in zip(items, weights, strict=True):
            left -= weight
            if left < 0:
                return item
        return items[-1]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """`count` of the items, in random order. Never pass a set: its order is not fixed."""
        pool = list(items)
        size, draw = len(pool), self.random
        if not 0 <= count <= size:
            raise ValueError(f"Cannot take {count} of {size} items.")
        for place in range(count):
            other = place + int(draw() * (size - place))
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:count]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pool = list(items)
        return self.sample(pool, len(pool))

    def partition(self, total: int, parts: int, least: int = 0) -> list[int]:
        """`parts` whole numbers of at least `least` that add up to `total`, all ways as likely."""
        slots = total - parts * least + parts - 1
        cuts = [-1, *sorted(self.sample(range(slots), parts - 1)), slots]
        return [least + cuts[part + 1] - cuts[part] - 1 for part in range(parts)]


def deal(cards: int, index: int, *key: object) -> int:
    """Card `index` from an endless run of shuffled decks: each deck holds 0..cards-1 once."""
    deck, place = divmod(index, cards)
    return _deck(cards, deck, key)[place] if cards > 1 else 0


@lru_cache(maxsize=256)
def _deck(cards: int, deck: int, key: tuple[object, ...]) -> list[int]:
    return Rng(*key, deck).shuffled(range(cards))

"""Badges that are nearly alike: arms round a hub, each with a piece in every ring."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .options import lettered, traded

FILLS = {"c": "coloured", "e": "empty", "s": "solid"}
SAMPLE = "sample"

Badge = tuple[str, ...]
"""Its arms, clockwise from the top. Each is a key of `FILLS` for each ring, from the hub out."""


def turned(badge: Badge, steps: int) -> Badge:
    """So that it starts so many arms further on."""
    return badge[steps:] + badge[:steps]


def mirrored(badge: Badge) -> Badge:
    """From left to right."""
    return badge[:1] + badge[:0:-1]


@lru_cache(maxsize=4096)
def design(badge: Badge) -> Badge:
    """What all of its turns share: the one that is alphabetically first."""
    return min(turned(badge, steps) for steps in range(len(badge)))


def mismatch(first: Badge, second: Badge) -> int:
    """The pieces that differ when one is turned to fit the other best."""
    turns = ("".join(turned(second, steps)) for steps in range(len(second)))
    return min(sum(map(str.__ne__, "".join(first), turn)) for turn in turns)


def joined(rings: Iterable[Iterable[str]]) -> Badge:
    return tuple(map("".join, zip(*rings, strict=True)))


def rearranged(rng: Rng, badge: Badge) -> Badge:
    """With two neighbouring pieces of a ring exchanged, which keeps every count."""
    rings = [list(ring) for ring in zip(*badge, strict=True)]
    ring = rng.choice(rings)
    place = rng.choice([place for place in range(len(ring)) if ring[place] != ring[place - 1]])
    ring[place - 1], ring[place] = ring[place], ring[place - 1]
    return joined(rings)


def written(badge: Badge) -> str:
    return "-".join(badge)


def badge_id(label: str) -> str:
    return f"badge_{label}"


@dataclass(frozen=True)
class Badges(Model):
    badges: tuple[Badge, ...]
    """In the order of their letters."""
    sample: Badge | None = None

    @property
    def lettered(self) -> dict[str, Badge]:
        return lettered(self.badges)

    @property
    def shown(self) -> dict[str, Badge]:
        """By label, with the sample first if there is one."""
        return ({SAMPLE: self.sample} if self.sample else {}) | self.lettered

    def traded(self, first: str, second: str) -> Self:
        return replace(self, badges=traded(self.badges, first, second))

    def content(self) -> object:
        return design(self.sample) if self.sample else (), tuple(sorted(map(design, self.badges)))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """Two neighbours trade places, or one badge is rearranged, or is made a copy of another."""
        badges, models = self.lettered, list(self.shown.values())
        kinds = ("trade", "rearrange", "copy", "copy")
        for label, kind in rng.shuffled((label, kind) for label in badges for kind in kinds):
            if kind == "trade":
                if (after := chr(ord(label) + 1)) in badges:
                    yield Edit(self.traded(label, after), kind, {"badges": [label, after]})
                continue
            new = rng.choice(models) if kind == "copy" else rearranged(rng, badges[label])
            edited = replace(self, badges=tuple((badges | {label: new}).values()))
            yield Edit(edited, kind, {"badges": [label]})

    def tallies(self) -> Mapping[str, float]:
        first = self.sample or self.badges[0]
        return {
            "badges": len(self.badges),
            "arms": len(first),
            "drawn exactly as the first": self.badges.count(first),
            "different as drawn": len(set(self.badges)),
        }

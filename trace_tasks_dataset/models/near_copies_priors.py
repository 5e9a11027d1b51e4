"""Families of badges, in which no count and no single piece tells one design from another."""

from collections.abc import Sequence

from ..core.errors import require
from ..core.knobs import by_level
from ..core.rng import Rng
from .near_copies import FILLS, Badge, design, joined, mirrored, rearranged, turned

COUNTS = by_level(6, 8, 12, 15, 20)
_ARMS = by_level(4, 5, 6, 8, 9)
_RINGS = by_level(2, 2, 2, 2, 3)
_MIRRORING = by_level(0.15, 0.3, 0.4, 0.4, 0.4)
_ELDERS = by_level(4, 4, 4, 3, 2)
"""New designs come from the first so many, which keeps the whole family close."""


def family(rng: Rng, level: int, count: int) -> list[Badge]:
    """Different designs, each a small change or the mirror image of another, in random order.

    The order hides which came first, so that none is more likely than another to be asked for.
    """
    arms = _ARMS[level]
    rings = (rng.shuffled((rng.shuffled(FILLS) * arms)[:arms]) for _ in range(_RINGS[level]))
    new = joined(rings)
    found: dict[Badge, Badge] = {}
    for _ in range(12 * count):
        if design(new) != design(mirrored(new)):
            found.setdefault(design(new), new)
        if len(found) == count:
            break
        members = list(found.values()) or [new]
        if rng.chance(_MIRRORING[level]):
            new = mirrored(rng.choice(members))
        else:
            new = rearranged(rng, rng.choice(members[: _ELDERS[level]]))
    require(len(found) == count, "the family is too small")
    return rng.shuffled(found.values())


def copies(
    rng: Rng, level: int, designs: Sequence[Badge], counts: Sequence[int]
) -> tuple[Badge, ...]:
    """So many of each design, in random order. From level 2 each is turned at random."""
    badges = (badge for badge, count in zip(designs, counts, strict=True) for _ in range(count))
    return tuple(turned(one, rng.below(len(one)) * (level > 1)) for one in rng.shuffled(badges))

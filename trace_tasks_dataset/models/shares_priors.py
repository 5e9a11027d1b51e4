"""Breakdowns at random."""

from collections.abc import Iterator, Sequence
from math import gcd

from ..core.errors import require
from ..core.knobs import by_level
from ..core.rng import Rng
from .shares import LEAST_SHARE, Whole
from .shares_subjects import periods

_HUNDREDS = by_level(range(4, 21, 2), range(8, 41), range(11, 61), range(12, 76), range(13, 91))
_ANCHORED = by_level(0, 0, 0, 0.5, 1)


def random_wholes(rng: Rng, level: int, parts: int, count: int, withhold: bool) -> list[Whole]:
    wholes: list[Whole] = []
    for name, shares in zip(periods(rng, count), _drifting(rng, parts), strict=False):
        total, (withheld, anchor) = 100 * rng.choice(_HUNDREDS[level]), rng.sample(range(parts), 2)
        if wholes:
            total = 100 * max(3, round(wholes[-1].total / 100 * 2 ** rng.uniform(-0.9, 0.9)))
        stated = anchor if rng.chance(_ANCHORED[level]) else None
        wholes.append(Whole(name, total, shares, withheld if withhold else None, stated))
    return wholes


def reshared(rng: Rng, wholes: Sequence[Whole]) -> tuple[Whole, ...]:
    """Each with new shares of its own, and all else as it was."""
    return tuple(one._replace(shares=next(_drifting(rng, len(one.shares)))) for one in wholes)


def with_a_steady_part(rng: Rng, level: int, before: Whole, after: Whole) -> list[Whole]:
    """With totals under which one part keeps its amount, or now and then misses it by a point."""
    places = range(len(before.shares))
    part, other = rng.sample(places, 2)
    old, new = before.shares[part], after.shares[part]
    require(old != new and max(old, new) <= 2 * min(old, new), "the totals would be implausible")
    step = gcd(old, new)
    times = max(1, round(rng.choice(_HUNDREDS[level]) * step / max(old, new)))
    times += times == step  # or the totals would spell out the two shares
    before = before._replace(total=100 * times * new // step)
    after = after._replace(total=100 * times * old // step)
    if rng.chance(1 / len(places)):
        after = after.moved(part, other, rng.choice((-1, 1)))
        require(min(after.shares) >= LEAST_SHARE, "a slice is too thin")
    return [before, after]


def _drifting(rng: Rng, parts: int) -> Iterator[tuple[int, ...]]:
    """From nearly even to very lopsided. Each period's shares drift from those of the last."""
    skew, drift = rng.uniform(0.15, 1.6), rng.uniform(0.5, 1.4)
    weights = [rng.uniform(0.02, 1) ** -skew for _ in range(parts)]
    if rng.chance(0.2):
        weights.sort(reverse=True)
    while True:
        yield _percentages(weights)
        weights = [weight * 2 ** rng.uniform(-drift, drift) for weight in weights]


def _percentages(weights: Sequence[float]) -> tuple[int, ...]:
    """Rounded by largest remainders, so that they add up to 100."""
    scale = (100 - LEAST_SHARE * len(weights)) / sum(weights)
    exact = [LEAST_SHARE + weight * scale for weight in weights]
    shares = [int(share) for share in exact]
    for part in sorted(range(len(exact)), key=lambda k: shares[k] - exact[k])[: 100 - sum(shares)]:
        shares[part] += 1
    return tuple(shares)

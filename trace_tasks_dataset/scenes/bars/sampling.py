"""Random heights that meet a count. Of a few drafts, the one that shows it least is kept."""

from collections.abc import Sequence
from itertools import pairwise

from ...core.rng import Rng
from ..chart_frame import Heights

_DRAFTS = 7


def heights_around(rng: Rng, line: int, above: int, count: int, tallest: int) -> list[int]:
    """`count` heights in random order, of which `above`, some but not all, are over `line`.

    The greatest, the least and the mean to aim at are drawn without regard to `above`.
    """
    highest, lowest = rng.between(line + 2, tallest), rng.between(1, line - 2)
    mean = line + rng.uniform(0.5 * (lowest - line), 0.12 * (highest - line))

    def spread(bars: int, near: int, far: int) -> list[int]:
        skew = rng.choice((0.4, 0.8, 1.7, 3))
        return [far, *(near + round((far - near) * rng.random() ** skew) for _ in range(bars - 1))]

    def draft() -> list[int]:
        return spread(above, line + 1, highest) + spread(count - above, line, lowest)

    def giveaway(heights: list[int]) -> float:
        hits = [above_the_mean(heights), above_the_widest_gap(heights)].count(above)
        return abs(sum(heights) / count - mean) + 0.65 * hits

    return rng.shuffled(min((draft() for _ in range(_DRAFTS)), key=giveaway))


def heights_won_by(rng: Rng, wins: Sequence[int], watched: int, tallest: int) -> Heights:
    """Groups in which each series is tallest as often as `wins` says.

    The watched series often comes second, and its share of the ink says little about its wins.
    """
    winners = rng.shuffled(series for series, won in enumerate(wins) for _ in range(won))
    share = rng.uniform(0.95, 1.2) / len(wins)

    def draft() -> Heights:
        lags = [rng.between(2, tallest // 2) for _ in wins]
        groups = []
        for winner in winners:
            top = rng.between(3, tallest)
            group = [top - rng.between(1, min(lag, top - 1)) for lag in lags]
            if winner != watched and rng.chance(0.75):
                group = [min(height, top - 2) for height in group]
                group[watched] = rng.between(max(group) + 1, top - 1)
            group[winner] = top
            groups.append(group)
        return tuple(zip(*groups, strict=True))

    drafts = (draft() for _ in range(_DRAFTS))
    return min(drafts, key=lambda heights: abs(share_of_ink(heights, watched) - share))


def above_the_mean(heights: Sequence[int]) -> int:
    total = sum(heights)
    return sum(height * len(heights) > total for height in heights)


def above_the_widest_gap(heights: Sequence[int]) -> int:
    drops = [high - low for high, low in pairwise(sorted(heights, reverse=True))]
    return drops.index(max(drops)) + 1


def share_of_ink(heights: Heights, series: int) -> float:
    return sum(heights[series]) / sum(map(sum, heights))

"""95% intervals for means of scores, and for differences between two runs on the same rows."""

import math
from collections.abc import Sequence
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)

Clusters = Sequence[Sequence[float]]
"""One value a row. Rows that are not independent, such as twins, stand together."""


def wilson_interval(mean: float, count: float) -> list[float]:
    """Wilson's 95% interval. On the safe side for scores between 0 and 1, which vary less."""
    pull = _Z**2 / count
    centre = (mean + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    # Rounding must not push an end past the mean, or out of 0..1.
    return [min(mean, max(0.0, centre - reach)), max(mean, min(1.0, centre + reach))]


def mean_of(clusters: Clusters) -> float:
    return math.fsum(map(math.fsum, clusters)) / sum(map(len, clusters))


def score_interval(clusters: Clusters) -> list[float]:
    """Wilson's interval, with the rows of a cluster worth no more than one."""
    sizes = list(map(len, clusters))
    return wilson_interval(mean_of(clusters), sum(sizes) ** 2 / sum(size**2 for size in sizes))


def difference_interval(clusters: Clusters) -> list[float]:
    """For the mean of paired differences, from how the clusters' totals vary.

    One won and one lost cluster are added, so that a few rows that agree do not look certain. For
    lone rows that are right or wrong, this is Bonett and Price's interval.
    """
    usual = sum(map(len, clusters)) / len(clusters)
    totals = [*((math.fsum(one), len(one)) for one in clusters), (usual, usual), (-usual, usual)]
    rows = sum(size for _, size in totals)
    centre = sum(total for total, _ in totals) / rows
    reach = _Z * math.hypot(*(total - centre * size for total, size in totals)) / rows
    mean = mean_of(clusters)
    return [min(mean, max(-1.0, centre - reach)), max(mean, min(1.0, centre + reach))]

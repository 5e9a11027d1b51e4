"""Scales that people choose, and values that look measured."""

import math
from collections.abc import Sequence
from functools import cache

from ..core.errors import require
from ..core.rng import Rng
from .table import Rows, Scale
from .table_names import Names

Shares = list[list[float]]
"""By series, then by category: from 0 to 1."""

_SPIKE_CHANCE, _SPIKE = 0.12, 3


def is_round(step: int) -> bool:
    """1, 2, 2.5 or 5 times a power of ten."""
    return str(step).rstrip("0") in ("1", "2", "25", "5")


@cache
def scales(step: int, intervals: range, lines: range) -> tuple[Scale, ...]:
    """Those from zero with so many grid lines above it. If none has, one with more intervals."""
    parts = [n for n in range(1, 6) if n == 1 or (step % n == 0 and is_round(step // n))]
    found = [Scale(step, count, 0, n) for count in intervals for n in parts if count * n in lines]
    return tuple(found) or (Scale(step, max(lines.start, intervals.start)),)


def natural_shares(rng: Rng, names: Names, together: float = 1.0) -> Shares:
    """Series of differing strength, with noise and spikes of their own and ups and downs in common.

    Over time they also have trends, and noise that lingers or rebounds. The larger `together`, the
    more the common part outweighs the rest, and so the closer the series run.
    """
    draw, count = rng.random, len(names.categories)
    drift = names.timed * 6 * draw() ** 2 / count

    def wander(level: float, size: float, memory: float) -> list[float]:
        trend, noise, row = drift * (draw() - 0.5), draw() - draw(), []
        for place in range(count):
            noise = memory * noise + (draw() - draw()) * (_SPIKE if draw() < _SPIKE_CHANCE else 1)
            row.append(level + size * (noise + trend * (place - count / 2)))
        return row

    common = wander(0, together * rng.uniform(0.3, 1), 0.6 * names.timed)
    memory = math.cos(rng.uniform(0.3, 3)) if names.timed else 0
    spread = 4 * draw() ** 3
    own = [wander(spread * (draw() - 0.5), 1, memory) for _ in names.series]
    rows = [[a + b for a, b in zip(common, row, strict=True)] for row in own]
    least, most = min(map(min, rows)), max(map(max, rows))
    low, high = 0.03 + 0.42 * draw() ** 2, 1 - 0.25 * draw() ** 1.5
    skew = 2 ** (1.2 * (draw() - draw()))
    return [
        [low + (high - low) * ((x - least) / (most - least)) ** skew for x in row] for row in rows
    ]


def values_of(shares: Shares, allowed: range) -> Rows:
    last = len(allowed) - 1
    return tuple(tuple([allowed[int(share * last + 0.5)] for share in row]) for row in shares)


def stacked_values(rng: Rng, shares: Shares, allowed: range) -> Rows:
    """Whose greatest total nearly reaches the greatest allowed value."""
    room = (allowed[-1] - len(shares) * allowed.start) // allowed.step
    gain = room * rng.uniform(0.88, 1.05) / max(map(sum, zip(*shares, strict=True)))
    return tuple(tuple(allowed[min(room, int(share * gain))] for share in row) for row in shares)


def lively_stacks(rng: Rng, names: Names, scale: Scale) -> Rows:
    """On grid lines, with series of unlike size whose ups and downs outlast that coarseness."""
    shares, power = natural_shares(rng, names, rng.uniform(0.3, 1.8)), rng.uniform(1.2, 2.2)
    sizes = [rng.uniform(0.55, 1.3) for _ in shares]
    parts = [[size * x**power for x in row] for size, row in zip(sizes, shares, strict=True)]
    allowed = scale.lines[1:]
    room = (len(allowed) - len(parts)) * rng.uniform(0.88, 1)
    gain = room / max(map(sum, zip(*parts, strict=True)))
    return tuple(tuple([allowed[int(part * gain + 0.5)] for part in row]) for row in parts)


def polarised(rng: Rng, rows: Rows, allowed: range) -> Rows:
    """The same order, with many values near each end of the scale."""
    order = sorted((value, s, p) for s, row in enumerate(rows) for p, value in enumerate(row))
    shares = [[0.0] * len(row) for row in rows]
    drawn = sorted(math.sin(rng.random() * math.pi / 2) ** 2 for _ in order)
    for (_, series, place), share in zip(order, drawn, strict=True):
        shares[series][place] = share
    return values_of(shares, allowed)


def with_a_gap(rng: Rng, rows: Rows, allowed: range, gap: int) -> Rows:
    """One value is lowered to just `gap` below one of another category."""
    cells = [(value, s, p) for s, row in enumerate(rows) for p, value in enumerate(row)]
    highs = [(value - gap, place) for value, _, place in cells if value - gap in allowed]
    require(highs, "no value is as great as the gap")
    low, taken = rng.choice(highs)
    others = [cell for cell in cells if cell[0] >= low and cell[2] != taken]
    require(others, "no value can be lowered to leave the gap")
    _, series, place = min(others)
    changed = (*rows[series][:place], low, *rows[series][place + 1 :])
    return (*rows[:series], changed, *rows[series + 1 :])


def apart_in_each_series(rng: Rng, rows: Rows, allowed: range, margin: int) -> Rows:
    """The same order, with each value at least `margin` above the one below."""
    gap, last = margin // allowed.step, len(allowed) - 1

    def spaced(row: Sequence[int]) -> tuple[int, ...]:
        order = sorted(rng.shuffled(range(len(row))), key=row.__getitem__)
        slack = 1 - gap * (len(row) - 1) / last
        places = (order.index(p) * gap + round(allowed.index(v) * slack) for p, v in enumerate(row))
        return tuple(allowed[place] for place in places)

    return tuple(map(spaced, rows))


def one_leader_in_each_category(rng: Rng, rows: Rows, allowed: range, margin: int) -> Rows:
    """Those within `margin` of the lead fall back, by different amounts where the scale is fine."""
    columns = []
    for column in zip(*rows, strict=True):
        most = max(column)
        leader = rng.choice([series for series, value in enumerate(column) if value == most])
        lead = max(most, allowed.start + margin)
        behind = [
            value if value <= lead - margin else max(allowed.start, min(value, lead) - margin)
            for value in column
        ]
        behind[leader] = lead
        columns.append(behind)
    return tuple(zip(*columns, strict=True))

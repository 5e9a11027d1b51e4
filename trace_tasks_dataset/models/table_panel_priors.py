"""Panels on unequal scales, whose series go their own ways or echo one pattern."""

from collections.abc import Sequence
from itertools import product

from ..core.errors import require
from ..core.rng import Rng
from .table import Rows, Scale
from .table_names import Names
from .table_panels import BARS, DOTS, LINES, Panel
from .table_priors import Shares, natural_shares

KINDS = {
    "mixed": (LINES, LINES, BARS, BARS, DOTS),
    "lines": (LINES,),
    "bars": (BARS,),
}
STEPS = (2, 10, 20, 50, 100, 200)
"""A panel has the figure's step, or twice that."""

_FEWEST_SHOWN, _LONGEST_STEP, _BREAK_CHANCE = 3, 4, 0.85


def empty_panels(rng: Rng, titles: Sequence[str], kinds: str, step: int) -> list[Panel]:
    """Their axes overlap enough for any to hold a greater value than another."""
    panels = []
    for title in titles:
        form = rng.choice(KINDS[kinds])
        if rng.chance(0.4):
            scale = Scale(2 * step, rng.between(4, 5), parts=2)
        else:
            # Bars and stems stand for their values only from zero.
            start = step * rng.between(0, 4) * (form == LINES)
            scale = Scale(step, rng.between(5 - bool(start), 6), start, parts=2)
        panels.append(Panel(title, form, scale, ()))
    return panels


def unrelated(rng: Rng, names: Names, panels: Sequence[Panel], gaps: float) -> tuple[Panel, ...]:
    """Each lacks one series with the chance `gaps`."""
    count, filled = len(names.series), []
    for panel in panels:
        rows = list(_untied(rng, _unequal_shares(rng, names), panel.scale.lines[1:]))
        if rng.chance(gaps):
            rows[rng.below(count)] = ()
        filled.append(panel._replace(rows=tuple(rows)))
    shown = (sum(bool(panel.rows[series]) for panel in filled) for series in range(count))
    require(min(shown) >= _FEWEST_SHOWN, "a series is in too few panels")
    return tuple(filled)


def echoing(rng: Rng, names: Names, panels: Sequence[Panel]) -> tuple[Panel, ...]:
    """A series rises and falls alike in all of them, but most of its steps have one exception."""
    rows: list[list[tuple[int, ...]]] = [[] for _ in panels]
    for _ in names.series:
        pattern = [rng.choice((-1, 1)) for _ in names.categories[1:]]
        exceptions = [rng.below(len(panels)) if rng.chance(_BREAK_CHANCE) else -1 for _ in pattern]
        for place, (panel, others) in enumerate(zip(panels, rows, strict=True)):
            ways = [-w if odd == place else w for w, odd in zip(pattern, exceptions, strict=True)]
            others.append(_walk(rng, panel.scale.lines[1:], ways, others))
            require(others[-1], "a series has no room among the others")
    return tuple(panel._replace(rows=tuple(own)) for panel, own in zip(panels, rows, strict=True))


def _walk(
    rng: Rng,
    allowed: range,
    ways: Sequence[int],
    others: Sequence[Sequence[int]],
    so_far: tuple[int, ...] = (),
) -> tuple[int, ...]:
    """Values that go these ways and meet none of the others. Empty if there are none."""
    place = len(so_far)
    if place > len(ways):
        return so_far
    nexts = allowed
    if so_far:
        stride = ways[place - 1] * allowed.step
        nexts = range(so_far[-1] + stride, so_far[-1] + stride * (_LONGEST_STEP + 1), stride)
    taken = [row[place] for row in others]
    for value in rng.shuffled([one for one in nexts if one in allowed and one not in taken]):
        if found := _walk(rng, allowed, ways, others, (*so_far, value)):
            return found
    return ()


def _unequal_shares(rng: Rng, names: Names) -> Shares:
    """One series nearly fills the axis, as it would have set it. The rest are of any strength."""
    weaker = (rng.uniform(0.35, 0.95) for _ in names.series[1:])
    peaks = rng.shuffled([rng.uniform(0.85, 1), *weaker])
    rows = zip(natural_shares(rng, names, 0.7), peaks, strict=True)
    return [[share * peak / max(row) for share in row] for row, peak in rows]


def _untied(rng: Rng, shares: Shares, allowed: range) -> Rows:
    """Each on the nearest grid line that is free in its series and in its period."""
    rows = [[0] * len(row) for row in shares]
    for series, place in rng.shuffled(product(range(len(rows)), range(len(rows[0])))):
        taken = {*rows[series], *(row[place] for row in rows)}
        wanted = allowed[0] + shares[series][place] * (allowed[-1] - allowed[0])
        _, rows[series][place] = min((abs(v - wanted), v) for v in allowed if v not in taken)
    return tuple(map(tuple, rows))

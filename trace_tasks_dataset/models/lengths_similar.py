"""Pairs of similar triangles that can be built on an edge of known length."""

import math
from functools import cache

from .lengths_pieces import Edge, between, corner, one_of, whole
from .lettered_draft import Draft
from .lettered_working import REST, Formula, over

_SCALED = Formula("Use similar triangles.", "{} * {} / {}", lambda a, b, c: over(a * b, c))


def _apex(near: float, far: float) -> complex:
    """The third corner of a triangle with about these sides, in lengths of the edge."""
    along = (1 + near**2 - far**2) / 2
    return complex(along, math.sqrt(near**2 - along**2))


@cache
def _cuts(base: int) -> list[tuple[int, list[int]]]:
    """Parts of an edge, each with the whole sides that stay whole when shrunk as the edge is."""
    found = (
        (part, [side for side in between(base, 0.6, 1.6) if side * part % base == 0 != side - base])
        for part in between(base, 0.36, 0.76)
    )
    return [(part, sides) for part, sides in found if sides]


def cut_by_a_parallel(draft: Draft, edge: Edge) -> list[Edge]:
    """A triangle with a line across it, parallel to its far side."""
    a, b, base, rng = edge.start, edge.end, whole(draft, edge), draft.rng
    part, sides = one_of(draft, _cuts(base))
    far, near = rng.choice(sides), rng.choice(sides)
    share = draft.skewed(part / base, 0.45, 0.63)
    apex = _apex(draft.skewed(near / base, 0.9, 1.3), draft.skewed(far / base, 0.8, 1.2))
    c, e = (corner(draft, edge, z.real, z.imag) for z in (apex, apex * share))
    d = corner(draft, edge, share, 0)
    draft.split(a + b, d)
    draft.lines += a + e + c, b + c, d + e
    draft.parallels.append((d + e, b + c))
    draft.regions.append(a + b + c)
    if rng.chance(0.5):
        draft.give(a + d, part)
    else:
        draft.give(d + b, base - part)
        draft.derive(a + d, REST, f"{a}{b} {d}{b}", f"{d} lies on {a}{b}")
    reason = f"{d}{e} is parallel to {b}{c}, which makes {a}{d}{e} similar to {a}{b}{c}"
    free = edge.path(c, is_bare=False)
    has_near, has_far = rng.choice(((True, False), (False, True), (True, True)))
    if has_near:
        draft.give(a + e, near * part // base)
        draft.derive(a + c, _SCALED, f"{a}{e} {a}{b} {a}{d}", reason)
        draft.derive(e + c, REST, f"{a}{c} {a}{e}", f"{e} lies on {a}{c}")
    if has_far:
        draft.give(d + e, far * part // base)
        draft.derive(b + c, _SCALED, f"{d}{e} {a}{b} {a}{d}", reason)
    if has_near and has_far:
        draft.triangle(a + b, a + c, b + c)
    return [one for one, is_known in zip(free, (has_near, has_far), strict=True) if is_known]


@cache
def _crossings(base: int) -> list[tuple[int, int]]:
    """The two parts of a line through the crossing, where they scale the edge to a whole length."""
    return [
        (near, far)
        for near in between(base, 0.55, 1.3)
        for far in between(near, 0.5, 1.8)
        if base * far % near == 0 and far != near != base
    ]


def bow_tie(draft: Draft, edge: Edge) -> list[Edge]:
    """Two lines that cross between the edge and a parallel."""
    a, b, base, rng = edge.start, edge.end, whole(draft, edge), draft.rng
    near, far = one_of(draft, _crossings(base))
    others = [size for size in between(base, 0.55, 1.3) if size * far % near == 0 != size - near]
    other = rng.choice(others) if others and rng.chance(0.6) else 0
    sides = (draft.skewed((size or near) / base, 0.68, 1.0) for size in (near, other))
    apex, scale = _apex(*sides), draft.skewed(far / near, 0.7, 1.35)
    places = apex, apex + apex * scale, apex + (apex - 1) * scale
    c, d, e = (corner(draft, edge, z.real, z.imag) for z in places)
    draft.lines += a + c + d, b + c + e, d + e
    draft.parallels.append((a + b, e + d))
    draft.regions += a + b + c, c + d + e
    draft.give(a + c, near)
    draft.give(c + d, far)
    reason = f"{a}{b} is parallel to {d}{e}, which makes {c}{a}{b} similar to {c}{d}{e}"
    draft.derive(d + e, _SCALED, f"{a}{b} {c}{d} {a}{c}", reason)
    if other:
        draft.give(b + c, other)
        draft.derive(c + e, _SCALED, f"{b}{c} {c}{d} {a}{c}", reason)
        draft.triangle(a + b, a + c, b + c)
    return [Edge(e, d, edge.side, is_bare=False)]

"""Chords, secants and tangents that can be added to a chord of known length."""

import cmath
import math
from collections.abc import Callable
from typing import NamedTuple

from ..core.errors import require
from .lengths_pieces import between, one_of
from .lettered_draft import Draft
from .lettered_figure import CENTRE
from .lettered_working import HALF, HYPOTENUSE, REST, WHOLE, Formula, length, over, root

_PRODUCT = "{} * {} / {}", lambda a, b, c: over(a * b, c)
_CROSSING = Formula("Use two crossing chords.", *_PRODUCT)
_SECANTS = Formula("Use two secants.", *_PRODUCT)
_TANGENT = Formula("Use a tangent and a secant.", "√({} * {})", lambda a, b: root(a * b))
_SECANT = Formula(_TANGENT.say, "{}² / {}", lambda tangent, near: over(tangent**2, near))
SHORTEST = 0.3
"""Of a segment as it is drawn, in radii."""
_OFF_CENTRE = 0.37  # the least distance of a chord that is no diameter
_SLACK = 1.5


class Chord(NamedTuple):
    start: str
    end: str
    last: str
    """The last point before its end. Empty if that stretch is labelled, and so cannot be split."""

    @property
    def name(self) -> str:
        return self.start + self.end


def _near(draft: Draft, chord: Chord, drawn: float) -> range:
    """The whole lengths that a segment could stand for, at this chord's scale."""
    size = drawn * draft.known[length(chord.name)] / draft.span(chord.name)
    return between(size, 1 / _SLACK, _SLACK)


def _evenly(
    draft: Draft, options: list[tuple[int, int]], chord: Callable[[int, int], int]
) -> tuple[int, int]:
    """Mostly numbers that make the new chord even, as only those can be halved."""
    even = [option for option in options if chord(*option) % 2 == 0]
    return one_of(draft, even if even and draft.rng.chance(0.7) else options)


def _meets(place: complex, way: complex) -> tuple[float, float]:
    """How far along a line from a place it comes to the circle, first and last."""
    middle = -(place / way).real
    square = middle**2 + 1 - abs(place) ** 2
    require(square > 0.16, "the chord is too short")
    return middle - math.sqrt(square), middle + math.sqrt(square)


def _is_first(draft: Draft) -> bool:
    return not draft.givens


def _add_centre(draft: Draft) -> None:
    require(CENTRE not in draft.points, "the radius is fixed already")
    draft.points[CENTRE] = 0j


def _new_chord(draft: Draft, c: str, d: str, last: str, is_diameter: bool) -> Chord:
    if not is_diameter:
        return Chord(c, d, last)
    _add_centre(draft)
    draft.split(last + d, CENTRE)
    require(draft.known[length(c + d)] % 2 == 0, "no numbers suit the chord")
    draft.derive(CENTRE + d, HALF, c + d, f"{c}{d} is a diameter")
    if last != c:
        draft.derive(CENTRE + last, REST, f"{last}{d} {CENTRE}{d}", f"{CENTRE} lies on {last}{d}")
    return Chord(c, d, "")


def crossing(draft: Draft, chord: Chord, is_diameter: bool = False) -> list[Chord]:
    (u, v, x), rng, total = chord, draft.rng, draft.known[length(chord.name)]
    require(x and draft.span(x + v) > 2 * SHORTEST, "no room on the chord")
    share = rng.uniform(SHORTEST, draft.span(x + v) - SHORTEST) / draft.span(x + v)
    place = draft.points[v] + (draft.points[x] - draft.points[v]) * share
    aside = 0 if is_diameter else rng.choice((-1, 1)) * rng.uniform(_OFF_CENTRE / abs(place), 1)
    way = -place * cmath.rect(1, math.asin(max(-1, min(aside, 1))))
    back, on = _meets(place, way := way / abs(way))
    p, c, d = draft.point(place), draft.point(place + back * way), draft.point(place + on * way)
    parts, nears, fars = (_near(draft, chord, size) for size in (draft.span(p + v), -back, on))
    options = [
        (part, near)
        for part in parts
        for near in nears
        if part * (total - part) % near == 0 and near not in (part, total - part)
        if part * (total - part) // near in fars
    ]
    part, near = _evenly(draft, options, lambda a, c: c + a * (total - a) // c)
    draft.split(x + v, p)
    draft.lines.append(c + p + d)
    reason = f"{p} lies on {x}{v}"
    if _is_first(draft):
        draft.give(u + p, total - part)
        draft.give(p + v, part)
        draft.derive(u + v, WHOLE, f"{u}{p} {p}{v}", reason)
    elif x == u or rng.chance(0.4):
        draft.give(p + v, part)
        draft.derive(u + p, REST, f"{u}{v} {p}{v}", f"{p} lies on {u}{v}")
        if x != u:
            draft.derive(x + p, REST, f"{x}{v} {p}{v}", reason)
    else:
        draft.give(x + p, draft.known[length(x + v)] - part)
        draft.derive(p + v, REST, f"{x}{v} {x}{p}", reason)
        draft.derive(u + p, WHOLE, f"{u}{x} {x}{p}", f"{x} lies on {u}{p}")
    draft.give(c + p, near)
    reason = f"The chords cross at {p}, which makes {p}{u} * {p}{v} = {p}{c} * {p}{d}"
    draft.derive(p + d, _CROSSING, f"{p}{u} {p}{v} {p}{c}", reason)
    draft.derive(c + d, WHOLE, f"{c}{p} {p}{d}", f"{p} lies on {c}{d}")
    return [_new_chord(draft, c, d, p, is_diameter), Chord(u, v, "")]


def _extended(draft: Draft, chord: Chord) -> tuple[str, str, str]:
    """The chord's two ends, and a new point beyond the second of them."""
    line = next(line for line in draft.lines if chord.start in line and chord.end in line)
    v = one_of(draft, [end for end in chord.name if end in (line[0], line[-1])])
    u = chord.name.replace(v, "")
    way = (draft.points[v] - draft.points[u]) / draft.span(u + v)
    p = draft.point(draft.points[v] + way * draft.rng.uniform(0.5, 1.15))
    require(1.36 < abs(draft.points[p]) < 2.05, "the point is too near or too far")
    draft.lines.remove(line)
    draft.lines.append((line if line[-1] == v else line[::-1]) + p)
    return u, v, p


def _reach(draft: Draft, u: str, v: str, p: str, outside: int) -> None:
    if _is_first(draft):
        draft.give(u + v, draft.known[length(u + v)])
    draft.give(v + p, outside)
    draft.derive(u + p, WHOLE, f"{u}{v} {v}{p}", f"{v} lies on {u}{p}")


def secant(draft: Draft, chord: Chord, is_diameter: bool = False) -> list[Chord]:
    u, v, p = _extended(draft, chord)
    place, total = draft.points[p], draft.known[length(u + v)]
    aside = 0 if is_diameter else draft.rng.uniform(_OFF_CENTRE, 0.88) / abs(place)
    aside = math.copysign(aside, (draft.points[u] / place).imag)  # across the centre from the chord
    way = -place / abs(place) * cmath.rect(1, math.asin(aside))
    first, last = _meets(place, way)
    c, d = draft.point(place + first * way), draft.point(place + last * way)
    drawn = draft.span(v + p), first, last - first
    outsides, nears, insides = (_near(draft, chord, size) for size in drawn)
    options = [
        (outside, near)
        for outside in outsides
        for near in nears
        if outside * (total + outside) % near == 0 and near != outside
        if outside * (total + outside) // near - near in insides
    ]
    outside, near = _evenly(draft, options, lambda a, c: a * (total + a) // c - c)
    draft.lines.append(p + c + d)
    _reach(draft, u, v, p, outside)
    draft.give(p + c, near)
    reason = f"The secants meet at {p}, which makes {p}{v} * {p}{u} = {p}{c} * {p}{d}"
    draft.derive(p + d, _SECANTS, f"{p}{v} {p}{u} {p}{c}", reason)
    draft.derive(c + d, REST, f"{p}{d} {p}{c}", f"{c} lies on {p}{d}")
    return [_new_chord(draft, c, d, c, is_diameter), chord]


def tangent(draft: Draft, chord: Chord) -> list[Chord]:
    """As a figure's first part it is labelled, and gives the chord; later the chord gives it."""
    u, v, p = _extended(draft, chord)
    place, total = draft.points[p], draft.known[length(u + v)]
    outsides = _near(draft, chord, draft.span(v + p))
    outside = one_of(draft, [k for k in outsides if type(root(k * (k + total))) is int])
    turn = draft.rng.choice((-1, 1)) * math.acos(1 / abs(place))
    t = draft.point(place / abs(place) * cmath.rect(1, turn))
    draft.lines.append(t + p)
    draft.tangents.append(t + p)
    reason = f"{p}{t} is a tangent, which makes {p}{t}² = {p}{v} * {p}{u}"
    if _is_first(draft):
        draft.give(p + t, root(outside * (outside + total)))
        draft.give(p + v, outside)
        draft.derive(p + u, _SECANT, f"{p}{t} {p}{v}", reason)
        draft.derive(u + v, REST, f"{p}{u} {p}{v}", f"{v} lies on {p}{u}")
    else:
        _reach(draft, u, v, p, outside)
        draft.derive(p + t, _TANGENT, f"{p}{v} {p}{u}", reason)
    return [chord]


def distance(draft: Draft, chord: Chord) -> list[Chord]:
    """The perpendicular from the centre, labelled, which gives the radius."""
    u, v, x = chord
    middle = (draft.points[u] + draft.points[v]) / 2
    require(x and not _is_first(draft) and draft.span(x + v) > draft.span(u + v) / 2, "no room")
    require(draft.known[length(u + v)] % 2 == 0, "no numbers suit the chord")
    _add_centre(draft)
    m = draft.point(middle)
    draft.split(x + v, m)
    draft.lines += CENTRE + m, CENTRE + v
    draft.right_angles.append(CENTRE + m + v)
    draft.give(CENTRE + m, one_of(draft, _near(draft, chord, abs(middle))))
    reason = f"{CENTRE}{m} is perpendicular to {u}{v}, and halves it as it comes from the centre"
    draft.derive(m + v, HALF, u + v, reason)
    if x != u:
        draft.derive(x + m, REST, f"{x}{v} {m}{v}", f"{m} lies on {x}{v}")
    reason = f"Triangle {CENTRE}{m}{v} has a right angle at {m}"
    draft.derive(CENTRE + v, HYPOTENUSE, f"{CENTRE}{m} {m}{v}", reason)
    return [Chord(u, v, "")]


Part = Callable[[Draft, Chord], list[Chord]]
"""Adds to a chord. Gives the chords that take its place, with any new one first."""

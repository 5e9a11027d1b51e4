"""Circles in which each chord, secant or tangent is tied to an earlier chord."""

import cmath
from copy import copy
from functools import partial

from ..core.errors import Rejected, require
from ..core.rng import Rng
from .circles_chords import SHORTEST, Chord, Part, crossing, distance, secant, tangent
from .lettered_draft import Draft, FigureT
from .lettered_figure import CENTRE, LetteredFigure
from .lettered_working import Quantity, length

_ONWARD: tuple[Part, ...] = (crossing, crossing, secant)
_TO_THE_RADIUS: tuple[Part, ...] = (
    distance,
    distance,
    partial(crossing, is_diameter=True),
    partial(secant, is_diameter=True),
)
_ANY: tuple[Part, ...] = (*_ONWARD, *_ONWARD, *(tangent,) * 6, *_TO_THE_RADIUS)
_TRIES = 32


def radius(figure: LetteredFigure) -> Quantity:
    """The one that is labelled, or that the working gives."""
    known = (*figure.givens, *(step.goal for step in figure.steps))
    radii = {length(CENTRE + point) for point in figure.sketch.circle}
    return next(one for one in known if one in radii)


def chained(rng: Rng, count: int, kind: type[FigureT], to_radius: bool = False) -> FigureT:
    """`count` parts in a chain, whose last may fix the radius. Often one more stands anywhere."""
    draft = Draft(rng, 2 + 3 * count)
    u, v = draft.point(1 + 0j), draft.point(cmath.rect(1, rng.uniform(1.35, 2.3)))
    draft.lines.append(u + v)
    draft.known[length(u + v)] = rng.between(7, 32)
    chords = [Chord(u, v, u)]
    if rng.chance(0.3):
        draft, chords = _grown(draft, chords, (tangent,), is_onward=True) or (draft, chords)
    for parts in (*[_ONWARD] * (count - 1), _TO_THE_RADIUS if to_radius else _ANY):
        if not (grown := _grown(draft, chords, parts, is_onward=True)):
            raise Rejected("no part fits")
        draft, chords = grown
    draft, chords = _grown(draft, chords, _ANY, is_onward=False) or (draft, chords)
    rim = [name for name, place in draft.points.items() if abs(abs(place) - 1) < 1e-9]
    figure = draft.figure(kind, "".join(sorted(rim, key=lambda k: cmath.phase(draft.points[k]))))
    if CENTRE in draft.points:
        for line in (line for line in draft.lines if CENTRE not in line):
            if len(ends := "".join(name for name in line if name in rim)) == 2:
                draft.triangle(radius(figure).name, radius(figure).name, ends)
    return draft.figure(kind, figure.sketch.circle)


def _grown(
    draft: Draft, chords: list[Chord], parts: tuple[Part, ...], is_onward: bool
) -> tuple[Draft, list[Chord]] | None:
    for _ in range(_TRIES if is_onward else _TRIES // 3):
        chord, larger = chords[0] if is_onward else draft.rng.choice(chords), copy(draft)
        try:
            added = draft.rng.choice(parts)(larger, chord)
            _check(larger, draft)
        except Rejected:
            continue
        free = (
            one._replace(last="") if length(one.name) in larger.givens else one for one in added
        )
        return larger, [*free, *(one for one in chords if one != chord)]
    return None


def _check(draft: Draft, before: Draft) -> None:
    new = [name for name in draft.points if name not in before.points]
    for name in new:
        gaps = (draft.span(name + other) for other in draft.points if other != name)
        require(min(gaps) >= SHORTEST, "crowded")
    lines = [line for line in draft.lines if line not in before.lines]
    draft.check_crossings(lines)
    draft.check_corners(dict.fromkeys("".join(lines)))

"""Circles with chords, radii and tangents, and with some of their angles labelled."""

import cmath
import math
from contextlib import suppress
from copy import copy
from dataclasses import replace
from itertools import accumulate, combinations, pairwise

from ..core.errors import Rejected, require
from ..core.rng import Rng
from . import circles_arcs as arcs
from .circles_arcs import Standing
from .lettered_draft import Draft, FigureT
from .lettered_figure import CENTRE, Expression, Sketch
from .lettered_working import Quantity, Step

_LEAST_GAP, _LEAST_TRUE_GAP = 42, 20  # degrees between neighbours on the circle
_NEARLY_HALF = 24  # how far any chord's arc is from 180 degrees, unless it is a diameter
_LABEL_SLACK = 24
_CLEARANCE = 0.26  # between lettered points, in radii
_MOST_CROSSINGS = 2
_RADII = (3, 4, 5, 6, 6, 8, 9, 9, 10, 12, 12, 15, 18, 20)
_MARK_LETTERS = "abcdefghkmnp"


def _rim(draft: Draft, gaps: list[float]) -> str:
    turns = accumulate(gaps[:-1], initial=0.0)
    return "".join(draft.point(cmath.rect(1, math.radians(turn))) for turn in turns)


def _gaps(rng: Rng, count: int, total: int) -> tuple[list[float], list[int]]:
    """Arcs as they are drawn, and their true sizes, which are even and may be far from those."""
    drawn = [gap + rng.uniform(-0.4, 0.4) for gap in rng.partition(total, count, _LEAST_GAP)]
    drawn[-1] += total - sum(drawn)
    weights = [gap * math.exp(rng.uniform(-0.55, 0.55)) for gap in drawn]
    cuts = [2 * round(total / 2 * part / sum(weights)) for part in accumulate(weights, initial=0)]
    true = [end - start for start, end in pairwise(cuts)]
    require(min(true) >= _LEAST_TRUE_GAP, "an arc is too short")
    return drawn, true


def _add_tangent(draft: Draft, touch: str) -> None:
    place = draft.points[touch]
    if all(abs(place - draft.points[other[0]]) > 1.45 for other in draft.tangents):
        a, b = (draft.point(place * complex(1, way * 0.68)) for way in (-1, 1))
        draft.lines.append(a + touch + b)
        draft.tangents.append(touch + a)


def _add_two_tangents(draft: Draft, rim: str) -> None:
    pairs = zip(rim, rim[1:] + rim[0], strict=True)
    fitting = [a + b for a, b in pairs if 1.2 < abs(draft.points[a] - draft.points[b]) < 1.72]
    if fitting:
        ends = draft.rng.choice(fitting)
        a, b = (draft.points[end] for end in ends)
        meeting = draft.point(2 * a * b / (a + b))
        draft.lines += (meeting + end for end in ends)
        draft.tangents += (end + meeting for end in ends)


def _with_chord(draft: Draft, ends: str) -> Draft:
    """Where it crosses another line, there is a lettered point."""
    draft, on = copy(draft), []
    start, along = draft.points[ends[0]], draft.points[ends[1]] - draft.points[ends[0]]
    for a, b in [pair for line in draft.lines for pair in pairwise(line)]:
        u, v = ((draft.points[end] - start) / along for end in (a, b))
        if a not in ends and b not in ends and u.imag * v.imag < 0:
            share = (u + (v - u) * u.imag / (u.imag - v.imag)).real
            if 0 < share < 1:
                place = start + along * share
                require(min(abs(place - z) for z in draft.points.values()) > _CLEARANCE, "crowded")
                on.append((share, draft.point(place)))
                draft.split(a + b, on[-1][1])
    inner = sum(1e-6 < abs(place) < 0.999 for place in draft.points.values())
    require(inner <= _MOST_CROSSINGS, "crowded")
    draft.lines.append(ends[0] + "".join(name for _, name in sorted(on)) + ends[1])
    draft.check_corners(draft.lines[-1])
    return draft


def _roomy(sketch: Sketch, least: float) -> list[Standing]:
    """The angles that no line divides, and that are wide enough to hold a label."""
    found, every = [], list(arcs.corners(sketch))
    for corner in every:
        size = sketch.opening(corner)
        rays = {end for one in every if one[1] == corner[1] for end in one[::2]} - set(corner)
        if any(0 < sketch.opening(corner[:2] + end) / size < 1 for end in rays):
            continue
        with suppress(Rejected):
            one = arcs.standing(sketch, corner)
            width = math.radians(abs(size) - 11 * (one.theorem is arcs.TANGENT))
            arm = min(sketch.span(corner[:2]), sketch.span(corner[1:]), 0.6)
            found += [one] * (arm * math.sin(width / 2) >= least)
    return found


def _drawn(rng: Rng, count: int, has_centre: bool) -> tuple[Draft, str, dict[str, int]]:
    """The lines, the points of the circle, and how far round it each truly is."""
    draft = Draft(rng, count + 2)
    half = (
        rng.between(max(2, count - 4), min(4, count - 2)) if has_centre and rng.chance(0.4) else 0
    )
    parts = (
        [_gaps(rng, half, 180), _gaps(rng, count - half, 180)] if half else [_gaps(rng, count, 360)]
    )
    rim = _rim(draft, [gap for drawn, _ in parts for gap in drawn])
    turns = accumulate((gap for _, true in parts for gap in true), initial=0)
    true = dict(zip(rim, turns, strict=False))

    def is_plain(a: str, b: str) -> bool:
        """Whether the centre is clearly to one side of the chord, and truly so."""
        drawn = math.degrees(cmath.phase(draft.points[b] / draft.points[a])) % 360 - 180
        size = (true[b] - true[a]) % 360 - 180
        return min(abs(drawn), abs(size)) >= _NEARLY_HALF and drawn * size > 0

    if has_centre:
        draft.points[CENTRE] = 0j
        spokes = [rim[0], rim[half]] if half else []
        draft.lines += [CENTRE.join(spokes)] * bool(half)
        for end in rng.sample(rim, rng.between(0, 1) if half else rng.between(2, 3)):
            if end not in spokes and all(is_plain(end, other) for other in spokes):
                spokes.append(end)
                draft.lines.append(CENTRE + end)
    if rng.chance(0.3):
        _add_two_tangents(draft, rim)
        require(all(is_plain(a[0], b[0]) for a, b in pairwise(draft.tangents)), "no such figure")
    for touch in rng.sample(rim, rng.choice((0, 1, 1, 2))):
        _add_tangent(draft, touch)
    sides = [a + b for a, b in pairwise(rim + rim[0])]
    across = [a + b for a, b in combinations(rim, 2) if a + b not in sides and b + a not in sides]
    chords = rng.sample(across, min(len(across), rng.between(1, 4)))
    for ends in (*chords, *(side for side in sides if rng.chance(0.85))):
        if is_plain(ends[0], ends[1]):
            with suppress(Rejected):
                draft = _with_chord(draft, ends)
    require(all(map(draft.neighbours, rim)), "a point is on no line")
    return draft, rim, true


def _label(draft: Draft, sketch: Sketch, one: Standing, true: dict[str, int]) -> None:
    """Writes in an angle if that fixes one more arc, so that no label follows from the others."""
    unknown = [arc for arc in one.arcs if arc.name[-1] not in arcs.links(draft.steps, arc.name[0])]
    size = one.theorem.to_angle.apply(
        *((true[a.name[-1]] - true[a.name[0]]) % 360 for a in one.arcs)
    )
    drawn = abs(sketch.opening(one.angle.name))
    misleads = abs(size - drawn) > _LABEL_SLACK or ((size - 90) * (drawn - 90) <= 0)
    if len(unknown) == 1 and size >= 14 and not misleads:
        others = [arc for arc in one.arcs if arc not in unknown]
        for arc in others:
            draft.steps += arcs.combined(sketch, draft.steps, arc)
        draft.givens[one.angle] = size
        draft.steps.append(Step(unknown[0], one.theorem.to_arc, (one.angle, *others), one.reason))


def with_angles(rng: Rng, count: int, kind: type[FigureT], has_radius: bool = False) -> FigureT:
    """`count` points on a circle. Labels are chosen so that their arcs tend to form one chain."""
    draft, rim, true = _drawn(rng, count, has_radius or rng.chance(0.75))
    sketch = draft.figure(kind, rim).sketch
    for line in (line for line in draft.lines if CENTRE in line[1:-1]):
        reason = f"{line[0]}{line[-1]} is a diameter"
        draft.steps.append(Step(arcs.arc(sketch, line[0], line[-1]), arcs.SEMICIRCLE, (), reason))

    def branching(one: Standing) -> int:
        ends = [step.goal.name[k] for step in draft.steps for k in (0, -1)]
        return max(ends.count(arc.name[k]) for arc in one.arcs[:1] for k in (0, -1)) // 2

    left = rng.shuffled(_roomy(sketch, 0.125))
    while left:
        left.remove(one := min(left, key=branching))
        _label(draft, sketch, one, true)
    if has_radius:
        radii = [one for one in sketch.segments if CENTRE in one and one.strip(CENTRE) in rim]
        require(radii, "no radius is free for a label")
        draft.give(rng.choice(radii), rng.choice(_RADII))
    return draft.figure(kind, rim)


def with_marks(rng: Rng, count: int, marks: int, kind: type[FigureT]) -> FigureT:
    """Angles that bear letters. The arcs are drawn in just two sizes, so many angles look equal."""
    draft = Draft(rng, count + 4)
    weights = [rng.choice((1, 1, 1.25)) for _ in range(count)]
    rim = _rim(draft, [360 * weight / sum(weights) for weight in weights])
    for touch in rng.sample(rim, 3):
        _add_tangent(draft, touch)
    chords = [a + b for a, b in combinations(rim, 2)]
    draft.lines += rng.sample(chords, len(chords) - rng.between(0, count - 3))
    figure = draft.figure(kind, rim)
    alike: dict[Quantity, list[Quantity]] = {}
    for one in rng.shuffled(_roomy(figure.sketch, 0.07)):
        alike.setdefault(one.arcs[0], []).append(one.angle)
    chosen = [one for same in alike.values() for one in same[: rng.choice((1, 2, 3, 4, 5, 5))]]
    require(len(chosen) >= marks, "too few angles")
    letters = map(Expression, rng.shuffled(_MARK_LETTERS[:marks]))
    return replace(figure, unknowns=dict(zip(chosen, letters, strict=False)))

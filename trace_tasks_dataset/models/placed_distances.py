"""Distances that the eye can tell apart, and priors of icons around one reference or two."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain
from typing import TypeVar

from ..core.errors import require
from ..core.rng import Rng
from ..core.types import Pixel
from ..draw.geometry import polar
from ..draw.icons import pick_shapes
from .placed import Icon, PlacedIcons, Reference
from .placed_ground import OPTION_ROOM, REFERENCE_ROOM

Placed = TypeVar("Placed", bound=PlacedIcons)

MIN_GAP, MIN_GAP_SHARE = 30, 0.15
_SLACK = 2  # a box with an odd side has its true middle half a pixel from its `center`
_ROUNDING = 1.5
_SEPARATION = (0.28, 0.58)  # of the canvas's height
_SLANTED = 0.85
_NEAREST = 98
_CORNER = 110
"""From a corner of the canvas to where an option has some choice of spots."""


def clearly_beyond(distance: float) -> float:
    """The least distance that is longer than this one by 30 px and by 15% of itself."""
    return max(distance + MIN_GAP, distance / (1 - MIN_GAP_SHARE)) + _SLACK


def clearly_differ(first: float, second: float) -> bool:
    return max(first, second) >= clearly_beyond(min(first, second))


def between_two(rng: Rng, empty: Placed, count: int) -> Placed:
    """Two references, anywhere and mostly on a slant, that share out icons of one shape."""
    ground, (shape, a, b) = empty.ground(), pick_shapes(rng, 3)
    leeway = 0.17 if rng.chance(_SLANTED) else 0.5
    angle = (rng.below(4) + 0.5 + rng.uniform(-leeway, leeway)) * math.tau / 4
    apart = rng.uniform(*_SEPARATION) * empty.size[1]
    (first,) = ground.scatter(rng, 1, REFERENCE_ROOM)
    second = ground.take([_at(first, apart, angle)], REFERENCE_ROOM)
    references = Reference(first, a, "A"), Reference(second, b, "B")
    return _shared(rng, replace(empty, references=references), shape, count)


def reshared(rng: Rng, field: Placed) -> Placed:
    """As many icons, shared anew between the same two references."""
    return _shared(rng, field, field.icons[0].shape, len(field.icons))


def _shared(rng: Rng, field: Placed, shape: str, count: int) -> Placed:
    """Shares are drawn evenly, whatever part of the canvas a reference has to itself."""
    a, b = (reference.center for reference in field.references)
    least = max(0, count - 4) // 5  # a crowd does not fit on one side
    to_a = rng.between(least, count - least)
    sides: tuple[list[Icon], list[Icon]] = [], []
    for icon in field.icons:
        sides[math.dist(icon.center, b) < math.dist(icon.center, a)].append(icon)
    # Placing is the slow part, so icons stay where they can.
    kept = [
        rng.sample(side, share) if share < len(side) else side
        for side, share in zip(sides, (to_a, count - to_a), strict=True)
    ]
    icons = kept[0] + kept[1]
    ground = replace(field, icons=tuple(icons)).ground()
    for own, other in [(a, b)] * (to_a - len(kept[0])) + [(b, a)] * (count - to_a - len(kept[1])):
        close = _close_calls(rng, own, other) if rng.chance(field.close_calls) else ()
        spots = chain(close, ground.anywhere(rng, tries=100))
        clear = (s for s in spots if clearly_beyond(math.dist(s, own)) <= math.dist(s, other))
        icons.append(Icon(ground.take(clear), shape))
    return replace(field, icons=tuple(sorted(icons)))


def _close_calls(rng: Rng, own: Pixel, other: Pixel) -> Iterator[Pixel]:
    """Spots that are nearer to `own` by little more than the eye needs."""
    apart, toward = math.dist(own, other), math.atan2(other[1] - own[1], other[0] - own[0])
    for _ in range(8):
        near = rng.uniform(apart / 2, 560)
        far = clearly_beyond(near) * rng.uniform(1.01, 1.12)
        cosine = (near**2 + apart**2 - far**2) / (2 * near * apart)
        if abs(cosine) < 1:
            yield _at(own, near, toward + rng.choice((1, -1)) * math.acos(cosine))


def around_one(
    rng: Rng, empty: Placed, labels: Sequence[str], unlettered: int, references: int = 1
) -> Placed:
    """Options at clearly different distances from a reference, and other icons anywhere."""
    ground, shapes = empty.ground(), pick_shapes(rng, references + 4)
    (center,) = large = ground.scatter(rng, 1, REFERENCE_ROOM)
    to_corner = math.hypot(
        *(max(at, side - at) for at, side in zip(center, empty.size, strict=True))
    )
    radii = _radii(rng, len(labels), to_corner - _CORNER, empty.close_calls)
    rings = ((_at(center, r, rng.uniform(0, math.tau)) for _ in range(60)) for r in radii[::-1])
    spots = [ground.take(ring, OPTION_ROOM) for ring in rings]
    large += ground.scatter(rng, references - 1, REFERENCE_ROOM)
    spots += ground.scatter(rng, unlettered)
    marks = [*rng.shuffled(labels), *[None] * unlettered]
    icons = map(Icon, spots, (rng.choice(shapes[references:]) for _ in spots), marks)
    named = map(Reference, rng.shuffled(large), shapes, "AB")
    return replace(empty, icons=tuple(sorted(icons)), references=tuple(named))


def _radii(rng: Rng, count: int, reach: float, close_calls: float) -> list[float]:
    """The tightest rings that the eye can rank, pushed out together and then apart unevenly."""
    tightest: list[float] = [_NEAREST]
    while len(tightest) < count:
        tightest.append(clearly_beyond(tightest[-1]) + _ROUNDING)
    spare = reach / tightest[-1]
    require(spare > 1, "no room for the rings")
    together = rng.random()
    apart = (1 - together) * rng.random()
    steps = [0.0] + [0 if rng.chance(close_calls) else rng.random() ** 2 for _ in tightest[1:]]
    whole = sum(steps) or 1
    pushes = (together + apart * (1 - close_calls) * step / whole for step in accumulate(steps))
    return [radius * spare**push for radius, push in zip(tightest, pushes, strict=True)]


def relettered(rng: Rng, field: Placed) -> Placed:
    labels = iter(rng.shuffled(icon.label for icon in field.icons if icon.label))
    icons = (Icon(*icon[:2], next(labels)) if icon.label else icon for icon in field.icons)
    return replace(field, icons=tuple(icons))


def _at(center: Pixel, radius: float, angle: float) -> Pixel:
    x, y = polar(center, radius, angle)
    return round(x), round(y)

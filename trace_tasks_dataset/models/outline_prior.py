"""Sheets of outlines at random. The largest are laid first, and each keeps clear of the others."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple, TypeVar

from ..core.errors import require
from ..core.rng import Rng
from .outline import SHAPES, Outline, random_outline
from .outline_placing import CLEARANCE, Ground, free_spots, rim_spots, room_for, scattered
from .outline_sheet import Disc, Sheet

SheetT = TypeVar("SheetT", bound=Sheet)


class Scale(NamedTuple):
    size: complex
    counts: tuple[int, int]
    radii: tuple[int, int]
    shapes: int
    """How many of `SHAPES` it has, from the first."""


SCALES = {
    1: Scale(672 + 448j, (4, 6), (55, 130), 3),
    2: Scale(672 + 672j, (7, 9), (60, 170), 4),
    3: Scale(896 + 672j, (11, 13), (65, 195), 5),
    4: Scale(1120 + 896j, (16, 18), (80, 240), 5),
    5: Scale(1120 + 896j, (21, 23), (80, 250), 5),
}
LETTERS = "ABCDEFGHJKLNPRSTUVXYZ"
"""None is a ring, a stroke or too wide for its disc."""
_TRIES = 14
_SHRINK = 0.96
"""An outline that finds no room tries again, so much smaller."""
_LEAST_RADIUS = 50
_DISCS_APART = 44


def random_sheet(
    rng: Rng, level: int, kind: type[SheetT], *, girth: float = 1, touching: bool = False
) -> SheetT:
    """`girth` scales the outlines.

    If `touching`, circles abound, and each is set against an outline or just short of one.
    """
    scale = SCALES[level]
    shapes = SHAPES[: scale.shapes]
    weights = [0.25 + rng.random() ** 2 for _ in shapes]
    weights[0] += sum(weights) * touching
    radii = [rng.uniform(*scale.radii) for _ in range(rng.between(*scale.counts))]
    radii = [max(_LEAST_RADIUS, radius * girth) for radius in radii]
    first, *forms = (
        random_outline(rng, number, rng.weighted(shapes, weights), radius)
        for number, radius in enumerate(sorted(radii, reverse=True))
    )
    center = complex(scattered(rng, *room_for(first, scale.size), 1)[0])
    sheet, closeness = kind(scale.size, (first.at(center),)), rng.uniform(0.3, 0.8)
    for form in forms:
        gap = _gap(rng, closeness) if touching and form.shape == "circle" else None
        sheet = _laid(rng, sheet, form, gap)
    return sheet


def _gap(rng: Rng, closeness: float) -> int:
    return 0 if rng.chance(closeness) else CLEARANCE + rng.between(2, 6)


def _placed(
    rng: Rng, sheet: SheetT, ground: Ground, form: Outline, gap: int | None
) -> SheetT | None:
    """Of two places it takes the one with more meetings, as clear ones tend to be lonely."""
    places = list(islice(ground.places(rng, form, gap), 2))
    return sheet.with_outline(*max(places, key=lambda place: len(place[1]))) if places else None


def _laid(rng: Rng, sheet: SheetT, form: Outline, gap: int | None) -> SheetT:
    ground, size = sheet.ground(), form.radius * 0.9
    for _ in range(_TRIES):
        if fuller := _placed(rng, sheet, ground, form, gap):
            return fuller
        size = max(_LEAST_RADIUS, size * _SHRINK)
        form = random_outline(rng, form.number, form.shape, size)
    return sheet


def relaid(rng: Rng, sheet: SheetT, *, touching: bool = False) -> SheetT:
    """With one of the smaller outlines somewhere else. If `touching`, that is a circle."""
    movable = [one for one in sheet.outlines if one.shape == "circle" or not touching]
    require(movable, "no circle to move")
    moved = min(rng.choice(movable), rng.choice(movable), key=lambda outline: outline.radius)
    rest, gap = sheet.without(moved.number), _gap(rng, 0.55) if touching else None
    return _placed(rng, rest, rest.ground(), moved.at(0), gap) or sheet


def with_dots(rng: Rng, sheet: SheetT, count: int) -> SheetT:
    """No two dots are in just the same outlines, and places within many are preferred."""
    spots = free_spots(rng, sheet.size, sheet.outlines)
    order = sorted(spots, key=lambda holders: sum(holders) + 2 * rng.random(), reverse=True)
    require(len(order) >= count, "no room for the dots")
    labels = rng.shuffled(LETTERS[:count])
    return _with_discs(sheet, [Disc(a, spots[b]) for a, b in zip(labels, order, strict=False)])


def with_names(rng: Rng, sheet: SheetT, count: int) -> SheetT:
    """With a disc on so many of the outlines that have room for one, from the first laid."""
    taken: dict[int, complex] = {}
    for outline, spots in zip(sheet.outlines, rim_spots(sheet.outlines), strict=True):
        apart = (
            spot
            for spot in rng.shuffled(spots)
            if all(abs(spot - other) >= _DISCS_APART for other in taken.values())
        )
        if len(taken) < count and (spot := next(apart, None)):
            taken[outline.number] = spot
    named = zip(LETTERS, rng.shuffled(taken.items()), strict=False)
    return _with_discs(sheet, [Disc(label, spot, number) for label, (number, spot) in named])


def all_named(rng: Rng, sheet: SheetT) -> SheetT:
    """An outline with no room for a disc, or with no letter left for it, is rubbed out."""
    sheet = with_names(rng, sheet, len(LETTERS))
    named = {disc.outline for disc in sheet.discs}
    for number in [number for number in sheet.numbered if number not in named]:
        sheet = sheet.without(number)
    return sheet


def _with_discs(sheet: SheetT, discs: list[Disc]) -> SheetT:
    return replace(sheet, discs=tuple(sorted(discs, key=lambda disc: disc.label)))

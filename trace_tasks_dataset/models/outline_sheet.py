"""A sheet of overlapping outlines, with lettered discs on them or among them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, compress
from typing import Any, NamedTuple, Self

import numpy as np

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .outline import SHAPES, Outline, Points, random_outline
from .outline_placing import DISC_ROOM, Ground, Meeting

_ADDITIONS = 72
"""The outlines that a twin may try to add."""


class Disc(NamedTuple):
    label: str
    point: complex
    outline: int | None = None
    """The number of the outline that it sits on and names. A dot has none."""

    @property
    def id(self) -> str:
        return f"disc_{self.label}"


@dataclass(frozen=True)
class Sheet(Model):
    size: complex
    outlines: tuple[Outline, ...]
    meetings: tuple[Meeting, ...] = ()
    discs: tuple[Disc, ...] = ()
    """In the order of their letters."""

    @property
    def labels(self) -> list[str]:
        return [disc.label for disc in self.discs]

    @cached_property
    def numbered(self) -> dict[int, Outline]:
        return {outline.number: outline for outline in self.outlines}

    def disc(self, label: str) -> Disc:
        return self.discs[self.labels.index(label)]

    def named(self, label: str) -> Outline:
        number = self.disc(label).outline
        assert number is not None, "a dot names no outline"
        return self.numbered[number]

    @cached_property
    def round_discs(self) -> dict[str, list[Outline]]:
        """By its letter, the outlines that hold each dot."""
        points = np.array([disc.point for disc in self.discs])
        held = [(outline, outline.height(points) < 0) for outline in self.outlines]
        return {
            label: [outline for outline, holds in held if holds[place]]
            for place, label in enumerate(self.labels)
        }

    @cached_property
    def _meeting_points(self) -> Points:
        return np.array([meeting.point for meeting in self.meetings], complex)

    def meetings_within(self, outline: Outline) -> list[Meeting]:
        """Those on it and inside it. Any other is well outside."""
        return list(compress(self.meetings, outline.height(self._meeting_points) < 1))

    def islands(self, outline: Outline, meetings: list[Meeting], absent: str) -> int:
        """The groups of outlines inside one that these meetings do not join to it.

        Outlines of the shape that is `absent` are left out.
        """
        others = [one for one in self.outlines if one.shape != absent and one is not outline]
        inside = outline.height(np.array([one.rim[0][0] for one in others], complex)) < 0
        groups = [{one.number} for one in (outline, *compress(others, inside))]
        for _, pair, _ in meetings:
            joined = set(pair).union(*(group for group in groups if not group.isdisjoint(pair)))
            groups = [*(group for group in groups if group.isdisjoint(pair)), joined]
        return len(groups) - 1

    def ground(self) -> Ground:
        return Ground(self.size, self.outlines, self.meetings)

    def with_outline(self, outline: Outline, meetings: list[Meeting]) -> Self:
        return replace(
            self, outlines=(*self.outlines, outline), meetings=(*self.meetings, *meetings)
        )

    def without(self, number: int) -> Self:
        return replace(
            self,
            outlines=tuple(one for one in self.outlines if one.number != number),
            meetings=tuple(one for one in self.meetings if number not in one.pair),
            discs=tuple(one for one in self.discs if one.outline != number),
        )

    def content(self) -> object:
        def whole(*points: complex) -> tuple[int, ...]:
            return tuple(round(part) for point in points for part in (point.real, point.imag))

        outlines = (whole(one.center, one.radius, *one.spokes) for one in self.outlines)
        return tuple(sorted(outlines)), tuple(sorted(whole(disc.point) for disc in self.discs))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        return self.edits_adding(rng, SHAPES)

    def edits_adding(
        self, rng: Rng, shapes: Sequence[str], gap: int | None = None
    ) -> Iterator[Edit[Self]]:
        """An outline is rubbed out, or one of these shapes added, or two discs trade letters.

        `gap` is as for `Ground.places`.
        """
        is_all_named = {disc.outline for disc in self.discs} >= self.numbered.keys()
        moves: list[int | tuple[Disc, Disc] | None] = [*self.numbered]
        moves += [None] * _ADDITIONS * (not is_all_named)
        ground = self.ground()
        for move in rng.shuffled(moves) + rng.shuffled(combinations(self.discs, 2)):
            if isinstance(move, int):
                yield Edit(self.without(move), "remove", {"outline": self.numbered[move].id})
            elif move:
                yield Edit(self._traded(*move), "trade_letters", {"discs": [d.id for d in move]})
            elif fuller := self._with_another(rng, ground, rng.choice(shapes), gap):
                yield Edit(fuller, "add", {"outline": fuller.outlines[-1].id})

    def _traded(self, one: Disc, two: Disc) -> Self:
        trade = {one: two._replace(label=one.label), two: one._replace(label=two.label)}
        return replace(self, discs=tuple(trade.get(disc, disc) for disc in self.discs))

    def _with_another(self, rng: Rng, ground: Ground, shape: str, gap: int | None) -> Self | None:
        some = rng.sample(self.outlines, min(3, len(self.outlines)))
        size = min(outline.radius for outline in some) * 0.85
        form = random_outline(rng, max(self.numbered) + 1, shape, size)
        discs = np.array([disc.point for disc in self.discs], complex)
        for outline, meetings in ground.places(rng, form, gap):
            if (abs(outline.height(discs)) > DISC_ROOM).all():
                return self.with_outline(outline, meetings)
        return None

    def tallies(self) -> Mapping[str, float]:
        return {
            "outlines": len(self.outlines),
            "girth": sum(outline.radius for outline in self.outlines),
            "crossings": sum(not meeting.touch for meeting in self.meetings),
            "discs": len(self.discs),
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        if operand in SHAPES:
            return {"shape": SHAPES.index(operand)}
        if operand not in self.labels:
            return {}
        _, point, number = self.disc(operand)
        seen = {"x": point.real, "y": point.imag, "off centre": abs(point - self.size / 2)}
        return seen if number is None else seen | {"size": self.numbered[number].radius}

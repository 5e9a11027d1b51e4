"""The circles scene."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Self

from ..core.knobs import by_level
from ..core.rng import Rng
from ..core.types import Edit
from ..models.circles_arcs import Standing, standing
from .lettered_figure import LetteredScene


@dataclass(frozen=True)
class Circle(LetteredScene):
    """A circle with chords, radii, secants and tangents, and some angles or lengths written in.

    Points are lettered, and the centre, where it is shown, is a dot called O. A labelled angle has
    an arc, and no line runs between its arms. No chord but a diameter passes near the centre. No
    label follows from the others, so just one set of them fixes any answer. A labelled angle is
    drawn up to 26 degrees off its size, and a length up to half as long again as it should be, so
    measuring gives an answer only roughly.
    """

    scene_id = "circles"
    topics = ("Circles", "Circle theorems", "Chords and tangents", "Plane geometry", "In the round")
    remarks = (
        "Wheels, lenses and arches are all drawn with compasses.",
        "Copy the figure before you begin.",
        "A clear sketch is worth more than an exact one.",
        "Give a reason for each step of your working.",
        "A pair of compasses is among the oldest of tools.",
    )
    sizes = by_level((896, 672), (896, 672), (1120, 896), (1120, 896), (1344, 896))


@dataclass(frozen=True)
class MarkedCircle(Circle):
    """A circle with many chords and a tangent or two, in which angles bear small letters.

    Its arcs are drawn in just two sizes, so many angles look equal that need not be.
    """

    @cached_property
    def marked(self) -> dict[str, Standing]:
        """By letter."""
        pairs = sorted((mark.letter, one.name) for one, mark in self.unknowns.items())
        return {letter: standing(self.sketch, corner) for letter, corner in pairs}

    def content(self) -> object:
        sketch, angles = self.sketch, self.marked.values()
        lines, marks = Counter("".join(sketch.segments)), Counter(a.angle.name[1] for a in angles)
        groups = Counter(one.arcs[0].name for one in angles)
        arcs = sorted(
            (count, len(name), marks[name[0]] + marks[name[-1]]) for name, count in groups.items()
        )
        return tuple(sorted((lines[point], marks[point]) for point in sketch.circle)), tuple(arcs)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """Two angles trade letters."""
        for a, b in rng.shuffled(combinations(self.unknowns, 2)):
            unknowns = {**self.unknowns, a: self.unknowns[b], b: self.unknowns[a]}
            yield Edit(replace(self, unknowns=unknowns), "trade_labels", {"labels": [a.id, b.id]})

    def local(self, operand: object) -> Mapping[str, float]:
        if not isinstance(operand, str) or operand not in self.marked:
            return {}
        sizes = {k: abs(self.sketch.opening(one.angle.name)) for k, one in self.marked.items()}
        alike = sum(abs(size - sizes[operand]) < 1 for size in sizes.values())
        return {"as drawn": sizes[operand], "angles that look equal": alike}

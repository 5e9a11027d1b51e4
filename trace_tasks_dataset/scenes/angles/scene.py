"""The angles scene."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ...core.knobs import Knobs
from ...core.rng import Rng
from ..base import Drawing, Edit, Scene, Style
from .drawing import angle_id, draw_figure, point_id
from .layout import Layout, arrange
from .sketch import Angle, Sketch


@dataclass(frozen=True)
class AngleFigure(Scene[Layout]):
    """Straight lines that form triangles, with some angles given and one marked x.

    Parallel lines carry the same number of arrowheads. Each label stands right against its own
    arc, between the arc's two arms and well away from any other arc. No line crosses or grazes
    another except at a corner. Angles are drawn up to 7 degrees off their size, so that measuring
    does not give x.
    """

    domain = "geometry"
    scene_id = "angles"
    style_knobs: ClassVar[Knobs] = {
        "given_color": ("blue", "teal", "green", "purple"),
        "asked_color": ("red", "orange", "pink"),
        "arc_fill": ("tinted", "tinted", "plain"),
    }

    sketch: Sketch
    angles: tuple[Angle, ...]

    @property
    def asked(self) -> Angle:
        return next(angle for angle in self.angles if angle.degrees is None)

    @property
    def shown(self) -> list[int]:
        return [angle.degrees for angle in self.angles if angle.degrees is not None]

    def content(self) -> object:
        """Coarser than the figure, so that no turned or renumbered copy is in another split."""
        return tuple(sorted(self.shown)), len(self.sketch.lines)

    def arrange(self, rng: Rng, style: Style) -> Layout:
        return arrange(self.sketch, self.angles, rng, style.level)

    def draw(self, layout: Layout, style: Style) -> Drawing:
        return draw_figure(self.sketch, self.angles, layout, style)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One label changes by a degree. The givens are independent, so they still agree."""
        changes = [(place, by) for place in range(len(self.angles)) for by in (-1, 1)]
        for place, by in rng.shuffled(changes):
            if (old := self.angles[place].degrees) is not None:
                changed = self.angles[place]._replace(degrees=old + by)
                angles = (*self.angles[:place], changed, *self.angles[place + 1 :])
                details = {"angle": angle_id(place), "from": old, "to": old + by}
                yield Edit(replace(self, angles=angles), "change_label", details)

    def describe(self) -> str:
        def path(*points: int) -> str:
            return "-".join(map(point_id, points))

        straight = ", ".join(path(*line.points) for line in self.sketch.lines)
        text = [
            "A figure of straight lines. The points where they meet or end are called P1, P2, ...",
            f"Lines, each with its points in order: {straight}.",
        ]
        for lines in self.sketch.parallels():
            names = ", ".join(path(line.points[0], line.points[-1]) for line in lines)
            text.append(f"Parallel, and named in the same direction: {names}.")
        for angle in self.angles:
            first, second = angle.ends
            text.append(f"Angle {path(first, angle.vertex, second)} is labelled {angle.label}.")
        return "\n".join(text)

    def tallies(self) -> Mapping[str, float]:
        return {
            "points": len(self.sketch.points),
            "lines": len(self.sketch.lines),
            "labels": len(self.angles),
            "sets of parallels": len(self.sketch.parallels()),
            "least label": min(self.shown),
            "greatest label": max(self.shown),
            "sum of labels": sum(self.shown),
            "x as drawn": self.sketch.drawn_degrees(self.asked),
        }

"""A shape, a mirror line and lettered options, all on graph paper."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from typing import ClassVar, Self

from ...core.knobs import Knobs, letters
from ...core.rng import Rng
from ..base import Drawing, Edit, Scene, Style
from .cells import Cells, outline, with_one_cell_moved
from .lineup_drawing import Layout, arrange_lineup, draw_lineup
from .paper import STYLE_KNOBS
from .poses import MIRRORS, POSES, posed

_COURSES = {
    "vertical": "is vertical",
    "horizontal": "is horizontal",
    "rising": "runs at 45 degrees, rising from left to right",
    "falling": "runs at 45 degrees, falling from left to right",
}


@dataclass(frozen=True)
class Lineup(Scene[Layout]):
    """A shaded shape beside a dashed mirror line on graph paper, and a card for each option.

    Every shape is one piece made of whole squares, with no hole, and all are drawn at one scale
    with the grid showing through. The mirror line follows a grid line or the squares' diagonals,
    and does not touch the shape.
    """

    domain = "geometry"
    scene_id = "graph_paper"
    style_knobs: ClassVar[Knobs] = {**STYLE_KNOBS, "mirror_side": ("before", "after")}

    shape: Cells
    mirror: str
    options: tuple[Cells, ...]

    def content(self) -> object:
        """The order of the options is left out: shuffling them does not make a new puzzle."""
        return self.shape, self.mirror, tuple(sorted(self.options))

    def arrange(self, rng: Rng, style: Style) -> Layout:
        return arrange_lineup(self.shape[-1][0] + 1, len(self.options))

    def draw(self, layout: Layout, style: Style) -> Drawing:
        return draw_lineup(self.shape, self.mirror, self.options, layout, style)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One square of the shape first, then the mirror line, then the places of two options."""
        offered = {posed(option, pose) for option in self.options for pose in POSES}
        for shape in with_one_cell_moved(rng, self.shape):
            if shape in offered:
                (old,), (new,) = set(self.shape) - set(shape), set(shape) - set(self.shape)
                yield Edit(replace(self, shape=shape), "move_square", {"from": old, "to": new})
        for mirror in rng.shuffled(name for name in MIRRORS if name != self.mirror):
            details = {"from": self.mirror, "to": mirror}
            yield Edit(replace(self, mirror=mirror), "turn_mirror", details)
        names = letters(len(self.options))
        for first, second in rng.shuffled(combinations(range(len(names)), 2)):
            options = list(self.options)
            options[first], options[second] = options[second], options[first]
            swapped = replace(self, options=tuple(options))
            yield Edit(swapped, "swap_options", {"options": [names[first], names[second]]})

    def describe(self) -> str:
        def rows(cells: Cells) -> str:
            box = range(cells[-1][0] + 1)
            return " / ".join("".join(".#"[(x, y) in cells] for x in box) for y in box)

        lines = [
            "Shapes on graph paper, each given row by row from the top: # is a shaded square.",
            f"The dashed line {_COURSES[self.mirror]}.",
            f"Shape beside the line: {rows(self.shape)}",
        ]
        for letter, option in zip(letters(len(self.options)), self.options, strict=True):
            lines.append(f"Option {letter}: {rows(option)}")
        return "\n".join(lines)

    def tallies(self) -> Mapping[str, float]:
        counts = {"squares": len(self.shape), f"{self.mirror} mirror": 1}
        for letter, option in zip(letters(len(self.options)), self.options, strict=True):
            counts[f"squares of {letter}"] = len(option)
            counts[f"corners of {letter}"] = len(outline(option))
        return {**counts, "corners": len(outline(self.shape))}

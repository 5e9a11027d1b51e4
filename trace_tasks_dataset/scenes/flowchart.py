"""A flowchart with the usual shapes: round ends, oblong steps and diamond decisions."""

import math
from dataclasses import dataclass
from typing import ClassVar

from ..core.knobs import Knobs
from ..core.rng import Rng
from ..core.types import Box, Pixel, Point
from ..draw.canvas import Canvas, side_for
from ..draw.geometry import box_around, polar, shifted
from ..draw.text import fitting_size
from ..draw.themes import ACCENTS
from ..models.flowchart import Cell, Flow, Node
from .base import Drawing, Entity, Scene, Style
from .strokes import arrowhead, lines

_HALVES = {"start": (84, 22), "step": (68, 22), "decision": (83, 38), "end": (58, 22)}
_PITCH, _MOST_PITCH, _MARGINS, _RETURN = (214, 107), (250, 128), (108, 46), 42


def box_id(cell: Cell) -> str:
    return f"box_{cell[0]}_{cell[1]}"


@dataclass(frozen=True)
class Flowchart(Flow, Scene[None]):
    """Up to about 40 boxes on a grid, joined by arrows that never cross.

    x is the input, and the first box sets y. A step gives one of them a new value. Each decision
    has an arrow marked Yes and one marked No. Values stay between 0 and 999, and a run passes at
    most 120 boxes. A chart has several lettered ends, or one loop round the whole of it.
    """

    domain = "graph"
    scene_id = "flowchart"
    version = "1"
    topics = ("A flowchart", "Trace the algorithm", "Control flow", "Dry run", "Step by step")
    remarks = (
        "Programs were once planned on paper in just this way.",
        "A table of values makes a dry run easier to follow.",
        "Testers try to take every branch at least once.",
    )
    takes_texture = True
    style_knobs: ClassVar[Knobs] = {
        "step_color": ACCENTS,
        "decision_color": ACCENTS,
        "fills": ("tinted", "tinted", "none"),
    }
    plain_knobs: ClassVar[Knobs] = {"fills": ("none",)}

    def arrange(self, rng: Rng, style: Style) -> None:
        return None

    def _grid(self) -> tuple[tuple[int, int], dict[Cell, Pixel]]:
        columns = [column for _, column in self.nodes]
        first, across, down = (
            min(columns),
            max(1, max(columns) - min(columns)),
            self.boxes[-1][0][0],
        )
        spare = 2 * _MARGINS[0] + _RETURN * bool(self.loop), 2 * _MARGINS[1]
        width = side_for(max(across * _PITCH[0] + spare[0], 672))
        height = side_for(down * _PITCH[1] + spare[1])
        dx = min((width - spare[0]) // across, _MOST_PITCH[0])
        dy = min((height - spare[1]) // down, _MOST_PITCH[1])
        left, top = (
            (width - dx * across + _RETURN * bool(self.loop)) // 2,
            (height - dy * down) // 2,
        )
        return (width, height), {
            (y, x): (left + dx * (x - first), top + dy * y) for y, x in self.nodes
        }

    def _course(self, start: Cell, end: Cell, at: dict[Cell, Pixel]) -> list[Point]:
        """From edge to edge. Only the arrows into and out of the loop's decision bend."""
        (x0, y0), (x1, y1) = at[start], at[end]
        bends = [(x0, y1)] if x0 != x1 and y0 != y1 else []
        if y1 < y0:
            rail = x0 - _HALVES["decision"][0] - _RETURN
            bends = [(rail, y0), (rail, y1)]
        points = [at[start], *bends, at[end]]
        return [self._edge(start, *points[:2]), *bends, self._edge(end, *points[:-3:-1])]

    def _edge(self, cell: Cell, middle: Pixel, toward: Pixel) -> Point:
        halves = _HALVES[self.nodes[cell].kind]
        x, y = (
            m + half * ((t > m) - (t < m))
            for m, t, half in zip(middle, toward, halves, strict=True)
        )
        return x, y

    def draw(self, layout: None, style: Style) -> Drawing:
        size, at = self._grid()
        canvas, colour, shafts, courses = style.canvas(*size), style.theme.line, [], []
        for cell, node in self.boxes:
            for end, word in zip(node.exits, ("Yes", "No"), strict=False):
                *course, tip = self._course(cell, end, at)
                heading = math.atan2(tip[1] - course[-1][1], tip[0] - course[-1][0])
                shafts.append([*course, polar(tip, -10, heading)])
                canvas.polygon(arrowhead(polar(tip, -1, heading), heading, 15), colour, exact=True)
                courses.append([*course, tip])
                if node.kind == "decision":
                    _draw_branch(canvas, word, *courses[-1][:2])
        lines(canvas, shafts, colour, 2.4 / canvas.pen.weight, exact=True)
        entities = [
            Entity(
                box_id(cell),
                "box",
                _draw_node(canvas, style, node, at[cell]),
                {"shape": node.kind, "text": node.text, "exits": list(map(box_id, node.exits))},
            )
            for cell, node in self.boxes
        ]
        return Drawing(canvas, entities, {"inputs": self.inputs}, {"arrows": courses})

    def describe(self) -> str:
        numbers, told = {cell: k for k, cell in enumerate(self.nodes, start=1)}, ["A flowchart."]
        for cell, node in self.boxes:
            words = ("Yes: ", "No: ") if node.kind == "decision" else ("Then ",)
            exits = (
                f" {word}box {numbers[end]}." for end, word in zip(node.exits, words, strict=False)
            )
            told.append(f'Box {numbers[cell]}, {node.kind}: "{node.text}".{"".join(exits)}')
        return "\n".join(told)


def _draw_branch(canvas: Canvas, word: str, start: Point, onward: Point) -> None:
    (x, y), side = start, (onward[0] > start[0]) - (onward[0] < start[0])
    at = (x + 11 * side, y - 21) if side else (x + 29, y + 11)
    canvas.text(word, at, 16, bold=False, role="branch")


def _draw_node(canvas: Canvas, style: Style, node: Node, at: Pixel) -> Box:
    theme, (across, down) = style.theme, _HALVES[node.kind]
    accent = style["decision_color" if node.kind == "decision" else "step_color"]
    fill, stroke = theme.tint(accent), theme.accents[accent]
    if style["fills"] == "none" or not node.formula:
        fill, stroke = theme.plate if not node.formula else theme.panel, theme.ink
    room = 94 if node.kind == "decision" else 2 * across - 26
    face = canvas.face(False)
    canvas.text(node.text, at, fitting_size([node.text], 19, face, room), face=face, role="box")
    if node.kind == "decision":
        corners = shifted([(-across, 0), (0, -down), (across, 0), (0, down)], at)
        return canvas.polygon(corners, fill, stroke, 2 / canvas.pen.weight, exact=True)
    box = box_around(at, 2 * across, 2 * down)
    return (
        canvas.card(box, fill, stroke) if node.formula else canvas.rounded(box, down, fill, stroke)
    )

"""The cube stacks scene."""

from dataclasses import dataclass
from typing import ClassVar

from ..core.knobs import Knobs
from ..core.rng import Rng
from ..core.types import Box, Point
from ..draw.canvas import Canvas
from ..draw.colour import rgb
from ..draw.geometry import bounds, shifted
from ..draw.looks import SCHOOL_MEDIA
from ..models.cube_stack import Stack, View, column_id
from ..models.voxel_sight import FRONT, RIGHT, TOP
from .base import Drawing, Entity, Scene, Style
from .cubes import (
    CUBE_KNOBS,
    PLAIN_CUBE_KNOBS,
    Lens,
    colour_of,
    draw_cubes,
    draw_face,
    outline_of,
    shaded,
)

_BOARDS = {"slate": "#7c8594", "felt": "#6f917c", "cork": "#96826c"}
_STACK_WIDTH, _VIEWS_WIDTH = 672, 448
_THICKNESS = 0.14  # of the board, in cubes
_MOST_SCALE = 6.0


@dataclass(frozen=True)
class CubeStack(Stack, Scene[Lens]):
    """Up to 30 columns of cubes on a board, up to six high, perhaps beside flat views of them.

    The view is parallel but never isometric, so cubes at different depths do not coincide. At least
    about a third of each column's top, and of each bare square, is in sight, and edges that faces
    are seen to share lead from each top down to the board. So only one stack fits the picture. A
    column's box and point are those of what shows of its top.
    """

    domain = "three_d"
    scene_id = "cube_stacks"
    version = "1"
    topics = ("Building with cubes", "Cube stacks", "Thinking in space", "Block models", "Solids")
    remarks = (
        "A drawing of a solid shows only the faces that are turned towards us.",
        "Architects often try out an idea with wooden blocks.",
        "It helps to build the model on a table and walk round it.",
    )
    media = SCHOOL_MEDIA
    takes_texture = True
    style_knobs: ClassVar[Knobs] = {**CUBE_KNOBS, "board": tuple(_BOARDS)}
    plain_knobs: ClassVar[Knobs] = {**PLAIN_CUBE_KNOBS, "board": ("slate",)}

    @property
    def _canvas_height(self) -> int:
        return 896 if self.limit > 4 else 672

    def arrange(self, rng: Rng, style: Style) -> Lens:
        room = [(x, y, z) for z, x in self.columns for y in (0, self.limit - 1)]
        x0, y0, x1, y1 = outline = outline_of(self.camera, room)
        height = self._canvas_height
        scale = min(_MOST_SCALE, (_STACK_WIDTH - 56) / (x1 - x0), (height - 70) / (y1 - y0))
        return Lens.centred(self.camera, scale, outline, (_STACK_WIDTH / 2, height / 2 - 8))

    def draw(self, layout: Lens, style: Style) -> Drawing:
        width = _STACK_WIDTH + _VIEWS_WIDTH * bool(self.views)
        canvas, cubes, entities = style.canvas(width, self._canvas_height), set(self.cubes), []
        self._draw_board(canvas, layout, style)
        names = {s: self.paint(s) if self.paints else style["cube_color"] for s in self.columns}
        colours = {
            s: colour_of(name, style, is_paint=bool(self.paints)) for s, name in names.items()
        }
        draw_cubes(canvas, layout, self.cubes, lambda cell, _: colours[cell[2], cell[0]], style)
        for (row, place), height in self.columns.items():
            box, point = layout.top_in_sight((place, height - 1, row), cubes)
            fields = {"row": row + 1, "place": place + 1, "height": height}
            paint = {"color": self.paint((row, place))} if self.paints and height else {}
            entities.append(Entity(column_id((row, place)), "column", box, fields | paint, point))
        for number, (letter, view) in enumerate(self.lettered.items()):
            box = self._draw_view(canvas, number, letter, view, style)
            entities.append(
                Entity(f"view_{letter}", "view", box, {"label": letter, "strips": view})
            )
        render_map = {"unit_corners": layout.unit_corners()}
        return Drawing(canvas, entities, render_map=render_map, pitch=12 * layout.scale)

    def _draw_board(self, canvas: Canvas, lens: Lens, style: Style) -> None:
        colour, depth, width = rgb(_BOARDS[style["board"]]), len(self.heights), len(self.heights[0])
        sides = (FRONT, "Front", (0, 0, depth)), (RIGHT, "Right", (width, 0, 0))
        near, drop = lens.point((width, 0, depth)), -_THICKNESS * lens.scale * self.camera.up[1]
        for face, name, corner in sides:
            far = lens.point(corner)
            rim = [far, near, *shifted([near, far], (0, drop))]
            draw_face(canvas, rim, shaded(colour, face, style), style)
            x, y = (far[0] + near[0]) / 2, (far[1] + near[1]) / 2 + drop + 26
            if face == FRONT:
                canvas.text(name, (x - 8, y), 22, align="right", role="side")
            else:
                canvas.text(name, (x + 8, y), 22, align="left", role="side")
        for (row, place), height in self.columns.items():
            if not height:
                draw_face(canvas, lens.face((place, -1, row), TOP), colour, style)

    def _draw_view(self, canvas: Canvas, number: int, letter: str, view: View, style: Style) -> Box:
        (row, place), pitch = divmod(number, 2), (canvas.height - 40) // (len(self.views) // 2)
        side = min(44, 180 // len(view), (pitch - 56) // self.limit)
        middle = _STACK_WIDTH + 108 + 212 * place
        left = middle - side * len(view) // 2
        foot = 20 + pitch * row + (pitch + side * self.limit - 36) // 2
        corners: list[Point] = []
        for lane, strip in enumerate(view):
            for level, name in enumerate(strip):
                x, y = left + side * lane, foot - side * level
                corners += (ring := [(x, y), (x + side, y), (x + side, y - side), (x, y - side)])
                draw_face(canvas, ring, colour_of(name, style, is_paint=True), style)
        canvas.text(letter, (middle, foot + 22), 22, role="option")
        return bounds(corners, style["edge_width"] / 2)

    def describe(self) -> str:
        lines = [
            "Columns of cubes on a board. Rows run from the back to the front, and each gives its "
            "heights from left to right."
        ]
        for row, heights in enumerate(self.heights):
            cells = (
                f"{height} {self.paint((row, place))}" if self.paints and height else str(height)
                for place, height in enumerate(heights)
            )
            lines.append(f"Row {row + 1}: {', '.join(cells)}.")
        if self.views:
            lines.append("Each flat view lists its strips from left to right, from the bottom up.")
        for letter, view in self.lettered.items():
            lines.append(f"View {letter}: {'; '.join(' '.join(s) or 'empty' for s in view)}.")
        return "\n".join(lines)

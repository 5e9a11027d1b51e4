"""Nets in panels of their own, above drawings of cubes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box, Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour, blend
from ...draw.geometry import bounds, box_around, box_center
from ...draw.looks import SCHOOL_MEDIA
from ...draw.themes import ACCENTS
from ...models.cube_net import MARKS, SIDES, STEPS, Net, Square
from ...models.cube_net_sheet import REFERENCE, NetSheet
from ...models.options import lettered
from ..base import Drawing, Entity, Scene, Style
from ..strokes import lines
from ..tiling import rows_for, tiled
from .marks import draw_mark

_PANEL, _SIDE, _CAPTION = (284, 262), 54, 34
_LONE_PANEL, _LONE_SIDE = (640, 520), 120
# A cube's edges to the right, to the back and downwards.
_VIEWS = {
    "isometric": (82 + 42j, 82 - 42j, 96j),
    "turned": (96 + 28j, 66 - 50j, 100j),
    "cabinet": (108, 66 - 62j, 108j),
}
_PLACES = ("top", "front", "right")


def net_id(caption: str) -> str:
    return caption.lower().replace(" ", "_")


def face_id(caption: str, letter: str) -> str:
    return f"{net_id(caption)}_{letter}"


def cube_id(letter: str) -> str:
    return f"cube_{letter}"


def edge_id(label: str) -> str:
    return f"edge_{label}"


@dataclass(frozen=True)
class Nets(NetSheet, Scene[Mapping[str, Colour]]):
    """Up to twelve nets of six squares: blank, lettered, or with marks that point one way.

    Squares are at least 54 px wide. No mark is like another or like itself turned, and each has
    one colour throughout a picture. A cube shows three whole faces, and exactly one of the cubes
    fits the net. An edge's label stands just inside the square that the edge belongs to.
    """

    domain = "three_d"
    scene_id = "nets"
    version = "1"
    topics = ("Nets of a cube", "Fold it up", "Paper models", "From flat to solid", "Box making")
    remarks = (
        "A net is a flat pattern that folds into a solid.",
        "Cartons leave the factory flat, and are folded where they are filled.",
        "If in doubt, copy the pattern onto card and cut it out.",
    )
    media = SCHOOL_MEDIA
    takes_texture = True
    style_knobs: ClassVar[Knobs] = {
        "card_color": ACCENTS,
        "creases": ("solid", "dashed"),
        "mark_colors": ("many", "many", "ink"),
        "cube_view": tuple(_VIEWS),
    }
    plain_knobs: ClassVar[Knobs] = {"creases": ("solid",), "mark_colors": ("many",)}

    def arrange(self, rng: Rng, style: Style) -> Mapping[str, Colour]:
        colours = rng.shuffled(style.theme.accents.values())
        if style["mark_colors"] == "ink":
            return dict.fromkeys(MARKS, style.theme.ink)
        return dict(zip(MARKS, colours, strict=True))

    def draw(self, layout: Mapping[str, Colour], style: Style) -> Drawing:
        count = len(self.nets) + len(self.cubes)
        rows = [1] * bool(self.reference) + rows_for(count, 4 if count > 6 else 3)
        size, panels = tiled(rows, _LONE_PANEL if self.edges else _PANEL)
        painter, entities = _Painter(style.canvas(*size), style, layout), []
        for (caption, net), panel in zip(self.captioned.items(), panels, strict=False):
            squares = _placed(net, panel, _LONE_SIDE if self.edges else _SIDE)
            entities += painter.net("" if self.edges else caption, net_id(caption), net, squares)
            for label, (square, side) in self.edges:
                entities.append(painter.edge(label, square, side, squares[square]))
        corners = {}
        for (letter, cube), panel in zip(lettered(self.cubes).items(), panels[1:], strict=False):
            corners[cube_id(letter)] = faces = _faces_of_a_cube(panel, style["cube_view"])
            entities.append(painter.cube(letter, cube, faces))
        return Drawing(painter.canvas, entities, render_map={"face_corners": corners})

    def describe(self) -> str:
        lines = [
            "Squares are given as (column, row), from the top left of their net. A mark's top "
            "points to the side of its square that follows it."
        ]
        for caption, net in self.captioned.items():
            lines.append(f"{caption}: {_borne(net, net.squares)}.")
        lines += [f"Edge {label}: the {SIDES[side]} of {at}." for label, (at, side) in self.edges]
        if self.cubes:
            lines.append("A cube's top face has its own top at the back.")
        for letter, cube in lettered(self.cubes).items():
            lines.append(f"Cube {letter}: {_borne(cube, _PLACES)}.")
        return "\n".join(lines)


def _borne(net: Net, places: Sequence[object]) -> str:
    return "; ".join(
        f"{place} {face} {SIDES[turn] * (face in MARKS)}".strip()
        for place, face, turn in zip(places, net.faces, net.turns, strict=True)
    )


def _placed(net: Net, panel: Box, side: int) -> dict[Square, Box]:
    x, y = box_center(panel)
    left, top, _, _ = box_around((x, y - _CAPTION // 2), net.size[0] * side, net.size[1] * side)
    corners = ((left + column * side, top + row * side) for column, row in net.squares)
    return {at: (x, y, x + side, y + side) for at, (x, y) in zip(net.squares, corners, strict=True)}


def _corners(box: Box) -> list[Point]:
    return [(box[0], box[1]), (box[2], box[1]), (box[2], box[3]), (box[0], box[3])]


def _faces_of_a_cube(panel: Box, view: str) -> list[list[Point]]:
    """The corners of the top, front and right faces."""
    (right, back, down), (x, y) = _VIEWS[view], box_center(panel)
    near = complex(x, y - _CAPTION // 2) - (right + back + down) / 2
    spans = (near + back, right, -back), (near, right, down), (near + right, back, down)
    return [[(p.real, p.imag) for p in (o, o + u, o + u + v, o + v)] for o, u, v in spans]


class _Painter:
    def __init__(self, canvas: Canvas, style: Style, colours: Mapping[str, Colour]) -> None:
        self.canvas, self.style, self.colours = canvas, style, colours
        self.card = blend(style.theme.panel, style.theme.marks[style["card_color"]], 0.13)

    def net(self, caption: str, name: str, net: Net, squares: Mapping[Square, Box]) -> list[Entity]:
        canvas, theme, outline = self.canvas, self.style.theme, net.outline()
        faces, cuts, creases = [], [], []
        for (square, box), face, turn in zip(squares.items(), net.faces, net.turns, strict=True):
            canvas.rect(box, self.card)
            ring = _corners(box)
            cuts += [(ring[k], ring[k - 3]) for k in range(4) if (square, k) in outline]
            creases += [(ring[k], ring[k - 3]) for k in (1, 2) if (square, k) not in outline]
            if face in MARKS:
                draw_mark(canvas, face, ring, turn, self.colours[face])
            elif face:
                canvas.text(face, box_center(box), 26, role="face")
                faces.append(Entity(f"{name}_{face}", "face", box, {"net": name, "letter": face}))
        for crease in creases:
            canvas.line(crease, theme.line, 1.8, self.style["creases"] == "dashed")
        lines(canvas, cuts, theme.ink, 2.6 / canvas.pen.weight)
        box = bounds((point for cut in cuts for point in cut), 1.3)
        canvas.text(caption, (box_center(box)[0], box[3] + 20), 19, role="caption")
        fields = {"is_reference": name == net_id(REFERENCE), "squares": _listed(net)}
        return [Entity(name, "net", box, fields), *faces]

    def edge(self, label: str, square: Square, side: int, box: Box) -> Entity:
        (x, y), (dx, dy), half = box_center(box), STEPS[side], (box[2] - box[0]) // 2
        at, theme = (x + dx * (half - 22), y + dy * (half - 22)), self.style.theme
        if label.isdigit():
            self.canvas.rounded(box_around(at, 30, 30), 8, theme.ink, ground=self.card)
        self.canvas.text(label, at, 20, theme.panel if label.isdigit() else None, role="edge")
        middle = x + dx * half, y + dy * half
        span = box_around(middle, 4 if dx else 2 * half, 4 if dy else 2 * half)
        fields = {"label": label, "square": square, "side": SIDES[side]}
        return Entity(edge_id(label), "edge", span, fields)

    def cube(self, letter: str, cube: Net, faces: Sequence[Sequence[Point]]) -> Entity:
        canvas, theme = self.canvas, self.style.theme
        lights = ((255, 255, 255), 0.1 if theme.dark else 0.6), (self.card, 0), ((0, 0, 0), 0.1)
        for ring, light, mark, turn in zip(faces, lights, cube.faces, cube.turns, strict=True):
            width = 2.4 / canvas.pen.weight
            canvas.polygon(ring, blend(self.card, *light), theme.ink, width, exact=True)
            draw_mark(canvas, mark, ring, turn, self.colours[mark])
        box = bounds((point for ring in faces for point in ring), 1.2)
        canvas.text(letter, (box_center(box)[0], box[3] + 22), 22, role="caption")
        return Entity(cube_id(letter), "cube", box, {"label": letter, "squares": _listed(cube)})


def _listed(net: Net) -> list[tuple[int, int, str, str]]:
    """Each square's column and row, what it bears, and the side that the top of that points to."""
    return [(*square, face, SIDES[turn]) for square, face, turn in zip(*net, strict=True)]

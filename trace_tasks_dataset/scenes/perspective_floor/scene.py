"""One view of the floor, or two, with a label on each solid."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box
from ...draw.colour import Colour, rgb
from ...draw.geometry import box_around
from ...draw.text import text_extent
from ...models.floor_solids import Camera, FloorSolids, Solid
from ..base import Drawing, Entity, Scene, Style
from .view import View, box_in_sight

_PAINTS = ("#d9534a", "#3f83d6", "#47a862", "#e9a52f", "#9466cf", "#2fa9ad", "#df6fa6")
_FLOORS = {
    "stone": "#dcdcd6",
    "sand": "#ecdcb8",
    "slate": "#c5d0dc",
    "sage": "#d0dfc9",
    "clay": "#e8cdbd",
}
_SUNS = {"left": -2.5, "right": -0.65}
_MARGIN, _CAPTION = 24, 16


def solid_id(label: str) -> str:
    return f"solid_{label}"


class Layout(NamedTuple):
    paints: Sequence[Colour]
    tallest: float


@dataclass(frozen=True)
class PerspectiveFloor(FloorSolids, Scene[Layout]):
    """Cylinders, cones, blocks and pyramids, each in the middle of a tile of a square floor.

    Upright edges stay upright. Solids may hide part of each other, but never a label or the front
    of a foot, and a box covers what can be seen. A second view is from another side of the floor,
    and only one side fits it. There, solids of one kind have one colour and one height.
    """

    domain = "three_d"
    scene_id = "perspective_floor"
    version = "1"
    topics = ("Seeing in depth", "Perspective", "A tiled floor", "Points of view", "Still life")
    remarks = (
        "Painters once learnt perspective by drawing tiled floors.",
        "A picture is flat, and depth has to be inferred from it.",
        "Robots meet this problem whenever they look at a table.",
    )
    takes_texture = True
    style_knobs: ClassVar[Knobs] = {
        "floor_color": tuple(_FLOORS),
        "tiles": ("checkered", "checkered", "plain"),
        "light": tuple(_SUNS),
    }
    plain_knobs: ClassVar[Knobs] = {"floor_color": ("stone",), "tiles": ("checkered",)}

    def views(self) -> Iterator[tuple[Camera, Mapping[str, Solid]]]:
        yield self.camera, self.lettered
        if self.second_camera:
            yield self.second_camera, {str(k): one for k, one in enumerate(self.second_view, 1)}

    def arrange(self, rng: Rng, style: Style) -> Layout:
        return Layout(rng.shuffled(map(rgb, _PAINTS)), max(solid.height for solid in self.solids))

    def draw(self, layout: Layout, style: Style) -> Drawing:
        is_large, count = self.side > 6, 1 + bool(self.second_view)
        width, height = (
            (1120, 672 if count > 1 else 896) if is_large else (896, 560 if count > 1 else 672)
        )
        canvas, entities, corners = style.canvas(width, count * height), [], []
        for number, (camera, solids) in enumerate(self.views()):
            top = number * height + _MARGIN
            room: Box = (
                _MARGIN,
                top + _CAPTION * (count - 1),
                width - _MARGIN,
                top + height - 2 * _MARGIN,
            )
            if count > 1:
                canvas.text(f"View {number + 1}", (34, top + 12), 20, align="left", role="caption")
            view = View(canvas, camera, room, layout.tallest, _SUNS[style["light"]])
            dark = number * self.quarters * (self.side + 1) % 2
            colour, is_plain = rgb(_FLOORS[style["floor_color"]]), style["tiles"] == "plain"
            view.floor([*solids.values()], colour, None if is_plain else dark)
            entities += _draw_solids(view, solids, layout, number + 1, self.numbered or not number)
            corners.append([*map(view.point, view.corners)])
        return Drawing(canvas, entities, {"side": self.side}, {"floor_corners": corners})

    def describe(self) -> str:
        told = [
            f"Solids on a floor of {self.side} by {self.side} tiles. In each view, a tile is given "
            "as (column from the left, row from the front), and a height is in tiles."
        ]
        for number, (_, solids) in enumerate(self.views(), start=1):
            is_named = self.numbered or number == 1
            listed = (
                solids.items() if is_named else sorted(solids.items(), key=lambda item: item[1])
            )
            parts = (
                f"{name * is_named} {one.kind} {one.height:g} high on {one.tile}".strip()
                for name, one in listed
            )
            told.append(f"View {number}: {'; '.join(parts)}.")
        return "\n".join(told)


def _draw_solids(
    view: View, solids: Mapping[str, Solid], layout: Layout, number: int, labelled: bool
) -> list[Entity]:
    canvas, entities = view.canvas, []
    order = sorted(solids, key=lambda name: view.camera.depth(solids[name]), reverse=True)
    faces = [view.faces(solids[name]) for name in order]
    for place, name in enumerate(order):
        solid = solids[name]
        colour = layout.paints[solid.paint % len(layout.paints)]
        view.solid(faces[place], colour)
        if labelled:
            at = view.point(solid.tile, solid.label_height)
            width, height = text_extent(name, 16, canvas.face(True, False))
            tag = box_around(at, max(width + 10, 22), max(height + 10, 22))
            canvas.rounded(tag, 4, (255, 255, 255), ground=colour)
            canvas.text(name, at, 16, (20, 22, 26), bold=True, italic=False, role="solid")
        fields = {"label": name * labelled, "view": number, "shape": solid.kind}
        fields |= {"tile": solid.tile, "height": solid.height}
        entities.append(
            Entity(solid_id(name), "solid", box_in_sight(faces[place], faces[place + 1 :]), fields)
        )
    return entities

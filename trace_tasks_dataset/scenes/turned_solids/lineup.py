"""Lettered solids in rows, under their reference."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from ...core.types import Box, Point
from ...draw.canvas import Canvas
from ...draw.geometry import box_center, grown, polar
from ...models.polycube import Solid
from ...models.polycube_lineup import Lineup
from ...models.voxel_sight import Camera
from ..base import Drawing, Style
from ..strokes import arrowhead
from .base import AXES, REFERENCE, SolidScene, written

_EDGE = 14
_ARROW = 6.0  # the scale at which an axis is one step long


@dataclass(frozen=True)
class Solids(Lineup, SolidScene):
    """Up to eight lettered solids of up to 13 cubes, perhaps under a reference or a broken block.

    The view is parallel but never isometric, so cubes at different depths do not coincide. Each
    cube of a solid shows over half of a face, and edges that faces are seen to share tie them all
    together. With the number of cubes, which the prompt gives, only one solid fits each drawing.
    Of a block, about a third or more of each column's top is in sight. The most foreshortened edge
    is at least 24 px long.
    """

    most_scale = 3.6

    @property
    def caption(self) -> str:
        return "Block" if self.block else REFERENCE

    def _grid(self) -> tuple[tuple[int, int], list[Box]]:
        """The canvas's size, and panels for the options, the reference and the axes."""
        count, heads = len(self.options), bool(self.reference)
        across = 4 if count > 6 or (count == 4 and heads) else math.ceil(count / 2)
        down = math.ceil(count / across) + heads
        size = 224 * (across + 1), 224 * (down + 1)
        width, height = (size[0] - 2 * _EDGE) // across, (size[1] - 2 * _EDGE) // down
        places: list[tuple[float, float]] = [
            (k % across, k // across + heads) for k in range(count)
        ]
        first = (across - 1 - bool(self.turn_count)) / 2
        corners = [
            (_EDGE + round(column * width), _EDGE + round(row * height))
            for column, row in (*places, (first, 0), (first + 1, 0))
        ]
        return size, [grown((x, y, x + width, y + height), -3) for x, y in corners]

    def panels(self) -> Iterator[tuple[Solid, Box]]:
        panel = self._grid()[1][0]
        return ((solid, panel) for solid in (*self.options, self.reference, *self.spares) if solid)

    def draw(self, layout: float, style: Style) -> Drawing:
        size, panels = self._grid()
        canvas, entities, corners = style.canvas(*size), [], {}
        solids = self.lettered | ({self.caption: self.reference} if self.reference else {})
        for (label, solid), panel in zip(solids.items(), panels, strict=False):
            entity, lens = self.draw_solid(canvas, style, layout, panel, label, solid)
            entities.append(entity)
            corners[entity.id] = lens.unit_corners()
        render_map: dict[str, object] = {"unit_corners": corners}
        if self.turn_count:
            render_map["axes_origin"] = origin = box_center(panels[-1])
            _draw_axes(canvas, self.camera, origin)
        relations = {"block": self.block} if self.block else {}
        return Drawing(canvas, entities, relations, render_map)

    def describe(self) -> str:
        lines = [f"Solids made of cubes. {AXES}"]
        if self.reference:
            lines.append(f"{self.caption}: {written(self.reference)}.")
        lines += [f"{letter}: {written(solid)}." for letter, solid in self.lettered.items()]
        if self.block:
            lines.append("The whole block is {} wide, {} high and {} deep.".format(*self.block))
        return "\n".join(lines + ["Arrows show the axes x, y and z."] * bool(self.turn_count))


def _draw_axes(canvas: Canvas, camera: Camera, origin: Point) -> None:
    for name, (dx, dy) in zip("xyz", camera, strict=True):
        length, angle = _ARROW * math.hypot(dx, dy), math.atan2(dy, dx)
        tip = polar(origin, length, angle)
        canvas.line([origin, polar(origin, length - 10, angle)], canvas.theme.line)
        canvas.polygon(arrowhead(tip, angle, 17), canvas.theme.line)
        canvas.text(name, polar(tip, 19, angle), 26, role="axis")

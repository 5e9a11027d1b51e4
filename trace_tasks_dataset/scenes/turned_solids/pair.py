"""One solid, before and after it is turned."""

from dataclasses import dataclass

from ...core.types import Box
from ...draw.geometry import bounds
from ...models.polycube import Solid
from ...models.polycube_lineup import Face, TurnedPair
from ...models.voxel_sight import FACE_NAMES
from ..base import Drawing, Entity, Style
from ..cubes import Lens, colour_of
from .base import AXES, REFERENCE, SolidScene, written

TURNED = "Turned"


@dataclass(frozen=True)
class MarkedSolids(TurnedPair, SolidScene):
    """A solid of up to 16 cubes with coloured faces, beside a turned copy with lettered faces.

    The solid has no symmetry, so one rotation alone fits. A lettered face is wholly in sight, and
    so are three quarters of a coloured one.
    """

    most_scale = 5.4

    def panels(self) -> list[tuple[Solid, Box]]:
        return [(self.solid, (20, 20, 552, 652)), (self.turned, (568, 20, 1100, 652))]

    def draw(self, layout: float, style: Style) -> Drawing:
        canvas, ((solid, left), (turned, right)) = style.canvas(1120, 672), self.panels()
        paints = {face: colour_of(name, style, is_paint=True) for name, face in self.paints.items()}
        first, before = self.draw_solid(canvas, style, layout, left, REFERENCE, solid, paints)
        second, after = self.draw_solid(canvas, style, layout, right, TURNED, turned, {})
        lettered = [_entity(after, "label", name, face) for name, face in self.lettered.items()]
        for entity in lettered:
            canvas.text(entity.fields["label"], entity.center, 21, (16, 18, 22), role="face")
        coloured = [_entity(before, "color", name, face) for name, face in self.paints.items()]
        corners = {first.id: before.unit_corners(), second.id: after.unit_corners()}
        entities = [first, second, *coloured, *lettered]
        return Drawing(canvas, entities, render_map={"unit_corners": corners}, pitch=10 * layout)

    def describe(self) -> str:
        lines = [f"A solid made of cubes, shown twice. {AXES}"]
        for label, solid, faces in (
            (REFERENCE, self.solid, self.paints),
            (TURNED, self.turned, self.lettered),
        ):
            lines.append(f"{label}: {written(solid)}.")
            lines += [
                f"The {FACE_NAMES[f[1]]} face of {f[0]} is {name}." for name, f in faces.items()
            ]
        return "\n".join(lines)


def _entity(lens: Lens, field: str, name: str, face: Face) -> Entity:
    box = bounds(lens.face(*face))
    fields = {field: name, "cube": face[0], "side": FACE_NAMES[face[1]]}
    return Entity(f"face_{name}", "face", box, fields)

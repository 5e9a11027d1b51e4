"""What the pictures of turned solids share."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from ...core.errors import require
from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box
from ...draw.canvas import Canvas
from ...draw.colour import Colour
from ...draw.geometry import box_center, grown
from ...draw.looks import SCHOOL_MEDIA
from ...models.polycube import Solid
from ...models.polycube_lineup import Face
from ...models.voxel_sight import Camera
from ..base import Entity, Scene, Style
from ..cubes import CUBE_KNOBS, PLAIN_CUBE_KNOBS, Lens, colour_of, draw_cubes, outline_of

REFERENCE = "Reference"
AXES = "Cubes are listed as (x, y, z), where x runs to the right, y up and z to the front."
_CAPTION, _MARGIN = 28, 10


class SolidScene(Scene[float]):
    """Solids in panels of their own. The layout is their one scale."""

    domain = "three_d"
    scene_id = "turned_solids"
    version = "1"
    topics = (
        "Mental rotation",
        "Turning solids",
        "Spatial puzzles",
        "Shapes in space",
        "Polycubes",
    )
    remarks = (
        "Puzzles of this kind have long been a part of aptitude tests.",
        "Some people picture the whole solid, and others follow it piece by piece.",
        "Linking cubes make it easy to build such a solid and hold it in the hand.",
    )
    media = SCHOOL_MEDIA
    takes_texture = True
    style_knobs: ClassVar[Knobs] = {**CUBE_KNOBS, "panels": ("open", "boxed")}
    plain_knobs: ClassVar[Knobs] = {**PLAIN_CUBE_KNOBS, "panels": ("open",)}
    most_scale: ClassVar[float]
    camera: Camera

    def panels(self) -> Iterable[tuple[Solid, Box]]:
        """Every solid that a twin might draw, too."""
        raise NotImplementedError

    def arrange(self, rng: Rng, style: Style) -> float:
        return min(self.most_scale, *(self._fit(solid, box) for solid, box in self.panels()))

    def _fit(self, solid: Solid, panel: Box) -> float:
        (x0, y0, x1, y1), (left, top, right, foot) = outline_of(self.camera, solid), _room(panel)
        return min((right - left) / (x1 - x0), (foot - top) / (y1 - y0))

    def draw_solid(
        self,
        canvas: Canvas,
        style: Style,
        scale: float,
        panel: Box,
        label: str,
        solid: Solid,
        paints: Mapping[Face, Colour] | None = None,
    ) -> tuple[Entity, Lens]:
        """With `paints`, even none, the other faces are white."""
        require(self._fit(solid, panel) >= scale, "a solid overflows its panel")
        if style["panels"] == "boxed":
            canvas.card(panel, None, style.theme.faint)
        outline = outline_of(self.camera, solid)
        lens = Lens.centred(self.camera, scale, outline, box_center(_room(panel)))
        body = colour_of(style["cube_color"] if paints is None else "white", style, is_paint=False)
        box = draw_cubes(canvas, lens, solid, lambda *face: (paints or {}).get(face, body), style)
        foot = min(box[3] + 22, panel[3] - 20) if style["panels"] == "open" else panel[3] - 20
        canvas.text(label, (box_center(panel)[0], foot), 22, role="caption")
        return Entity(solid_id(label), "solid", box, {"label": label, "cubes": solid}), lens


def solid_id(label: str) -> str:
    return f"solid_{label}"


def written(solid: Iterable[object]) -> str:
    return " ".join(map(str, solid))


def _room(panel: Box) -> Box:
    left, top, right, foot = grown(panel, -_MARGIN)
    return left, top, right, foot - _CAPTION

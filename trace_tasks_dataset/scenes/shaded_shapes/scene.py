"""The shaded shapes scene."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ...core.errors import require
from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box, Pixel
from ...draw.canvas import Canvas, side_for
from ...draw.looks import SCHOOL_MEDIA
from ...draw.text import fitting_size
from ...draw.themes import ACCENTS
from ...models.plate import SIDES, Plate
from ...models.plate_blueprint import Blueprint
from ...models.plate_parts import HOLE
from ..base import Drawing, Entity, Scene, Style
from .dimensions import Sheet, dimensions, draw_arrows, margin
from .drawing import draw_label, draw_plate, part_entity

_LEAST_SCALE, _MOST_SCALE = 27, 52
_EDGE, _NOTE_PITCH = 30, 30
_UNIT_NOTES = ("All lengths are in {}.", "Dimensions in {}", "Measurements are in {}.")
_SCALE_NOTE = "Not drawn to scale"


class Layout(NamedTuple):
    sketch: Plate | None
    """What is drawn in place of the true plate, so that a lettered length cannot be measured."""
    size: Pixel
    origin: Pixel
    scale: int
    unit_note: str


@dataclass(frozen=True)
class ShadedShape(Blueprint, Scene[Layout]):
    """A rectangle with up to six parts added or cut away, and dimension arrows.

    A corner may be cut square, sloping or hollow, or be rounded. A side may bear a rectangle, a
    triangle or a semicircle, outward or inward, and there may be a hole. Lengths are whole numbers.
    No label follows from the others, and with the level more sizes must be worked out from them. A
    figure with a lettered length says that it is not to scale, and draws that length at random.
    """

    domain = "geometry"
    scene_id = "shaded_shapes"
    version = "1"
    media = SCHOOL_MEDIA
    topics = ("Composite shapes", "Compound figures", "Mensuration", "Reading a drawing")
    remarks = (
        "Many everyday objects are made of simple shapes.",
        "A workshop drawing gives each size only once.",
        "Remember to state the units.",
        "Sheet metal is cut from a dimensioned plan.",
        "A quick sketch helps to organise your working.",
    )
    style_knobs: ClassVar[Knobs] = {
        "figure_color": (*ACCENTS, "gray", "gray"),
        "outline": ("ink", "colored"),
        "arrowheads": ("filled", "filled", "open"),
    }
    plain_knobs: ClassVar[Knobs] = {
        "figure_color": ("blue",),
        "outline": ("ink",),
        "arrowheads": ("filled",),
    }

    @property
    def _texts(self) -> dict[str, str]:
        texts = {name: str(self.plate.lengths[name]) for name in self.labelled}
        return texts | ({self.unknown: self.letter} if self.unknown else {})

    @property
    def _area_note(self) -> str:
        return f"Shaded area = {self.area} square {self.unit}"

    def _room(self, plate: Plate, scale: int) -> Box:
        """What the drawing takes, from the rectangle's top left corner."""
        top, right, bottom, left = (
            scale * plate.reach(side) + margin(plate, side, self._texts) + _EDGE
            for side in range(4)
        )
        notes = _NOTE_PITCH * (1 + bool(self.unknown) + self.tells_area) + 8
        return -left, -top, scale * plate.width + right, scale * plate.height + bottom + notes

    def _sketch(self, rng: Rng) -> Plate:
        """Any size that could be drawn is as likely as the true one."""
        by_size = {self.plate.lengths[self.unknown]: self.plate}
        reach = 6 if self.tells_area else 2
        for plate in rng.shuffled(self.plate.resized(tuple(range(-reach, reach + 1)))):
            size = plate.lengths.get(self.unknown, 0)
            if size not in by_size and plate.is_like(self.plate):
                by_size[size] = plate
        return rng.choice(list(by_size.values()))

    def arrange(self, rng: Rng, style: Style) -> Layout:
        sketch = self._sketch(rng) if self.unknown else None
        plate = sketch or self.plate
        left, top, right, bottom = self._room(plate, _LEAST_SCALE)
        width, height = side_for(max(672, right - left)), side_for(bottom - top)
        # Some slack is kept, into which a twin may grow.
        across = (width - right + left) // (plate.extent(0) + 1)
        down = (height - bottom + top) // (plate.extent(1) + 1)
        scale = min(_LEAST_SCALE + min(across, down), _MOST_SCALE)
        left, top, right, bottom = self._room(plate, scale)
        origin = (width - left - right) // 2, (height - top - bottom) // 2
        return Layout(sketch, (width, height), origin, scale, rng.choice(_UNIT_NOTES))

    def draw(self, layout: Layout, style: Style) -> Drawing:
        sheet, texts = Sheet(layout.sketch or self.plate, layout.origin, layout.scale), self._texts
        (x, y), (left, top, right, bottom) = layout.origin, self._room(sheet.plate, sheet.scale)
        overflow = max(-x - left, -y - top, x + right - layout.size[0], y + bottom - layout.size[1])
        require(overflow <= 10, "the twin outgrows the figure")
        canvas = style.canvas(*layout.size)
        draw_plate(canvas, sheet, style)
        drawn = list(dimensions(sheet, texts))
        draw_arrows(canvas, drawn, filled=style["arrowheads"] == "filled")
        entities = [part_entity(sheet, part) for part in sheet.plate.parts]
        entities += [draw_label(canvas, one, texts[one.name]) for one in drawn]
        entities += self._draw_notes(canvas, layout.unit_note)
        render_map = {"spans": sheet.spans(), "arrows": {one.name: one.arrow for one in drawn}}
        return Drawing(canvas, entities, {"sides": self.plate.chains}, render_map)

    def _draw_notes(self, canvas: Canvas, unit_note: str) -> list[Entity]:
        notes = {"area": self._area_note} if self.tells_area else {}
        notes["unit"] = unit_note.format(self.unit)
        notes |= {"scale": _SCALE_NOTE} if self.unknown else {}
        entities = []
        for place, (name, text) in enumerate(notes.items(), start=1 - len(notes)):
            face = canvas.face(bold=name == "area", italic=name == "scale")
            size = fitting_size([text], 21 if name == "area" else 18, face, canvas.width - 80)
            at = canvas.width / 2, canvas.height - 34 + _NOTE_PITCH * place
            box = canvas.text(text, at, size, face=face, baseline=True, role="note")
            entities.append(Entity(f"{name}_note", "note", box, {"text": text}))
        return entities

    def describe(self) -> str:
        lines = [
            f"A shaded figure based on a rectangle, with lengths in {self.unit}. Each side is "
            "given clockwise as parts and straight runs. A part's width lies along its own side, "
            "and a corner belongs to the side that starts at it."
        ]
        for part in self.plate.parts:
            where = "inside" if part.form.place == HOLE else f"on the {SIDES[part.side]} side"
            lines.append(f"{part.id} is a {part.kind} {where}.")
        for side, chain in zip(SIDES, self.plate.chains, strict=True):
            lines.append(f"The {side} side: {', '.join(chain)}.")
        lines.append(f"Labels: {', '.join(f'{n} = {text}' for n, text in self._texts.items())}.")
        return "\n".join(lines + [f"{self._area_note}."] * self.tells_area)

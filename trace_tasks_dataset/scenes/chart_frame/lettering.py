"""Fits the labels of an axis to their room, whatever the font, and sets them along any side."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from ...core.types import Box
from ...draw.canvas import MIN_TEXT_SIZE, Canvas
from ...draw.fonts import Face
from ...draw.text import fitting_size, text_extent

Side = Literal["left", "right", "bottom"]

_SLANTS = (30, 45, 60)
_APART = 12
_SLANTED_SIZE = 17
_END_PAST_TICK = 8


class Lettering(NamedTuple):
    face: Face
    size: int
    depth: int
    """The pixels that the labels take, away from their axis."""
    angle: int = 0

    @classmethod
    def beside(cls, texts: Sequence[str], face: Face, size: int, room: float) -> "Lettering":
        """For an upright axis: level, and no wider than `room`."""
        size = fitting_size(texts, size, face, room)
        return cls(face, size, max(text_extent(text, size, face)[0] for text in texts))

    @classmethod
    def under(cls, texts: Sequence[str], face: Face, size: int, pitch: float) -> "Lettering":
        """For a level axis: level if they fit, and otherwise at the least slant that does."""
        level = cls.beside(texts, face, size, pitch - _APART - 2)
        if level.depth <= pitch - _APART:
            return level._replace(depth=level.size + 2)
        face = face._replace(italic=False)  # a slant on a slant is hard to read
        size = _SLANTED_SIZE if face.width < 1 or not face.bold else MIN_TEXT_SIZE
        width, height = max(text_extent(text, size, face)[0] for text in texts), size + 2
        # The canvas keeps the upright boxes of labels apart, not just their ink.
        for angle in _SLANTS:
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            if width * cos + height * sin <= pitch - 4:
                return cls(face, size, round(width * sin + height * cos), angle)
        return cls(face, size, width, 90)

    def draw(
        self, canvas: Canvas, side: Side, edge: int, labels: Iterable[tuple[int, str]], role: str
    ) -> None:
        """Each label at its place along the axis, and outward from the coordinate `edge`."""
        face, size, _, angle = self
        for at, text in labels:
            if side != "bottom":
                align: Literal["left", "right"] = "right" if side == "left" else "left"
                canvas.text(text, (edge, at), size, face=face, align=align, role=role)
            elif not angle:
                canvas.text(
                    text, (at, edge + size * 3 // 4), size, face=face, baseline=True, role=role
                )
            else:
                width, height = text_extent(text, size, face)
                cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
                x = at if angle == 90 else at + _END_PAST_TICK - (width * cos + height * sin) / 2
                y = edge + (width * sin + height * cos) / 2
                canvas.text(text, (x, y), size, face=face, angle=angle, role=role)


def draw_title(
    canvas: Canvas, text: str, box: Box, size: int, align: Literal["left", "center"]
) -> None:
    """Along the top of a box, shrunk to its width."""
    face = canvas.face(bold=True)
    size = fitting_size([text], size, face, box[2] - box[0])
    x = box[0] if align == "left" else (box[0] + box[2]) // 2
    canvas.text(text, (x, box[1] + size), size, face=face, align=align, baseline=True, role="title")

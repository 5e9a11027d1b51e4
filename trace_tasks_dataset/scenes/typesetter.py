"""Sets the rows of text of a document or a screen, at one size that suits the look's font."""

from ..core.types import Box
from ..draw.canvas import STRAY, Align, Canvas
from ..draw.colour import Colour
from ..draw.text import fitting_size

_SPECIMEN = "Handling charge for March 2048"
_CHARACTER = 9.7
"""The pixels that a layout allows for each character."""


class Typesetter:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas, self.theme = canvas, canvas.theme
        room = _CHARACTER * len(_SPECIMEN)
        self.size = fitting_size([_SPECIMEN], 18, canvas.face(False, False), room)

    def put(
        self,
        text: str,
        x: float,
        y: float,
        role: str = STRAY,
        colour: Colour | None = None,
        *,
        align: Align = "left",
        bold: bool = False,
        italic: bool = False,
        size: int = 0,
    ) -> Box:
        """With its capitals centred on `y`, so that the texts of a row share a baseline."""
        size, face = size or self.size, self.canvas.face(bold, italic)
        at = x, y + 0.37 * size
        return self.canvas.text(
            text, at, size, colour, face=face, align=align, baseline=True, role=role
        )

    def tick(self, box: Box, colour: Colour, cross: bool = False) -> None:
        """Inside a square box."""
        x0, y0, x1, _ = box
        lift = float("nan"), float("nan")
        strokes = [(0.25, 0.52), (0.43, 0.72), (0.76, 0.28)]
        if cross:
            strokes = [(0.27, 0.27), (0.73, 0.73), lift, (0.73, 0.27), (0.27, 0.73)]
        points = [(x0 + x * (x1 - x0), y0 + y * (x1 - x0)) for x, y in strokes]
        self.canvas.line(points, colour, 3 / self.canvas.pen.weight)

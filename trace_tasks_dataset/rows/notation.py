"""How a row's prompt and solution write coordinates."""

from itertools import cycle
from typing import Any, NamedTuple

from ..core.frames import PIXELS, SCALED
from .picture import Picture


class Notation(NamedTuple):
    picture: Picture
    frame: str = PIXELS
    y_first: bool = False

    def written(self, marks: list[Any]) -> list[Any]:
        """A mark in the picture's pixels, or a list of them, as the prompt asks for it."""
        if not marks or isinstance(marks[0], list):
            return [self.written(mark) for mark in marks]
        if self.frame in SCALED:
            extent, decimals = SCALED[self.frame]
            sides = cycle((self.picture.width, self.picture.height))
            marks = [round(value * extent / next(sides), decimals or None) for value in marks]
        return [marks[axis ^ self.y_first] for axis in range(len(marks))]

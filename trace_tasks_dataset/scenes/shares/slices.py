"""One whole as a pie, a ring or a full-width bar, with a label for each slice."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...core.types import Box, Pixel, Point
from ...draw.canvas import Canvas
from ...draw.colour import Colour, contrast
from ...draw.geometry import arc, polar
from ...draw.text import fitting_size, text_extent
from ...models.shares import Whole

CALLOUT_ROOM = 184
"""The pixels that callouts take on either side of a pie."""

_HOLE, _LABEL_REACH = 0.54, 0.77
_ROOMY = 7  # the least share whose label fits inside a pie's slice
_SIZE, _PITCH = 18, 25
_NAME_ROOM = 100


class Slices(NamedTuple):
    """Each way of drawing returns the boxes of the labels, by part."""

    canvas: Canvas
    whole: Whole
    colours: Sequence[Colour]

    def bar(self, box: Box) -> list[Box]:
        left, top, right, bottom = box
        edges = [left + round((right - left) * so_far / 100) for so_far in self._running]
        labels = []
        for part, (start, end) in enumerate(pairwise(edges)):
            self.canvas.rect((start + 1, top, end - 1, bottom), self.colours[part])
            labels.append(self._on_slice(part, ((start + end) / 2, (top + bottom) / 2), 16))
        return labels

    def disc(self, center: Pixel, radius: int, is_ring: bool) -> None:
        canvas = self.canvas
        for colour, share, ends in zip(self.colours, self.whole.shares, self._ends, strict=True):
            rim = arc(center, radius, *ends, share)
            hub = arc(center, radius * _HOLE, ends[1], ends[0], share) if is_ring else [center]
            canvas.polygon([*rim, *hub], colour, canvas.theme.panel, 2, exact=True)

    def labels(self, center: Pixel, radius: int, inside: bool) -> list[Box]:
        """On the slices that have room if they go `inside`, and otherwise just off the rim."""
        boxes = []
        for part, angle in enumerate(self._middles):
            if inside and self.whole.shares[part] >= _ROOMY:
                boxes.append(
                    self._on_slice(part, polar(center, radius * _LABEL_REACH, angle), _SIZE)
                )
                continue
            width, height = text_extent(self.whole.label(part), _SIZE, self.canvas.face())
            clear = 9 + (width * abs(math.cos(angle)) + height * abs(math.sin(angle))) / 2
            at = polar(center, radius + clear, angle)
            boxes.append(self.canvas.text(self.whole.label(part), at, _SIZE, role="share"))
        return boxes

    def callouts(self, center: Pixel, radius: int, names: Sequence[str]) -> list[Box]:
        """A name and a share at the end of each leader. Crowded ones move away from the middle."""
        canvas, angles, boxes = self.canvas, self._middles, {}
        face = canvas.face(bold=False)
        size = fitting_size(names, _SIZE, face, _NAME_ROOM)
        taken: dict[tuple[float, float], float] = {}
        for part in sorted(range(len(angles)), key=lambda part: abs(math.sin(angles[part]))):
            dx, dy = polar((0, 0), radius + 14, angles[part])
            side, way = quarter = math.copysign(1, dx), math.copysign(1, dy)
            taken[quarter] = rise = max(abs(dy), taken.get(quarter, -_PITCH) + _PITCH)
            x, y = center[0] + dx, center[1] + way * rise
            leader = [polar(center, radius, angles[part]), (x, y), (x + 12 * side, y)]
            canvas.line(leader, canvas.theme.line, 1.5)
            name_width = text_extent(names[part], size, face)[0] + 9
            width = (
                name_width + text_extent(self.whole.label(part), size, canvas.face(bold=True))[0]
            )
            x, y = x + 19 if side > 0 else x - 19 - width, y + 0.36 * size
            canvas.text(
                names[part], (x, y), size, face=face, align="left", baseline=True, role="part"
            )
            text, at = self.whole.label(part), (x + name_width, y)
            boxes[part] = canvas.text(
                text, at, size, bold=True, align="left", baseline=True, role="share"
            )
        return [boxes[part] for part in range(len(angles))]

    @property
    def _running(self) -> list[int]:
        return [0, *accumulate(self.whole.shares)]

    @property
    def _ends(self) -> list[tuple[float, float]]:
        """Clockwise from the top."""
        return list(pairwise(math.tau * (so_far - 25) / 100 for so_far in self._running))

    @property
    def _middles(self) -> list[float]:
        return [(start + end) / 2 for start, end in self._ends]

    def _on_slice(self, part: int, at: Point, size: int) -> Box:
        ink = max((0, 0, 0), (255, 255, 255), key=lambda one: contrast(one, self.colours[part]))
        return self.canvas.text(self.whole.label(part), at, size, ink, role="share")

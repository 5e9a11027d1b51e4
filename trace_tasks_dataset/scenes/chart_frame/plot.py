"""Where the grid lines and the categories fall on the canvas."""

from typing import NamedTuple

from ...core.knobs import by_level

_CANVAS = by_level((896, 672), (896, 672), (1120, 672), (1120, 896), (1344, 896))
_LABELS_BESIDE, _BARE_SIDE, _ABOVE, _BELOW = 96, 40, 112, 92
_WIDE = 1120


class Plot(NamedTuple):
    """Pixel geometry. It follows from the level and the counts, so samplers can know it."""

    width: int
    height: int
    left: int
    bottom: int
    slot: int
    """The width that each category has."""
    pitch: int
    """The distance between grid lines."""
    slots: int
    intervals: int
    footer: int
    """Room kept between the baseline and the category names."""

    @classmethod
    def of(cls, level: int, slots: int, intervals: int, footer: int = 0) -> "Plot":
        width, height = _CANVAS[level]
        room = width - _LABELS_BESIDE - (_LABELS_BESIDE if width >= _WIDE else _BARE_SIDE)
        left, bottom = _LABELS_BESIDE + room % slots // 2, height - _BELOW - footer
        pitch = (bottom - _ABOVE) // intervals
        return cls(width, height, left, bottom, room // slots, pitch, slots, intervals, footer)

    @property
    def right(self) -> int:
        return self.left + self.slots * self.slot

    @property
    def top(self) -> int:
        return self.y(self.intervals)

    @property
    def labelled_twice(self) -> bool:
        """Wide charts repeat the tick labels on the right, to shorten the way to one."""
        return self.width >= _WIDE

    def x(self, place: int) -> int:
        return self.left + place * self.slot + self.slot // 2

    def y(self, height: int) -> int:
        return self.bottom - height * self.pitch

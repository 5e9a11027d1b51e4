"""The open ground on which icons are scattered."""

from collections.abc import Callable, Iterable

from ...core.errors import Rejected
from ...core.knobs import by_level
from ...core.rng import Rng
from ...core.types import Box, Pixel
from ..icon_looks import MIN_ICON_SIZE

CANVAS_SIZES = by_level((896, 672), (896, 672), (896, 672), (1120, 896), (1120, 896))
ICON_SIZE = MIN_ICON_SIZE
REFERENCE_SIZE = 100
MARGIN = 20
"""From the edge of the canvas to the nearest room."""

_PADDING = 7
_TRIES = 300


def room_for(size: int) -> Box:
    """The room that an icon of this size keeps to itself, measured from its centre."""
    reach = size // 2 + _PADDING
    return -reach, -reach, reach, reach


ICON_ROOM = room_for(ICON_SIZE)
REFERENCE_ROOM = room_for(REFERENCE_SIZE)


class Ground:
    """Hands out spots whose rooms lie on the canvas and do not overlap."""

    def __init__(self, size: Pixel, taken: Iterable[tuple[Pixel, Box]] = ()) -> None:
        self.size = size
        self._rooms: list[Box] = []
        for spot, room in taken:
            self.take(spot, room)

    def take(self, spot: Pixel, room: Box = ICON_ROOM) -> Pixel:
        x, y = spot
        self._rooms.append((x + room[0], y + room[1], x + room[2], y + room[3]))
        return spot

    def is_free(self, spot: Pixel, room: Box = ICON_ROOM) -> bool:
        x, y = spot
        x0, y0, x1, y1 = x + room[0], y + room[1], x + room[2], y + room[3]
        if x0 < MARGIN or y0 < MARGIN or x1 > self.size[0] - MARGIN or y1 > self.size[1] - MARGIN:
            return False
        for left, top, right, bottom in self._rooms:
            if x0 < right and left < x1 and y0 < bottom and top < y1:
                return False
        return True

    def find(
        self,
        rng: Rng,
        suits: Callable[[Pixel], bool] = lambda spot: True,
        room: Box = ICON_ROOM,
        tries: int = _TRIES,
    ) -> Pixel | None:
        """A random free spot that suits, left untaken, or None if the tries run out."""
        left, top, draw = MARGIN - room[0], MARGIN - room[1], rng.random
        across = self.size[0] - MARGIN - room[2] - left
        down = self.size[1] - MARGIN - room[3] - top
        for _ in range(tries):
            spot = left + int(draw() * across), top + int(draw() * down)
            if suits(spot) and self.is_free(spot, room):
                return spot
        return None

    def place(
        self, rng: Rng, suits: Callable[[Pixel], bool] = lambda spot: True, room: Box = ICON_ROOM
    ) -> Pixel:
        """Take a random free spot that suits, or reject."""
        if spot := self.find(rng, suits, room):
            return self.take(spot, room)
        raise Rejected("no room for an icon")

    def take_first(self, spots: Iterable[Pixel], room: Box) -> Pixel:
        """Take the first of these spots that is free, or reject."""
        for spot in spots:
            if self.is_free(spot, room):
                return self.take(spot, room)
        raise Rejected("no room for an icon")

    def place_up_to(self, rng: Rng, count: int, suits: Callable[[Pixel], bool]) -> list[Pixel]:
        """Take as many such spots as are quickly found."""
        spots: list[Pixel] = []
        while len(spots) < count and (spot := self.find(rng, suits, tries=_TRIES // 3)):
            spots.append(self.take(spot))
        return spots

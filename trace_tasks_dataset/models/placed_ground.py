"""The open ground on which icons are scattered, and the room that each one needs."""

from collections.abc import Callable, Iterable, Iterator

from ..core.errors import Rejected
from ..core.knobs import by_level
from ..core.rng import Rng
from ..core.types import Box, Pixel

CANVAS_SIZES = by_level((896, 672), (896, 672), (896, 672), (1120, 896), (1120, 896))
ICON_SIZE, REFERENCE_SIZE = 56, 100
MARGIN = 20
"""From the edge of the canvas to the nearest room."""


def room_for(size: int) -> Box:
    """The room that an icon of this size keeps to itself, measured from its centre."""
    reach = size // 2 + 7
    return -reach, -reach, reach, reach


ICON_ROOM, REFERENCE_ROOM = room_for(ICON_SIZE), room_for(REFERENCE_SIZE)
OPTION_ROOM: Box = (ICON_ROOM[0] - 8, ICON_ROOM[1], ICON_ROOM[2] + 8, ICON_SIZE // 2 + 56)
"""With space below for a letter, which must be much nearer to its own icon than to any other."""


class Ground:
    """Hands out spots whose rooms lie on the canvas and do not overlap."""

    def __init__(self, size: Pixel, taken: Iterable[tuple[Pixel, Box]] = ()) -> None:
        self.size = size
        self._rooms = [(x + x0, y + y0, x + x1, y + y1) for (x, y), (x0, y0, x1, y1) in taken]

    def is_free(self, spot: Pixel, room: Box = ICON_ROOM) -> bool:
        x, y = spot
        x0, y0, x1, y1 = x + room[0], y + room[1], x + room[2], y + room[3]
        if x0 < MARGIN or y0 < MARGIN or x1 > self.size[0] - MARGIN or y1 > self.size[1] - MARGIN:
            return False
        for left, top, right, bottom in self._rooms:
            if x0 < right and left < x1 and y0 < bottom and top < y1:
                return False
        return True

    def anywhere(self, rng: Rng, room: Box = ICON_ROOM, tries: int = 300) -> Iterator[Pixel]:
        """Random spots on the canvas, free or not."""
        left, top, draw = MARGIN - room[0], MARGIN - room[1], rng.random
        across = self.size[0] - MARGIN - room[2] - left
        down = self.size[1] - MARGIN - room[3] - top
        return ((left + int(draw() * across), top + int(draw() * down)) for _ in range(tries))

    def take(
        self, spots: Iterable[Pixel], room: Box = ICON_ROOM, suits: Callable[[Pixel], bool] = bool
    ) -> Pixel:
        """Take the first of these spots that is free and suits, or reject."""
        for spot in spots:
            if self.is_free(spot, room) and suits(spot):
                x, y = spot
                self._rooms.append((x + room[0], y + room[1], x + room[2], y + room[3]))
                return spot
        raise Rejected("no room for an icon")

    def scatter(self, rng: Rng, count: int, room: Box = ICON_ROOM) -> list[Pixel]:
        return [self.take(self.anywhere(rng, room), room) for _ in range(count)]

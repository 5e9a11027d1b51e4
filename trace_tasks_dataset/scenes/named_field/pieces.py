"""The icons of a field whose positions matter, and the room that each one needs."""

from typing import NamedTuple

from ...core.types import Box, Pixel
from .ground import ICON_ROOM, ICON_SIZE, REFERENCE_ROOM

TAG_RADIUS = 16
TAG_GAP = 4
"""From an icon's box down to the tag that holds its letter."""

_TAG_CLEARING = 20  # with a neighbour's own padding, several times the gap to the tag's icon
OPTION_ROOM: Box = (
    ICON_ROOM[0] - 8,
    ICON_ROOM[1],
    ICON_ROOM[2] + 8,
    ICON_SIZE // 2 + TAG_GAP + 2 * TAG_RADIUS + _TAG_CLEARING,
)


class Icon(NamedTuple):
    center: Pixel
    shape: str
    label: str | None = None
    """The option letter under the icon."""

    @property
    def room(self) -> Box:
        return OPTION_ROOM if self.label else ICON_ROOM


class Reference(NamedTuple):
    """A larger icon, from which distances are measured."""

    center: Pixel
    shape: str
    key: str
    """A name for the trace. The picture does not show it."""

    @property
    def room(self) -> Box:
        return REFERENCE_ROOM


def icon_id(place: int) -> str:
    return f"icon_{place}"

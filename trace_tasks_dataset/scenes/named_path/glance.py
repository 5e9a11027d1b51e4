"""The stops as they look to someone who ignores the line. For the tasks' shortcuts."""

from collections.abc import Mapping, Sequence

from ...core.types import Pixel
from ..icon_sequence import icon_id

_ROW_HEIGHT = 60


def stop_centers(centers: Mapping[str, Pixel]) -> list[Pixel]:
    return [centers[icon_id(place)] for place in range(len(centers))]


def reading_order(stops: Sequence[Pixel]) -> list[int]:
    """The stops' places, row by row from the top and left to right within a row."""
    row_tops: dict[int, int] = {}
    top = -_ROW_HEIGHT
    for y in sorted(y for _, y in stops):
        top = y if y - top >= _ROW_HEIGHT else top
        row_tops[y] = top
    return sorted(range(len(stops)), key=lambda place: (row_tops[stops[place][1]], stops[place][0]))

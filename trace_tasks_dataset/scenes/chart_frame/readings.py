"""Values as a worked solution may say them: no more exactly than the picture shows them."""

from collections.abc import Iterable
from typing import Any

from ...core.words import listing
from ...models.table import Cell
from .chart import BETWEEN, ON_GRID, PRINTED, Chart

_GRAINS = (1, 5, 10, 20, 50, 100, 200)
_LEADS = {
    PRINTED: "<Their labels read|The printed values are|They are labelled>",
    ON_GRID: "<On the grid they read|Read from the axis, they are|By the grid lines they are>",
    BETWEEN: "<By eye they are roughly|Read from the axis, they are about|They reach roughly>",
}


def as_read(chart: Chart[Any], value: int) -> int:
    """Between grid lines it is rounded, but so little that what differs plainly keeps its order."""
    if chart.reading != BETWEEN:
        return value
    grain = max(g for g in _GRAINS if g == 1 or g * chart.compared <= chart.margin)
    return (value + grain // 2) // grain * grain


def category_of(chart: Chart[Any], place: int) -> str:
    return f'"{chart.names.categories[place]}"'


def read_out(chart: Chart[Any], cells: Iterable[Cell]) -> str:
    """One sentence, for cells of one series."""
    values = (
        f"{as_read(chart, cell.value)} for {category_of(chart, cell.place)}" for cell in cells
    )
    return f"{_LEADS[chart.reading]} {listing(values)}."

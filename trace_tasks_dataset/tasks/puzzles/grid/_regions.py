"""What the questions about regions share."""

from collections import Counter
from collections.abc import Iterator

from trace_tasks_dataset.core.words import listing, summed
from trace_tasks_dataset.models.grid_cells import Cells, first, members
from trace_tasks_dataset.programs import Things, Trail, at
from trace_tasks_dataset.scenes.grid import JOINING, Grid


def regions_of(see: Trail, grid: Grid) -> Things[Cells]:
    lattice, clumps = grid.lattice, grid.regions_joined_at_corners()

    def name(region: Cells) -> str:
        row, column = lattice.places[first(region)]
        return f"the one that starts in row {row}, column {column}{at(lattice.ids[first(region)])}"

    def sized(region: Cells) -> str:
        rows = Counter(lattice.places[cell][0] for cell in members(region))
        by_row = f", row by row, {summed(rows.values())} =" * (len(rows) > 1)
        return f"T{name(region)[1:]} has{by_row} {region.bit_count()} cell(s)."

    see.work("look", "Find the filled cells.", grid.filled.bit_count(), lattice.named(grid.filled))
    see.tell(_rows, grid)
    joined = see.work("group", JOINING, grid.regions, lattice.named(grid.filled), unworked=clumps)
    see.tell(map, sized, joined)
    return Things(see, list(joined), lattice.named, name)


def _rows(grid: Grid) -> Iterator[str]:
    filled = [grid.lattice.places[cell] for cell in members(grid.filled)]
    for row in range(1, grid.lattice.rows + 1):
        columns = [column for down, column in filled if down == row]
        where = f"column{'s' * (len(columns) > 1)} {listing(columns)}" if columns else "none"
        yield f"Row {row}: {where}."

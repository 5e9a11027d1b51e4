"""Count the cells of a grid's largest region.

Cells join through shared sides, never through corners. The largest region is unique, and another
has at most two cells fewer. The number of filled cells is drawn without regard to the answer, and
the region that sprawls most is usually not the largest.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.cells import Cells, lattice_of, members
from trace_tasks_dataset.scenes.grid import REGION_RULE, Grid, grid_with_regions, sizes_under
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "How many cells are in the largest region of filled cells in this grid?",
    "Find the region with the most filled cells. How many cells does it have?",
    "What is the size, in cells, of the grid's largest filled region?",
    "The filled cells of this grid form regions. Count the cells in the biggest one.",
    "Of all the regions of filled cells, one has the most cells. How many does it have?",
)
MAX_LEAD = 2
KEPT = {0: 0.05, 1: 0.17, 2: 0.22, 3: 0.6}
"""The share of grids kept, by how many cells the region with the largest box falls short."""
RIVALS = by_level(2, 2, 3, 3, 4)
OTHER_REGIONS = by_level((4, 6), (6, 9), (7, 10), (8, 11), (8, 12))


def sample(rng: Rng, plan: Plan) -> tuple[Grid, Query]:
    lattice, largest = lattice_of(plan["rows"], plan["columns"]), plan.number
    filled = round(len(lattice.places) * rng.uniform(0.40, 0.47))
    others = rng.between(*OTHER_REGIONS[plan.level])
    sizes = sizes_under(rng, largest, filled - largest, others, RIVALS[plan.level])
    grid = grid_with_regions(rng, lattice, [largest, *sizes], thinness=0.75)
    shortfall = largest - _widest(grid).bit_count()
    require(rng.chance(KEPT.get(shortfall, 1)), "the widest region says too much")
    return grid, plan.ask()


def solve(grid: Grid, query: Query) -> Solution:
    *_, rival, largest = sorted([0, *grid.regions], key=int.bit_count)
    require(0 < largest.bit_count() - rival.bit_count() <= MAX_LEAD, "a tie, or no close rival")
    steps = {"region_sizes": [region.bit_count() for region in grid.regions]}
    return Solution(largest.bit_count(), grid.ids(largest), steps)


def _widest(grid: Grid) -> Cells:
    def box_area(region: Cells) -> int:
        rows, columns = zip(*(grid.lattice.places[cell] for cell in members(region)), strict=True)
        return len(set(rows)) * len(set(columns))

    return max(grid.regions, key=box_area)


def join_cells_at_corners_too(view: View[Grid]) -> int:
    return max(group.bit_count() for group in view.scene.regions_joined_at_corners())


def count_the_region_with_the_largest_box(view: View[Grid]) -> int:
    return _widest(view.scene).bit_count()


def count_the_first_region(view: View[Grid]) -> int:
    return view.scene.regions[0].bit_count()


def take_a_quarter_of_the_filled_cells(view: View[Grid]) -> int:
    return round(view.scene.filled.bit_count() / 4)


TASK = Task(
    name="puzzles_largest_region",
    module=__name__,
    scene=Grid,
    answers=by_level(span(7, 10), span(9, 14), span(11, 17), span(13, 20), span(16, 25)),
    annotation_type="point_set",
    marks="each cell of the largest region",
    phrasings={"single": PHRASINGS},
    rule=REGION_RULE,
    knobs={
        "rows": by_level((8,), (10,), (11,), (13,), (15,)),
        "columns": by_level((9, 10), (12, 13), (14, 15), (16, 17), (18, 19)),
    },
    sample=sample,
    solve=solve,
    tallies=lambda grid, query: {"regions": len(grid.regions)},
    shortcuts=(
        join_cells_at_corners_too,
        count_the_region_with_the_largest_box,
        count_the_first_region,
        take_a_quarter_of_the_filled_cells,
    ),
)

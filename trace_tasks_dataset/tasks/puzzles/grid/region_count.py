"""Count the regions that a grid's filled cells form.

Cells join through shared sides, never through corners, and most grids have regions that meet at a
corner. The number of filled cells is drawn without regard to the answer, and only a few regions
are single cells. The annotation marks each region's first cell in reading order.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.cells import lattice_of
from trace_tasks_dataset.scenes.grid import REGION_RULE, Grid, grid_with_regions
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "How many regions do the filled cells of this grid form?",
    "Count the separate regions of filled cells in the grid.",
    "The filled cells in this grid join up into regions. How many regions are there?",
    "How many separate regions of filled cells does the grid have?",
    "Find every region of filled cells in this grid. How many are there?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Grid, Query]:
    lattice = lattice_of(plan["rows"], plan["columns"])
    filled = round(len(lattice.places) * rng.uniform(0.36, 0.47))
    lone = rng.between(0, min(plan.level + 1, plan.number - 1))
    sizes = [1] * lone + rng.partition(filled - lone, plan.number - lone, least=2)
    # Few regions are thin and many are stout, which evens out the length of their outlines.
    thinness = 1.2 - plan.option / (len(plan.support) - 1) + rng.uniform(-0.3, 0.3)
    return grid_with_regions(rng, lattice, sizes, thinness), plan.ask()


def solve(grid: Grid, query: Query) -> Solution:
    regions = [grid.ids(region) for region in grid.regions]
    return Solution(len(regions), [cells[0] for cells in regions], {"regions": regions})


def join_cells_at_corners_too(view: View[Grid]) -> int:
    return len(view.scene.regions_joined_at_corners())


def one_region_for_every_five_filled_cells(view: View[Grid]) -> int:
    return round(view.scene.filled.bit_count() / 5)


def count_lone_cells_and_add_three(view: View[Grid]) -> int:
    return int(view.scene.tallies()["lone cells"]) + 3


def count_top_left_corners(view: View[Grid]) -> int:
    filled = view.scene.filled
    return (filled & ~(filled << 1 | filled << view.scene.lattice.stride)).bit_count()


def divide_filled_cells_by_the_first_region(view: View[Grid]) -> int:
    return round(view.scene.filled.bit_count() / view.scene.regions[0].bit_count())


TASK = Task(
    name="puzzles_region_count",
    module=__name__,
    scene=Grid,
    answers=by_level(span(2, 5), span(3, 8), span(4, 10), span(6, 13), span(8, 17)),
    annotation_type="point_set",
    marks="the leftmost cell of each region's top row",
    phrasings={"single": PHRASINGS},
    rule=REGION_RULE,
    knobs={
        "rows": by_level((6,), (8,), (9,), (11, 12), (13, 14)),
        "columns": by_level((6, 7), (9, 10, 11), (12, 13), (14, 15), (17, 18)),
    },
    sample=sample,
    solve=solve,
    shortcuts=(
        join_cells_at_corners_too,
        one_region_for_every_five_filled_cells,
        count_lone_cells_and_add_three,
        count_top_left_corners,
        divide_filled_cells_by_the_first_region,
    ),
)

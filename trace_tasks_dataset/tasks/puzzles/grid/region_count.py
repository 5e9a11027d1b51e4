"""Count the regions that a grid's filled cells form.

Cells join through shared sides, never through corners. Most grids have regions that meet at a
corner, and at levels 4 and 5 most of a grid's regions do. The annotation marks each region's first
cell in reading order.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.grid_cells import first, lattice_of
from trace_tasks_dataset.programs import Sampler, Setting, Things, Trail, question
from trace_tasks_dataset.scenes.grid import CONTACT, JOINING, REGION_RULE, Grid

PHRASINGS = (
    "How many regions do the filled cells of this grid form?",
    "Count the separate regions of filled cells in the grid.",
    "The filled cells in this grid join up into regions. How many regions are there?",
    "How many separate regions of filled cells does the grid have?",
    "Find every region of filled cells in this grid. How many are there?",
)
COUNTS = by_level(span(2, 5), span(3, 8), span(4, 10), span(6, 13), span(8, 17))


def program(see: Trail, grid: Grid) -> Solution:
    lattice, clumps = grid.lattice, grid.regions_joined_at_corners()
    see.work("look", "Find the filled cells.", grid.filled.bit_count(), lattice.named(grid.filled))
    joined = see.work("group", JOINING, grid.regions, lattice.named(grid.filled), unworked=clumps)
    regions = Things(see, list(joined), lattice.named)
    return regions.count("That makes {result} regions.", lambda cells: lattice.ids[first(cells)])


def prior(rng: Rng, setting: Setting) -> Grid:
    lattice = lattice_of(setting["rows"], setting["columns"])
    count = setting.pins.get("target_answer") or rng.choice(COUNTS[setting.level])
    filled = round(len(lattice.places) * rng.uniform(0.3, 0.5))
    lone = rng.between(0, min(setting.level + 1, count - 1))
    sizes = [1] * lone + rng.partition(filled - lone, count - lone, least=2)
    return Grid.random(rng, lattice, sizes, CONTACT[setting.level])


def notes(grid: Grid, solution: Solution) -> Notes:
    return Notes(execution={"regions": [list(grid.lattice.named(one)) for one in grid.regions]})


TASK = question(
    name="puzzles_region_count",
    scene=Grid,
    program=program,
    sampler=Sampler(prior),
    answers=COUNTS,
    annotation_type="point_set",
    marks="the leftmost cell of each region's top row",
    phrasings=PHRASINGS,
    rule=REGION_RULE,
    knobs={
        "rows": by_level((6,), (8,), (9,), (11, 12), (13, 14)),
        "columns": by_level((6, 7), (9, 10, 11), (12, 13), (14, 15), (17, 18)),
    },
    notes=notes,
)

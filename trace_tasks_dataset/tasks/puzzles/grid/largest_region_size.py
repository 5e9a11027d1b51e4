"""Count the cells of a grid's largest region.

Cells join through shared sides, never through corners. The largest region is unique, and another
has at most two cells fewer. At levels 4 and 5 that one is a single cell short (a twin may differ by
two), a third is close behind, and most regions meet another at a corner.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.grid import with_smaller_ones
from trace_tasks_dataset.models.grid_cells import lattice_of
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.grid import CONTACT, REGION_RULE, Grid

from ._regions import regions_of

PHRASINGS = (
    "How many cells are in the largest region of filled cells in this grid?",
    "Find the region with the most filled cells. How many cells does it have?",
    "The filled cells of this grid form regions. Count the cells in the biggest one.",
    "Of all the regions of filled cells, one has the most cells. How many does it have?",
    "Size of the largest filled region, in cells?",
    "A couple of these patches of filled cells look about equal to me. Could you count carefully "
    "and tell me how many cells the biggest region has?",
)
HELD_OUT = (
    "State the maximum cell count over all regions of filled cells.",
    "Picture the filled cells as land and each region as an island. Report the number of cells "
    "on the biggest island.",
)
SIZES = by_level(span(4, 15), span(5, 22), span(6, 29), span(7, 36), span(8, 43))
MOST_LEAD = 2


def program(see: Trail, grid: Grid) -> Solution:
    largest = regions_of(see, grid).pick("Find the region with the most cells.", by=int.bit_count)
    return largest.answer(
        "count", "<It has|Its size is> {result} cells.", largest.only().bit_count()
    )


def prior(rng: Rng, setting: Setting) -> Grid:
    lattice, level = lattice_of(setting["rows"], setting["columns"]), setting.level
    top = setting.pins.get("target_answer") or rng.choice(SIZES[level])
    behind = [0, 1, rng.between(1, 3)] if level >= 4 else [0, rng.between(1, MOST_LEAD)]
    sizes = with_smaller_ones(rng, lattice, [top - lag for lag in behind])
    grid = Grid.random(rng, lattice, sizes, CONTACT[level])
    require(level < 4 or lead(grid) == 1, "the runner-up had no room")
    return grid


def lead(grid: Grid) -> int:
    *_, rival, largest = sorted([0, *map(int.bit_count, grid.regions)])
    return largest - rival


TASK = question(
    name="puzzles_largest_region",
    scene=Grid,
    program=program,
    sampler=Sampler(prior),
    legal=lambda grid, knobs: lead(grid) <= MOST_LEAD,
    answers=SIZES,
    buckets=6,
    annotation_type="point_set",
    marks="each cell of the largest region",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=REGION_RULE,
    knobs={
        "rows": by_level((8,), (10,), (11,), (13,), (15,)),
        "columns": by_level((9, 10), (12, 13), (14, 15), (16, 17), (18, 19)),
    },
    notes=lambda grid, _: Notes(execution={"region_sizes": [*map(int.bit_count, grid.regions)]}),
    tallies=lambda grid, query: {"regions": len(grid.regions)},
)

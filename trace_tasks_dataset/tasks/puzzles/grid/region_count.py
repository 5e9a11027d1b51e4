"""Count the regions that a grid's filled cells form.

Cells join through shared sides, never through corners. Most grids have regions that meet at a
corner, and at levels 4 and 5 most of a grid's regions do. The annotation marks each region's first
cell in reading order.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.grid_cells import first, lattice_of
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.grid import CONTACT, REGION_RULE, Grid

from ._regions import regions_of

PHRASINGS = (
    "How many regions do the filled cells of this grid form?",
    "Count the separate regions of filled cells in the grid.",
    "The filled cells in this grid join up into regions. How many regions are there?",
    "Find every region of filled cells in this grid. How many are there?",
    "Filled cells: how many regions?",
    "I'm stuck on this puzzle, because some of the filled cells nearly touch. Can you work out "
    "how many separate regions they really make?",
)
HELD_OUT = (
    "Tally the regions made of filled cells.",
    "Picture the filled cells as land and each region as an island. State the number of islands.",
)
COUNTS = by_level(span(2, 5), span(3, 8), span(4, 10), span(6, 13), span(8, 17))


def program(see: Trail, grid: Grid) -> Solution:
    say = "<That makes|So there are> {result} regions."
    return regions_of(see, grid).count(say, lambda cells: grid.lattice.ids[first(cells)])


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
    held_out=HELD_OUT,
    rule=REGION_RULE,
    knobs={
        "rows": by_level((6,), (8,), (9,), (11, 12), (13, 14)),
        "columns": by_level((6, 7), (9, 10, 11), (12, 13), (14, 15), (17, 18)),
    },
    notes=notes,
)

"""Count the holes in a folded and punched sheet once it is opened.

Folds are off centre or slanted, so the holes go through different numbers of layers.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.folded_paper import square_name
from trace_tasks_dataset.programs import Sampler, Things, Trail, question
from trace_tasks_dataset.scenes.fold_and_punch import FoldAndPunch, square_id

from . import _sheets as sheets

PHRASINGS = (
    "How many holes when it is opened?",
    "The sheet is folded and punched as shown. How many holes does the open sheet have?",
    "Unfold the punched paper in your mind, and count its holes.",
    "Give the number of holes that you would see on unfolding this sheet.",
    "I folded a sheet of craft paper like this and went at it with a hole punch. How many holes "
    "will I find when I spread it out on the table?",
)
HELD_OUT = (
    "State the total of perforations in the unfolded sheet.",
    "A ticket inspector clips this folded ticket. Tally the holes in the flattened ticket.",
)


def program(see: Trail, sheet: FoldAndPunch) -> Solution:
    holes = Things(see, sheets.open_out(see, sheet), square_id, square_name)
    return holes.count()


TASK = question(
    name="puzzles_punched_holes",
    scene=FoldAndPunch,
    program=program,
    sampler=Sampler(sheets.punched),
    answers=by_level(span(3, 6), span(4, 9), span(6, 13), span(9, 18), span(13, 26)),
    annotation_type="point_set",
    marks="each square of the open sheet that gets a hole",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=sheets.PUNCHING,
    knobs=sheets.KNOBS | {"hole_count": by_level((3,), (3,), (3,), (5,), (5,))},
)

"""Count the pieces that a folded sheet falls into after one straight cut.

The cut is mirrored in every crease that it meets, and may close on itself.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import label

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.folded_paper import UNIT, Spot, carried, middles, square_name
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.fold_and_punch import FoldAndPunch, square_id

from . import _sheets as sheets

PHRASINGS = (
    "How many pieces after the cut?",
    "The folded paper is cut along the thick line. How many separate pieces are there?",
    "Cut through all the layers as shown, and unfold. Count the pieces of paper.",
    "Into how many pieces does the cut divide the sheet?",
    "My niece folded a sheet like this and snipped straight across it, and now the floor is "
    "covered in paper. How many pieces should I be looking for?",
)
HELD_OUT = (
    "State the number of fragments that the cut produces.",
    "A guillotine trims this folded sheet on the thick line. Tally the resulting scraps.",
)


def _quarters(sheet: FoldAndPunch) -> NDArray[np.bool_]:
    """For each quarter of each square, the side of the cut that it comes to lie on."""
    assert sheet.cut
    y, x = np.mgrid[1 : sheet.side * UNIT : 2, 1 : sheet.side * UNIT : 2]
    for a, b, c in sheet.folds:
        steps = np.minimum(a * x + b * y - c, 0) * (1 if a and b else 2)
        x, y = x - steps * a, y - steps * b
    return np.asarray(sheet.cut.a * x + sheet.cut.b * y > sheet.cut.c)


def program(see: Trail, sheet: FoldAndPunch) -> Solution:
    cut, sides = sheet.cut, _quarters(sheet)
    assert cut
    (near, near_count), (far, far_count) = label(~sides), label(sides)

    def pieces() -> Iterator[str]:
        numbers, firsts = np.unique(near - far, return_index=True)
        for number, first in sorted(zip(numbers, firsts, strict=True), key=lambda pair: pair[1]):
            row, column = divmod(int(first), len(sides))
            area = np.count_nonzero(near - far == number) / 4
            yield f"One begins in {square_name((2 * column, 2 * row))} and has an area of {area:g}."

    def is_cut(spot: Spot) -> bool:
        return not cut.height(carried(sheet.folds, spot))

    see.work("look", "Find the cut.", None, ["cut"])
    say = "Trace it on the open sheet, mirrored in each crease."
    spots = filter(is_cut, middles(sheet.side)) if see.recording else ()
    squares = see.look(say, spots, square_id, "transform", square_name).listed()
    see.work("group", "Split the sheet along those lines.", None)
    see.tell(pieces)
    return squares.answer("count", "The number of pieces is {result}.", near_count + far_count)


def kinds_of_fold(sheet: FoldAndPunch) -> tuple[float, float]:
    counts = sheet.tallies()
    return counts["folds along the cut"], counts["slanted folds"]


def recut(rng: Rng, sheet: FoldAndPunch) -> FoldAndPunch:
    return replace(sheet, cut=rng.choice(sheet.cuts()))


def prior(rng: Rng, setting: Setting) -> FoldAndPunch:
    return recut(rng, sheets.folded(rng, setting))


TASK = question(
    name="puzzles_cut_pieces",
    scene=FoldAndPunch,
    program=program,
    sampler=Sampler(prior, recut, turns=4, telling=kinds_of_fold, fair=0.4, pilot=300, passes=3),
    answers=by_level(span(2, 5), span(2, 5), span(2, 5), span(2, 5), span(2, 6)),
    annotation_type="point_set",
    marks="each square of the open sheet whose middle the cut passes through",
    example_marks=lambda answer: 4,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{sheets.FOLDING} The cut goes through every layer.",
    knobs={
        "side": by_level((6,), (8,), (8,), (8,), (8,)),
        "fold_count": by_level((3,), (3,), (3, 4), (4,), (4,)),
    },
)

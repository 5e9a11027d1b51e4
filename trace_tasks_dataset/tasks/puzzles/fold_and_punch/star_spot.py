"""Follow a star through the folds, and find the spot at which a punch would pierce it.

Most of the folds carry the star, and the lettered spots lie where other squares would end up.
"""

from dataclasses import replace

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.models.folded_paper import Spot, carried, square_name
from trace_tasks_dataset.models.folded_puzzle import any_spots
from trace_tasks_dataset.models.options import lettered
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.fold_and_punch import FoldAndPunch, square_id, step_id

from . import _sheets as sheets

PHRASINGS = (
    "Which spot is the star at?",
    "The open sheet is folded as shown. At which spot would a punch go through the star?",
    "Follow the star through the folds. Give the letter of the spot where it comes to lie.",
    "Which spot of the folded paper should be punched to make a hole in the star?",
    "For a party trick I draw a star, fold the paper like this, and push a pin through it blind. "
    "At which spot must the pin go in to hit the star?",
)
HELD_OUT = (
    "Identify the position of the star in the folded sheet.",
    "A binder must stitch through the star on this folded leaf. Report the spot.",
)
SPOTS = by_level(4, 5, 6, 6, 6)


def _moved(number: int, before: Spot, after: Spot) -> str:
    does = "leaves it on" if before == after else "takes it to"
    return f"Fold {number}{at(step_id(number))} {does} {square_name(after)}."


def program(see: Trail, sheet: FoldAndPunch) -> Solution:
    star = sheet.star
    assert star
    see.look("Find the star.", [star], square_id).listed(lambda one: f"on {square_name(one)}")
    for number, fold in enumerate(sheet.folds, start=1):
        say, before = f"Take the {ORDINALS[number]} fold.", star
        star = see.work("transform", say, carried((fold,), star), [step_id(number)], unworked=star)
        see.tell(_moved, number, before, star)
    spots = lettered(sheet.spots)
    every = see.look("Look at the spots.", spots, "spot_{}".format, name="spot {}".format)
    there = every.where("Keep the one on that square.", lambda letter: spots[letter] == star)
    return there.answer("name", "The star lies at spot {result}.", there.only())


def prior(rng: Rng, setting: Setting) -> FoldAndPunch:
    sheet = sheets.folded(rng, setting, deep=False)
    count, folds = SPOTS[setting.level], sheet.folds

    def is_far_travelled(spot: Spot) -> bool:
        places = {carried(folds[:done], spot) for done in range(len(folds) + 1)}
        return len(places) > min(len(folds), 2 + (len(folds) > 3))

    # Every spot could be the answer, so that none can be ruled out by the folds alone.
    stars = {
        spot: far
        for spot in any_spots(rng, sheet.side, folds)
        if (far := list(filter(is_far_travelled, sheet.under(spot))))
    }
    require(len(stars) >= count, "too few spots to letter")
    spots = tuple(stars)[:count]
    return replace(sheet, spots=spots, star=rng.choice(stars[rng.choice(spots)]))


TASK = question(
    name="puzzles_star_spot",
    scene=FoldAndPunch,
    program=program,
    sampler=Sampler(prior, trade_letters=FoldAndPunch.with_letters_traded),
    answers={level: letters(count) for level, count in SPOTS.items()},
    annotation_type="point_set",
    marks="the spot that you choose",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=sheets.FOLDING,
    knobs=sheets.KNOBS,
)

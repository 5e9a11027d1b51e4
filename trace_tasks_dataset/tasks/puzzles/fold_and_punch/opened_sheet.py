"""Choose how a folded and punched sheet looks when it is opened.

Every option is what the same punches would give after some other folding.
"""

from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.folded_paper import square_name
from trace_tasks_dataset.models.folded_puzzle import punched_alike
from trace_tasks_dataset.models.options import lettered
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.fold_and_punch import FoldAndPunch, option_id

from . import _sheets as sheets

PHRASINGS = (
    "Which is the opened sheet?",
    "The paper is folded and punched as shown. How does it look when it is opened?",
    "Give the letter of the sheet that you get by unfolding the punched paper.",
    "Unfold the paper in your mind. Which pattern of holes does it have?",
    "We punched several sheets for a paper garland, and they have got mixed together. I folded "
    "mine as these steps show. Which is it, now that they lie open?",
)
HELD_OUT = (
    "Identify the perforation pattern of the unfolded sheet.",
    "A lace maker pricks this folded card. Report the pattern on the flattened card.",
)
SHEETS = by_level(4, 4, 5, 6, 6)


def program(see: Trail, sheet: FoldAndPunch) -> Solution:
    holes, options = set(sheets.open_out(see, sheet)), lettered(sheet.options)

    def verdict(letter: str) -> str:
        if not (odd := sorted(holes ^ set(options[letter]))):
            return f"Sheet {letter} has just those."
        has = "lacks the" if odd[0] in holes else "has a stray"
        return f"Sheet {letter} {has} hole on {square_name(odd[0])}."

    fitting = see.look("Look at the sheets.", options, option_id, name="sheet {}".format).where(
        "Keep the one with those holes.", lambda one: set(options[one]) == holes, "compare", verdict
    )
    return fitting.answer("name", "It opens out as sheet {result}.", fitting.only())


def prior(rng: Rng, setting: Setting) -> FoldAndPunch:
    sizes = setting["side"], setting["fold_count"], setting["hole_count"]
    folds, holes, options = punched_alike(rng, *sizes, SHEETS[setting.level])
    return FoldAndPunch(setting["side"], folds, holes, options=options)


TASK = question(
    name="puzzles_opened_sheet",
    scene=FoldAndPunch,
    program=program,
    sampler=Sampler(prior, trade_letters=FoldAndPunch.with_letters_traded),
    answers={level: letters(count) for level, count in SHEETS.items()},
    options_alone=FoldAndPunch.option_traits,
    annotation_type="bbox",
    marks="the paper of the sheet that you choose",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=sheets.PUNCHING,
    knobs=sheets.KNOBS | {"hole_count": by_level((2,), (2,), (2,), (3,), (3,))},
)

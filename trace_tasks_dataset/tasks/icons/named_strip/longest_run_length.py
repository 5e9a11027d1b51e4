"""Give the length of the longest run of a named shape in a row of icons.

A run is an unbroken stretch of that shape. The named shape has several, of which one is the
longest; the next is at most `runner_up_limit` long.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.draw.icons import SHAPES
from trace_tasks_dataset.models.sequence import random_row, repatterned
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.named_strip import RUN_RULE, Strip

from ._runs import runs_of

PHRASINGS = (
    'How many icons are in the longest run of "{target_shape}" icons?',
    'What is the length of the longest run of "{target_shape}" icons in the row?',
    'Find the longest run of "{target_shape}" icons in this strip. How many cells does it cover?',
    'What is the greatest number of "{target_shape}" icons that stand together in one run?',
    'Length of the longest "{target_shape}" run?',
    'I\'m checking this strip for streaks. The "{target_shape}" icon repeats here and there, so '
    "could you tell me how many icons its longest run has?",
)
HELD_OUT = (
    'State the record length, in cells, among the "{target_shape}" runs.',
    'Each run of "{target_shape}" icons earns a point per icon. Report the best score that a '
    "single run achieves.",
)


def program(see: Trail, strip: Strip, target_shape: str) -> Solution:
    named = runs_of(see, strip, target_shape)
    require(len(named) > 1, "only one run")
    longest = named.pick("Find the longest of them.", by=lambda run: run.length)
    return longest.answer(
        "count", "<It has|So that run has> {result} icons.", longest.only().length
    )


def prior(rng: Rng, setting: Setting) -> Strip:
    sizes = span(4, 7 + setting.level)
    return Strip(random_row(rng, setting["strip_length"], sizes, setting.pins.get("target_shape")))


def legal(strip: Strip, knobs: Fields, target_shape: str) -> bool:
    lengths = sorted(run.length for run in strip.runs if run.shape == target_shape)
    return all(length <= knobs["runner_up_limit"] for length in lengths[:-1])


def notes(strip: Strip, solution: Solution, target_shape: str) -> Notes:
    runs = [run.record() for run in strip.runs if run.shape == target_shape]
    longest = max(runs, key=lambda run: run["length"])
    return Notes(relations={"target_runs": runs}, execution={"longest_run": longest})


TASK = question(
    name="icons_longest_run",
    scene=Strip,
    program=program,
    sampler=Sampler(prior, repatterned, spread=3),
    operands={"target_shape": lambda strip: strip.kinds},
    found=("target_shape",),
    legal=legal,
    answers=by_level(span(2, 5), span(2, 5), span(2, 6), span(2, 6), span(2, 7)),
    annotation_type="bbox_set",
    marks='each icon in the longest run of "{target_shape}" icons (the icon, not its cell)',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RUN_RULE,
    knobs={
        "target_shape": SHAPES,
        "strip_length": by_level((23, 24), (24,), (26, 27), (27, 28), (30, 31)),
        "runner_up_limit": by_level((1, 2), (2, 3, 4), (3, 4, 5), (4, 5), (4, 6)),
    },
    notes=notes,
)

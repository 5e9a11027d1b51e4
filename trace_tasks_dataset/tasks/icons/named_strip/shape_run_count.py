"""Count the separate runs of a named shape in a row of icons.

A run is an unbroken stretch of that shape, one icon long or more.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.draw.icons import SHAPES
from trace_tasks_dataset.models.sequence import icon_id, random_row, repatterned
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.named_strip import RUN_RULE, Strip

from ._runs import runs_of

PHRASINGS = (
    'How many separate runs of "{target_shape}" icons are in the row?',
    'Count the runs of "{target_shape}" icons in this strip.',
    'Reading the row from left to right, how many runs of "{target_shape}" icons do you find?',
    'How many separate runs do the "{target_shape}" icons in the strip form?',
    'How many runs of "{target_shape}" icons?',
    'The "{target_shape}" icons seem to come in bunches along this strip. Could you go through '
    "it and tell me how many separate runs they make?",
)
HELD_OUT = (
    'Tally the "{target_shape}" runs.',
    'A scanner moves along the cells and beeps once per run of "{target_shape}" icons. State the '
    "number of beeps.",
)
COUNTS = by_level(span(2, 5), span(2, 6), span(3, 7), span(3, 8), span(4, 9))


def program(see: Trail, strip: Strip, target_shape: str) -> Solution:
    runs = runs_of(see, strip, target_shape)
    return runs.count(
        "<That makes|So there is a total of> {result} run(s).", lambda run: icon_id(run.start)
    )


def prior(rng: Rng, setting: Setting) -> Strip:
    pinned = setting.pins.get("target_shape")
    return Strip(random_row(rng, setting["strip_length"], COUNTS[setting.level], pinned))


def notes(strip: Strip, solution: Solution, target_shape: str) -> Notes:
    runs = [run for run in strip.runs if run.shape == target_shape]
    return Notes(
        relations={"target_runs": [run.record() for run in runs]},
        params={"target_run_lengths": [run.length for run in runs]},
        render_map={"selected_run_start_instance_ids": solution.witnesses},
        execution={"selected_run_start_indices": [run.start for run in runs]},
    )


TASK = question(
    name="icons_shape_run",
    scene=Strip,
    program=program,
    sampler=Sampler(prior, repatterned, keep_question=True, spread=3, passes=3),
    operands={"target_shape": lambda strip: strip.kinds},
    facts=lambda strip, target_shape: {"target_count": strip.shapes.count(target_shape)},
    found=("target_shape", "target_count"),
    answers=by_level(span(1, 4), span(1, 4), span(1, 5), span(1, 6), span(1, 7)),
    annotation_type="bbox_set",
    marks='the leftmost icon of each run of "{target_shape}" icons (the icon, not its cell)',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RUN_RULE,
    knobs={
        "target_shape": SHAPES,
        "strip_length": by_level((11, 12), span(12, 16), span(17, 20), span(21, 24), (27, 28)),
        "target_count": COUNTS,
    },
    feasible=lambda plan: plan.number <= plan["target_count"],
    notes=notes,
)

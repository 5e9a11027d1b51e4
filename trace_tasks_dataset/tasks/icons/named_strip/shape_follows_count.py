"""Count the times that one named shape directly follows another in a row of icons.

The row is read from left to right, and order matters.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.draw.icons import article
from trace_tasks_dataset.models.sequence import icon_id, random_row, repatterned
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.named_strip import Strip

LEFT, RIGHT = '"{left_shape}" icon', '"{right_shape}" icon'
ONE_LEFT = f"{{article}} {LEFT}"
PHRASINGS = (
    f"Reading the row from left to right, how many {RIGHT}s come directly after {ONE_LEFT}?",
    f"How many {RIGHT}s are immediately to the right of {ONE_LEFT}?",
    f"Count the {RIGHT}s whose left-hand neighbour is {ONE_LEFT}.",
    f"How many {RIGHT}s have {ONE_LEFT} in the cell just before them?",
    f"Number of {RIGHT}s directly after {ONE_LEFT}?",
    "I think there's a pattern in this row and want to test it. Could you check how many "
    f"{RIGHT}s sit immediately to the right of {ONE_LEFT}?",
)
HELD_OUT = (
    f"Tally the {RIGHT}s that have {ONE_LEFT} as their predecessor.",
    f"Treat the cells as a sequence of events. State the number of {RIGHT}s with {ONE_LEFT} as "
    "their predecessor.",
)
COUNTS = by_level((4,), (4, 5), (5, 6), (6, 7, 8), (7, 8, 9))


def program(see: Trail, strip: Strip, left_shape: str, right_shape: str) -> Solution:
    require(left_shape != right_shape, "one shape twice")
    shapes, say = strip.shapes, "Read the row from left to right."
    icons = see.look(say, range(len(shapes)), icon_id, name=lambda k: f"cell {k + 1}")
    icons.listed(shapes.__getitem__, pointing=False)
    named = icons.where(f"Keep each {RIGHT}.", lambda place: shapes[place] == right_shape)

    def why(k: int) -> str:
        return f"Cell {k + 1} comes " + (f'after "{shapes[k - 1]}".' if k else "first in the row.")

    after = f"Keep those that come just after {ONE_LEFT}."
    return named.where(after, lambda k: k and shapes[k - 1] == left_shape, why=why).count()


def prior(rng: Rng, setting: Setting) -> Strip:
    return Strip(random_row(rng, setting["strip_length"], COUNTS[setting.level]))


def facts(strip: Strip, left_shape: str, right_shape: str) -> Fields:
    return {
        "left_count": strip.shapes.count(left_shape),
        "right_count": strip.shapes.count(right_shape),
    }


def notes(strip: Strip, solution: Solution, left_shape: str, right_shape: str) -> Notes:
    places = [k for k in strip.places_of(right_shape) if icon_id(k) in solution.witnesses]
    return Notes(execution={"matching_pairs": [[place - 1, place] for place in places]})


TASK = question(
    name="icons_shape_follows",
    scene=Strip,
    program=program,
    sampler=Sampler(prior, repatterned, spread=3),
    operands={"left_shape": lambda strip: strip.kinds, "right_shape": lambda strip: strip.kinds},
    facts=facts,
    found=("left_count", "right_count"),
    words=lambda strip, left_shape, right_shape: {"article": article(left_shape)},
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 6), span(0, 7)),
    annotation_type="bbox_set",
    marks=f"the {RIGHT} of each such pair (the icon, not its cell)",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"Count only pairs in neighbouring cells, with the {LEFT} on the left. "
    "Ignore colours and fills.",
    knobs={
        "strip_length": by_level((13, 14), span(14, 16), span(18, 20), (23, 24), (27, 28)),
        "left_count": COUNTS,
        "right_count": COUNTS,
    },
    feasible=lambda plan: plan.number <= min(plan["left_count"], plan["right_count"]),
    notes=notes,
)

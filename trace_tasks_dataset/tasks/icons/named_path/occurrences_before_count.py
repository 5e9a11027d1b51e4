"""Count the icons of a named shape that a path passes before it reaches a labelled stop.

The labelled stop never holds the named shape.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.draw.icons import SHAPES
from trace_tasks_dataset.models.sequence import icon_id, lettered, random_row, reshuffled
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.named_path import IconPath

from ._stops import every_stop

ICONS, STOP = '"{target_shape}" icons', "the stop labelled {stop_label}"
PHRASINGS = (
    f"Follow the path from START. How many {ICONS} come before {STOP}?",
    f"Going along the path from START, how many {ICONS} do you pass before you reach {STOP}?",
    f"Count the {ICONS} on the stretch of path between START and {STOP}.",
    f"Trace the line from START as far as {STOP}. How many {ICONS} are on that part of it?",
    f"From START, how many {ICONS} before {STOP}?",
    f"I keep getting lost on this winding line. If I set off from START and halt at {STOP}, how "
    f"many {ICONS} will I have passed before I get there?",
)
HELD_OUT = (
    f"Tally the {ICONS} met from START until {STOP}.",
    f"A bus departs from START and stays on the line until {STOP}. State the number of {ICONS} it "
    "calls at.",
)
LABELS = letters(5)
COUNTS = by_level((3, 4), (4, 5), (5, 6), (7, 8), (8, 9))


def program(see: Trail, path: IconPath, target_shape: str, stop_label: str) -> Solution:
    stop = path.labels.index(stop_label)
    require(path.shapes[stop] != target_shape, "the stop holds the named shape")
    earlier = every_stop(see, path).where(f"Keep the icons before {STOP}.", lambda k: k < stop)
    earlier.told(
        lambda: f"{stop_label} is stop {stop + 1}{at(icon_id(stop))}, which leaves {stop} stop(s)."
    )
    say = f"Keep the {ICONS} among them."
    return earlier.where(say, lambda k: path.shapes[k] == target_shape).count()


def prior(rng: Rng, setting: Setting) -> IconPath:
    length = setting["stop_count"]
    shapes = random_row(rng, length, COUNTS[setting.level], setting.pins.get("target_shape"))
    labels = lettered(rng, length, rng.sample(range(1, length), len(LABELS)))
    return reshuffled(rng, IconPath(shapes, labels))


def notes(path: IconPath, solution: Solution, target_shape: str, stop_label: str) -> Notes:
    stop, targets = path.labels.index(stop_label), path.places_of(target_shape)
    counted = {"counted_positions": [place for place in targets if place < stop]}
    return Notes(execution={"stop_position": stop, "target_positions": targets, **counted})


TASK = question(
    name="icons_occurrences_before",
    scene=IconPath,
    program=program,
    sampler=Sampler(prior, reshuffled, turns=8, each_operand=True),
    operands={"target_shape": lambda path: path.kinds, "stop_label": lambda path: LABELS},
    facts=lambda path, target_shape, stop_label: {"target_count": path.shapes.count(target_shape)},
    found=("stop_label", "target_shape", "target_count"),
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(1, 7), span(1, 8)),
    annotation_type="bbox_set",
    marks='each "{target_shape}" icon that you count, without its card',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Ignore the icons' colours and fills.",
    knobs={
        "target_shape": SHAPES,
        "stop_label": LABELS,
        "stop_count": by_level((13, 14), span(16, 18), span(19, 21), (25, 26), span(28, 31)),
        "target_count": COUNTS,
    },
    notes=notes,
)

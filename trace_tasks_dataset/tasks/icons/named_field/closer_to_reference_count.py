"""Count the small icons that are closer to one large reference icon than to the other.

Distances run between the centres of the icons' boxes. Each small icon's two distances differ by
at least 30 px and by 15% of the longer. The references stand anywhere and at any angle, and some
icons lie where the half of the canvas, or one axis alone, would give them to the wrong reference.
"""

from math import dist

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.draw.icons import pick_shapes
from trace_tasks_dataset.scenes.named_field import (
    CANVAS_SIZES,
    Field,
    Icon,
    Reference,
    clearly_differ,
    icon_id,
    scatter_between,
)
from trace_tasks_dataset.tasks.base import Plan, Query, Task
from trace_tasks_dataset.tasks.icons.named_field._closer_shortcuts import KEY, SHORTCUTS, tallies

TARGETS, OWN, OTHER = '"{target_shape}" icons', '"{reference_shape}" icon', '"{other_shape}" icon'
PHRASINGS = (
    f"How many {TARGETS} are closer to the {OWN} than to the {OTHER}?",
    f"Count the {TARGETS} that lie nearer to the large {OWN} than to the large {OTHER}.",
    f"The {OWN} and the {OTHER} are the two references. How many {TARGETS} have the {OWN} as "
    "their nearer reference?",
    f"For how many of the {TARGETS} is the distance to the {OWN} shorter than the distance to the "
    f"{OTHER}?",
    f"How many {TARGETS} are farther from the {OTHER} than from the {OWN}?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Field, Query]:
    size, key = CANVAS_SIZES[plan.level], plan[KEY]
    rivals, spots = scatter_between(rng, size, plan.number, plan["target_count"] - plan.number)
    target, own, other = pick_shapes(rng, 3)
    pair = [(rivals.own, own), (rivals.other, other)][:: 1 if key == "A" else -1]
    references = Reference(*pair[0], "A"), Reference(*pair[1], "B")
    field = Field(size, tuple(Icon(spot, target) for spot in spots), references)
    return field, plan.ask(
        target_shape=target, reference_shape=own, other_shape=other, **{KEY: key}
    )


def solve(field: Field, query: Query) -> Solution:
    targets = {}
    for place, icon in enumerate(field.icons):
        a, b = (dist(icon.center, reference.center) for reference in field.references)
        require(clearly_differ(a, b), "two distances are too alike")
        closer = "A" if a < b else "B"
        measured = {"distance_to_a": a, "distance_to_b": b, "closer_reference": closer}
        targets[icon_id(place)] = {**measured, "counted": closer == query[KEY]}
    counted = [name for name, target in targets.items() if target["counted"]]
    return Solution(len(counted), counted, {"targets": targets})


def notes(field: Field, query: Query, solution: Solution) -> Notes:
    targets, counted = solution.steps["targets"], {"counted_instance_ids": solution.witnesses}
    closer = [target["closer_reference"] for target in targets.values()]
    params = {"closer_count_by_reference": {key: closer.count(key) for key in "AB"}}
    return Notes(entities=targets, params=params, render_map=counted, witness=counted)


TASK = Task(
    name="icons_closer_to_reference",
    module=__name__,
    scene=Field,
    answers=by_level(span(0, 3), span(0, 4), span(1, 7), span(2, 10), span(4, 15)),
    annotation_type="bbox_set",
    marks=f'each "{{target_shape}}" icon that is closer to the {OWN} than to the {OTHER}',
    phrasings={"closer_to_reference_count": PHRASINGS},
    rule="Measure in a straight line, from centre to centre.",
    knobs={
        "target_count": by_level(span(3, 5), span(4, 8), span(9, 12), span(13, 16), span(18, 22)),
        KEY: ("A", "B"),
    },
    sample=sample,
    solve=solve,
    notes=notes,
    tallies=tallies,
    shortcuts=SHORTCUTS,
)

"""Find the lettered icon that is k-th nearest to a large reference icon.

Only lettered icons are ranked, by the distance between the centres of the boxes. Any two of their
distances differ by at least 30 px and by 15% of the longer. They lie in all directions, and their
letters say nothing of their rank.
"""

from collections.abc import Callable
from itertools import pairwise
from math import dist

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.draw.icons import pick_shapes
from trace_tasks_dataset.scenes.named_field import (
    CANVAS_SIZES,
    Field,
    Ground,
    Icon,
    Reference,
    clearly_differ,
    scatter_outward,
)
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

OPTIONS = by_level(4, 6, 7, 8, 9)
PHRASINGS = (
    'Which lettered icon is the {nearest} to the "{reference_shape}" icon?',
    'Rank the lettered icons by distance from the "{reference_shape}" icon. Which is {nearest}?',
    'Of the icons that have a letter, which one is the {nearest} to the "{reference_shape}" icon?',
    'Find the large "{reference_shape}" icon. Which of the lettered icons is the {nearest} to it?',
    'Give the letter of the icon that is the {nearest} to the large "{reference_shape}" icon.',
)


def sample(rng: Rng, plan: Plan) -> tuple[Field, Query]:
    ground, rank = Ground(CANVAS_SIZES[plan.level]), plan["rank"]
    center, spots = scatter_outward(rng, ground, len(plan.support))
    labels = rng.shuffled(str(letter) for letter in plan.support if letter != plan.answer)
    labels.insert(rank - 1, str(plan.answer))
    reference, *shapes = pick_shapes(rng, 5)
    icons = [Icon(at, rng.choice(shapes), label) for at, label in zip(spots, labels, strict=True)]
    icons += [Icon(ground.place(rng), rng.choice(shapes)) for _ in range(plan["unlettered_count"])]
    field = Field(ground.size, tuple(sorted(icons)), (Reference(center, reference, "A"),))
    words = {"nearest": f"{ORDINALS[rank]} nearest" if rank > 1 else "nearest"}
    return field, plan.ask(words, reference_shape=reference, rank=rank)


def solve(field: Field, query: Query) -> Solution:
    center = field.references[0].center
    ranked = sorted((dist(icon.center, center), icon.label) for icon in field.icons if icon.label)
    require(all(clearly_differ(a, b) for (a, _), (b, _) in pairwise(ranked)), "distances too alike")
    answer = ranked[query["rank"] - 1][1]
    steps = {"ranking": [{"label": label, "distance": far} for far, label in ranked]}
    return Solution(answer, field.ids_where(lambda icon: icon.label == answer), steps)


def kth(view: View[Field], measure: Callable[[int, int], float]) -> str | None:
    """The option of the asked rank, by some measure of its x and y offsets from the reference."""
    (x, y), options = view.scene.references[0].center, [i for i in view.scene.icons if i.label]
    options.sort(key=lambda icon: measure(abs(icon.center[0] - x), abs(icon.center[1] - y)))
    return options[int(view.query["rank"]) - 1].label


def rank_by_x_alone(view: View[Field]) -> str | None:
    return kth(view, lambda across, down: across)


def rank_by_y_alone(view: View[Field]) -> str | None:
    return kth(view, lambda across, down: down)


def rank_by_the_longer_offset(view: View[Field]) -> str | None:
    return kth(view, max)


def rank_by_the_sum_of_offsets(view: View[Field]) -> str | None:
    return kth(view, lambda across, down: across + down)


def take_the_nearest_option(view: View[Field]) -> str | None:
    center, icons = view.scene.references[0].center, view.scene.icons
    return min((dist(icon.center, center), icon.label) for icon in icons if icon.label)[1]


TASK = Task(
    name="icons_kth_nearest",
    module=__name__,
    scene=Field,
    answers={level: letters(count) for level, count in OPTIONS.items()},
    annotation_type="bbox",
    marks="the chosen icon, without its letter",
    phrasings={"single": PHRASINGS},
    rule="Only the lettered icons are ranked, and each letter belongs to the icon just above it. "
    "Measure in a straight line, from the centre of one icon to the centre of the other.",
    knobs={
        "rank": {level: (1, *span(2, n - 1) * 2, n) for level, n in OPTIONS.items()},
        "unlettered_count": by_level((0,), span(2, 4), span(4, 6), span(7, 10), span(11, 15)),
    },
    sample=sample,
    solve=solve,
    shortcuts=(
        rank_by_x_alone,
        rank_by_y_alone,
        rank_by_the_longer_offset,
        rank_by_the_sum_of_offsets,
        take_the_nearest_option,
    ),
)

"""How many icons have each shape and each colour, and the guesses that rest on that."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from trace_tasks_dataset.core.types import Answer, Solution
from trace_tasks_dataset.scenes.named_field import ColoredField, matches
from trace_tasks_dataset.tasks.base import Query, View

T = TypeVar("T")


def commonest(counts: Counter[T]) -> T:
    return counts.most_common(1)[0][0]


def totals(field: ColoredField, query: Query) -> dict[str, int]:
    return matches(field, query.operands).totals


def count_the_shape_alone(view: View[ColoredField]) -> int:
    return totals(view.scene, view.query)["shape_count"]


def count_the_color_alone(view: View[ColoredField]) -> int:
    return totals(view.scene, view.query)["color_count"]


def guessed_names(
    solve: Callable[[ColoredField, Query], Solution],
) -> tuple[Callable[[View[ColoredField]], Answer], ...]:
    """Rules that count correctly, but take a name from the picture instead of the prompt."""

    def assuming(view: View[ColoredField], **names: str) -> Answer:
        query = replace(view.query, operands={**view.query.operands, **names})
        return solve(view.scene, query).answer

    def assume_the_commonest_shape(view: View[ColoredField]) -> Answer:
        return assuming(view, target_shape=commonest(view.scene.shape_counts()))

    def assume_the_commonest_color(view: View[ColoredField]) -> Answer:
        return assuming(view, target_color=commonest(view.scene.color_counts()))

    def assume_the_commonest_shape_and_color(view: View[ColoredField]) -> Answer:
        shape, color = commonest(view.scene.shape_counts()), commonest(view.scene.color_counts())
        return assuming(view, target_shape=shape, target_color=color)

    def assume_the_commonest_icon(view: View[ColoredField]) -> Answer:
        shape, color = commonest(Counter(view.scene.icons))
        return assuming(view, target_shape=shape, target_color=color)

    return (
        assume_the_commonest_shape,
        assume_the_commonest_color,
        assume_the_commonest_shape_and_color,
        assume_the_commonest_icon,
    )

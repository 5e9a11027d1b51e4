"""How many icons have the asked shape, and how many the asked colour."""

from trace_tasks_dataset.scenes.named_field import ColoredField, matches
from trace_tasks_dataset.tasks.base import Query, View


def totals(field: ColoredField, query: Query) -> dict[str, int]:
    return matches(field, query.operands).totals


def count_the_shape_alone(view: View[ColoredField]) -> int:
    return totals(view.scene, view.query)["shape_count"]


def count_the_color_alone(view: View[ColoredField]) -> int:
    return totals(view.scene, view.query)["color_count"]

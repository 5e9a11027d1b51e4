"""What the questions about a shape and a colour share."""

from collections.abc import Mapping, Sequence
from typing import Any

from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes
from trace_tasks_dataset.models.placed_colours import recolored
from trace_tasks_dataset.models.sequence import icon_id
from trace_tasks_dataset.programs import Sampler, Setting, Things, Trail, at
from trace_tasks_dataset.scenes.named_field import ColoredField


def every_icon(see: Trail, field: ColoredField) -> Things[int]:
    def name(place: int) -> str:
        shape, color = field.icons[place]
        return f"the {color} {shape}{at(icon_id(place), needed=True)}"

    return see.look("Look at all the icons.", range(len(field.icons)), icon_id, name=name)


def by_shape_and_color(totals: Mapping[int, Sequence[int]], spread: int) -> Fields:
    """Arguments of `question`. `totals` are the numbers of icons of one shape or one colour."""

    def prior(rng: Rng, setting: Setting) -> ColoredField:
        usual = totals[setting.level]
        return ColoredField.random(rng, usual, setting["shape_count"], setting["color_count"])

    def notes(field: ColoredField, solution: object, **asked: Any) -> Notes:
        return Notes(execution=field.matches(**asked))

    return {
        "scene": ColoredField,
        "sampler": Sampler(prior, recolored, spread=spread, passes=2),
        "operands": {
            "target_shape": lambda field: field.shape_counts,
            "target_color": lambda field: field.color_counts,
        },
        "facts": ColoredField.totals,
        "annotation_type": "bbox_set",
        "rule": "The legend below the icons names the colours.",
        "knobs": {"shape_count": totals, "color_count": totals},
        "notes": notes,
    }

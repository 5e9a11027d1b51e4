"""Count the icons that have both a given shape and a given colour.

The number of icons of that shape and the number of that colour are drawn without regard to the
answer, so neither alone gives it. All four shapes and all four colours are about equally common.
Twins keep both numbers.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.placed_colours import recolored
from trace_tasks_dataset.models.sequence import icon_id
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.named_field import ColoredField

TOTALS = by_level(span(4, 6), span(6, 8), span(7, 9), span(9, 12), span(12, 15))
PHRASINGS = (
    'How many {target_color} "{target_shape}" icons are there?',
    'Count the "{target_shape}" icons that are {target_color}.',
    'How many of the {target_color} icons are "{target_shape}" icons?',
    'How many icons have both the shape "{target_shape}" and the colour {target_color}?',
    'Look only at the "{target_shape}" icons. How many of them are coloured {target_color}?',
)


def program(see: Trail, field: ColoredField, target_shape: str, target_color: str) -> Solution:
    icons = field.icons
    every = see.look("Look at all the icons.", range(len(icons)), icon_id)
    named = every.where(
        'Keep the "{target_shape}" icons.', lambda k: icons[k].shape == target_shape
    )
    say = "Keep those that are {target_color}."
    return named.where(say, lambda k: icons[k].color == target_color).count()


def prior(rng: Rng, setting: Setting) -> ColoredField:
    usual = TOTALS[setting.level]
    return ColoredField.random(rng, usual, setting["shape_count"], setting["color_count"])


TASK = question(
    name="icons_shape_and_color",
    scene=ColoredField,
    program=program,
    sampler=Sampler(prior, recolored, spread=4, passes=2),
    operands={
        "target_shape": lambda field: field.shape_counts,
        "target_color": lambda field: field.color_counts,
    },
    facts=ColoredField.totals,
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 6), span(0, 7)),
    annotation_type="bbox_set",
    marks='each {target_color} "{target_shape}" icon',
    phrasings=PHRASINGS,
    rule="The legend at the bottom names the colours.",
    knobs={"shape_count": TOTALS, "color_count": TOTALS},
    edits=lambda rng, field, query: field.trades(rng),
    notes=lambda field, solution, **asked: Notes(execution=field.matches(**asked)),
)

"""Count the icons that have both a given shape and a given colour.

The number of icons of that shape and the number of that colour are drawn without regard to the
answer, so neither alone gives it. All four shapes and all four colours are about equally common.
Twins keep both numbers.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.programs import Trail, question
from trace_tasks_dataset.scenes.named_field import ColoredField

from ._coloured import by_shape_and_color, every_icon

TOTALS = by_level(span(4, 6), span(6, 8), span(7, 9), span(9, 12), span(12, 15))
PHRASINGS = (
    'How many {target_color} "{target_shape}" icons are there?',
    'Count the "{target_shape}" icons that are {target_color}.',
    'How many icons have both the shape "{target_shape}" and the colour {target_color}?',
    'Look only at the "{target_shape}" icons. How many of them are coloured {target_color}?',
    'Number of {target_color} "{target_shape}" icons?',
    "I'm sorting these icons and keep losing track. Could you tell me how many {target_color} "
    '"{target_shape}" icons you can see?',
)
HELD_OUT = (
    'Tally every "{target_shape}" icon painted {target_color}.',
    'Someone collects each "{target_shape}" icon painted {target_color}, and nothing else. State '
    "the size of that collection.",
)


def program(see: Trail, field: ColoredField, target_shape: str, target_color: str) -> Solution:
    icons, say = field.icons, 'Keep the "{target_shape}" icons.'
    named = every_icon(see, field).where(say, lambda k: icons[k].shape == target_shape)
    say = "Keep those that are {target_color}."
    return named.where(say, lambda k: icons[k].color == target_color).count()


TASK = question(
    name="icons_shape_and_color",
    program=program,
    **by_shape_and_color(TOTALS, spread=4),
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 6), span(0, 7)),
    marks='each {target_color} "{target_shape}" icon',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    edits=lambda rng, field, query: field.trades(rng),
)

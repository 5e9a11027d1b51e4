"""Pick the flat view of a stack of coloured columns, from the front or from the right.

The options are the views of a family of stacks that differ by a cube in two or three lines of
sight, in every combination. Any of them is as likely to be the one that is drawn.
"""

from collections.abc import Iterator
from itertools import groupby
from math import prod

from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.cube_stack_priors import random_stack, with_views
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.cube_stacks import CubeStack

from ._columns import STANDING, drawn, read_heights

PHRASINGS = (
    "Which drawing shows the stack as seen from the {side}?",
    "Which is the view from the {side}?",
    "Imagine that you look at the model from the {side}. Give the letter of what you would see.",
    "One of the flat drawings is the view of these cubes from the {side}. Which one?",
    "My pupils each drew this model as it looks from the {side}, and just one of them got every "
    "square correct. Which drawing should get the mark?",
)
HELD_OUT = (
    "Identify the elevation of the structure taken from the {side}.",
    "A surveyor sketches this pile from the {side}. Name the faithful sketch.",
)
RULE = (
    "The view is level and square on to that edge of the board, with no perspective. A column has "
    f"one colour throughout. {STANDING}"
)
FORMS = by_level((2, 2), (2, 2), (2, 3), (2, 3), (2, 2, 2))


def program(see: Trail, stack: CubeStack) -> Solution:
    read_heights(see, stack)
    say = "Look along each line of sight from the {side}, where near columns hide far ones."
    view = see.work("transform", say, stack.view(stack.side))

    def strips() -> Iterator[str]:
        for number, (lane, strip) in enumerate(zip(stack.lanes(stack.side), view, strict=True), 1):
            met = (f"{stack.columns[s]} {stack.paint(s)}" for s in lane if stack.columns[s])
            bands = (f"{len(list(band))} {colour}" for colour, band in groupby(strip))
            yield (
                f"Strip {number} from the left meets {listing(met, 'nothing')}, so from the bottom "
                f"it shows {listing(bands, 'nothing')}."
            )

    see.tell(strips)
    views = stack.lettered
    options = see.look("Look at each drawing.", views, "view_{}".format, name=str)
    for lane, strip in enumerate(view):
        if len({views[letter][lane] for letter in views}) > 1:
            fitting = [letter for letter in views if views[letter][lane] == strip]
            say = f"Keep those that agree in strip {lane + 1}."
            options = options.where(say, fitting.__contains__, "compare")
    return options.answer("name", "The view is drawing {result}.", options.only())


def prior(rng: Rng, setting: Setting) -> CubeStack:
    stack = random_stack(rng, setting.level)
    return drawn(with_views(rng, stack, setting["side"], FORMS[setting.level]))


TASK = question(
    name="three_d_side_view",
    scene=CubeStack,
    program=program,
    sampler=Sampler(prior, trade_letters=CubeStack.with_views_traded),
    words=lambda stack: {"side": stack.side},
    answers={level: letters(prod(forms)) for level, forms in FORMS.items()},
    options_alone=CubeStack.view_traits,
    annotation_type="bbox",
    marks="the squares of that drawing",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"side": by_level(("front",), *[("front", "right")] * 4)},
)

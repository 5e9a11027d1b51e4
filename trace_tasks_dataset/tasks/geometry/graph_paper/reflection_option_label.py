"""Pick the option that is a shape's reflection in a mirror line.

The wrong options are the shape unchanged, rotated or reflected in another line, or differ from such
a reflection by one moved square. The options are made first, and the shape is then the reflection
of one taken at random, so comparing the options with each other tells nothing.
"""

from collections.abc import Callable

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.scenes.graph_paper import Lineup
from trace_tasks_dataset.scenes.graph_paper.cells import Cells
from trace_tasks_dataset.scenes.graph_paper.poses import MIRRORS, heavy_side, look_alikes, posed
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "Which option shows the shape in the left panel after it is reflected in the dashed line?",
    "The dashed line is a mirror. Which option is the mirror image of the shape beside it?",
    "Reflect the shape in the left panel across the dashed line. Which option shows the result?",
    "Flip the unlettered shape over the dashed line. Which lettered shape do you get?",
    "Which lettered card shows the reflection of the unlettered shape in the dashed line?",
)
SIDE_AND_SQUARES = by_level((4, 8), (4, 10), (5, 14), (6, 20), (7, 28))
ANY_MIRROR = tuple(MIRRORS)


def sample(rng: Rng, plan: Plan) -> tuple[Lineup, Query]:
    sizes = *SIDE_AND_SQUARES[plan.level], len(plan.support)
    options = look_alikes(rng, *sizes, moved_square=plan["near_misses"] == "squares")
    shape = posed(options[plan.option], MIRRORS[plan["mirror"]])
    return Lineup(shape, plan["mirror"], options), plan.ask()


def solve(lineup: Lineup, query: Query) -> Solution:
    image = posed(lineup.shape, MIRRORS[lineup.mirror])
    require(lineup.options.count(image) == 1, "not exactly one option is the reflection")
    letter = letters(len(lineup.options))[lineup.options.index(image)]
    return Solution(letter, [f"option_{letter}"], {"reflected_squares": image})


def best(view: View[Lineup], merit: Callable[[Cells], float]) -> str:
    options = view.scene.options
    return letters(len(options))[options.index(max(options, key=merit))]


def pick_the_option_most_like_the_others(view: View[Lineup]) -> str:
    return best(view, lambda option: sum(len({*option} & {*o}) for o in view.scene.options))


def pick_the_option_least_like_the_shape(view: View[Lineup]) -> str:
    return best(view, lambda option: len({*option} - {*view.scene.shape}))


def flip_left_to_right_whatever_the_line(view: View[Lineup]) -> str:
    flipped = posed(view.scene.shape, MIRRORS["vertical"])
    return best(view, lambda option: len({*option} & {*flipped}))


def pick_a_reflection_in_any_line(view: View[Lineup]) -> str:
    images = [posed(view.scene.shape, mirror) for mirror in MIRRORS.values()]
    return best(view, lambda option: option in images)


def reflect_only_the_heavier_side(view: View[Lineup]) -> str:
    side = heavy_side(posed(view.scene.shape, MIRRORS[view.scene.mirror]))
    return best(view, lambda option: heavy_side(option) == side)


TASK = Task(
    name="geometry_reflection_option",
    module=__name__,
    scene=Lineup,
    answers=by_level(letters(6), letters(6), letters(6), letters(8), letters(8)),
    annotation_type="bbox",
    marks="the whole card of the correct option, its letter included",
    phrasings={"single": PHRASINGS},
    rule="The right card matches the reflection square for square, just as the card is drawn.",
    knobs={
        "mirror": by_level((*ANY_MIRROR, "horizontal"), *[ANY_MIRROR] * 4),
        "near_misses": by_level(("poses",), *[("poses", "squares", "squares")] * 4),
    },
    sample=sample,
    solve=solve,
    notes=lambda lineup, query, solution: Notes(params={"mirror": lineup.mirror}),
    shortcuts=(
        pick_the_option_most_like_the_others,
        pick_the_option_least_like_the_shape,
        flip_left_to_right_whatever_the_line,
        pick_a_reflection_in_any_line,
        reflect_only_the_heavier_side,
    ),
)

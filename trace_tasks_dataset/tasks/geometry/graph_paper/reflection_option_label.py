"""Pick the option that is a shape's reflection in a mirror line.

With `near_misses` at "poses", the options are one shape facing in different ways. At "squares"
they are two shapes that differ by a moved square, and at "many_squares" four. At levels 4 and 5
most rows have four, and most mirror lines are diagonal.
"""

from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.polygon import MIRRORS
from trace_tasks_dataset.models.polyomino_lineup import look_alikes, reflected
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.graph_paper import Lineup

PHRASINGS = (
    "Which option shows the shape in the left panel after it is reflected in the dashed line?",
    "The dashed line is a mirror. Which option is the mirror image of the shape beside it?",
    "Reflect the shape in the left panel across the dashed line. Which option shows the result?",
    "Reflect the unlettered shape in the dashed line. Which lettered shape do you get?",
    "Which lettered card shows the reflection of the unlettered shape in the dashed line?",
)
OPTIONS = by_level(6, 6, 6, 8, 8)
SIDES = by_level((4,), (4, 5), (5,), (6,), (7,))
SHAPES = {"poses": 1, "squares": 2, "many_squares": 4}
ANY_MIRROR, MOSTLY_DIAGONAL = tuple(MIRRORS), (*MIRRORS, *("rising", "falling") * 3)
NEAR, NEARER = ("poses", "squares", "squares"), ("poses", "squares", *["many_squares"] * 4)


def program(see: Trail, lineup: Lineup) -> Solution:
    shape, options = lineup.shape, lineup.lettered
    say = "See which way the dashed line runs: {result}."
    mirror = see.work("look", say, lineup.mirror, unworked="vertical")
    say = "Reflect the shape in that line."
    image = see.work("transform", say, reflected(shape, mirror), ["shape"], unworked=shape)
    cards = see.look("Look at the options.", options, "option_{}".format)
    say = "Keep the one that matches the reflection square for square."
    match = cards.where(say, lambda letter: options[letter] == image, op="compare")
    return match.answer("name", "That is option {result}.", match.only())


def prior(rng: Rng, setting: Setting) -> Lineup:
    side, shapes = rng.choice(SIDES[setting.level]), SHAPES[setting["near_misses"]]
    options = look_alikes(rng, side, shapes, OPTIONS[setting.level])
    return Lineup.dealt(rng, setting["mirror"], options)


def notes(lineup: Lineup, solution: Solution) -> Notes:
    return Notes(execution={"reflected_squares": reflected(lineup.shape, lineup.mirror)})


TASK = question(
    name="geometry_reflection_option",
    scene=Lineup,
    program=program,
    sampler=Sampler(prior, lambda rng, old: Lineup.dealt(rng, old.mirror, old.options), turns=8),
    facts=lambda lineup: {"mirror": lineup.mirror},
    found=("mirror",),
    answers={level: letters(count) for level, count in OPTIONS.items()},
    annotation_type="bbox",
    marks="the whole card of the correct option, its letter included",
    phrasings=PHRASINGS,
    rule="Compare only shape and orientation, not position: the correct card matches the "
    "reflection square for square, without being turned or flipped.",
    knobs={
        "mirror": by_level(ANY_MIRROR, ANY_MIRROR, ANY_MIRROR, MOSTLY_DIAGONAL, MOSTLY_DIAGONAL),
        "near_misses": by_level(("poses",), NEAR, NEAR, NEARER, NEARER),
    },
    notes=notes,
)

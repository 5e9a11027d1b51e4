"""Pick the option that is a shape's reflection in a mirror line.

With `near_misses` at "poses", the options are one shape facing in different ways. At "squares"
they are two shapes that differ by a moved square, and at "many_squares" four. At levels 4 and 5
most rows have four, and most mirror lines are diagonal.
"""

from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.polygon import MIRRORS
from trace_tasks_dataset.models.polyomino import Cells
from trace_tasks_dataset.models.polyomino_lineup import look_alikes, reflected
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.graph_paper import Lineup

PHRASINGS = (
    "Which option shows the shape in the left panel after it is reflected in the dashed line?",
    "The dashed line is a mirror. Which option is the mirror image of the shape beside it?",
    "Reflect the shape in the left panel across the dashed line. Which option shows the result?",
    "Reflect the unlettered shape in the dashed line. Which lettered shape do you get?",
    "Which lettered card shows the reflection of the unlettered shape in the dashed line?",
    "Mirror image in the dashed line: which option?",
    "These options all look alike to me, and I can't do the flip in my head. If the shape is "
    "reflected in the dashed line, which one does it become?",
)
HELD_OUT = (
    "Name the card that results from mirroring the shape about the dashed line.",
    "The shape is drawn in wet ink, and the sheet is folded along the dashed line. State the "
    "letter of the print that this mirroring leaves.",
)
EFFECTS = {
    "vertical": "vertical, so left and right swap",
    "horizontal": "horizontal, so top and bottom swap",
    "rising": "a diagonal that rises to the right, so the top swaps with the right side",
    "falling": "a diagonal that falls to the right, so the top swaps with the left side",
}
METHODS = {
    "vertical": "each row is read backwards",
    "horizontal": "the rows come in reverse order",
    "rising": "each column, from the right and read upwards, becomes a row",
    "falling": "each column, from the left and read downwards, becomes a row",
}
OPTIONS = by_level(6, 6, 6, 8, 8)
SIDES = by_level((4,), (4, 5), (5,), (6,), (7,))
SHAPES = {"poses": 1, "squares": 2, "many_squares": 4}
ANY_MIRROR, MOSTLY_DIAGONAL = tuple(MIRRORS), (*MIRRORS, *("rising", "falling") * 3)
NEAR, NEARER = ("poses", "squares", "squares"), ("poses", "squares", *["many_squares"] * 4)


def program(see: Trail, lineup: Lineup) -> Solution:
    shape, options, side = lineup.shape, lineup.lettered, range(lineup.side)

    def rows(cells: Cells) -> str:
        return " / ".join("".join(".X"[(x, y) in cells] for x in side) for y in side)

    mirror = see.work(
        "look", "See which way the dashed line runs.", lineup.mirror, unworked="vertical"
    )
    see.tell(lambda: f"It is {EFFECTS[mirror]}.")
    say = "Reflect the shape in that line."
    image = see.work("transform", say, reflected(shape, mirror), ["shape"], unworked=shape)
    see.tell(lambda: f"Row by row, with X for a square, the shape{at('shape')} is [{rows(shape)}].")
    see.tell(lambda: f"In the mirror, {METHODS[mirror]}. Its reflection is [{rows(image)}].")
    cards = see.look("Look at the options.", options, "option_{}".format, name=str)
    see.tell(lambda: (f"Option {k}{at(f'option_{k}')} is [{rows(options[k])}]." for k in cards))
    say = "Keep the one that matches the reflection square for square."
    match = cards.where(say, lambda letter: options[letter] == image, op="compare")
    return match.answer("name", "<That is option|So the answer is> {result}.", match.only())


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
    held_out=HELD_OUT,
    rule="Compare only shape and orientation, not position: the correct card matches the "
    "reflection square for square, without being turned or flipped.",
    knobs={
        "mirror": by_level(ANY_MIRROR, ANY_MIRROR, ANY_MIRROR, MOSTLY_DIAGONAL, MOSTLY_DIAGONAL),
        "near_misses": by_level(("poses",), NEAR, NEAR, NEARER, NEARER),
    },
    notes=notes,
    options_alone=Lineup.option_traits,
)

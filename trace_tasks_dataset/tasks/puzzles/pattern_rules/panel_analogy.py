"""Find how one drawing was turned or flipped, and do the same to another.

From level 3 the dots make a move of their own. Each option is that drawing after some such moves.
"""

from itertools import product, starmap
from math import prod

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.pattern_sketches import (
    LAYERS,
    MOVES,
    Parts,
    Sketch,
    lopsided_parts,
    moved,
    named,
)
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.pattern_rules import Pattern

from . import _patterns as patterns

PHRASINGS = (
    "Which option completes the analogy?",
    "The rows of the grid show one change, made to two drawings. Which option is missing?",
    "Change the unpaired drawing as the paired one was changed. What do you get?",
    "Give the letter of the option that belongs where the question mark is.",
    "My daughter brought this picture analogy home from school, and we have been arguing about it "
    "all through dinner. Which option takes the place of the question mark?",
)
HELD_OUT = (
    "Identify the image that the demonstrated transformation yields.",
    "An engraver treats two stamps alike. Report the option for the missing impression.",
)
RULE = (
    "In each row, the lines of the left panel make the same turn or flip to give those of the "
    "right panel.{dots}"
)
_DOTS = " So do the dots, though theirs may differ from that of the lines."
IMAGES = by_level((4,), (5,), (3, 2), (4, 2), (4, 2))
"""Of the lines, and of the dots, among the options."""


def _made(layer: str, move: str, parts: Parts) -> str:
    return f"The {layer} are {move}, so the gap has {named(parts)}."


def program(see: Trail, pattern: Pattern[Sketch]) -> Solution:
    patterns.read_panels(see, pattern, f"Read the panels, {patterns.COMPASS_NOTE}.")
    made = []
    for layer, before, after, other in zip(LAYERS, *pattern.panels, strict=True):
        if before:
            moves = [move for move in MOVES if moved(before, move) == after]
            require(len(moves) == 1, "not just one move fits")
            say, parts = f"Find the move that the {layer} make.", moved(other, moves[0])
            made.append(see.work("transform", say, parts, unworked=other))
            see.tell(_made, layer, moves[0], parts)
    return patterns.the_option(see, pattern, Sketch(*made))


def prior(rng: Rng, setting: Setting) -> Pattern[Sketch]:
    panels, images = [], []
    for layer, count in zip(LAYERS, IMAGES[setting.level], strict=False):
        first, other = (lopsided_parts(rng, layer, setting["line_count"]) for _ in range(2))
        moves = rng.sample(list(MOVES)[1:], count)
        panels.append((first, moved(first, moves[0]), other))
        images.append([moved(other, move) for move in moves])
    options = rng.shuffled(starmap(Sketch, product(*images)))
    return Pattern(tuple(map(Sketch, *panels)), tuple(options), columns=2)


TASK = question(
    name="puzzles_panel_analogy",
    scene=Pattern,
    program=program,
    sampler=Sampler(prior, trade_letters=Pattern.with_letters_traded),
    words=lambda pattern: {"dots": _DOTS * bool(pattern.panels[0].dots)},
    answers={level: letters(prod(counts)) for level, counts in IMAGES.items()},
    options_alone=Pattern.option_traits,
    annotation_type="bbox",
    marks="the card of the option that you choose",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"line_count": by_level((4,), (6,), (6,), (7,), (8,))},
)

"""Complete a matrix in which each row's third panel is made from the lines of the first two.

At levels 3 and 5 there are dots with a rule of their own. From level 4 the middle panel is turned
first, by an amount that has to be found with the rules.
"""

from itertools import product, starmap

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.pattern_sketches import (
    LAYERS,
    POOLS,
    TABLES,
    TURNS,
    Parts,
    Sketch,
    any_parts,
    combined,
    moved,
    named,
    tables_of,
)
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.pattern_rules import Pattern

from . import _patterns as patterns

PHRASINGS = (
    "Which option fills the gap?",
    "See how the panels of a row combine. Which option is missing from the grid?",
    "Give the letter of the drawing that belongs in place of the question mark.",
    "Combine the panels of the unfinished row as the finished rows do. What do you get?",
    "This is the hardest page of my puzzle book, and someone has torn out the solutions. Which of "
    "the options should take the place of the question mark?",
)
HELD_OUT = (
    "Identify the superposition that completes the array.",
    "A printer makes each row's final plate from its neighbours. Report the missing plate.",
)
RULE = (
    "In each row, whether a line is in the right panel depends only on which of the left and "
    "middle panels have it, by one rule for all rows.{dots}{turned}"
)
_DOTS = " Dots have such a rule of their own."
_TURNED = " The middle panel is turned beforehand, by one amount in all rows."
_CASES = (True, False), (False, True), (True, True)
DOUBLINGS = by_level(2, 2, 3, 3, 3)


def _made(layer: str, kept: str, parts: Parts) -> str:
    return f"The {layer} {kept} are kept, so the gap has {named(parts)}."


def program(see: Trail, pattern: Pattern[Sketch]) -> Solution:
    patterns.read_panels(see, pattern, f"Read the panels, {patterns.COMPASS_NOTE}.")
    layers = [layer for layer in zip(*pattern.panels, strict=True) if layer[0]]
    turns = TURNS if pattern.turned else TURNS[:1]
    fitting = [turn for turn in turns if all(tables_of(layer, turn) for layer in layers)]
    require(len(fitting) == 1, "not just one turn fits")
    turn, made = fitting[0], []
    if pattern.turned:
        see.work("transform", "Try each turn on the finished rows.", None)
        see.tell(lambda: f"They work out only when the middle panels are {turn}.")
    for name, layer in zip(LAYERS, layers, strict=False):
        tables = tables_of(layer, turn)
        require(len(tables) == 1, "the finished rows leave the rule open")
        made.append(combined(layer[6], moved(layer[7], turn), tables[0]))
        see.work("evaluate", f"Find the rule for the {name}.", None)
        see.tell(_made, name, TABLES[tables[0]], made[-1])
    return patterns.the_option(see, pattern, Sketch(*made))


def _rows(
    rng: Rng, layer: str, lines: int, turn: str, doubts: int
) -> tuple[list[Parts], list[Parts]]:
    """A layer of the eight panels, and of the options: all ways to have so many parts or not.

    The options come first and the last row is made to fit any one of them, so none stands out.
    """
    table, parts = rng.choice(list(TABLES)), []
    for _ in range(3):
        left, middle = (any_parts(rng, layer, lines) for _ in range(2))
        parts += [left, middle, combined(left, moved(middle, turn), table)]
    doubted = frozenset(rng.sample(POOLS[layer], doubts))
    left, middle, options = left - doubted, moved(middle, turn) - doubted, [parts.pop() - doubted]
    for part in sorted(doubted):
        options += [option | {part} for option in options]
        is_kept = rng.chance(0.5)
        cases = [case for case, kept in zip(_CASES, table, strict=True) if kept == is_kept]
        in_left, in_middle = rng.choice(cases or [(False, False)])
        left, middle = left | {part} if in_left else left, middle | {part} if in_middle else middle
    parts[6:] = left, moved(middle, TURNS[-TURNS.index(turn)])
    require(all(parts) and all(options), "a panel is empty")
    return parts, options


def prior(rng: Rng, setting: Setting) -> Pattern[Sketch]:
    turn, count = rng.choice(TURNS[1:]) if setting["turned"] else TURNS[0], setting["layer_count"]
    doubts = DOUBLINGS[setting.level] - count + 1, 1
    layers = [_rows(rng, LAYERS[k], setting["line_count"], turn, doubts[k]) for k in range(count)]
    panels, choices = zip(*layers, strict=True)
    options = rng.shuffled(starmap(Sketch, product(*choices)))
    return Pattern(tuple(map(Sketch, *panels)), tuple(options), columns=3, turned=setting["turned"])


def words(pattern: Pattern[Sketch]) -> dict[str, str]:
    return {"dots": _DOTS * bool(pattern.panels[0].dots), "turned": _TURNED * pattern.turned}


TASK = question(
    name="puzzles_combined_panel",
    scene=Pattern,
    program=program,
    sampler=Sampler(prior, trade_letters=Pattern.with_letters_traded),
    words=words,
    answers={level: letters(2**count) for level, count in DOUBLINGS.items()},
    options_alone=Pattern.option_traits,
    annotation_type="bbox",
    marks="the card of the option that you choose",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={
        "line_count": by_level((4,), (6,), (6,), (6,), (8,)),
        "layer_count": by_level((1,), (1,), (2,), (1,), (2,)),
        "turned": by_level((False,), (False,), (False,), (True,), (True,)),
    },
)

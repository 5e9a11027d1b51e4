"""Complete a three by three matrix whose features follow rules along its rows.

Two to five features change. The options are every mixture of two values of two or three of them.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.pattern_emblems import (
    VALUES,
    Emblem,
    any_matrix,
    balanced_options,
    completions,
    values_of,
)
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.pattern_rules import Pattern

from . import _patterns as patterns

PHRASINGS = (
    "Which option completes the grid?",
    "One panel of the grid is missing. Which option belongs in its place?",
    "Work out the rules of this matrix, and give the letter of the missing panel.",
    "What should replace the question mark?",
    "I am practising for an aptitude test, and this matrix has had me stuck for a good while. "
    "Which of the options belongs where the question mark is?",
)
HELD_OUT = (
    "Identify the figure that completes the array.",
    "A tile has fallen from this mosaic. Report the option that restores it.",
)
RULE = (
    "Each feature follows one rule along every row: it stays the same, or it takes the same three "
    "values in some order, or it changes or moves round by a fixed step."
)
DOUBLINGS = by_level(2, 2, 3, 3, 3)


def _ruled(feature: str, rule: str, value: int) -> str:
    return f"Along a row the {feature} {rule}, so the gap has {feature} {VALUES[feature][value]}."


def program(see: Trail, pattern: Pattern[Emblem]) -> Solution:
    patterns.read_panels(see, pattern)
    wanted = pattern.panels[-1]
    for feature in wanted.features():
        fitting = list(completions(feature, values_of(pattern.panels, feature)))
        require(len({value for _, value in fitting}) == 1, "rules that fit disagree")
        say, (rule, value) = f"Find the rule for the {feature}.", fitting[0]
        wanted = wanted.having(feature, see.work("evaluate", say, value))
        see.tell(_ruled, feature, rule, value)
    return patterns.the_option(see, pattern, wanted)


def prior(rng: Rng, setting: Setting) -> Pattern[Emblem]:
    changing = patterns.changing(rng, setting)
    *panels, missing = any_matrix(rng, changing)
    options = balanced_options(rng, missing, panels, changing[: DOUBLINGS[setting.level]])
    return Pattern(tuple(panels), options, columns=3)


TASK = question(
    name="puzzles_missing_panel",
    scene=Pattern,
    program=program,
    sampler=Sampler(prior, trade_letters=Pattern.with_letters_traded),
    answers={level: letters(2**count) for level, count in DOUBLINGS.items()},
    options_alone=Pattern.option_traits,
    annotation_type="bbox",
    marks="the card of the option that you choose",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"changing_features": by_level((2,), (3,), (3,), (4,), (5,))},
)

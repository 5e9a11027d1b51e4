"""Carry a sequence on, and choose the panel that it has at a far later place.

Each feature has a cycle of its own. The options are every mixture of two values of two or three
features, so each of those cycles has to be counted out.
"""

from dataclasses import replace
from functools import lru_cache

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.pattern_emblems import (
    VALUES,
    Course,
    Emblem,
    balanced_options,
    course_of,
    values_of,
)
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.pattern_rules import Pattern

from . import _patterns as patterns

PHRASINGS = (
    "Which option is panel {place}?",
    "The sequence goes on by its rules. What does panel {place} look like?",
    "Continue the pattern, and give the letter of the option that would be panel {place}.",
    "If these panels carried on, which option would you find as panel {place}?",
    "I am painting this frieze along a corridor, and I would like to cut the stencil for panel "
    "{place} in advance. Which option is it?",
)
HELD_OUT = (
    "Identify the figure that the series reaches at panel {place}.",
    "A machine keeps stamping out this series. Report its output for panel {place}.",
)
DOUBLINGS = by_level(2, 2, 3, 3, 3)
PLACES = span(14, 99)


@lru_cache(maxsize=16)
def courses(pattern: Pattern[Emblem]) -> dict[str, Course]:
    features = pattern.panels[0].features()
    found = {f: course_of(f, values_of(pattern.panels, f), pattern.longest) for f in features}
    return {feature: course for feature, course in found.items() if course}


def _carried(feature: str, course: Course, place: int) -> list[str]:
    value = VALUES[feature][course.at(place - 1)]
    return [course.in_words(feature), f"So panel {place} has {feature} {value}."]


def program(see: Trail, pattern: Pattern[Emblem], place: int) -> Solution:
    patterns.read_panels(see, pattern)
    wanted = pattern.panels[-1]
    for feature, course in courses(pattern).items():
        say = f"Follow the {feature} on to that place."
        wanted = wanted.having(feature, see.work("compute", say, course.at(place - 1)))
        see.tell(_carried, feature, course, place)
    return patterns.the_option(see, pattern, wanted)


def prior(rng: Rng, setting: Setting) -> Pattern[Emblem]:
    """Twice the longest cycle is shown, so all cycles that fit go on alike."""
    pattern = patterns.sequence(rng, setting, 2 * setting["longest_cycle"])
    place, later = rng.choice(PLACES), pattern.panels[0]
    for feature, course in courses(pattern).items():
        later = later.having(feature, course.at(place - 1))
    changing = [feature for feature, one in courses(pattern).items() if len(set(one.cycle)) > 1]
    require(len(changing) >= DOUBLINGS[setting.level], "too few features change")
    doubled = rng.sample(changing, DOUBLINGS[setting.level])
    return replace(pattern, options=balanced_options(rng, later, pattern.panels, doubled))


TASK = question(
    name="puzzles_later_panel",
    scene=Pattern,
    program=program,
    sampler=Sampler(prior, spread=3, trade_letters=Pattern.with_letters_traded),
    operands={"place": lambda pattern: PLACES},
    words=patterns.longest_cycle,
    answers={level: letters(2**count) for level, count in DOUBLINGS.items()},
    options_alone=Pattern.option_traits,
    annotation_type="bbox",
    marks="the card of the option that you choose",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=patterns.CYCLES,
    knobs={
        "changing_features": by_level((2,), (2,), (3,), (3,), (4,)),
        "longest_cycle": by_level((3,), (4,), (4,), (5,), (6,)),
    },
)

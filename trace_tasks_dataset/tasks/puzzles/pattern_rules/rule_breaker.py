"""Find the one panel of a sequence that breaks a rule.

It has one feature wrong, with a value that other panels have too. Up to five features run through
cycles of different lengths at once.
"""

from collections.abc import Iterator
from dataclasses import replace

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Edit, Solution
from trace_tasks_dataset.models.options import replaced
from trace_tasks_dataset.models.pattern_emblems import VALUES, Course, Emblem, course_of, values_of
from trace_tasks_dataset.programs import Sampler, Setting, Things, Trail, at, question
from trace_tasks_dataset.programs.task import Query
from trace_tasks_dataset.scenes.pattern_rules import Pattern, panel_id

from . import _patterns as patterns

PHRASINGS = (
    "Which panel breaks the pattern?",
    "One panel of this sequence has a wrong feature. Give its number.",
    "Find the panel that breaks a rule of the sequence.",
    "Every panel but one obeys the rules. What is the number of the faulty one?",
    "I copied this sequence out of a puzzle book, and I am told that I made a slip in just one of "
    "the panels. Which one is wrong?",
)
HELD_OUT = (
    "State the position of the irregular figure in the series.",
    "A weaver's border has one flaw. Report the number of the flawed panel.",
)
LENGTHS = by_level(8, 10, 12, 15, 18)


def faults(pattern: Pattern[Emblem]) -> Iterator[tuple[str, int, Course]]:
    """Each feature that has no course, with each place without which it has."""
    for feature in pattern.panels[0].features():
        values = values_of(pattern.panels, feature)
        for place in () if course_of(feature, values, pattern.longest) else range(len(values)):
            if course := course_of(feature, values, pattern.longest, but=place):
                yield feature, place, course


def program(see: Trail, pattern: Pattern[Emblem]) -> Solution:
    found = list(faults(pattern))
    require(len(found) == 1, "not just one panel can be blamed")
    ((broken, place, course),) = found

    def courses() -> Iterator[str]:
        for feature in pattern.panels[0].features():
            if sound := course_of(feature, values_of(pattern.panels, feature), pattern.longest):
                yield sound.in_words(feature)
        yield course.in_words(broken)
        due = VALUES[broken][course.at(place)]
        yield f"But panel {place + 1}{at(panel_id(place))} should then have {broken} {due}."

    patterns.read_panels(see, pattern)
    see.work("evaluate", "Check each feature along the sequence.", None, [panel_id(place)])
    see.tell(courses)
    return Things(see, [place], panel_id).answer(
        "name", "The odd one is panel {result}.", place + 1
    )


def spoilt(rng: Rng, pattern: Pattern[Emblem]) -> Pattern[Emblem]:
    place, panels = rng.below(len(pattern.panels)), pattern.panels
    taken = {feature: set(values_of(panels, feature)) for feature in panels[0].features()}
    feature = rng.choice([feature for feature in taken if len(taken[feature]) > 1])
    value = rng.choice(sorted(taken[feature] - {getattr(panels[place], feature)}))
    return replace(pattern, panels=replaced(panels, place, panels[place].having(feature, value)))


def other_faults(
    rng: Rng, pattern: Pattern[Emblem], query: Query
) -> Iterator[Edit[Pattern[Emblem]]]:
    feature, place, course = next(faults(pattern))
    mended = pattern.panels[place].having(feature, course.at(place))
    sound = replace(pattern, panels=replaced(pattern.panels, place, mended))
    for _ in range(3 * len(sound.panels)):
        yield Edit(spoilt(rng, sound), "move_fault", {})


def prior(rng: Rng, setting: Setting) -> Pattern[Emblem]:
    return spoilt(rng, patterns.sequence(rng, setting, LENGTHS[setting.level]))


TASK = question(
    name="puzzles_rule_breaker",
    scene=Pattern,
    program=program,
    sampler=Sampler(prior),
    words=patterns.longest_cycle,
    edits=other_faults,
    answers={level: span(1, length) for level, length in LENGTHS.items()},
    annotation_type="bbox",
    marks="the card of the faulty panel",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=patterns.CYCLES,
    knobs=patterns.CHANGING | {"longest_cycle": by_level((2,), (3,), (3,), (4,), (5,))},
)

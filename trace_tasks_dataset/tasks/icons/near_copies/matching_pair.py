"""Name the only two badges that match. Many other pairs are mirror images, or two pieces apart."""

import json
from dataclasses import replace

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.models.near_copies import design
from trace_tasks_dataset.models.near_copies_priors import COUNTS, copies, family
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.near_copies import NearCopies

from ._comparing import RULE, in_groups_of

PHRASINGS = (
    "Which two badges match?",
    "Find the matching pair.",
    "Just two of these badges match each other. What are their letters?",
    "One design appears twice in the picture. Which two badges have it?",
    "Each of these badges was supposed to be unique, but I am told that two of them match. Can you "
    "tell me which two they are?",
)
HELD_OUT = (
    "Identify the pair of duplicate badges.",
    "A curator finds that a single design is held twice. Name the two badges.",
)
_GROUPS = 5


def program(see: Trail, sheet: NearCopies) -> Solution:
    pair = in_groups_of(see, sheet, 2, "Keep the badges that share a group.")
    repeats = len(sheet.badges) - len(set(map(design, sheet.badges)))
    require(pair and repeats == 1, "not just one pair matches")
    return pair.answer("name", "The pair is {result}.", json.dumps(pair.items))


def prior(rng: Rng, setting: Setting) -> NearCopies:
    level, count = setting.level, COUNTS[setting.level] - 1
    return NearCopies(copies(rng, level, family(rng, level, count), [2] + [1] * (count - 1)))


def reordered(rng: Rng, sheet: NearCopies) -> NearCopies:
    return replace(sheet, badges=tuple(rng.shuffled(sheet.badges)))


def group_of(sheet: NearCopies, pair: Answer) -> int:
    """By the sum of their places, which favours no letter and no distance."""
    return sum(map(ord, json.loads(str(pair)))) % _GROUPS


TASK = question(
    name="icons_matching_pair",
    scene=NearCopies,
    program=program,
    sampler=Sampler(prior, reordered, turns=8),
    answers=dict.fromkeys(LEVELS, span(0, _GROUPS - 1)),
    groups=Groups(group_of, ('["A", "D"]', '["B", "C"]', '["C", "F"]', '["B", "E"]')),
    answer_type="list",
    annotation_type="point_set",
    marks="each of the two badges that match",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE + " List the two letters in alphabetical order.",
)

"""Turn a solid by one to four named quarter turns, and find how it then stands.

Every option is where some such turns would take the reference or a look-alike. From level 3 half
are mirror images, and at level 5 half of each hand have one cube moved.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import prod

from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Edit, Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.models.polycube import (
    TURNS,
    Solid,
    is_readable,
    posed,
    rotation_of,
    undone,
)
from trace_tasks_dataset.models.polycube_priors import sequences, turned_copies
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.programs.task import Query
from trace_tasks_dataset.scenes.turned_solids import Solids
from trace_tasks_dataset.scenes.turned_solids.base import written

from ._solids import IN_SIGHT, cube_count, drawn, read_solids, turn_words

PHRASINGS = (
    "The reference is turned {moves}. Which drawing shows the result?",
    "Turn the reference {moves}. Which results?",
    "Suppose that the reference solid is rotated {moves}. Give the letter of how it looks now.",
    "Which drawing shows the reference once it has been turned {moves}?",
    "I am holding the reference solid just as it is drawn, and I keep my head still while I turn "
    "it {moves}. Which of the drawings is what I see now?",
)
HELD_OUT = (
    "Identify the pose of the reference on rotation {moves}.",
    "A robot arm swings the reference part {moves}. Name its final position.",
)
RULE = (
    "Each turn is a quarter turn about an axis that stays fixed as the arrows show. Its sense is "
    f"as seen from the tip of that arrow, looking back along it. Every solid {IN_SIGHT}"
)
OPTIONS = by_level((1, 1, 4), (1, 1, 4), (2, 1, 3), (2, 1, 3), (2, 2, 2))
"""So many hands, of so many shapes, in so many poses."""


def program(see: Trail, lineup: Solids, turns: str) -> Solution:
    solid, solids = lineup.reference, lineup.lettered
    read_solids(see, {lineup.caption: solid}, "the reference")
    for number, turn in enumerate(turns.split(), start=1):
        say = f"Take the {ORDINALS[number]} turn."
        solid = see.work("transform", say, posed(solid, TURNS[turn]), unworked=solid)
        see.tell(_turned, turn, solid)
    say = "Keep the one that has just those cubes."
    options = read_solids(see, solids, "each lettered solid")
    same = options.where(say, lambda letter: solids[letter] == solid, "compare")
    return same.answer("name", "The result is drawing {result}.", same.only())


def _turned(turn: str, solid: Solid) -> str:
    image = ", ".join("-" * (part < 0) + "xyz"[abs(part) - 1] for part in TURNS[turn])
    return (
        f"Turning {turn_words([turn])} takes (x, y, z) to ({image}). Moved back to the origin, the "
        f"cubes are {written(solid)}."
    )


def prior(rng: Rng, setting: Setting) -> Solids:
    cubes, turns = setting["cube_count"], setting["turn_count"]
    return drawn(turned_copies(rng, cubes, turns, *OPTIONS[setting.level]))


def other_references(rng: Rng, lineup: Solids, query: Query) -> Iterator[Edit[Solids]]:
    back = undone(rotation_of(query["turns"].split()))
    for option in rng.shuffled(lineup.options):
        if is_readable(lineup.camera, start := posed(option, back)):
            yield Edit(replace(lineup, reference=start), "replace_reference", {})


TASK = question(
    name="three_d_after_turns",
    scene=Solids,
    program=program,
    sampler=Sampler(prior, spread=1, trade_letters=Solids.with_letters_traded),
    operands={"turns": lambda lineup: sequences(lineup.turn_count)},
    words=lambda lineup, turns: cube_count(lineup) | {"moves": turn_words(turns.split())},
    edits=other_references,
    answers={level: letters(prod(counts)) for level, counts in OPTIONS.items()},
    options_alone=Solids.option_traits,
    annotation_type="bbox",
    marks="the cubes of the solid that you choose",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={
        "cube_count": by_level((5, 6), (7, 8), (9,), (10, 11), (12, 13)),
        "turn_count": by_level((1,), (2,), (2,), (3,), (4,)),
    },
)

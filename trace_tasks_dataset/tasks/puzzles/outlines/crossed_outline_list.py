"""List the outlines that cross a named one.

Each must be followed from a crossing to its own letter. One that lies wholly inside the named
outline, or wholly round it, does not cross it.
"""

import json

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.outline_prior import all_named
from trace_tasks_dataset.models.outline_sheet import Disc
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.outlines import Outlines

from ._sheets import NAMED, WHOLE, labels, prior

PHRASINGS = (
    "Which outlines cross outline {outline}?",
    "List whatever crosses outline {outline}.",
    "Go once round outline {outline}. Which outlines do you cross on the way?",
    "Give the letters of all the outlines that cross outline {outline}.",
    "These are wire frames, soldered wherever their lines cross. I want to take outline {outline} "
    "away. Can you tell me which frames it is soldered to?",
)
HELD_OUT = (
    "Identify every figure whose boundary intersects outline {outline}.",
    "Each outline is a bus route. Name the routes that cross outline {outline}.",
)
RULE = f"{WHOLE} {NAMED} Lines must meet to cross. Give each letter once, in alphabetical order."


def program(see: Trail, sheet: Outlines, outline: str) -> Solution:
    def belonging(disc: Disc) -> str:
        places = (at(one.id, needed=True) for one in met if disc.outline in one.pair)
        shape = sheet.named(disc.label).shape
        return f"The line{' and'.join(places)} is the {shape} with disc {disc.label}{at(disc.id)}."

    own = sheet.named(outline)
    on_it = (meeting for meeting in sheet.meetings if own.number in meeting.pair)
    met = see.look("Follow outline {outline} round.", on_it, lambda one: one.id, "trace")
    see.tell(lambda: f"It is a {own.shape}, with {len(met)} crossing(s) on it.")
    numbers = {number for meeting in met for number in meeting.pair} - {own.number}
    say = "Follow the other line at each crossing to its letter."
    discs = [disc for disc in sheet.discs if disc.outline in numbers]
    crossed = see.look(say, discs, lambda disc: disc.id, "trace")
    see.tell(map, belonging, discs)
    names = json.dumps([disc.label for disc in discs])
    return crossed.answer("name", "In alphabetical order, that is {result}.", names)


def named_prior(rng: Rng, setting: Setting) -> Outlines:
    return all_named(rng, prior(rng, setting))


TASK = question(
    name="puzzles_outlines_crossed",
    scene=Outlines,
    program=program,
    sampler=Sampler(named_prior, all_named, turns=1, passes=1),
    operands={"outline": labels},
    answer_type="list",
    answers=by_level(span(1, 4), span(1, 5), span(3, 7), span(5, 9), span(7, 11)),
    groups=Groups(
        lambda sheet, answer: len(json.loads(str(answer))), ('["A", "D"]', '["B", "C", "E"]')
    ),
    annotation_type="point_set",
    marks="the lettered disc of each outline that crosses outline {outline}",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)

"""List the squares that a punch goes through, from the top layer down.

Each fold turns its flap's layers over, so the order has to be kept as well as the places.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.folded_paper import beneath, carried, square_name
from trace_tasks_dataset.models.folded_puzzle import any_spots
from trace_tasks_dataset.models.game_squares import quarter_of
from trace_tasks_dataset.models.grid_cells import lattice_of
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Things, Trail, question
from trace_tasks_dataset.scenes.fold_and_punch import FoldAndPunch, square_id

from . import _sheets as sheets

PHRASINGS = (
    "List the punched squares, top to bottom.",
    "Which squares of the open sheet does the punch go through, from top to bottom?",
    "Name the squares that get a hole, in their order in the folded pile from top to bottom.",
    "The punch pierces the folded paper from top to bottom. Give the squares as it meets them.",
    "I am planning a folded leaflet that is held by a rivet where the hole is, and I need to know "
    "which squares the rivet passes through. What are they, from top to bottom?",
)
HELD_OUT = (
    "State the sequence of perforated squares, reading the stack top to bottom.",
    "A needle sinks through the hole. Report the squares on it, top to bottom.",
)


def program(see: Trail, sheet: FoldAndPunch) -> Solution:
    holes = sheets.open_out(see, sheet)
    say = "Order them, minding that each fold turns its flap over and lays it on top."
    stacked = tuple(spot for spot in sheet.under(sheet.holes[0]) if spot in holes)
    pile = see.work("rank", say, stacked, unworked=tuple(holes))
    see.tell(stacking, sheet)
    names = json.dumps(list(map(square_name, pile)))
    return Things(see, list(pile), square_id).answer("name", "So the order is {result}.", names)


def stacking(sheet: FoldAndPunch) -> Iterator[str]:
    holes = sheet.under(sheet.holes[0])
    for count in range(1, len(sheet.folds)):
        done = sheet.folds[:count]
        places = sorted({carried(done, hole) for hole in holes})
        piles = ("/".join(map(square_name, beneath(sheet.side, done, one))) for one in places)
        yield f"After fold {count}, with the upper ones first, they lie as {listing(piles)}."


def prior(rng: Rng, setting: Setting) -> FoldAndPunch:
    sheet = sheets.folded(rng, setting)
    spots = any_spots(rng, sheet.side, sheet.folds)
    thick = (spot for spot in spots if len(sheet.under(spot)) >= setting["least_layers"])
    require(holes := tuple(islice(thick, 1)), "too few layers")
    return replace(sheet, holes=holes)


def quarter_of_the_top(sheet: FoldAndPunch, answer: Answer) -> int:
    return quarter_of(lattice_of(sheet.side, sheet.side), json.loads(str(answer))[0])


TASK = question(
    name="puzzles_layer_order",
    scene=FoldAndPunch,
    program=program,
    sampler=Sampler(prior),
    legal=lambda sheet, knobs: len(sheet.pattern) >= knobs["least_layers"],
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=Groups(quarter_of_the_top, ('["B2", "E2"]', '["D1", "A4"]')),
    answer_type="list",
    annotation_type="point_set",
    marks="each square of the open sheet that gets a hole",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{sheets.PUNCHING} Name a square of the open sheet by its column letter and row number. "
    "The order is that of the layers in the folded pile.",
    knobs=sheets.KNOBS | {"least_layers": by_level((2,), (3,), (4,), (6,), (8,))},
)

"""List the squares of the longest chain of captures that a named piece can make.

A captured piece leaves the board, which may open a line for a later slide. The longest chain is
unique. From level 2 there are other chains, which end sooner: at least five at level 5.
"""

import json
from collections.abc import Mapping
from typing import Any

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.rule_search import Route, chains_from
from trace_tasks_dataset.programs import Groups, Sampler, Trail, question
from trace_tasks_dataset.scenes.rule_board import RuleBoard

from . import _playing as playing

PHRASINGS = (
    "What is the longest chain of captures for the piece on {square}?",
    "Find the longest chain of captures that the piece on {square} can make.",
    "The piece on {square} keeps capturing for as long as it can. Give its longest chain.",
    "Which squares does the piece on {square} capture on in its longest chain?",
    "This puzzle asks for the longest chain of captures by the piece on {square}. I have found a "
    "couple of chains, but I doubt that mine is the best. Which one is?",
)
HELD_OUT = (
    "State the longest capturing sequence open to the piece on {square}.",
    "Each capture scores a point. Write out the longest scoring run of the piece on {square}.",
)
_CHAIN = (
    " In a chain, this piece alone moves, and each move must land on an opposing piece, which is "
    "removed and blocks no later move. The capturing piece keeps its own card. List "
    "the squares of the captures in order."
)


def program(see: Trail, board: RuleBoard, square: str) -> Solution:
    def name(chain: Route) -> str:
        return "-".join(map(board.name, chain))

    piece, ids = playing.read_piece(see, board, square), board.lattice.ids
    say = "Try every run of captures until it can go no further."
    chains = see.look(say, chains_from(board, piece), lambda c: [ids[x] for x in c], "trace", name)
    longest = chains.listed(pointing=False).pick("Keep the longest.", len)
    chain = longest.only()
    longest.told(lambda: f"It goes {', then '.join(playing.pointed(board, c) for c in chain)}.")
    return longest.answer(
        "name", "So the chain is {result}.", json.dumps([*map(board.name, chain)])
    )


def has_rivals(board: RuleBoard, knobs: Mapping[str, Any], square: str) -> bool:
    return bool(len(chains_from(board, board.piece_on(square))) >= knobs["least_chains"])


TASK = question(
    name="games_piece_longest_capture_chain",
    scene=RuleBoard,
    program=program,
    sampler=Sampler(playing.prior, passes=4),
    operands={"square": playing.occupied},
    legal=has_rivals,
    answers=by_level(span(1, 4), span(2, 5), span(3, 7), span(4, 8), span(6, 10)),
    groups=Groups(
        lambda board, chain: len(json.loads(str(chain))),
        playing.TWO_SQUARES,
    ),
    answer_type="list",
    annotation_type="point_set",
    marks="each piece that the longest chain captures",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=playing.RULES + _CHAIN + playing.NAMING,
    knobs=playing.KNOBS | {"least_chains": by_level((1,), (2,), (3,), (4,), (6,))},
)

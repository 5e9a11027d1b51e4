"""Find White's only winning move: a fork from a square that no black piece attacks.

The piece must attack two black pieces, or three from level 4. Every move is tried, and others
often fork from a square that is attacked.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.game_squares import quarter_of, square_names
from trace_tasks_dataset.models.rule_search import Try, attackers_after, tries
from trace_tasks_dataset.programs import Groups, Sampler, Trail, question
from trace_tasks_dataset.scenes.rule_board import RuleBoard

from . import _playing as playing

PHRASINGS = (
    "What is White's winning move?",
    "White to play and win. Which move does it?",
    "Find the move that wins for White.",
    "White has a winning move in this position. From which square to which square does it go?",
    "I was playing White here and lost, and my opponent says that I had a winning move. I have "
    "gone over the board twice in vain. What should I have played?",
)
HELD_OUT = (
    "State the move by which White wins.",
    "A newspaper prints this position as a win for White. Supply the solution.",
)
_WINNING = (
    " White wins by moving one piece to an empty square where it attacks at least {targets} black "
    "pieces and no black piece attacks it. Exactly one move does so. Give the square that it "
    "leaves, then the square that it lands on."
)


def counted(board: RuleBoard, moves: Sequence[Try]) -> Iterator[str]:
    for start, own in groupby(moves, lambda move: move.start):
        counts = listing(f"{len(move.targets)} from {board.name(move.end)}" for move in own)
        name = board.cards[board.occupants[start].kind].name
        yield f"The {name} on {board.name(start)} would attack {counts}."


def program(see: Trail, board: RuleBoard, targets: int) -> Solution:
    def name(move: Try) -> str:
        return f"{board.name(move.start)} to {board.name(move.end)}"

    def weighed(move: Try) -> str:
        attackers = attackers_after(board, move)
        reply = f"from {square_names(board.lattice, attackers)}" if attackers else "by nothing"
        forked = square_names(board.lattice, move.targets)
        return f"After {name(move)} it attacks {forked}, and is attacked {reply}."

    playing.read_cards(see, board)
    say, ids = "Try each white move, counting the black pieces then attacked.", board.lattice.ids
    moves = see.look(say, tries(board), lambda m: (ids[m.start], ids[m.end]), "suppose", name)
    see.tell(counted, board, moves.items)
    forks = moves.where("Keep those that attack enough.", lambda m: len(m.targets) >= targets)
    say = "Keep those after which the piece is safe."
    safe = forks.where(say, lambda move: not attackers_after(board, move), "evaluate", weighed)
    ends = safe.only()[:2]
    safe.told(lambda: f"That leaves {' to '.join(playing.pointed(board, c) for c in ends)}.")
    return safe.answer("name", "So the squares are {result}.", json.dumps([*map(board.name, ends)]))


TASK = question(
    name="games_piece_winning_move",
    scene=RuleBoard,
    program=program,
    sampler=Sampler(playing.prior, spread=1),
    operands={"targets": lambda board: (2, 3)},
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=Groups(
        lambda board, move: quarter_of(board.lattice, json.loads(str(move))[1]),
        playing.TWO_SQUARES,
    ),
    answer_type="list",
    annotation_type="point_set",
    marks="the square that the winning move leaves and the square that it lands on",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=playing.RULES + playing.ATTACKS + _WINNING + playing.NAMING,
    knobs=playing.KNOBS | {"targets": by_level((2,), (2,), (2,), (3,), (3,))},
)

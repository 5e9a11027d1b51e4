"""Count the empty squares that a named piece can reach within a number of moves.

That is one move at level 1, and four at level 5.
"""

from itertools import islice

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.rule_search import waves_from
from trace_tasks_dataset.programs import Sampler, Things, Trail, question
from trace_tasks_dataset.scenes.rule_board import RuleBoard

from . import _playing as playing

PHRASINGS = (
    "How many squares can the piece on {square} reach {span}?",
    "Count the squares that the piece on {square} can reach {span}.",
    "Take the piece on {square}. On how many squares could it land {span}?",
    "The piece on {square} is to move. How many squares are open to it {span}?",
    "I am new to this game and want to see how far my pieces can get. Going by its card, how many "
    "squares can the piece on {square} reach {span}?",
)
HELD_OUT = (
    "State the number of squares accessible to the piece on {square} {span}.",
    "An app highlights where the piece on {square} can land {span}. Report how many squares glow.",
)
_ONCE = " Count each square once, and do not count its starting square."


def program(see: Trail, board: RuleBoard, square: str, moves: int) -> Solution:
    piece, ids = playing.read_piece(see, board, square), board.lattice.ids
    waves = tuple(islice(waves_from(board, piece), moves))
    reached = (ids[cell] for wave in waves for cell in wave)
    say = "Follow the card from each square reached, a move at a time."
    if moves == 1:
        see.work("trace", "Follow the card from there.", waves, reached)
    else:
        waves = see.work("trace", say, waves, reached, unworked=waves[:1])
    see.tell(playing.spreading, board, waves)
    squares = Things(see, sorted(cell for wave in waves for cell in wave), ids.__getitem__)
    say = "<That makes|In all that is> {result}."
    return squares.answer("count", say, len(squares), how=lambda: summed(map(len, waves)))


def words(board: RuleBoard, square: str, moves: int) -> dict[str, str]:
    return {"span": "in one move" if moves == 1 else f"in at most {moves} moves"}


def from_the_edge(board: RuleBoard, square: str, moves: int) -> float:
    """A piece near the edge has less room, and its square's name says so."""
    return board.local(square)["to the edge"]


TASK = question(
    name="games_piece_squares_in_reach",
    scene=RuleBoard,
    program=program,
    sampler=Sampler(playing.prior, spread=3, telling=from_the_edge, fair=0.08, pilot=200),
    operands={"square": playing.occupied, "moves": lambda board: span(1, 4)},
    words=words,
    answers=by_level(span(1, 5), span(3, 14), span(6, 20), span(12, 35), span(24, 53)),
    buckets=6,
    annotation_type="point_set",
    marks="each square that the piece can reach",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=playing.RULES + playing.QUIET + _ONCE,
    knobs=playing.KNOBS | {"moves": by_level((1,), (2,), (2,), (3,), (4,))},
)

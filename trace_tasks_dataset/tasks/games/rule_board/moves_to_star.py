"""Count the fewest moves in which a named piece can land on the starred square.

Few cards are symmetric, so the way often leads away from the star. The shortest route is unique.
"""

from dataclasses import replace

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.rule_search import waves_from, with_one_route_to
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.rule_board import RuleBoard

from . import _playing as playing

PHRASINGS = (
    "Fewest moves for the piece on {square} to land on the star?",
    "What is the least number of moves in which the piece on {square} can land on the star?",
    "The piece on {square} must land on the star. How many moves does its shortest route take?",
    "Find the shortest route by which the piece on {square} can land on the star. Count its moves.",
    "In this solo puzzle I have to make the piece on {square} land on the star in as few moves as "
    "possible, and I keep going round in circles. How many moves does it need?",
)
HELD_OUT = (
    "State the minimum move count for the piece on {square} to land on the star.",
    "Each move costs a token. Report the minimum spend for the piece on {square} to land on the "
    "star.",
)


def program(see: Trail, board: RuleBoard, square: str) -> Solution:
    piece, ids, star = playing.read_piece(see, board, square), board.lattice.ids, board.star
    assert star is not None
    see.tell(lambda: f"The star is on {playing.pointed(board, star)}.")
    waves = []
    for wave in waves_from(board, piece):
        waves.append(wave)
        if star in wave:
            break
    route = (waves and waves[-1].get(star)) or ()
    require(route, "not just one shortest route")
    say = "Follow the card from each square reached, until the star is among them."
    see.work("trace", say, None, (ids[cell] for wave in waves for cell in wave))
    see.tell(playing.spreading, board, waves)
    say = "Trace the route that got there first."
    return see.look(say, route, ids.__getitem__, "trace", board.name).listed().count()


def prior(rng: Rng, setting: Setting) -> RuleBoard:
    board = playing.prior(rng, setting)
    return replace(board, star=rng.choice(board.empty))


def travellers(board: RuleBoard) -> list[str]:
    assert board.star is not None
    return [board.name(cell) for cell in with_one_route_to(board, board.star)]


TASK = question(
    name="games_piece_moves_to_star",
    scene=RuleBoard,
    program=program,
    sampler=Sampler(prior, passes=4),
    operands={"square": travellers},
    answers=by_level(span(1, 4), span(2, 5), span(3, 7), span(4, 8), span(6, 10)),
    annotation_type="point_set",
    marks="each square on which the piece lands along its shortest route, the star's too",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=playing.RULES + playing.QUIET,
    knobs=playing.KNOBS,
)

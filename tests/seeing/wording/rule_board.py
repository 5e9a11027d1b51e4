"""Readers of the questions about a board with rule cards."""

from tests.oracles.game_board import SQUARE

from .text import Reading

_QUIET = "may land only on empty squares, and all other pieces stay where they are"
_ATTACKS = "a piece attacks an opposing piece if one such move would land on it"
_NAMING = "by its column letter and then its row number"


def _rules(words, *further):
    words.rule.says(
        "moves as shown on the card with its letter, starting from the card's middle",
        "up on a card is up on the board, for both colours",
        "a dot is a jump to that square, over anything in the way",
        "an arrow is a slide of any length in that direction, which cannot pass over a piece",
        *further,
    )


def _square(words):
    return {"square": words.question.one(f"piece on ({SQUARE})")}


def games_piece_squares_in_reach(words, scene):
    _rules(words, _QUIET, "count each square once, and do not count its starting square")
    words.question.says("(?:how many|count the|number of) squares")
    words.marks.says("each square that the piece can reach")
    moves = words.question.one(r"in (one) move|in at most (\d+) moves")
    return Reading(_square(words) | {"moves": 1 if moves == "one" else int(moves)})


def games_piece_moves_to_star(words, scene):
    _rules(words, _QUIET)
    words.question.says(
        "fewest|least number|shortest route|as few moves as possible|minimum", "land on the star"
    )
    words.marks.says("on which the piece lands along its shortest route, the star's too")
    return Reading(_square(words))


def games_piece_attacked_after_swap(words, scene):
    _rules(words, _ATTACKS, "uses the other kind's card", "count each black piece once")
    words.question.says("black pieces", "White (?:would )?attacks?|attacked by White")
    words.marks.says("each black piece that would be attacked")
    pair = words.question.one(r"the (\w+) and the (\w+) (?:have )?traded moves")
    return Reading({"pair": list(pair)})


def games_piece_winning_move(words, scene):
    _rules(
        words,
        _ATTACKS,
        _NAMING,
        "exactly one move does so",
        "the square that it leaves, then the square that it lands on",
    )
    words.question.says("[Ww]hite", "win|wins|winning")
    words.marks.says("the square that the winning move leaves and the square that it lands on")
    targets = words.rule.one(
        r"white wins by moving one piece to an empty square where it attacks at least (\d+) black "
        "pieces and no black piece attacks it"
    )
    return Reading({"targets": int(targets)})


def games_piece_longest_capture_chain(words, scene):
    _rules(
        words,
        _NAMING,
        "this piece alone moves, and each move must land on an opposing piece, which is removed",
        "blocks no later move",
        "the capturing piece keeps its own card",
        "the squares of the captures in order",
    )
    words.question.says("longest", "captur(?:es?|ing)")
    words.marks.says("each piece that the longest chain captures")
    return Reading(_square(words))

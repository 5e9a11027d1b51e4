"""What solutions say of a board with rule cards."""

import re
from itertools import pairwise

import networkx as nx

from tests.oracles.game_board import SQUARE, place
from tests.oracles.rule_board import CARD, Game, offsets

from .reading import AT, claim

BOARD = "rule_board"


def _spots(said):
    return [place(name) for name in re.findall(SQUARE, said)]


@claim(BOARD, CARD)
def card(told, name, jumps, slides):
    drawn = told.the("card", name=name)
    return [offsets(jumps), offsets(slides)] == [drawn["jumps"], drawn["slides"]]


@claim(BOARD, rf"It is the (\w+) (\w+){AT}")
def named_piece(told, side, name, mark):
    square = told.the("square", name=told.params["square"])
    return (square["holds"], square["card"]) == (side, name) and told.points(mark, id=square["id"])


@claim(BOARD, rf"({SQUARE}) at @(\d+)")
def square(told, name, mark):
    return told.points(mark, name=name)


@claim(BOARD, rf"The star is on ({SQUARE})")
def star(told, name):
    return told.the("square", holds="star")["name"] == name


@claim(BOARD, r"Move (\d+) brings (\d+) new squares?: ([^.]*)\.")
def wave(told, count, size, said):
    piece = place(told.params["square"])
    found = nx.descendants_at_distance(Game(told).roads(piece), piece, int(count))
    return set(_spots(said)) == found and len(found) == int(size)


@claim(BOARD, r"got there first: ([^.]*)\.")
def route(told, said):
    game, piece = Game(told), place(told.params["square"])
    stops = [piece, *_spots(said)]
    is_legal = all(end in game.empty and game.can(piece, at, end) for at, end in pairwise(stops))
    return is_legal and game.board[stops[-1]]["holds"] == "star"


@claim(BOARD, rf"The (\w+) on ({SQUARE}) attacks ([^.]*)\.")
def attacks(told, name, square, said):
    game, piece = Game(told, told.params["pair"]), place(square)
    return game.pieces[piece]["card"] == name and _spots(said) == game.targets(piece, piece)


@claim(BOARD, rf"The (\w+) on ({SQUARE}) would attack ([^.]*)\.")
def tries(told, name, square, said):
    game, piece = Game(told), place(square)
    counts = {place(end): int(count) for count, end in re.findall(rf"(\d+) from ({SQUARE})", said)}
    ends = (end for end in game.empty if game.can(piece, piece, end))
    is_named = game.pieces[piece]["card"] == name
    return is_named and counts == {end: len(game.targets(piece, end)) for end in ends}


@claim(BOARD, rf"After ({SQUARE}) to ({SQUARE}) it attacks ([^.]*), and is attacked ([^.]*)\.")
def fork(told, start, end, targets, attackers):
    game, move = Game(told), (place(start), place(end))
    is_fork = set(_spots(targets)) == set(game.targets(*move))
    return is_fork and _spots(attackers) == game.attackers(*move)


@claim(BOARD, r"go no further: ([^.]*)\.")
def chains(told, said):
    listed = {tuple(_spots(chain)) for chain in re.findall(rf"{SQUARE}(?:-{SQUARE})*", said)}
    return listed == set(Game(told).chains(place(told.params["square"])))

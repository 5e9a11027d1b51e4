"""Tests each pair of squares against a card, where the generator walks out from the piece."""

import json
import re

import networkx as nx

from . import Scene
from .game_board import SQUARE, WAYS, bare_squares, name_of, place, squares

CARD = r"The (\w+) jumps ([^.]*?)(?:, and slides in steps of ([^.]*))?\."


def offsets(listed):
    found = re.findall(r"\d \w+(?: \d \w+)?", listed or "")
    sums = (sum(int(n) * WAYS[way] for n, way in re.findall(r"(\d) (\w+)", one)) for one in found)
    return [[int(offset.real), int(offset.imag)] for offset in sums]


def read_text(text):
    board = bare_squares(text, holds=None, card=None)
    for side, listed in re.findall(r"^(White|Black) pieces: (.*)", text, re.M):
        for card, name in re.findall(rf"(\w+) ({SQUARE})", listed):
            board[name] |= {"holds": side.lower(), "card": card}
    for name in re.findall(rf"A star marks ({SQUARE})", text):
        board[name]["holds"] = "star"
    cards = [
        {"kind": "card", "name": name, "jumps": offsets(jumps), "slides": offsets(slides)}
        for name, jumps, slides in re.findall(CARD, text)
    ]
    return Scene([*board.values(), *cards])


class Game:
    def __init__(self, scene, traded=()):
        self.board, cards = squares(scene), scene.of_kind("card")
        self.pieces = {spot: one for spot, one in self.board.items() if one["card"]}
        self.empty = self.board.keys() - self.pieces.keys()
        assert len({card["name"][0] for card in cards}) == len(cards)
        names = dict(zip(traded, traded[::-1], strict=True))
        self.cards = {
            names.get(card["name"], card["name"]): [
                {complex(*offset) for offset in card[way]} for way in ("jumps", "slides")
            ]
            for card in cards
        }

    def side(self, colour):
        return [spot for spot, piece in self.pieces.items() if piece["holds"] == colour]

    def can(self, piece, start, end, gone=()):
        """Whether the piece that is drawn on `piece` has this move, with those `gone` lifted."""
        (jumps, slides), gap = self.cards[self.pieces[piece]["card"]], end - start
        if gap in jumps:
            return True
        length = int(max(abs(gap.real), abs(gap.imag)))
        if not length or gap / length not in slides:
            return False
        between = (start + gap / length * step for step in range(1, length))
        return all(spot in self.empty or spot == piece or spot in gone for spot in between)

    def roads(self, piece):
        graph, todo = nx.DiGraph({piece: []}), [piece]
        for start in todo:
            ends = [end for end in self.empty if self.can(piece, start, end)]
            todo += [end for end in ends if end not in graph]
            graph.add_edges_from((start, end) for end in ends)
        return graph

    def targets(self, piece, start):
        return [black for black in self.side("black") if self.can(piece, start, black)]

    def attackers(self, piece, end):
        return [black for black in self.side("black") if self.can(black, black, end, [piece])]

    def chains(self, piece, taken=()):
        """Those that can go no further."""
        here, own = (piece, *taken)[-1], self.pieces[piece]["holds"]
        prey = (s for s, one in self.pieces.items() if one["holds"] != own and s not in taken)
        onward = (spot for spot in prey if self.can(piece, here, spot, taken))
        return [chain for spot in onward for chain in self.chains(piece, (*taken, spot))] or [taken]

    def marked(self, spots):
        return [self.board[spot] for spot in spots]


def games_piece_squares_in_reach(scene, params, query_id):
    game, piece = Game(scene), place(params["square"])
    reached = nx.ego_graph(game.roads(piece), piece, params["moves"], center=False)
    return len(reached), game.marked(reached)


def games_piece_moves_to_star(scene, params, query_id):
    game, piece = Game(scene), place(params["square"])
    (star,) = (spot for spot, square in game.board.items() if square["holds"] == "star")
    ((_, *route),) = nx.all_shortest_paths(game.roads(piece), piece, star)
    return len(route), game.marked(route)


def games_piece_attacked_after_swap(scene, params, query_id):
    game = Game(scene, params["pair"])
    attacked = {black for white in game.side("white") for black in game.targets(white, white)}
    return len(attacked), game.marked(attacked)


def games_piece_winning_move(scene, params, query_id):
    game = Game(scene)
    (move,) = (
        (white, end)
        for white in game.side("white")
        for end in game.empty
        if game.can(white, white, end)
        and len(game.targets(white, end)) >= params["targets"]
        and not game.attackers(white, end)
    )
    return json.dumps([*map(name_of, move)]), game.marked(move)


def games_piece_longest_capture_chain(scene, params, query_id):
    game = Game(scene)
    chains = game.chains(place(params["square"]))
    (longest,) = (chain for chain in chains if len(chain) == max(map(len, chains)))
    assert len(chains) >= params["least_chains"]
    return json.dumps([*map(name_of, longest)]), game.marked(longest)

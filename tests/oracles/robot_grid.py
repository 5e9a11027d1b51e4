import json
import re
from itertools import combinations

import networkx as nx

from . import Scene
from .game_board import SQUARE, WAYS, bare_squares, name_of, place, squares


def read_text(text):
    board, commands = bare_squares(text, holds=None, detail=""), []
    for kind, listed in re.findall(r"^(\w+): (.*)\.$", text, re.M):
        for name, detail in re.findall(rf"({SQUARE}) ?(\w*)", listed):
            board[name] |= {"holds": kind.lower(), "detail": detail}
        if kind == "Commands":
            found = re.findall(r"(\d+) (\w+)", listed)
            commands = [{"kind": "command", "number": int(n), "way": way} for n, way in found]
    return Scene([*board.values(), *commands], {"icy": "The floor is ice." in text})


def holding(scene, kind):
    """By square, the detail of each thing of a kind."""
    return {spot: one["detail"] for spot, one in squares(scene).items() if one["holds"] == kind}


def tiles(scene):
    return sorted(scene.of_kind("command"), key=lambda tile: tile["number"])


def written(scene):
    return [tile["way"] for tile in tiles(scene)]


class Game:
    """A board whose squares are rewritten as the robot goes."""

    def __init__(self, scene, wall=None):
        signs = {"wall": "#", "crate": "$", "belt": "~"}
        self.map = {spot: signs.get(one["holds"], " ") for spot, one in squares(scene).items()}
        if wall:
            assert squares(scene)[place(wall)]["holds"] is None
            self.map[place(wall)] = "#"
        self.belts, self.icy = holding(scene, "belt"), scene.relations["icy"]
        (self.start,) = holding(scene, "robot")
        self.robot = self.start

    def go(self, way):
        """The squares entered. An endless slide overflows the stack."""
        ahead = self.robot + WAYS[way]
        if self.map.get(ahead) == "$" and self.map.get(ahead + WAYS[way]) == " ":
            self.map[ahead], self.map[ahead + WAYS[way]] = " ", "$"
        if self.map.get(ahead) not in (" ", "~"):
            return []
        self.robot, onward = ahead, self.belts.get(ahead, way if self.icy else None)
        return [ahead, *(self.go(onward) if onward else ())]

    def end_of(self, ways):
        """From the start, which leaves the board as it was."""
        before, self.robot = dict(self.map), self.start
        for way in ways:
            self.go(way)
        self.map = before
        return self.robot


def games_robot_final_square(scene, params, query_id):
    end = Game(scene).end_of(written(scene) * params["rounds"])
    return name_of(end), [squares(scene)[end]]


def games_robot_blocked_commands(scene, params, query_id):
    game = Game(scene, params["square"])
    blocked = [tile for tile in tiles(scene) if not game.go(tile["way"])]
    return len(blocked), blocked


def games_robot_coins_in_order(scene, params, query_id):
    game, coins, board = Game(scene), holding(scene, "coin"), squares(scene)
    assert len(set(coins.values())) == len(coins)
    trail = [spot for way in written(scene) * params["rounds"] for spot in game.go(way)]
    met = sorted(coins.keys() & set(trail), key=trail.index)
    return json.dumps([coins[spot] for spot in met]), [board[spot] for spot in met]


def turned(scene, number, way):
    return [way if tile["number"] == number else tile["way"] for tile in tiles(scene)]


def games_robot_command_to_repair(scene, params, query_id):
    game, (flag,) = Game(scene), holding(scene, "flag")
    assert game.end_of(written(scene)) != flag
    trials = ((tile, turned(scene, tile["number"], way)) for tile in tiles(scene) for way in WAYS)
    (faulty,) = (tile for tile, ways in trials if game.end_of(ways) == flag)
    return faulty["number"], [faulty]


def slides(scene):
    """The graph of (square, coins held) with an edge for each command, and where it starts."""
    game, coins, graph = Game(scene), holding(scene, "coin"), nx.MultiDiGraph()
    letters = sorted(coins.values())
    purses = [frozenset(c) for n in range(len(letters) + 1) for c in combinations(letters, n)]
    todo, seen = [game.start], {game.start}
    for spot in todo:
        for way in WAYS:
            game.robot = spot
            picked = {coins[one] for one in game.go(way) if one in coins}
            graph.add_edges_from(((spot, held), (game.robot, held | picked)) for held in purses)
            if game.robot not in seen:
                seen.add(game.robot)
                todo.append(game.robot)
    return graph, (game.start, frozenset())


def games_robot_fewest_slides(scene, params, query_id):
    assert scene.relations["icy"] and not holding(scene, "crate")
    (graph, start), (flag,) = slides(scene), holding(scene, "flag")
    goal = flag, frozenset(holding(scene, "coin").values())
    (route,) = nx.all_shortest_paths(graph, start, goal)
    assert all(graph.number_of_edges(*step) == 1 for step in nx.utils.pairwise(route))
    board = squares(scene)
    return len(route) - 1, [board[spot] for spot in {spot for spot, _ in route[1:]}]

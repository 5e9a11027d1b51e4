"""What solutions say of a robot on a grid."""

import re

import networkx as nx

from tests.oracles.game_board import SQUARE, name_of, place
from tests.oracles.robot_grid import Game, holding, slides, turned, written

from .reading import AT, claim, items

ROBOT = "robot_grid"
_COMMAND = r"Command (\d+) \((\w+)\) ([^.]*)\."


@claim(ROBOT, rf"(It starts|The flag is|\b[P-Z]) on ({SQUARE}){AT}")
def stands(told, thing, name, mark):
    kinds = {"It starts": {"holds": "robot"}, "The flag is": {"holds": "flag"}}
    facts = kinds.get(thing, {"holds": "coin", "detail": thing})
    return told.the("square", **facts)["name"] == name and told.points(mark, name=name)


@claim(ROBOT, rf"coin ([P-Z]){AT}")
def coin(told, letter, mark):
    return told.points(mark, holds="coin", detail=letter)


@claim(ROBOT, rf"\bcommand (\d+)(?: turned (\w+))?(?!,|\d){AT}")
def tile(told, number, way, mark):
    if way and place(told.the("square", holds="flag")["name"]) != _end(told, number, way):
        return False
    return told.points(mark, number=int(number))


def _end(told, number, way):
    return Game(told).end_of(turned(told, int(number), way))


def _listed_after(words, said):
    found = re.search(rf"{words} (\w+(?:(?:,| and) [A-Z]\d*)*)", said)
    return items(found[1]) if found else []


@claim(ROBOT, rf"((?:(?:The \w+ round begins\. )?{_COMMAND} ?)+)")
def run(told, whole, *last):
    game, coins = Game(told, told.params.get("square")), holding(told, "coin")
    steps, commands = re.findall(_COMMAND, whole), written(told)
    for count, (number, way, said) in enumerate(steps):
        before, entered = dict(game.map), game.go(way)
        assert int(number) == count % len(commands or steps) + 1
        assert said.startswith("takes it to" if entered else "is blocked")
        assert re.search(SQUARE, said)[0] == name_of(game.robot)
        ridden = [name_of(spot) for spot in entered[:-1] if spot in game.belts]
        assert _listed_after("belt on", said) == ridden
        moved = {name_of(spot) for spot in before if game.map[spot] == "$" != before[spot]}
        pushed = set(_listed_after("a crate to", said))
        assert moved <= pushed <= moved | set(map(name_of, entered))
        assert _listed_after("picks up", said) == [coins.pop(s) for s in entered if s in coins]
    ways, flags = [way for _, way, _ in steps], list(holding(told, "flag"))
    if ways == commands * told.params.get("rounds", 1):
        return True
    number = told.row["answer"]
    is_solution = ways == turned(told, number, ways[number - 1]) if commands else not coins
    return is_solution and [game.robot] == flags


@claim(ROBOT, r"For command (\d+), ([^.]*)\.")
def trials(told, number, said):
    ends = dict(item.split(" ends on ") for item in items(said))
    are_others = len(ends) == 3 and written(told)[int(number) - 1] not in ends
    return are_others and all(place(end) == _end(told, number, way) for way, end in ends.items())


@claim(ROBOT, r"((?:New after \d+ commands?: [^.]*\. ?)+)")
def waves(told, whole):
    graph, start = slides(told)
    layers = list(nx.bfs_layers(graph, [start]))
    for count, said in re.findall(r"after (\d+) commands?: ([^.]*)", whole):
        stops = (item.partition(" with ") for item in items(said))
        found = {(place(name), frozenset(re.findall(r"\w", held))) for name, _, held in stops}
        assert found == set(layers[int(count)])
    return int(count) == told.row["answer"]

"""What solutions say of a metro map."""

import re
from itertools import pairwise

import networkx as nx

from tests.oracles.transit_map import graph_quickest_journey, lines, rides, serving

from .reading import claim

METRO = "transit_map"
_STATION = r"([A-Z][a-z]+)(?: at @\d+)?"
_LINES = r"((?:(?:, | and )?line \d)+)"


def _numbers(said):
    return list(map(int, re.findall(r"\d", said)))


def _changes_to_board(told, number):
    away = nx.shortest_path_length(rides(told), told.params["origin"])
    return min(away[name] for name in lines(told)[number])


@claim(METRO, r"([A-Z][a-z]+) at @(\d+)")
def points(told, name, mark):
    return told.points(mark, name=name)


@claim(METRO, rf"{_STATION} is served by {_LINES}")
def served(told, name, said):
    return serving(told, name) == _numbers(said)


@claim(METRO, rf"{_STATION} has {_LINES}")
def connections(told, name, said):
    return _numbers(said) == [
        k
        for k in serving(told, name)
        if not {told.params["origin"], told.params["goal"]} <= {*lines(told)[k]}
    ]


@claim(METRO, rf"Change (\d) opens up {_LINES}")
def opens(told, count, said):
    return _numbers(said) == [k for k in lines(told) if _changes_to_board(told, k) == int(count)]


@claim(METRO, r"Line (\d) meets them")
def meets(told, number):
    return _changes_to_board(told, int(number)) == 1


@claim(METRO, rf"Line (\d) runs from {_STATION} to {_STATION}")
def runs(told, number, start, end):
    return {start, end} <= set(lines(told)[int(number)])


@claim(METRO, r"((?:That is \d+ stops? on line \d\. )+)")
def legs(told, whole):
    numbers = list(map(int, re.findall(r"\d+", whole)))
    ridden = [
        line for count, line in zip(numbers[::2], numbers[1::2], strict=True) for _ in range(count)
    ]
    total, reached = graph_quickest_journey(told, told.params, "single")
    time = sum(told.relations["minutes"][line - 1] for line in ridden)
    time += told.relations["change"] * sum(a != b for a, b in pairwise(ridden))
    return (time, len(ridden)) == (total, len(reached))

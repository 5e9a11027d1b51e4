"""Searches a graph with a node for each platform."""

import json
import re
from itertools import combinations, pairwise

import networkx as nx

from . import Scene


def read_text(text):
    lines = [said.split(", ") for said in re.findall(r"^Line [^:]*: (.*)\.$", text, re.M)]
    closed = re.findall(r"\w+", "".join(re.findall(r"^Closed: (.*)", text, re.M)))
    names = dict.fromkeys(name for line in lines for name in line)
    *minutes, change = map(int, re.findall(r"(\d+) min", text) or [0])
    stations = [{"kind": "station", "name": name, "closed": name in closed} for name in names]
    return Scene(stations, {"lines": lines, "minutes": minutes, "change": change})


def stations(scene, names):
    return [station for station in scene.of_kind("station") if station["name"] in names]


def lines(scene):
    return dict(enumerate(scene.relations["lines"], start=1))


def serving(scene, name):
    return [number for number, stops in lines(scene).items() if name in stops]


def rides(scene):
    return nx.Graph(pair for stops in lines(scene).values() for pair in combinations(stops, 2))


def graph_where_to_change(scene, params, query_id):
    ((_, *changes, _),) = nx.all_shortest_paths(rides(scene), params["origin"], params["goal"])
    return json.dumps(changes), stations(scene, changes)


def graph_closed_detour(scene, params, query_id):
    graph = nx.Graph(pair for stops in lines(scene).values() for pair in pairwise(stops))
    usual = nx.shortest_path_length(graph, params["origin"], params["goal"])
    graph.remove_nodes_from(one["name"] for one in scene.of_kind("station") if one["closed"])
    ((_, *reached),) = nx.all_shortest_paths(graph, params["origin"], params["goal"])
    assert len(reached) > usual
    return len(reached), stations(scene, reached)


def graph_quickest_journey(scene, params, query_id):
    graph = nx.Graph()
    for number, stops in lines(scene).items():
        nx.add_path(
            graph, [(name, number) for name in stops], time=scene.relations["minutes"][number - 1]
        )
    graph.add_edges_from(
        ((a, b) for a, b in combinations([*graph], 2) if a[0] == b[0]),
        time=scene.relations["change"],
    )
    graph = graph.to_directed()
    origin, goal = params["origin"], params["goal"]
    graph.add_edges_from((("in", (origin, k)) for k in serving(scene, origin)), time=1)
    graph.add_edges_from((((goal, k), "out") for k in serving(scene, goal)), time=1)
    paths = nx.all_shortest_paths(graph, "in", "out", "time")
    (names,) = {tuple(dict.fromkeys(name for name, _ in path[1:-1])) for path in paths}
    return nx.shortest_path_length(graph, "in", "out", "time") - 2, stations(scene, names[1:])


def graph_one_change_stations(scene, params, query_id):
    names = nx.descendants_at_distance(rides(scene), params["origin"], 2)
    return len(names), stations(scene, names)


def graph_lines_met(scene, params, query_id):
    ends = params["origin"], params["goal"]
    (stops,) = (stops for stops in lines(scene).values() if set(ends) <= set(stops))
    ride = nx.shortest_path(nx.path_graph(stops), *ends)[1:-1]
    met = {number for name in ride for number in serving(scene, name)}
    return len(met) - 1, stations(scene, [name for name in ride if len(serving(scene, name)) > 1])

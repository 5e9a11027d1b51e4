"""What solutions say of graphs."""

import re
from itertools import combinations

import networkx as nx

from tests.oracles.node_link import build

from .reading import AT, claim, items

GRAPH = "node_link"
LABEL = r"(?:[A-Z][a-z]{3}|[A-Z]|\d+)\b"
ONE = rf"{LABEL}(?: at @\d+)?"
NODES = rf"(no node|nodes? {ONE}(?:(?:, | and ){ONE})*)"


def _labels(nodes):
    return [] if nodes == "no node" else [one.split()[0] for one in items(nodes.split(" ", 1)[1])]


def _edited(told):
    graph, params = build(told), told.params
    if "member_label" in params:
        ends = params["first_label"], params["second_label"]
        (graph.remove_edge if graph.has_edge(*ends) else graph.add_edge)(*ends)
    return graph


@claim(GRAPH, NODES)
def named(told, nodes):
    marks = re.findall(rf"({LABEL}) at @(\d+)", nodes)
    is_pointed = all(told.points(mark, label=label) for label, mark in marks)
    return is_pointed and set(_labels(nodes)) <= set(build(told))


@claim(GRAPH, rf"\b({LABEL})-({LABEL})(?: \((\d+)\))?{AT}")
def edge(told, start, end, weight, mark):
    found = told.the("weight" if weight else "edge", ends=[start, end])
    return weight in (None, str(found.get("weight"))) and told.points(mark, id=found["id"])


@claim(GRAPH, rf"({LABEL})-({LABEL}) has a way round, through {NODES}")
def way_round(told, start, end, nodes):
    return nx.is_simple_path(build(told), [start, *_labels(nodes), end])


@claim(GRAPH, rf"Removing (?:node ({LABEL})|({LABEL})-({LABEL})) cuts off {NODES}")
def cut(told, node, start, end, nodes):
    rest, lost = nx.restricted_view(build(told), [node], [(start, end)]), set(_labels(nodes))
    return lost < set(rest) and not nx.node_boundary(rest, lost)


@claim(GRAPH, rf"Without node ({LABEL}), its neighbours, {NODES}, still reach")
def holds_together(told, node, nodes):
    graph = build(told)
    pairs, rest = combinations(_labels(nodes), 2), nx.restricted_view(graph, [node], [])
    return set(_labels(nodes)) == set(graph[node]) and all(nx.has_path(rest, *p) for p in pairs)


@claim(GRAPH, rf"Node ({LABEL}) (has one edge|has lost its only edge|had no edge)")
def few_edges(told, node, state):
    near = list(build(told).to_undirected()[node])
    wanted = {"had no edge": [], "has lost its only edge": [told.params.get("removed_node_label")]}
    return near == wanted[state] if state in wanted else len(near) == 1


@claim(
    GRAPH,
    rf"(?:Node|They join node) ({LABEL})(?: at @\d+)? "
    rf"(is joined to|is still joined to|is pointed to by|points to|to) {NODES}(?:: \S+ (\d+))?",
)
def neighbours(told, node, how, nodes, degree):
    graph = build(told)
    graph = graph.reverse() if "by" in how else graph if "points" in how else graph.to_undirected()
    near = set(graph[node]) - {told.params.get("removed_node_label")}
    return set(_labels(nodes)) == near and degree in (None, str(len(near)))


@claim(GRAPH, rf"Taking (\d+) steps? reaches {NODES}")
def wave(told, count, nodes):
    start = told.params.get("start_label") or told.params["member_label"]
    return set(_labels(nodes)) == nx.descendants_at_distance(_edited(told), start, int(count))


@claim(GRAPH, r"the route is (.*?)\.")
def route(told, nodes):
    ends = told.params["start_label"], told.params["goal_label"]
    return items(nodes) == nx.shortest_path(build(told), *ends)


@claim(GRAPH, rf"(?:One holds|the component is) {NODES}(?:: (\d+) node)?")
def component(told, nodes, size):
    labels = _labels(nodes)
    is_whole = set(labels) == nx.node_connected_component(_edited(told), labels[0])
    return is_whole and size in (None, str(len(labels)))


@claim(GRAPH, rf"({LABEL})-({LABEL}) \(\d+\) would close a cycle: .*? by {NODES}")
def left_out(told, start, end, nodes):
    graph = nx.Graph((*tag["ends"], tag) for tag in told.of_kind("weight"))
    return nx.shortest_path(nx.minimum_spanning_tree(graph), start, end)[1:-1] == _labels(nodes)

"""Count the nodes that are neighbors of both of two named nodes.

The graph is undirected. The two nodes' degrees and the number of edges are drawn without regard to
the answer, and the two may or may not be joined to each other. Other nodes are as busy or
busier, and one of them is given neighbors in common with one of the two.
"""

import math
from collections.abc import Iterator
from itertools import combinations

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes import node_link
from trace_tasks_dataset.scenes.base import Edit
from trace_tasks_dataset.scenes.node_link import Graph, glances, sampling
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

DEGREES = by_level(3, 4, 5, 5, 5)
PHRASINGS = (
    "How many common neighbours do nodes {first} and {second} have?",
    "Count the nodes that are neighbours of both node {first} and node {second}.",
    "How many nodes are a neighbour of node {first} and also a neighbour of node {second}?",
    "Compare the neighbours of node {first} with those of node {second}. How many do they share?",
    "How many neighbours do nodes {first} and {second} have in common?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Graph, Query]:
    count, busy, most = plan["node_count"], DEGREES[plan.level], int(plan.support[-1])
    others = range(2, count)
    degree, second_degree = (busy if rng.chance(0.35) else most for _ in range(2))
    second_near = others[degree - plan.number :][:second_degree]
    edges = [(0, node) for node in others[:degree]] + [(1, node) for node in second_near]
    edges += [(0, 1)] * rng.chance(0.2)
    # Further edges keep away from the two nodes, whose neighbours are settled.
    shared = most if rng.chance(0.45) else rng.between(0, most)
    edges = sampling.with_rival(rng, count, edges, shared, busy)
    edges = sampling.filled(rng, others, edges, count + busy - rng.between(0, 1))
    graph, moved = node_link.labelled(rng, plan.knobs, edges)
    first, second = rng.shuffled(moved[:2])
    words, operands = node_link.naming(graph, first=first, second=second)
    return graph, plan.ask(words, **operands)


def pair(graph: Graph, query: Query) -> tuple[int, int]:
    return graph.node(query["first_label"]), graph.node(query["second_label"])


def solve(graph: Graph, query: Query) -> Solution:
    first, second = (graph.neighbors[node] for node in pair(graph, query))
    near = {"first_neighbors": graph.named(first), "second_neighbors": graph.named(second)}
    return node_link.counted(graph, set(first) & set(second), **near)


def edits(rng: Rng, graph: Graph, query: Query) -> Iterator[Edit[Graph]]:
    """Only an edge from one of the two nodes to a neighbour of the other changes the answer."""
    first, second = pair(graph, query)
    links = [
        (min(node, near), max(node, near))
        for node, other in ((first, second), (second, first))
        for near in graph.neighbors[other]
        if near != node
    ]
    for link in rng.shuffled(links):
        # Among nodes so busy, a layout seldom leaves room for an edge that it was not told of.
        added = link not in graph.edges
        edited, kind = graph.with_edges({*graph.edges} ^ {link}), "add" if added else "remove"
        yield Edit(edited, f"{kind}_edge", {"edge": graph.named(link)}, fuller=added)


def degrees(graph: Graph, query: Query) -> dict[str, int]:
    lesser, greater = sorted(graph.degrees[node] for node in pair(graph, query))
    return {"lesser degree": lesser, "greater degree": greater}


def take_the_lesser_degree(view: View[Graph]) -> int:
    return degrees(view.scene, view.query)["lesser degree"]


def count_nodes_that_lie_between(view: View[Graph]) -> int:
    points = glances.places(view.scene, view.centers)
    first, second = (points[node] for node in pair(view.scene, view.query))
    apart = math.dist(first, second)
    return sum(max(math.dist(p, first), math.dist(p, second)) < apart for p in points)


def guess_more_when_the_two_are_close(view: View[Graph]) -> int:
    points = glances.places(view.scene, view.centers)
    return 5 - int(math.dist(*(points[node] for node in pair(view.scene, view.query))) / 120)


def count_one_nodes_neighbors_that_are_not_leaves(view: View[Graph]) -> int:
    graph = view.scene
    return sum(graph.degrees[node] > 1 for node in graph.neighbors[pair(graph, view.query)[0]])


def assume_the_two_busiest_nodes(view: View[Graph]) -> int:
    first, second = sorted(view.scene.neighbors, key=len)[-2:]
    return len(set(first) & set(second))


def take_the_most_that_any_pair_shares(view: View[Graph]) -> int:
    return max(len(set(a) & set(b)) for a, b in combinations(view.scene.neighbors, 2))


TASK = Task(
    name="graph_common_neighbors",
    module=__name__,
    version="2",
    scene=Graph,
    answers=by_level(span(0, 3), span(0, 3), span(0, 4), span(0, 4), span(0, 4)),
    annotation_type="point_set",
    marks="each node that is a neighbour of both {first} and {second}",
    phrasings={"single": PHRASINGS},
    rule="Two nodes are neighbours if an edge joins them directly. No node is its own neighbour.",
    knobs=node_link.graph_knobs(by_level((8, 9), (11, 12), (13, 14), (16, 17), (20, 21))),
    sample=sample,
    solve=solve,
    edits=edits,
    tallies=degrees,
    shortcuts=(
        take_the_lesser_degree,
        count_nodes_that_lie_between,
        guess_more_when_the_two_are_close,
        count_one_nodes_neighbors_that_are_not_leaves,
        assume_the_two_busiest_nodes,
        take_the_most_that_any_pair_shares,
    ),
)

"""Find the total weight of a weighted graph's minimum spanning tree.

The graph is undirected and in one piece, and has only one minimum spanning tree. The lightest edges
mostly close a cycle, so adding them up falls short, by an amount drawn without regard to the
answer. Labels are never numbers, and an edge's drawn length has nothing to do with its weight.
"""

from dataclasses import replace

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes import node_link
from trace_tasks_dataset.scenes.node_link import Graph, glances
from trace_tasks_dataset.scenes.node_link.topology import (
    spanning_forest,
)
from trace_tasks_dataset.scenes.node_link.weighting import weights_for
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

EXCESSES = (0, 1, 1, 2, 2, 3, 3, 4, 4, 5)
PHRASINGS = (
    "What is the total weight of the minimum spanning tree of this graph?",
    "Connect all the nodes with edges whose total weight is as small as possible. What is it?",
    "Find the graph's minimum spanning tree. What do the weights of its edges add up to?",
    "What is the smallest total weight of a set of edges that keeps every node connected?",
    "Add up the edge weights of the lightest spanning tree of the graph. What is the sum?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Graph, Query]:
    count = plan["node_count"]
    edges = node_link.random_connected(rng, count, count + 1 + count // 4)
    graph, _ = node_link.labelled(rng, plan.knobs, edges)
    weights = weights_for(rng, graph, plan.number, rng.choice(EXCESSES))
    return replace(graph, weights=weights), plan.ask()


def solve(graph: Graph, query: Query) -> Solution:
    places = range(len(graph.edges))
    # The tree is the only one exactly if breaking every tie the other way gives it too.
    tree, other = (
        spanning_forest(len(graph.nodes), graph.edges, sorted(ties, key=graph.weights.__getitem__))
        for ties in (places, places[::-1])
    )
    require(set(tree) == set(other), "more than one minimum spanning tree")
    edges, weights = [graph.edges[p] for p in tree], [graph.weights[p] for p in tree]
    steps = {"tree_edges": [graph.named(edge) for edge in edges], "tree_weights": weights}
    return Solution(sum(weights), [graph.edge_id(edge) for edge in edges], steps)


def add_up_the_lightest_edges(view: View[Graph]) -> int:
    return sum(sorted(view.scene.weights)[: len(view.scene.nodes) - 1])


def add_up_each_nodes_lightest_edge(view: View[Graph]) -> int:
    weighted = list(zip(view.scene.weights, view.scene.edges, strict=True))
    return sum(
        min(weight for weight, edge in weighted if node in edge) for node in view.scene.nodes
    )


def scale_the_sum_of_all_weights(view: View[Graph]) -> int:
    return round(sum(view.scene.weights) / 2)


def add_up_the_tree_of_the_shortest_lines(view: View[Graph]) -> int:
    graph = view.scene
    lengths = glances.edge_lengths(graph, glances.places(graph, view.centers))
    order = sorted(range(len(lengths)), key=lengths.__getitem__)
    return sum(graph.weights[p] for p in spanning_forest(len(graph.nodes), graph.edges, order))


TASK = Task(
    name="graph_spanning_tree_weight",
    module=__name__,
    scene=Graph,
    answers=by_level(span(14, 19), span(21, 28), span(28, 37), span(36, 47), span(46, 59)),
    annotation_type="bbox_set",
    marks="the framed weight tag of each edge that goes into that total",
    phrasings={"single": PHRASINGS},
    rule="The number on each edge is its weight.",
    knobs={
        "node_count": by_level((5,), (7,), (9,), (11,), (14,)),
        "label_format": ("letters", "named"),
    },
    sample=sample,
    solve=solve,
    tallies=lambda graph, query: {"all weights": sum(graph.weights), "most": max(graph.weights)},
    example_marks=lambda answer: 4,
    shortcuts=(
        add_up_the_lightest_edges,
        add_up_each_nodes_lightest_edge,
        scale_the_sum_of_all_weights,
        add_up_the_tree_of_the_shortest_lines,
    ),
)

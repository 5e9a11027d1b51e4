"""Count the cut vertices: the nodes whose removal would split the graph.

The graph is undirected and in one piece. Every degree is drawn first and kept while the edges are
rewired, so leaves and hubs say little: cut vertices also lie along chains and between cycles.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes import node_link
from trace_tasks_dataset.scenes.node_link import Graph, rewiring
from trace_tasks_dataset.scenes.node_link.degrees import with_leaves
from trace_tasks_dataset.scenes.node_link.topology import weak_points
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View
from trace_tasks_dataset.tasks.graph.node_link._leaves import (
    count_nodes_that_are_not_leaves,
    count_the_leaves,
)

PHRASINGS = (
    "How many cut vertices does this graph have?",
    "Count the nodes of the graph that are cut vertices.",
    "How many of the labelled nodes are cut vertices (articulation points)?",
    "Consider removing each node in turn. How many of them turn out to be cut vertices?",
    "The graph shown is connected. How many cut vertices are there in it?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Graph, Query]:
    count = plan["node_count"]
    start = with_leaves(rng, count, count + 1 + count // 13, rng.between(1, 2 + count // 16))
    miss = rewiring.while_connected(
        count, lambda links: abs(len(weak_points(links)[0]) - plan.number)
    )
    edges = rewiring.rewired(rng, count, start, [rewiring.swap_ends], miss)
    return node_link.labelled(rng, plan.knobs, edges)[0], plan.ask()


def solve(graph: Graph, query: Query) -> Solution:
    return node_link.counted(graph, weak_points(graph.neighbors)[0])


def count_the_neighbors_of_leaves(view: View[Graph]) -> int:
    return len({near[0] for near in view.scene.neighbors if len(near) == 1})


def count_nodes_with_three_edges_or_more(view: View[Graph]) -> int:
    return sum(degree >= 3 for degree in view.scene.degrees)


TASK = Task(
    name="graph_cut_vertices",
    module=__name__,
    version="2",
    scene=Graph,
    answers=by_level(span(1, 4), span(1, 5), span(1, 6), span(1, 7), span(1, 8)),
    annotation_type="point_set",
    marks="each cut vertex",
    phrasings={"single": PHRASINGS},
    rule="A node is a cut vertex if removing it alone, with its edges, leaves the other nodes in "
    "two or more disconnected pieces. A lone node counts as a piece.",
    knobs=node_link.graph_knobs(),
    obeys=lambda graph, query, plan: len(graph.components()) == 1,
    sample=sample,
    solve=solve,
    shortcuts=(
        count_the_leaves,
        count_the_neighbors_of_leaves,
        count_nodes_with_three_edges_or_more,
        count_nodes_that_are_not_leaves,
    ),
)

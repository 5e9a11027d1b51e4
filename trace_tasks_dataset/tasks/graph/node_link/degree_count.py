"""Count the nodes that have a given degree, in-degree or out-degree.

Degree is asked of undirected graphs, and in-degree and out-degree of directed ones. The numbers of
nodes and edges are drawn first, and edges are then moved about until the count is right.
"""

from collections.abc import Sequence

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes import node_link
from trace_tasks_dataset.scenes.node_link import Graph, rewiring
from trace_tasks_dataset.scenes.node_link.topology import (
    Edge,
)
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View
from trace_tasks_dataset.tasks.graph.node_link._leaves import count_the_leaves

# Which ends of an edge each query counts.
SIDES = {"degree_count": (0, 1), "in_degree_count": (1,), "out_degree_count": (0,)}
WORDS = {
    "degree_count": ("degree", "edges that touch it"),
    "in_degree_count": ("in-degree", "arrows that point to it"),
    "out_degree_count": ("out-degree", "arrows that leave it"),
}
PHRASINGS = (
    "How many nodes of this graph have {measure} {degree}?",
    "Count the nodes whose {measure} is exactly {degree}.",
    "In the graph shown, how many nodes have {measure} equal to {degree}?",
    "Find the {measure} of every node. For how many nodes is it {degree}?",
    "How many of the labelled nodes have {measure} {degree}, no more and no less?",
)


def degrees_of(query_id: str, count: int, edges: Sequence[Edge]) -> list[int]:
    degrees = [0] * count
    for side in SIDES[query_id]:
        for edge in edges:
            degrees[edge[side]] += 1
    return degrees


def sample(rng: Rng, plan: Plan) -> tuple[Graph, Query]:
    count, degree, directed = plan["node_count"], plan["degree"], plan.query_id != "degree_count"
    number = plan.number
    start = node_link.random_connected(rng, count, count + count // 5 + rng.below(2))
    edges = rewiring.rewired(
        rng,
        count,
        node_link.oriented(rng, start),
        [rewiring.slide_end, *[rewiring.reverse_edge] * directed],
        lambda edges: abs(degrees_of(plan.query_id, count, edges).count(degree) - number),
    )
    graph, _ = node_link.labelled(rng, plan.knobs, edges, directed=directed)
    measure, meaning = WORDS[plan.query_id]
    return graph, plan.ask({"measure": measure, "meaning": meaning}, degree=degree)


def solve(graph: Graph, query: Query) -> Solution:
    degrees = degrees_of(query.id, len(graph.nodes), graph.edges)
    return node_link.counted(graph, (n for n in graph.nodes if degrees[n] == query["degree"]))


def count_nodes_with_at_least_that_many_edges(view: View[Graph]) -> int:
    return sum(degree >= view.query["degree"] for degree in view.scene.degrees)


def count_nodes_with_one_edge_more(view: View[Graph]) -> int:
    return view.scene.degrees.count(view.query["degree"] + 1)


def ignore_the_arrowheads(view: View[Graph]) -> int | None:
    return view.scene.degrees.count(view.query["degree"]) if view.scene.directed else None


TASK = Task(
    name="graph_degree_count",
    module=__name__,
    version="2",
    scene=Graph,
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 6), span(0, 7)),
    annotation_type="point_set",
    marks="each node whose {measure} is {degree}",
    phrasings=dict.fromkeys(SIDES, PHRASINGS),
    rule="A node's {measure} is the number of {meaning}.",
    knobs={**node_link.graph_knobs(), "degree": (2, 3)},
    sample=sample,
    solve=solve,
    shortcuts=(
        count_nodes_with_at_least_that_many_edges,
        count_nodes_with_one_edge_more,
        count_the_leaves,
        ignore_the_arrowheads,
    ),
)

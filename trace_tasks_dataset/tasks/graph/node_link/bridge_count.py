"""Count the bridges: the edges whose removal would split the graph.

The graph is undirected and in one piece. Every degree is drawn first and kept while the edges are
rewired, so the leaves give only a few of the bridges: others lie along chains and between cycles.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes import node_link
from trace_tasks_dataset.scenes.node_link import Graph, glances, rewiring
from trace_tasks_dataset.scenes.node_link.degrees import with_leaves
from trace_tasks_dataset.scenes.node_link.topology import weak_points
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View
from trace_tasks_dataset.tasks.graph.node_link._leaves import count_the_leaves

PHRASINGS = (
    "How many bridges does this graph have?",
    "Count the edges of the graph that are bridges.",
    "How many of the edges shown are bridges (cut edges)?",
    "Consider removing each edge in turn. How many of them turn out to be bridges?",
    "The graph shown is connected. How many bridges are there in it?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Graph, Query]:
    count = plan["node_count"]
    leaves = rng.choice((0, 1, 1, 2) if count < 16 else (0, 1, 1, 2, 2, 3))
    require(leaves <= plan.number, "more leaves than bridges")
    start = with_leaves(rng, count, count + 1 + count // 13, leaves)
    miss = rewiring.while_connected(
        count, lambda links: abs(len(weak_points(links)[1]) - plan.number)
    )
    edges = rewiring.rewired(rng, count, start, [rewiring.swap_ends], miss)
    return node_link.labelled(rng, plan.knobs, edges, edge_entities=True)[0], plan.ask()


def solve(graph: Graph, query: Query) -> Solution:
    bridges = weak_points(graph.neighbors)[1]
    steps = {"bridges": [graph.named(edge) for edge in bridges]}
    return Solution(len(bridges), [graph.edge_id(edge) for edge in bridges], steps)


def count_nodes_with_two_edges(view: View[Graph]) -> int:
    return view.scene.degrees.count(2)


def count_edges_between_nodes_of_low_degree(view: View[Graph]) -> int:
    degrees = view.scene.degrees
    return sum(degrees[start] + degrees[end] <= 4 for start, end in view.scene.edges)


def count_the_long_edges(view: View[Graph]) -> int:
    lengths = glances.edge_lengths(view.scene, glances.places(view.scene, view.centers))
    return sum(length > 1.2 * sum(lengths) / len(lengths) for length in lengths)


TASK = Task(
    name="graph_bridges",
    module=__name__,
    scene=Graph,
    answers=by_level(span(0, 3), span(1, 5), span(1, 6), span(1, 7), span(1, 8)),
    annotation_type="point_set",
    marks="the midpoint of each bridge's line",
    phrasings={"single": PHRASINGS},
    rule="An edge is a bridge if removing it alone, keeping all nodes, leaves the graph in two "
    "disconnected pieces. A lone node counts as a piece.",
    knobs=node_link.graph_knobs(),
    obeys=lambda graph, query, plan: len(graph.components()) == 1,
    sample=sample,
    solve=solve,
    shortcuts=(
        count_the_leaves,
        count_nodes_with_two_edges,
        count_edges_between_nodes_of_low_degree,
        count_the_long_edges,
    ),
)

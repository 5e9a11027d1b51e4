"""Count the nodes that can be reached from a named node by following arrows.

The start does not count, even if a cycle leads back to it. The graph is drawn first and is in one
piece; only the directions of its arrows decide the answer, and some node is always several steps
away.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes import node_link
from trace_tasks_dataset.scenes.node_link import Graph, rewiring
from trace_tasks_dataset.scenes.node_link.topology import Edge, Links, distances, links_of
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "How many other nodes can be reached from node {start}?",
    "Starting at node {start} and following the arrows, how many other nodes can you get to?",
    "Count the nodes, apart from {start}, to which a directed path leads from node {start}.",
    "A message spreads from node {start} along the arrows. How many other nodes does it reach?",
    "In this directed graph, how many other nodes are reachable from node {start}?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Graph, Query]:
    count = plan["node_count"]
    depth = min(plan.number, 3 + (plan.number > 5))

    def miss(edges: list[Edge]) -> float:
        steps = distances(links_of(count, edges, one_way=True), 0)
        return abs(len(steps) - 1 - plan.number) + max(0, depth - max(steps.values())) / 2

    start = node_link.random_connected(rng, count, count + count // 8 + rng.below(2))
    edges = node_link.oriented(rng, start)
    edges = rewiring.rewired(rng, count, edges, [rewiring.reverse_edge], miss)
    graph, moved = node_link.labelled(rng, plan.knobs, edges, directed=True)
    words, operands = node_link.naming(graph, start=moved[0])
    return graph, plan.ask(words, **operands)


def steps_from_start(graph: Graph, query: Query, links: Links) -> dict[int, int]:
    """The start itself is left out."""
    steps = distances(links, graph.node(query["start_label"]))
    return {node: step for node, step in steps.items() if step}


def solve(graph: Graph, query: Query) -> Solution:
    steps = steps_from_start(graph, query, graph.successors)
    by_label = {graph.labels[node]: step for node, step in steps.items()}
    return node_link.counted(graph, steps, steps_by_label=by_label)


def arrow_counts(graph: Graph, query: Query) -> dict[str, int]:
    start = graph.node(query["start_label"])
    return {
        "start degree": graph.degrees[start],
        "start out-degree": len(graph.successors[start]),
        "sources": graph.predecessors.count([]),
        "sinks": graph.successors.count([]),
    }


def count_the_arrows_that_leave_the_start(view: View[Graph]) -> int:
    return arrow_counts(view.scene, view.query)["start out-degree"]


def follow_two_steps_only(view: View[Graph]) -> int:
    steps = steps_from_start(view.scene, view.query, view.scene.successors)
    return sum(step <= 2 for step in steps.values())


def count_nodes_within_two_edges_either_way(view: View[Graph]) -> int:
    steps = steps_from_start(view.scene, view.query, view.scene.neighbors)
    return sum(step <= 2 for step in steps.values())


def count_nodes_that_any_arrow_points_to(view: View[Graph]) -> int:
    return sum(map(bool, view.scene.predecessors))


TASK = Task(
    name="graph_reachable_count",
    module=__name__,
    scene=Graph,
    answers=by_level(span(2, 5), span(2, 7), span(3, 9), span(3, 11), span(4, 13)),
    annotation_type="point_set",
    marks="each node other than {start} that can be reached from it",
    phrasings={"single": PHRASINGS},
    rule="A path may take any number of edges, each in the direction of its arrow. Do not count "
    "node {start} itself.",
    knobs=node_link.graph_knobs(),
    sample=sample,
    solve=solve,
    tallies=arrow_counts,
    shortcuts=(
        count_the_arrows_that_leave_the_start,
        follow_two_steps_only,
        count_nodes_within_two_edges_either_way,
        count_nodes_that_any_arrow_points_to,
    ),
)

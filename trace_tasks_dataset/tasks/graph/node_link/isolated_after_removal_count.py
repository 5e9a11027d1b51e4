"""Count the nodes that would be isolated after one named node is removed.

The graph is drawn before the removal. A node is isolated when it has no edge at all, in or out, so
nodes that are isolated already count too. Every degree is drawn before the wiring: other nodes have
leaves of their own, and the removed node is often not the hub.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.scenes import node_link
from trace_tasks_dataset.scenes.node_link import Graph
from trace_tasks_dataset.scenes.node_link.isolation import isolating_edges
from trace_tasks_dataset.scenes.node_link.removal import removal_notes, removal_steps
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

# Small graphs are drawn less often: in them, the degrees alone nearly give the answer.
SPEC_NODE_COUNTS = (5, 6, 7, 8, 8, *[9] * 8, *[10] * 12)
PHRASINGS = (
    "If node {removed_node} and all its edges were removed, how many of the remaining nodes would "
    "be isolated?",
    "Imagine deleting node {removed_node} along with every edge that touches it. How many isolated "
    "nodes does the graph then have?",
    "Remove node {removed_node} and its edges from the graph. Count the isolated nodes in what is "
    "left.",
    "How many nodes are isolated in the graph that remains once node {removed_node} and its edges "
    "are taken away?",
    "Suppose node {removed_node} disappears, together with all of its edges. What is the total "
    "number of isolated nodes afterwards?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Graph, Query]:
    edges = isolating_edges(rng, plan["node_count"], plan.number, int(plan.support[-1]))
    graph, moved = node_link.labelled(rng, plan.knobs, node_link.oriented(rng, edges))
    words, operands = node_link.naming(graph, removed_node=moved[0])
    words["edge"] = "incoming or outgoing edge" if graph.directed else "edge"
    return graph, plan.ask(words, **operands)


def feasible(plan: Plan) -> bool:
    """The nodes that keep an edge cannot be just one."""
    connected: int = plan["node_count"] - 1 - plan.number
    return connected == 0 or connected > 1


def removed(graph: Graph, query: Query) -> int:
    return graph.node(query["removed_node_label"])


def solve(graph: Graph, query: Query) -> Solution:
    gone = removed(graph, query)
    isolated = [n for n in graph.nodes if n != gone and graph.neighbors[n] in ([], [gone])]
    return node_link.counted(graph, isolated, **removal_steps(graph, gone))


def notes(graph: Graph, query: Query, solution: Solution) -> Notes:
    return removal_notes(graph, solution.steps)


def count_degree_one_nodes(view: View[Graph]) -> int:
    return view.scene.degrees.count(1)


def count_nodes_of_degree_zero_or_one(view: View[Graph]) -> int:
    return sum(degree <= 1 for degree in view.scene.degrees)


def take_the_removed_nodes_degree(view: View[Graph]) -> int:
    return view.scene.degrees[removed(view.scene, view.query)]


def count_nodes_isolated_already(view: View[Graph]) -> int:
    return view.scene.degrees.count(0)


def count_the_removed_nodes_leaves_alone(view: View[Graph]) -> int:
    return view.scene.neighbors.count([removed(view.scene, view.query)])


def add_the_removed_nodes_degree_to_the_isolated(view: View[Graph]) -> int:
    return count_nodes_isolated_already(view) + take_the_removed_nodes_degree(view)


TASK = Task(
    name="graph_isolated_after_removal",
    module=__name__,
    scene=Graph,
    answers=by_level(span(0, 4), span(0, 5), span(0, 6), span(0, 7), span(0, 8)),
    annotation_type="point_set",
    marks="each remaining node that is isolated after the removal",
    phrasings={"single": PHRASINGS},
    rule="A node is isolated if it has no {edge}. Include any node that was isolated already, "
    "but not the removed node itself.",
    knobs={
        **node_link.EITHER_WAY,
        **node_link.graph_knobs(
            by_level((7, 8, 9), SPEC_NODE_COUNTS, span(12, 14), span(15, 17), span(19, 21))
        ),
    },
    feasible=feasible,
    obeys=lambda graph, query, plan: graph.degrees[removed(graph, query)] > 0,
    sample=sample,
    solve=solve,
    notes=notes,
    tallies=lambda graph, query: {"removed degree": graph.degrees[removed(graph, query)]},
    shortcuts=(
        count_degree_one_nodes,
        count_nodes_of_degree_zero_or_one,
        take_the_removed_nodes_degree,
        count_nodes_isolated_already,
        count_the_removed_nodes_leaves_alone,
        add_the_removed_nodes_degree_to_the_isolated,
    ),
)

"""Count the nodes that would be isolated after one named node is removed.

The graph is drawn before the removal. A node is isolated when it has no edge at all, in or out, so
nodes that are isolated already count too. Other nodes have leaves of their own, and the
removed node is mostly not the hub, so neither counting nor guessing the node gives the answer.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.scenes import node_link
from trace_tasks_dataset.scenes.node_link import Graph
from trace_tasks_dataset.scenes.node_link.isolation import isolating_edges
from trace_tasks_dataset.scenes.node_link.removal import removal_notes, removal_steps
from trace_tasks_dataset.tasks.base import Plan, Query, Task
from trace_tasks_dataset.tasks.graph.node_link._isolation_shortcuts import SHORTCUTS, removed

# Small graphs are drawn less often: in them, the degrees alone nearly give the answer.
SPEC_NODE_COUNTS = (5, 6, 7, *[8] * 3, *[9] * 14, *[10] * 24)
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
    edges, gone = isolating_edges(rng, plan.level, plan["node_count"], plan.number)
    graph, moved = node_link.labelled(rng, plan.knobs, node_link.oriented(rng, edges))
    words, operands = node_link.naming(graph, removed_node=moved[gone])
    words["edge"] = "incoming or outgoing edge" if graph.directed else "edge"
    return graph, plan.ask(words, **operands)


def feasible(plan: Plan) -> bool:
    """The nodes that keep an edge cannot be just one."""
    connected: int = plan["node_count"] - 1 - plan.number
    return connected == 0 or connected > 1


def solve(graph: Graph, query: Query) -> Solution:
    gone = removed(graph, query)
    isolated = [n for n in graph.nodes if n != gone and graph.neighbors[n] in ([], [gone])]
    return node_link.counted(graph, isolated, **removal_steps(graph, gone))


def notes(graph: Graph, query: Query, solution: Solution) -> Notes:
    return removal_notes(graph, solution.steps)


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
            by_level((8, 9, 9), SPEC_NODE_COUNTS, span(12, 14), span(15, 17), span(19, 21))
        ),
    },
    feasible=feasible,
    obeys=lambda graph, query, plan: graph.degrees[removed(graph, query)] > 0,
    sample=sample,
    solve=solve,
    notes=notes,
    tallies=lambda graph, query: {"removed degree": graph.degrees[removed(graph, query)]},
    shortcuts=SHORTCUTS,
)

"""Count the nodes that would be isolated after one named node is removed.

The graph is drawn before the removal. A node is isolated when it has no edge at all, in or out, so
nodes that are isolated already count too. The removed node has an edge, and removing another
would mostly give another answer. Graphs whose degrees alone tell the answer, such as stars, are
rare.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.graph_priors import fringed
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.programs.task import Plan
from trace_tasks_dataset.scenes.node_link import CROSSINGS, EITHER_WAY, Graph, graph_knobs, naming

from ._nodes import called, look_at
from ._removal_trace import removal_notes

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
    "Isolated nodes if node {removed_node} were removed: how many?",
    "This is our office network, and one machine is about to be retired. Once node {removed_node} "
    "and its edges are taken away, how many nodes will be isolated?",
)
HELD_OUT = (
    "Mentally erase node {removed_node}, links and all. Tally the vertices that are then isolated.",
    "State the number of isolated vertices that result when you erase node {removed_node} with its "
    "links.",
)
# Thinning favours larger graphs, so the smallest are drawn more often to keep their share.
SPEC_NODE_COUNTS = (5, 5, 6, 7, 8, 9, 10, 10)
MOST_IN_SPEC = max(SPEC_NODE_COUNTS)


def program(see: Trail, graph: Graph, removed_node_label: str) -> Solution:
    gone = graph.node(removed_node_label)
    others = (node for node in graph.nodes if node != gone)
    nodes = look_at(see, graph, "Look at every node but {removed_node}.", others)
    near = graph.neighbors[gone]
    say = "Take away the edges of node {removed_node}."
    bereft = see.work("suppose", say, tuple(near), map(graph.node_id, near), unworked=())
    see.tell(lambda: f"They join node {graph.labels[gone]} to {called(graph, sorted(near))}.")

    def why(node: int) -> str:
        label, rest = graph.labels[node], sorted(set(graph.neighbors[node]) - {gone})
        if node not in near:
            return "" if rest else f"Node {label} had no edge to begin with."
        state = f"is still joined to {called(graph, rest)}" if rest else "has lost its only edge"
        return f"Node {label} {state}."

    say = "Keep the nodes that have no edge left."
    return nodes.where(say, lambda node: graph.degrees[node] == (node in bereft), why=why).count()


def prior(rng: Rng, setting: Setting) -> Graph:
    return Graph.labelled(rng, setting.knobs, fringed(rng, setting["node_count"]))


def telling(graph: Graph, removed_node_label: str) -> tuple[int, ...]:
    degrees = graph.degrees
    lone, leaves, own = degrees.count(0), degrees.count(1), degrees[graph.node(removed_node_label)]
    if len(degrees) > MOST_IN_SPEC:  # A pilot would meet few of their finer counts.
        return lone, own, leaves // 2
    return lone, own, leaves, len(degrees), len(graph.edges)


def words(graph: Graph, removed_node_label: str) -> dict[str, str]:
    edge = "incoming or outgoing edge" if graph.directed else "edge"
    return naming(removed_node=removed_node_label) | {"edge": edge}


def feasible(plan: Plan) -> bool:
    """The nodes that keep an edge cannot be just one."""
    connected: int = plan["node_count"] - 1 - plan.number
    return connected == 0 or connected > 1


TASK = question(
    name="graph_isolated_after_removal",
    scene=Graph,
    program=program,
    sampler=Sampler(
        prior, telling=telling, fair=0.355, pilot=4000, passes=70, patience=10, spread=1
    ),
    operands={"removed_node_label": lambda g: g.named(n for n in g.nodes if g.degrees[n])},
    words=words,
    answers=by_level(span(0, 4), span(0, 5), span(0, 6), span(0, 7), span(0, 8)),
    annotation_type="point_set",
    marks="each remaining node that is isolated after the removal",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="A node is isolated if it has no {edge}. Include any node that was isolated already, "
    f"but not the removed node itself. {CROSSINGS}",
    knobs={
        **EITHER_WAY,
        **graph_knobs(by_level((8, 9), SPEC_NODE_COUNTS, span(12, 14), span(15, 17), span(19, 21))),
    },
    feasible=feasible,
    notes=removal_notes,
)

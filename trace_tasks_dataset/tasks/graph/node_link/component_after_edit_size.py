"""Find the size of a named node's component after one edge is added or removed.

The graph is undirected and is drawn before the edit. The named node counts. The edit may join or
split its component, or others. It may also change nothing: an edge on a cycle, or one that adds no
new node. The layout mixes the components, and more so at levels 4 and 5.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.graph_algorithms import distances
from trace_tasks_dataset.models.graph_priors import in_pieces, piece_sizes
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.node_link import (
    CROSSINGS,
    Graph,
    graph_knobs,
    marked_labels,
    naming,
)

from ._nodes import called, look_at, spreading

PHRASINGS = (
    "If {edge} between nodes {first} and {second} is {done}, how many nodes are in the connected "
    "component of node {member}?",
    "Suppose {edge} joining node {first} and node {second} is {done}. How many nodes does the "
    "component that contains node {member} then have?",
    "Count the nodes in the connected component of node {member} once {edge} between nodes "
    "{first} and {second} has been {done}.",
    "One change is made: {edge} between nodes {first} and {second} is {done}. What is now the "
    "size, in nodes, of the component that holds node {member}?",
    "After {edge} linking nodes {first} and {second} is {done}, how many nodes belong to the same "
    "connected component as node {member}?",
    "Size of the component of node {member}, if {edge} joining nodes {first} and {second} is "
    "{done}?",
    "These are computers and their cables, and I am planning some work on the network. If {edge} "
    "between nodes {first} and {second} is {done}, how many nodes will there be in the connected "
    "component of node {member}?",
)
HELD_OUT = (
    "Tally the cluster around node {member}, given that {edge} connecting node {first} and node "
    "{second} gets {done}.",
    "Picture the drawing with {edge} connecting node {first} and node {second} {done}. State the "
    "head count of the cluster around node {member}.",
)
QUERIES = {
    "add_edge_component_size": {"adding": True},
    "remove_edge_component_size": {"adding": False},
}
Pair = tuple[str, str]


def program(see: Trail, graph: Graph, adding: bool, member_label: str, ends: Pair) -> Solution:
    member, (first, second) = graph.node(member_label), map(graph.node, ends)
    require((second in graph.neighbors[first]) != adding, "the edit cannot be made")
    links = list(graph.neighbors)
    links[first], links[second] = [*{*links[first]} ^ {second}], [*{*links[second]} ^ {first}]
    say = "Suppose that {edge} between nodes {first} and {second} is {done}."
    ids = map(graph.node_id, (first, second))
    edited = see.work("suppose", say, tuple(links), ids, unworked=tuple(graph.neighbors))
    say = "Follow the edges from node {member} to every node that they reach."
    steps = distances(edited, member)
    reached = look_at(see, graph, say, sorted(steps), "trace")
    see.tell(spreading, graph, steps)
    see.tell(lambda: f"So the component is {called(graph, reached, pointing=True)}.")
    see.tell(effect, len(reached) - len(graph.steps(member)))
    return reached.count()


def effect(gain: int) -> str:
    if not gain:
        return "The change leaves this component with the nodes that it had."
    return f"The change has {'joined it to another' if gain > 0 else 'split a part off it'}."


def prior(rng: Rng, setting: Setting) -> Graph:
    count = setting["node_count"]
    # Pieces that are to be joined start smaller than those that are to be split.
    share = 0.6 if QUERIES[setting.query_id]["adding"] else 0.8
    sizes = piece_sizes(rng, count, share, even=setting.level > 3)
    edges = in_pieces(rng, sizes, count - rng.between(0, 2))
    return Graph.labelled(rng, setting.knobs, edges, interleaved=True, few_shapes=count < 11)


def some_ends(graph: Graph) -> list[Pair]:
    """Every edge, and about as many other pairs, since listing them all would be slow."""
    mixed = [(a, b) for (a, _), (_, b) in zip(graph.edges, graph.edges[2:], strict=False)]
    return [(graph.labels[a], graph.labels[b]) for a, b in dict.fromkeys([*graph.edges, *mixed])]


def telling(graph: Graph, member_label: str, **_: object) -> int:
    """The size of the component before the edit."""
    return len(graph.steps(graph.node(member_label)))


def words(graph: Graph, adding: bool, member_label: str, ends: Pair) -> dict[str, str]:
    edge, done = ("a new edge", "added") if adding else ("the edge", "removed")
    return naming(member=member_label, first=ends[0], second=ends[1]) | {"edge": edge, "done": done}


TASK = question(
    name="graph_component_after_edit",
    scene=Graph,
    program=program,
    sampler=Sampler(prior, telling=telling, pilot=400, passes=2, spread=1),
    queries=QUERIES,
    operands={"member_label": lambda graph: graph.labels, "ends": some_ends},
    facts=lambda graph, ends, **_: {"first_label": ends[0], "second_label": ends[1]},
    words=words,
    answers=by_level(span(1, 6), span(1, 8), span(2, 9), span(3, 11), span(3, 13)),
    annotation_type="point_set",
    marks="each node in the component of {member} after the change, {member} included",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Count node {member} itself and every node joined to it by a path of edges. " + CROSSINGS,
    knobs=graph_knobs(by_level((9, 10), span(11, 14), (14, 15), (17, 18), (20, 21))),
    notes=lambda graph, solution, **_: marked_labels(graph, solution),
    # Any two nodes will do for a twin, though `some_ends` lists only some.
    obeys=lambda graph, query, plan: True,
)

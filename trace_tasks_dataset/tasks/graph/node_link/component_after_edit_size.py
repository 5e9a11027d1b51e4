"""Find the size of a named node's component after one edge is added or removed.

The graph is undirected and is drawn before the edit. The named node counts. Most edits join or
split its component, but some change nothing: an edge on a cycle, or one that adds no new node.
Those, and edits that the picture alone suggests, are made rarer. The layout mixes the components.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes import node_link
from trace_tasks_dataset.scenes.node_link import Graph, glances
from trace_tasks_dataset.scenes.node_link.sampling import likeliest_size
from trace_tasks_dataset.scenes.node_link.splitting import edit_puzzle
from trace_tasks_dataset.scenes.node_link.topology import distances
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

ADDING = {"add_edge_component_size": True, "remove_edge_component_size": False}
EDITS = {True: ("a new edge", "added"), False: ("the edge", "removed")}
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
)


def sample(rng: Rng, plan: Plan) -> tuple[Graph, Query]:
    adding = ADDING[plan.query_id]
    edges, link = edit_puzzle(rng, plan["node_count"], plan.number, adding=adding)
    graph, moved = node_link.labelled(rng, plan.knobs, edges, interleaved=True)
    unedited = len(distances(graph.neighbors, moved[0]))
    obvious = plan.number == unedited or plan.number == likeliest_size(graph, adding=adding)
    require(not obvious or rng.chance(0.6), "the edit can be guessed or ignored")
    first, second = sorted(moved[node] for node in link)
    words, operands = node_link.naming(graph, member=moved[0], first=first, second=second)
    words["edge"], words["done"] = EDITS[adding]
    return graph, plan.ask(words, **operands)


def solve(graph: Graph, query: Query) -> Solution:
    link = graph.node(query["first_label"]), graph.node(query["second_label"])
    require((link in graph.edges) != ADDING[query.id], "the edit cannot be made")
    edited = graph.with_edges(set(graph.edges) ^ {link})
    return node_link.counted(graph, distances(edited.neighbors, member(graph, query)))


def member(graph: Graph, query: Query) -> int:
    return graph.node(query["member_label"])


def ignore_the_edit(view: View[Graph]) -> int:
    return len(distances(view.scene.neighbors, member(view.scene, view.query)))


def take_the_largest_component(view: View[Graph]) -> int:
    return len(view.scene.components()[0])


def count_the_nodes_half_of_the_picture(view: View[Graph]) -> int:
    points = glances.places(view.scene, view.centers)
    return glances.on_the_same_side(points, member(view.scene, view.query))


def take_the_nodes_cluster_in_the_picture(view: View[Graph]) -> int:
    groups = glances.clusters(glances.places(view.scene, view.centers), 3)
    return next(len(group) for group in groups if member(view.scene, view.query) in group)


def guess_the_edit_from_the_picture(view: View[Graph]) -> int:
    return likeliest_size(view.scene, adding=ADDING[view.query.id])


def assume_the_hubs_component(view: View[Graph]) -> int:
    graph = view.scene
    return len(distances(graph.neighbors, graph.degrees.index(max(graph.degrees))))


TASK = Task(
    name="graph_component_after_edit",
    module=__name__,
    scene=Graph,
    answers=by_level(span(3, 6), span(3, 7), span(3, 9), span(4, 11), span(4, 13)),
    annotation_type="point_set",
    marks="each node in the component of {member} after the change, {member} included",
    phrasings=dict.fromkeys(ADDING, PHRASINGS),
    rule="Count node {member} itself and every node joined to it by a path of edges. Edges "
    "that merely cross are not joined.",
    knobs=node_link.graph_knobs(by_level((9, 10), (11, 12), (14, 15), (17, 18), (20, 21))),
    sample=sample,
    solve=solve,
    tallies=lambda graph, query: {"member degree": graph.degrees[member(graph, query)]},
    shortcuts=(
        ignore_the_edit,
        take_the_largest_component,
        count_the_nodes_half_of_the_picture,
        take_the_nodes_cluster_in_the_picture,
        guess_the_edit_from_the_picture,
        assume_the_hubs_component,
    ),
)

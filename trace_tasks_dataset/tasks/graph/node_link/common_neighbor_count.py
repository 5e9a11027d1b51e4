"""Count the nodes that are neighbours of both of two named nodes.

The graph is undirected. Each of the two has at least three neighbours, and they may or may not be
joined to each other. Other such pairs share other numbers of neighbours.
"""

from collections.abc import Iterator
from itertools import combinations

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Edit, Notes, Solution
from trace_tasks_dataset.models.graph_priors import around_hubs
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.programs.task import Query
from trace_tasks_dataset.scenes.node_link import (
    CROSSINGS,
    Graph,
    graph_knobs,
    marked_labels,
    naming,
)

from ._nodes import called, look_at

PHRASINGS = (
    "How many common neighbours do nodes {first} and {second} have?",
    "Count the nodes that are neighbours of both node {first} and node {second}.",
    "How many nodes are a neighbour of node {first} and also a neighbour of node {second}?",
    "Compare the neighbours of node {first} with those of node {second}. How many do they share?",
    "Common neighbours of nodes {first} and {second}: how many?",
    "I'm reading this as a friendship network and looking for mutual friends. How many "
    "neighbours do nodes {first} and {second} share?",
)
HELD_OUT = (
    "Tally the mutual neighbours of nodes {first} and {second}.",
    "A broker must be a mutual neighbour of node {first} and node {second}. State the number of "
    "possible brokers.",
)
Pair = tuple[str, str]


def program(see: Trail, graph: Graph, pair: Pair) -> Solution:
    first, second = (graph.neighbors[graph.node(label)] for label in pair)
    nodes = look_at(see, graph, "Look at the graph's nodes.", graph.nodes)
    see.tell(
        lambda: f"The question is about {called(graph, map(graph.node, pair), pointing=True)}."
    )
    near = nodes.where("Keep the neighbours of node {first}.", first.__contains__, op="trace")
    both = near.where("Keep those that are joined to node {second} too.", second.__contains__)
    both.told(lambda: f"Node {pair[1]} is joined to {called(graph, second)}.")
    return both.listed().count()


def prior(rng: Rng, setting: Setting) -> Graph:
    count = setting["node_count"]
    hubs = 2 + count // 5
    edges = around_hubs(rng, count, hubs, hubs + rng.between(-1, 2))
    return Graph.labelled(rng, setting.knobs, edges, few_shapes=count < 9)


def busy_pairs(graph: Graph) -> Iterator[Pair]:
    return combinations(graph.named(node for node in graph.nodes if graph.degrees[node] > 2), 2)


def edits(rng: Rng, graph: Graph, query: Query) -> Iterator[Edit[Graph]]:
    """Only an edge from one of the two nodes to a neighbour of the other changes the answer."""
    first, second = map(graph.node, query["pair"])
    links = [
        (a, near) for a, b in ((first, second), (second, first)) for near in graph.neighbors[b]
    ]
    for node, near in rng.shuffled(links):
        if node != near:
            yield from graph.edits_between(rng, node, near)


def notes(graph: Graph, solution: Solution, pair: Pair) -> Notes:
    first, second = (graph.named(graph.neighbors[graph.node(label)]) for label in pair)
    return marked_labels(graph, solution, first_neighbors=first, second_neighbors=second)


TASK = question(
    name="graph_common_neighbors",
    scene=Graph,
    program=program,
    sampler=Sampler(prior, spread=3, passes=2),
    operands={"pair": busy_pairs},
    facts=lambda graph, pair: {"first_label": pair[0], "second_label": pair[1]},
    words=lambda graph, pair: naming(first=pair[0], second=pair[1]),
    answers=by_level(span(0, 3), span(0, 3), span(0, 4), span(0, 4), span(0, 4)),
    annotation_type="point_set",
    marks="each node that is a neighbour of both {first} and {second}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Two nodes are neighbours if an edge joins them directly. No node is its own neighbour. "
    + CROSSINGS,
    knobs=graph_knobs(by_level((8, 9), (11, 12), (13, 14), (16, 17), (20, 21))),
    edits=edits,
    notes=notes,
)

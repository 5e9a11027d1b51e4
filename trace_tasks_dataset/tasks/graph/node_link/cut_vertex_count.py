"""Count the cut vertices: the nodes whose removal would split the graph.

The graph is undirected and in one piece. Cut vertices hold leaves, lie along chains and join
cycles. At levels 4 and 5 the cycles are longer, and wind across other edges.
"""

from functools import partial
from itertools import chain

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.graph_algorithms import weak_points
from trace_tasks_dataset.models.graph_priors import web
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.node_link import CROSSINGS, Graph, graph_knobs, marked_labels

from ._nodes import called, look_at

PHRASINGS = (
    "How many cut vertices does this graph have?",
    "Count the nodes of the graph that are cut vertices.",
    "How many of the labelled nodes are cut vertices (articulation points)?",
    "Consider removing each node in turn. How many of them turn out to be cut vertices?",
    "The graph shown is connected. How many cut vertices are there in it?",
    "Number of cut vertices?",
    "This is a sketch of our office network, and I'm worried about single points of failure. "
    "Could you tell me how many of its nodes are cut vertices?",
)
HELD_OUT = (
    "Tally the cut vertices.",
    "A backup must be installed for every cut vertex of this network. State the number of backups.",
)


def program(see: Trail, graph: Graph) -> Solution:
    require(len(graph.components) == 1, "not in one piece")
    nodes = look_at(see, graph, "Look at every node.", graph.nodes)
    cuts = weak_points(graph.neighbors)[0]
    say = "Take each away in turn, and keep those without which the rest fall apart."
    return nodes.where(say, cuts.__contains__, "suppose", partial(without, graph)).count()


def without(graph: Graph, node: int) -> str:
    rest, near = graph.with_edges(e for e in graph.edges if node not in e), graph.neighbors[node]
    *small, _ = sorted((piece for piece in rest.components if piece != [node]), key=len)
    if small:
        return f"Removing {called(graph, [node])} cuts off {called(graph, sorted(chain(*small)))}."
    if len(near) == 1:
        return f"Node {graph.labels[node]} has one edge, so removing it cuts nothing off."
    gone, others = called(graph, [node]), called(graph, near)
    return f"Without {gone}, its neighbours, {others}, still reach each other by other edges."


def prior(rng: Rng, setting: Setting) -> Graph:
    cycles = rng.choice((1, 2, 2, 3, 3, 4))
    edges = web(rng, setting["node_count"], cycles, reach=max(3, setting.level), loose=0.75)
    return Graph.labelled(rng, setting.knobs, edges, few_shapes=setting["node_count"] < 9)


TASK = question(
    name="graph_cut_vertices",
    scene=Graph,
    program=program,
    sampler=Sampler(prior),
    answers=by_level(span(1, 4), span(1, 5), span(1, 6), span(1, 7), span(1, 8)),
    annotation_type="point_set",
    marks="each cut vertex",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="A node is a cut vertex if removing it alone, with its edges, leaves the other nodes in "
    f"two or more disconnected pieces. A lone node counts as a piece. {CROSSINGS}",
    knobs=graph_knobs(),
    notes=marked_labels,
)

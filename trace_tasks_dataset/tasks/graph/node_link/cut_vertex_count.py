"""Count the cut vertices: the nodes whose removal would split the graph.

The graph is undirected and in one piece. Cut vertices hold leaves, lie along chains and join
cycles. At levels 4 and 5 the cycles are longer, and wind across other edges.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.graph_algorithms import weak_points
from trace_tasks_dataset.models.graph_priors import web
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.node_link import CROSSINGS, Graph, graph_knobs, marked_labels

PHRASINGS = (
    "How many cut vertices does this graph have?",
    "Count the nodes of the graph that are cut vertices.",
    "How many of the labelled nodes are cut vertices (articulation points)?",
    "Consider removing each node in turn. How many of them turn out to be cut vertices?",
    "The graph shown is connected. How many cut vertices are there in it?",
)


def program(see: Trail, graph: Graph) -> Solution:
    require(len(graph.components) == 1, "not in one piece")
    nodes = see.look("Look at every node.", graph.nodes, graph.node_id)
    cuts = weak_points(graph.neighbors)[0]
    say = "Take each away in turn, and keep those without which the rest fall apart."
    return nodes.where(say, cuts.__contains__, op="suppose").count()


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
    rule="A node is a cut vertex if removing it alone, with its edges, leaves the other nodes in "
    f"two or more disconnected pieces. A lone node counts as a piece. {CROSSINGS}",
    knobs=graph_knobs(),
    notes=marked_labels,
)

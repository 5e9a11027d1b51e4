"""Count the nodes that have a given degree, in-degree or out-degree.

Degree is asked of undirected graphs, and in-degree and out-degree of directed ones, in which the
two give different counts.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Solution
from trace_tasks_dataset.models.graph_priors import by_degrees
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.node_link import CROSSINGS, Graph, graph_knobs, marked_labels

from ._nodes import called, look_at

PHRASINGS = (
    "How many nodes of this graph have {measure} {degree}?",
    "Count the nodes whose {measure} is exactly {degree}.",
    "Find the {measure} of every node. For how many nodes is it {degree}?",
    "How many of the labelled nodes have {measure} {degree}, no more and no less?",
    "Number of nodes with {measure} {degree}?",
    "I'm filling in a table for my graph theory class and want to check one entry. Could you "
    "tell me how many nodes here have {measure} {degree}?",
)
HELD_OUT = (
    "Tally the vertices of {measure} {degree}.",
    "A histogram is made of the {measure} of every vertex. State the height of its bar at "
    "{degree}.",
)
DEGREES = (2, 3)
MEANINGS = {
    "degree": "edges that touch it",
    "in-degree": "arrows that point to it",
    "out-degree": "arrows that leave it",
}
LINKED = {"degree": "is joined to", "in-degree": "is pointed to by", "out-degree": "points to"}


def program(see: Trail, graph: Graph, measure: str, degree: int) -> Solution:
    require(graph.directed == (measure != "degree"), "the wrong kind of graph")
    nodes = look_at(see, graph, "Look at every node.", graph.nodes)
    links = tuple(graph.predecessors if measure == "in-degree" else graph.successors)
    if graph.directed:
        say = "At each node, count only the {meaning}."
        links = see.work("filter", say, links, unworked=tuple(graph.neighbors))

    def counted(node: int) -> str:
        near = called(graph, sorted(links[node]))
        return f"Node {graph.labels[node]} {LINKED[measure]} {near}: {measure} {len(links[node])}."

    see.tell(map, counted, nodes)
    say = "Keep the nodes whose {measure} is {degree}."
    return nodes.where(say, lambda node: len(links[node]) == degree).count()


def prior(rng: Rng, setting: Setting) -> Graph:
    count, directed = setting["node_count"], setting.query_id != "degree_count"
    edges = by_degrees(rng, count, count + count // 6 + rng.below(2), directed=directed)
    return Graph.labelled(rng, setting.knobs, edges, directed=directed)


def legal(graph: Graph, knobs: Fields, measure: str, degree: int) -> bool:
    sides = graph.predecessors, graph.successors
    ins, outs = (list(map(len, links)).count(degree) for links in sides)
    return ins != outs or not graph.directed


TASK = question(
    name="graph_degree_count",
    scene=Graph,
    program=program,
    sampler=Sampler(prior, passes=3),
    queries={f"{measure.replace('-', '_')}_count": {"measure": measure} for measure in MEANINGS},
    operands={"degree": lambda graph: DEGREES},
    legal=legal,
    words=lambda graph, measure, degree: {"meaning": MEANINGS[measure]},
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 6), span(0, 7)),
    annotation_type="point_set",
    marks="each node whose {measure} is {degree}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"A node's {{measure}} is the number of {{meaning}}. {CROSSINGS}",
    knobs={**graph_knobs(), "degree": DEGREES},
    notes=lambda graph, solution, **_: marked_labels(graph, solution),
)

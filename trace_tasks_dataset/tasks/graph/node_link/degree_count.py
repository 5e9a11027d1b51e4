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

PHRASINGS = (
    "How many nodes of this graph have {measure} {degree}?",
    "Count the nodes whose {measure} is exactly {degree}.",
    "In the graph shown, how many nodes have {measure} equal to {degree}?",
    "Find the {measure} of every node. For how many nodes is it {degree}?",
    "How many of the labelled nodes have {measure} {degree}, no more and no less?",
)
DEGREES = (2, 3)
MEANINGS = {
    "degree": "edges that touch it",
    "in-degree": "arrows that point to it",
    "out-degree": "arrows that leave it",
}


def program(see: Trail, graph: Graph, measure: str, degree: int) -> Solution:
    require(graph.directed == (measure != "degree"), "the wrong kind of graph")
    nodes = see.look("Look at every node.", graph.nodes, graph.node_id)
    links = tuple(graph.predecessors if measure == "in-degree" else graph.successors)
    if graph.directed:
        say = "At each node, heed only the {meaning}."
        links = see.work("filter", say, links, unworked=tuple(graph.neighbors))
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
    rule=f"A node's {{measure}} is the number of {{meaning}}. {CROSSINGS}",
    knobs={**graph_knobs(), "degree": DEGREES},
    notes=lambda graph, solution, **_: marked_labels(graph, solution),
)

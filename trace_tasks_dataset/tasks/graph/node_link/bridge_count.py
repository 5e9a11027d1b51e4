"""Count the bridges: the edges whose removal would split the graph.

The graph is undirected and in one piece. Bridges lead to leaves, run along chains and join cycles.
At levels 4 and 5 the cycles are longer, and wind across other edges.
"""

from functools import partial

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.graph_algorithms import Edge, nearer, weak_points
from trace_tasks_dataset.models.graph_priors import web
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.node_link import CROSSINGS, Graph, graph_knobs

from ._nodes import called, joined

PHRASINGS = (
    "How many bridges does this graph have?",
    "Count the edges of the graph that are bridges.",
    "How many of the edges shown are bridges (cut edges)?",
    "Consider removing each edge in turn. How many of them turn out to be bridges?",
    "The graph shown is connected. How many bridges are there in it?",
    "Number of bridges?",
    "This is a sketch of our office network, and I'm worried about single points of failure. "
    "Could you tell me how many of its links are bridges?",
)
HELD_OUT = (
    "Tally the bridges.",
    "An inspector must file one report per bridge of this network. State the number of reports.",
)


def program(see: Trail, graph: Graph) -> Solution:
    require(len(graph.components) == 1, "not in one piece")
    edges = see.look("Look at every edge.", graph.edges, graph.edge_id, name=partial(joined, graph))
    bridges = weak_points(graph.neighbors)[1]
    say = "Take each away in turn, and keep those whose ends no other path joins."
    return edges.where(say, bridges.__contains__, "suppose", partial(without, graph)).count()


def without(graph: Graph, edge: Edge) -> str:
    rest, (start, end) = graph.with_edges(e for e in graph.edges if e != edge), edge
    if end not in (steps := rest.steps(start)):
        smaller = min(rest.components, key=len)
        return f"Removing {joined(graph, edge)} cuts off {called(graph, smaller)}."
    way = [end]
    while steps[way[0]] > 1:
        way.insert(0, nearer(rest.neighbors, steps, way[0])[0])
    return f"{joined(graph, edge)} has a way round, through {called(graph, way[:-1])}."


def prior(rng: Rng, setting: Setting) -> Graph:
    count = setting["node_count"]
    edges = web(rng, count, rng.between(2, 3), reach=max(3, setting.level))
    return Graph.labelled(rng, setting.knobs, edges, edge_entities=True, few_shapes=count < 9)


def notes(graph: Graph, solution: Solution) -> Notes:
    return Notes(execution={"bridges": list(map(graph.named, weak_points(graph.neighbors)[1]))})


TASK = question(
    name="graph_bridges",
    scene=Graph,
    program=program,
    sampler=Sampler(prior),
    answers=by_level(span(0, 3), span(1, 5), span(1, 6), span(1, 7), span(1, 8)),
    annotation_type="point_set",
    marks="each bridge, halfway along its drawn line (on the line itself, even if it curves)",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="An edge is a bridge if removing it alone, keeping all nodes, leaves the graph in two "
    f"disconnected pieces. A lone node counts as a piece. {CROSSINGS}",
    knobs=graph_knobs(),
    notes=notes,
)

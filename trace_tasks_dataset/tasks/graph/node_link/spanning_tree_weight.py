"""Find the total weight of a weighted graph's minimum spanning tree.

The graph is undirected and in one piece, and has only one minimum spanning tree. At levels 4 and 5,
each edge that is left out is barely heavier than one that it could replace. Labels are never
numbers, and an edge's drawn length has nothing to do with its weight.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.graph_algorithms import spanning_forest
from trace_tasks_dataset.models.graph_priors import web, weighed
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.node_link import CROSSINGS, Graph

from ._nodes import called, joined

PHRASINGS = (
    "What is the total weight of the minimum spanning tree of this graph?",
    "Connect all the nodes with edges whose total weight is as small as possible. What is it?",
    "Find the graph's minimum spanning tree. What do the weights of its edges add up to?",
    "What is the smallest total weight of a set of edges that keeps every node connected?",
    "Add up the edge weights of the lightest spanning tree of the graph. What is the sum?",
    "Minimum spanning tree weight?",
    "The numbers are cable costs, and I have to connect all the nodes on a tight budget. Could "
    "you work out the smallest total that does it?",
)
HELD_OUT = (
    "State the cost of the cheapest spanning tree.",
    "A contractor is paid the weight of each edge built, and builds the cheapest spanning tree. "
    "Report the total bill.",
)
TOTALS = by_level(span(7, 36), span(12, 51), span(16, 65), span(20, 79), span(26, 105))
GAPS = by_level(18, 26, 26, 3, 3)


def program(see: Trail, graph: Graph) -> Solution:
    count, weight = len(graph.nodes), graph.weights.__getitem__
    places = range(len(graph.edges))
    # The tree is the only one exactly if breaking every tie the other way gives it too.
    order, other = (sorted(ties, key=weight) for ties in (places, places[::-1]))
    tree = spanning_forest(count, graph.edges, order)
    require(set(tree) == set(spanning_forest(count, graph.edges, other)), "two lightest trees")

    def name(place: int) -> str:
        return f"{joined(graph, graph.edges[place])} ({weight(place)})"

    def why(place: int) -> str:
        if place in tree:
            return ""
        start, end = graph.edges[place]
        path = graph.with_edges(graph.edges[kept] for kept in tree).steps
        route = (n for n in graph.nodes if path(start)[n] + path(end)[n] == path(start)[end])
        between = called(graph, sorted(route, key=path(start).__getitem__)[1:-1])
        return f"{name(place)} would close a cycle: edges already taken join its ends by {between}."

    say = "Order the edges from lightest to heaviest."
    edges = see.look(say, order, lambda place: graph.edge_id(graph.edges[place]), "rank", name)
    edges.listed(pointing=False)
    say = "Take them in that order, passing over each that would close a cycle."
    taken = edges.where(say, tree.__contains__, "trace", why)
    terms, say = [*map(weight, taken.items[: count - 1])], "Their weights add up to {result}."
    return taken.answer("compute", say, sum(terms), how=lambda: summed(terms))


def prior(rng: Rng, setting: Setting) -> Graph:
    count = setting["node_count"]
    graph = Graph.labelled(rng, setting.knobs, web(rng, count, 2 + count // 4))
    total = setting.pins.get("target_answer") or rng.choice(TOTALS[setting.level])
    return weighed(rng, graph, total, GAPS[setting.level])


def notes(graph: Graph, solution: Solution) -> Notes:
    places = {graph.edge_id(edge): place for place, edge in enumerate(graph.edges)}
    tree = [places[name] for name in solution.witnesses]
    edges, weights = [graph.named(graph.edges[p]) for p in tree], [graph.weights[p] for p in tree]
    return Notes(execution={"tree_edges": edges, "tree_weights": weights})


TASK = question(
    name="graph_spanning_tree_weight",
    scene=Graph,
    program=program,
    sampler=Sampler(prior),
    answers=TOTALS,
    buckets=10,
    annotation_type="bbox_set",
    marks="the framed weight tag of each edge that goes into that total",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"The number on each edge is its weight. {CROSSINGS}",
    knobs={
        "node_count": by_level((5,), (7,), (9,), (11,), (14,)),
        "label_format": ("letters", "named"),
    },
    notes=notes,
    example_marks=lambda answer: 4,
)

"""Find how many nodes the largest connected component has.

The graph is undirected, and one component is strictly the largest. The layout mixes the components,
and makes the largest cross another. At levels 4 and 5 they cross more, and are closer in size.
"""

from collections.abc import Iterable

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.graph_priors import in_pieces, piece_sizes
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.node_link import CROSSINGS, Graph, graph_knobs, marked_labels

from ._nodes import called

PHRASINGS = (
    "How many nodes are in the largest connected component of this graph?",
    "The graph falls into several connected components. How many nodes does the biggest have?",
    "Find the connected component with the most nodes. How many nodes does it have?",
    "Count the nodes in each connected component. What is the greatest count?",
    "What is the size, in nodes, of the graph's largest connected component?",
    "Size of the largest component?",
    "Each node is a person and each edge a friendship, and I suspect that they split into several "
    "camps. How many nodes are there in the biggest connected component?",
)
HELD_OUT = (
    "State the maximum number of nodes that one cluster holds.",
    "The drawing is an archipelago of separate clusters. Report the maximum node tally among them.",
)


def program(see: Trail, graph: Graph) -> Solution:
    def name(piece: Iterable[int]) -> str:
        return called(graph, sorted(piece), pointing=True)

    require(len(graph.components) > 1, "only one component")
    say = "Follow the edges to sort the nodes into components."
    pieces = see.look(say, graph.components, lambda piece: map(graph.node_id, piece), "trace", name)
    see.tell(map, lambda piece: f"One holds {name(piece)}: {len(piece)} node(s).", pieces)
    largest = pieces.pick("Find the one with the most nodes.", by=len)
    return largest.answer("count", "It has {result} nodes.", len(largest.only()))


def prior(rng: Rng, setting: Setting) -> Graph:
    count = setting["node_count"]
    if setting.level > 3:
        sizes = piece_sizes(rng, count, 0.75, even=True)
    else:
        # The number of pieces comes first: sizes that were drawn first would show in it.
        sizes = rng.partition(count, rng.between(3, count // 3 + 2), 1)
    edges = in_pieces(rng, sizes, count + rng.between(-3, 0))
    return Graph.labelled(rng, setting.knobs, edges, interleaved=True)


def notes(graph: Graph, solution: Solution) -> Notes:
    pieces = sorted(graph.components, key=len, reverse=True)
    return marked_labels(graph, solution, components=list(map(graph.named, pieces)))


TASK = question(
    name="graph_largest_component",
    scene=Graph,
    program=program,
    sampler=Sampler(prior, telling=lambda graph: len(graph.components), passes=12),
    answers=by_level(span(4, 7), span(4, 8), span(5, 10), span(5, 12), span(6, 14)),
    annotation_type="point_set",
    marks="each node of the largest component",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"Two nodes are in the same component if a path of edges joins them. {CROSSINGS}",
    knobs=graph_knobs(by_level((11, 12), span(13, 18), span(15, 19), span(17, 20), (20, 21))),
    notes=notes,
)

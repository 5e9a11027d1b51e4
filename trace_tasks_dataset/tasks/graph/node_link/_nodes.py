"""What solutions say of nodes, edges and searches."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.graph_algorithms import Edge
from trace_tasks_dataset.programs import Things, Trail, at
from trace_tasks_dataset.scenes.node_link import Graph


def look_at(
    see: Trail, graph: Graph, say: str, nodes: Iterable[int], op: str = "look"
) -> Things[int]:
    return see.look(say, nodes, graph.node_id, op, lambda node: called(graph, [node]))


def called(graph: Graph, nodes: Iterable[int], *, pointing: bool = False) -> str:
    """Such as "node A", "nodes A and B" or "no node"."""
    names = [graph.labels[node] + at(graph.node_id(node)) * pointing for node in nodes]
    return f"node{'s' * (len(names) > 1)} {listing(names)}" if names else "no node"


def joined(graph: Graph, edge: Edge) -> str:
    return "-".join(graph.named(edge))


def spreading(
    graph: Graph, steps: Mapping[int, int], least: int = 1, most: int | None = None
) -> Iterator[str]:
    """A sentence for each round of a search. Without `most`, it runs until nothing is new."""
    for count, nodes in groupby(steps, steps.__getitem__):
        if least <= count <= (most or count):
            found = called(graph, sorted(nodes), pointing=True)
            yield f"Taking {count} step(s) reaches {found}."
    if most is None:
        yield "<Nothing leads on to a new node|Nothing new can be reached from there>."

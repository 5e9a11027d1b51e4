"""Weights that give a graph a single minimum spanning tree of a chosen total."""

from collections.abc import Sequence

from ...core.errors import Rejected
from ...core.rng import Rng
from .scene import MAX_WEIGHT, Graph
from .topology import distances, links_of, spanning_forest

_TRIES = 30


def weights_for(rng: Rng, graph: Graph, total: int, excess: int) -> tuple[int, ...]:
    """The tree weighs `total`, which is `excess` more than as many of the lightest edges."""
    count, places = len(graph.nodes), range(len(graph.edges))
    tree = spanning_forest(count, graph.edges, rng.shuffled(places))
    cycles = {place: _tree_path(graph, tree, place) for place in places if place not in tree}
    weights = [0] * len(places)
    for _ in range(_TRIES):
        for place, weight in zip(tree, _shares(rng, total, len(tree)), strict=True):
            weights[place] = weight
        # An edge that outweighs the rest of its cycle is in no minimum spanning tree.
        for place, path in cycles.items():
            least = 1 + max(weights[step] for step in path)
            weights[place] = min(MAX_WEIGHT, least + int(rng.random() ** 2 * 5))
        if total - sum(sorted(weights)[: len(tree)]) == excess:
            return tuple(weights)
    raise Rejected("this tree cannot give the answer")


def _shares(rng: Rng, total: int, parts: int) -> list[int]:
    """Uneven weights that add up to the total, each leaving room for a heavier one."""
    shares = rng.partition(total, parts, 1)
    while max(shares) >= MAX_WEIGHT:
        shares[shares.index(max(shares))] -= 1
        shares[rng.below(parts)] += 1
    return shares


def _tree_path(graph: Graph, tree: Sequence[int], place: int) -> list[int]:
    """The tree's edges between the two ends of another edge."""
    links = links_of(len(graph.nodes), [graph.edges[step] for step in tree])
    start, end = graph.edges[place]
    there, back = distances(links, start), distances(links, end)
    between = {node for node in graph.nodes if there[node] + back[node] == there[end]}
    return [step for step in tree if between.issuperset(graph.edges[step])]

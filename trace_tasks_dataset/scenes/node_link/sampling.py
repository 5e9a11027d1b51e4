"""Random graphs."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...core.errors import require
from ...core.rng import Rng
from .labels import draw_labels
from .scene import Graph
from .topology import Edge, distances, links_of

_BUSY = 4  # edges are not added at a node that has this many


def labelled(
    rng: Rng, knobs: Mapping[str, Any], edges: Iterable[Edge], **options: bool
) -> tuple[Graph, list[int]]:
    """The graph with its nodes in a random order of labels, and each node's new number."""
    count = knobs["node_count"]
    moved = rng.shuffled(range(count))
    pairs = [(moved[start], moved[end]) for start, end in edges]
    directed = options.pop("directed", knobs.get("graph_directionality") == "directed")
    if not directed:
        pairs = [(start, end) if start < end else (end, start) for start, end in pairs]
    labels = draw_labels(rng, knobs["label_format"], count)
    return Graph(labels, tuple(sorted(pairs)), directed, (), **options), moved


def oriented(rng: Rng, edges: Iterable[Edge]) -> list[Edge]:
    """Each edge pointing either way."""
    return [(start, end) if rng.chance(0.5) else (end, start) for start, end in edges]


def random_tree(rng: Rng, nodes: Sequence[int]) -> list[Edge]:
    """A tree over the nodes, more long than bushy."""
    order, edges = rng.shuffled(nodes), []
    openings = order[:1] * 3
    for node in order[1:]:
        parent = openings.pop(max(rng.below(len(openings)), rng.below(len(openings))))
        edges.append((parent, node))
        openings += [node] * 3
    return edges


def with_cycles(rng: Rng, count: int, edges: Sequence[Edge], total: int) -> list[Edge]:
    """Edges are added, each closing a short cycle, up to the total. No components are joined."""
    links, grown = links_of(count, edges), list(edges)
    for _ in range(4 * count):
        if len(grown) >= total:
            break
        start = rng.below(count)
        steps = distances(links, start) if len(links[start]) < _BUSY else {}
        ends = [end for end, step in steps.items() if 1 < step < 5 and len(links[end]) < _BUSY]
        if ends:
            end = rng.choice(ends)
            links[start].append(end)
            links[end].append(start)
            grown.append((start, end))
    require(len(grown) >= total, "no room for enough edges")
    return grown


def random_connected(rng: Rng, count: int, edge_count: int) -> list[Edge]:
    return with_cycles(rng, count, random_tree(rng, range(count)), edge_count)


def random_forest(rng: Rng, sizes: Sequence[int]) -> tuple[list[Edge], list[range]]:
    """A tree of each size, and the nodes of each."""
    groups = [range(sum(sizes[:place]), sum(sizes[: place + 1])) for place in range(len(sizes))]
    return [edge for group in groups for edge in random_tree(rng, group)], groups


def random_sizes(rng: Rng, total: int, most: int) -> list[int]:
    """Sizes of at most `most` that add up to the total. Large ones are likelier."""
    sizes: list[int] = []
    while left := total - sum(sizes):
        options = range(1, min(left, most) + 1)
        weights = [size**2 / (8 if left - size == 1 else 1) for size in options]
        sizes.append(rng.weighted(options, weights))
    return sizes

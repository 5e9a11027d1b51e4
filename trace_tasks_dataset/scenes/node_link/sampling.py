"""Random graphs."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...core.errors import require
from ...core.rng import Rng
from .labels import draw_labels
from .scene import Graph
from .topology import Edge, distances, links_of, weak_points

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


def capped_tree(rng: Rng, nodes: Sequence[int], most: int, *, hub: bool = False) -> list[Edge]:
    """A tree with at most `most` edges at a node. With `hub`, the first node has that many."""
    spokes = nodes[1 : 1 + (most if hub else 1)]
    edges = [(nodes[0], node) for node in spokes]
    openings = [*spokes, *nodes[: not hub]] * (most - 1)
    for node in nodes[1 + len(spokes) :]:
        edges.append((openings.pop(rng.below(len(openings))), node))
        openings += [node] * (most - 1)
    return edges


def with_capped_cycles(
    rng: Rng, edges: Sequence[Edge], total: int, caps: Sequence[int], weights: Sequence[float]
) -> list[Edge]:
    """Like `with_cycles`, given each node's greatest degree and its odds of closing a cycle."""
    links, grown = links_of(len(caps), edges), list(edges)
    while len(grown) < total:
        free = [node for node, cap in enumerate(caps) if len(links[node]) < cap]
        pairs = [
            (start, end)
            for start in free
            for end, step in distances(links, start).items()
            if start < end and step > 1 and end in free
        ]
        require(pairs, "no room for enough edges")
        start, end = rng.weighted(pairs, [weights[start] for start, _ in pairs])
        links[start].append(end)
        links[end].append(start)
        grown.append((start, end))
    return grown


def with_rival(rng: Rng, count: int, edges: Sequence[Edge], shared: int, degree: int) -> list[Edge]:
    """The last node is brought up to this degree, sharing so many neighbours with node 0.

    Nodes 0 and 1 get no new edge.
    """
    links, rival = links_of(count, edges), count - 1
    near = [node for node in links[0] if 1 < node < rival]
    far = [node for node in range(2, rival) if node not in near]
    wanted = degree - len(links[rival])
    shared = min(max(shared, wanted - len(far)), wanted)
    require(shared <= len(near), "no room for a busy node")
    # Nodes that have no edge yet come first, as they close no cycle.
    far = sorted(rng.shuffled(far), key=lambda node: len(links[node]))
    return [*edges, *((node, rival) for node in rng.sample(near, shared) + far[: wanted - shared])]


def filled(rng: Rng, nodes: range, edges: Sequence[Edge], total: int) -> list[Edge]:
    """Each lone one of the nodes is joined to another, and edges among them make up the total."""
    grown = list(edges)
    joined = [node for node in nodes if any(node in edge for edge in edges)]
    for node in nodes:
        if node not in joined:
            other = rng.choice(joined)
            grown.append((min(node, other), max(node, other)))
            joined.append(node)
    require(len(grown) <= total, "too many edges")
    while len(grown) < total:
        start, end = sorted(rng.sample(nodes, 2))
        require((start, end) not in grown, "edge drawn twice")
        grown.append((start, end))
    return grown


def likeliest_size(graph: Graph, *, adding: bool) -> int:
    """The two smallest components joined, or the larger side of the most even cut of one edge."""
    if adding:
        return sum(len(piece) for piece in graph.components()[-2:])
    cuts = [[0, 0]]
    links = [list(near) for near in graph.neighbors]
    for start, end in weak_points(links)[1]:
        whole = len(distances(links, start))
        links[start].remove(end)
        side = len(distances(links, start))
        links[start].append(end)
        cuts.append(sorted((side, whole - side)))
    return max(cuts)[1]

"""Random graphs, as edges among the nodes 0..n-1. All are sparse enough to be drawn legibly."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, combinations, pairwise
from typing import TypeVar

from ..core.errors import Rejected, require
from ..core.rng import Rng
from .graph import MAX_DEGREE, Network
from .graph_algorithms import Edge, links_of

Net = TypeVar("Net", bound=Network)

_BUSY = 4
"""A web grows nothing more from a node with so many edges."""
_TASTES = (1, 3, 9, 27)
"""How much a graph likes one degree or hub. Uneven, so that graphs differ from each other."""
_LONE = (0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 4)
"""Nodes with no edge, among ten."""
_MOST_OFFERS = 28
"""Pairs that are all weighed for a core's next edge. Of more, only two are."""
_CLOSE_CALL = 2


def web(
    rng: Rng, count: int, cycles: int, reach: int = 3, loose: float = 0.67, braid: float = 0
) -> list[Edge]:
    """A graph in one piece with so many cycles, grown by single edges and by detours.

    A detour runs one way, and ends up to `reach` edges from where it began. Each graph has its own
    share of single edges, up to `loose`, and its own liking for growing on from its newest node.
    `braid` is the share of detours that run beside a route one edge longer or shorter.
    """
    singles = rng.below(min(count - 2, int(count * loose))) if cycles else count - 2
    inner = count - 2 - singles
    detours = min(inner, cycles - (cycles > 1 and rng.chance(0.3)))
    sizes = rng.partition(inner, detours, 1) if detours else []
    onward = rng.uniform(0.3, 1)
    edges, links = [(0, 1)], [[1], [0]]
    # None is a single edge. A detour with no node of its own needs room, so those come last.
    for size in [*rng.shuffled([None] * singles + sizes), *[0] * (cycles - detours)]:
        if size and rng.random() < braid:
            path = _beside(rng, edges, len(links), size)
        else:
            path = _growth(rng, links, size, onward, reach)
        links += [[] for _ in range(1 if size is None else size)]
        for start, end in pairwise(path):
            links[start].append(end)
            links[end].append(start)
            edges.append((start, end))
    return edges


def _growth(
    rng: Rng, links: list[list[int]], size: int | None, onward: float, reach: int
) -> list[int]:
    """The nodes along a new edge, or along a detour through `size` new nodes."""
    new = len(links)
    for _ in range(8):
        start = new - 1 if size != 0 and rng.random() < onward else rng.below(new)
        if len(links[start]) >= _BUSY:
            continue
        if size is None:
            return [start, new]
        before = end = start
        for _ in range(rng.between(max(0, 2 - size), reach)):
            before, end = end, rng.choice([n for n in links[end] if n != before] or [end])
        is_simple = size > 1 or (end != start and (size or end not in links[start]))
        if is_simple and len(links[end]) < _BUSY:
            path = [start, *range(new, new + size), end]
            return path if rng.chance(0.5) else path[::-1]
    raise Rejected("no room for another cycle")


def _beside(rng: Rng, edges: Sequence[Edge], new: int, size: int) -> list[int]:
    """A detour through `size` new nodes, which runs the same way as the route that it leaves."""
    onward = links_of(new, edges, one_way=True)
    route = list(rng.choice(edges))
    for _ in range(size + rng.choice((-1, 1))):
        route += [node for node in rng.shuffled(onward[route[-1]]) if node not in route][:1]
    return [route[0], *range(new, new + size), route[-1]]


def turned(rng: Rng, edges: Iterable[Edge], share: float = 0.5) -> list[Edge]:
    """About this share of the edges point the other way."""
    return [(end, start) if rng.random() < share else (start, end) for start, end in edges]


def piece_sizes(rng: Rng, count: int, share: float, *, even: bool) -> list[int]:
    """One is the largest, and not over this share of the nodes. `even` ones are close in size."""
    most = rng.between(max(4, count // 5 + 1), int(count * share))
    sizes, draws = [most], 6 if even else rng.between(1, 4)
    while left := count - sum(sizes):
        limit = min(left, most - 1)
        sizes.append(max(rng.between(1, limit) for _ in range(draws)))
    return sizes


def in_pieces(rng: Rng, sizes: Sequence[int], edge_count: int) -> list[Edge]:
    """A web of each size, with about so many edges in all."""
    # Any piece that has room is as likely as another to get a cycle, so cycles mark none.
    room = [place for place, size in enumerate(sizes) for _ in range(min(2, size - 2))]
    cycles = max(0, edge_count - sum(sizes) + len(sizes))
    cyclic = rng.sample(room, cycles if cycles < len(room) else rng.between(0, len(room)))
    return [
        (last - start - 1, last - end - 1)
        for place, (size, last) in enumerate(zip(sizes, accumulate(sizes), strict=True))
        if size > 1
        for start, end in web(rng, size, cyclic.count(place))
    ]


def fringed(rng: Rng, count: int) -> list[Edge]:
    """Leaves spread unevenly over a core, some lone nodes, and now and then a lone edge.

    The core's own edges favour its quieter nodes, so a degree says little of a node's leaves.
    """
    lone = round(rng.choice(_LONE) * rng.uniform(1, max(1, count / 10)))
    if count - lone < 5:
        lone = rng.below(count - 2) * rng.chance(0.5)
    joined, edges = count - lone, list[Edge]()
    if joined > 5 and rng.chance(0.1):
        joined -= 2
        edges.append((joined, joined + 1))
    core = round(joined * rng.uniform(0.45, 0.78))
    degrees, tastes = [0] * core, [rng.choice(_TASTES[:3]) for _ in range(core)]
    for leaf in range(core, joined):
        host = rng.weighted(range(core), tastes)
        degrees[host] += 1
        tastes[host] *= degrees[host] < MAX_DEGREE
        edges.append((host, leaf))
    # A small core has few edges to even its degrees with, so it leaves less to chance.
    pairs, whim, draw = list(combinations(range(core), 2)), max(1, 3 * (core - 3)), rng.random
    for _ in range(min(len(pairs), core + rng.between(-1, 3))):
        offers = pairs if len(pairs) <= _MOST_OFFERS else rng.sample(pairs, 2)
        _, start, end = min([(degrees[a] + degrees[b] + whim * draw(), a, b) for a, b in offers])
        pairs.remove((start, end))
        degrees[start] += 1
        degrees[end] += 1
        edges.append((start, end))
    require(max(degrees) <= MAX_DEGREE, "too many edges at a node")
    return turned(rng, edges)


def around_hubs(rng: Rng, count: int, hubs: int, doubles: int) -> list[Edge]:
    """So many other nodes join two hubs, often the same two as the last. The rest hang on.

    One or two further edges fall anywhere.
    """
    edges: list[Edge] = [(0, 1)] * rng.chance(0.4)
    habit, pair = rng.uniform(0.3, 0.8), list[int]()
    degrees = list(map(len, links_of(count, edges)))
    for node in range(hubs, count):
        free = [hub for hub in range(hubs) if degrees[hub] < MAX_DEGREE - 1]
        quiet = sorted(free, key=lambda hub: degrees[hub] + 4 * rng.random())
        if node >= hubs + doubles:
            pair = quiet[:1] if quiet and rng.chance(0.7) else [rng.between(hubs, node - 1)]
        elif not (pair and rng.chance(habit) and set(pair) <= set(free)):
            pair = quiet[:2]
        for other in pair:
            degrees[other] += 1
            edges.append((other, node))
    for _ in range(rng.between(1, 2)):
        start, end = sorted(rng.sample(range(count), 2))
        if (start, end) not in edges and max(degrees[start], degrees[end]) < MAX_DEGREE - 1:
            edges.append((start, end))
    return edges


def by_degrees(rng: Rng, count: int, edge_count: int, *, directed: bool) -> list[Edge]:
    """A graph with its own taste in degrees: in each direction, if it is directed."""
    if directed:
        outs, ins = (_shared_out(rng, edge_count) for _ in range(2))
        require(max(len(outs), len(ins)) <= count, "too few nodes for these degrees")
        # Nodes with many arrows out tend to have few in, which keeps them legible.
        outs, ins = (sorted(side, key=lambda n: n + 3 * rng.random()) for side in (outs, ins))
        tails = [node for node, n in enumerate(reversed(outs)) for _ in range(n)]
        heads = [count - 1 - node for node, n in enumerate(reversed(ins)) for _ in range(n)]
        edges = _paired(rng, tails, heads)
    else:
        ends = rng.shuffled(_edge_ends(rng, count, edge_count))
        edges = _paired(rng, ends[::2], ends[1::2])
    require(max(map(len, links_of(count, edges))) < MAX_DEGREE, "too many edges at a node")
    return edges


def _shared_out(rng: Rng, total: int) -> list[int]:
    tastes = [rng.choice(_TASTES), rng.choice(_TASTES), rng.choice(_TASTES), 1]
    parts: list[int] = []
    while total:
        parts.append(min(total, rng.weighted((1, 2, 3, 4), tastes)))
        total -= parts[-1]
    return parts


def _edge_ends(rng: Rng, count: int, edge_count: int) -> list[int]:
    """Each node, as often as its degree. Low and high degrees take turns to keep the total near."""
    two, three, four = (rng.choice(_TASTES) for _ in range(3))
    ends: list[int] = []
    for node in range(count):
        if len(ends) * count > 2 * edge_count * node:
            ends += [node] * rng.weighted((1, 2), (14, two))
        else:
            ends += [node] * rng.weighted((2, 3, 4, 5), (two / 3, 2 * three, four, 1))
    return ends + [rng.below(count)] * (len(ends) % 2)


def _paired(rng: Rng, tails: Sequence[int], heads: Sequence[int]) -> list[Edge]:
    """Each tail with a head at random, never making a loop or joining two nodes twice."""
    free, edges = rng.shuffled(heads), list[Edge]()
    for tail in tails:
        for head in free:
            if head != tail and (tail, head) not in edges and (head, tail) not in edges:
                free.remove(head)
                edges.append((tail, head))
                break
    return edges


def weighed(rng: Rng, graph: Net, total: int, gap: int) -> Net:
    """Weights with one lightest spanning tree, which weighs `total`.

    Every other edge outweighs the rest of its cycle by 1 to `gap`. The first to close a cycle does
    so by little, or the lightest edges would be the tree.
    """
    parts = len(graph.labels) - 1
    marks = list(accumulate((rng.random() for _ in range(parts)), initial=0.0))
    cuts = [round(mark / marks[-1] * (total - parts)) for mark in marks]
    unused = sorted((1 + high - low for low, high in pairwise(cuts)), reverse=True)
    group, weights, left = list(graph.nodes), {}, rng.shuffled(graph.edges)
    margin = min(gap, _CLOSE_CALL)
    while left:
        start, end = edge = left.pop()
        weights[edge] = weight = unused.pop()
        kept, merged = group[start], group[end]
        group = [kept if member == merged else member for member in group]
        for closing in [(a, b) for a, b in left if group[a] == group[b]]:
            weights[closing] = weight + rng.between(1, margin)
            margin = gap
            left.remove(closing)
    return replace(graph, weights=tuple(weights[edge] for edge in graph.edges))

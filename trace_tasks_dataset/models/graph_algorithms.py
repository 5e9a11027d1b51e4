"""Graph algorithms. Nodes are the numbers 0..n-1."""

from collections.abc import Iterable, Sequence

Edge = tuple[int, int]
Links = Sequence[Sequence[int]]
"""For each node, the nodes that are one step away."""

_PRIME = 2**30 - 35


def links_of(count: int, edges: Iterable[Edge], *, one_way: bool = False) -> list[list[int]]:
    links: list[list[int]] = [[] for _ in range(count)]
    for start, end in edges:
        links[start].append(end)
        if not one_way:
            links[end].append(start)
    return links


def distances(links: Links, start: int) -> dict[int, int]:
    """The fewest steps to each node that can be reached, nearest first, `start` included."""
    steps, queue = {start: 0}, [start]
    for node in queue:
        for other in links[node]:
            if other not in steps:
                steps[other] = steps[node] + 1
                queue.append(other)
    return steps


def nearer(links_in: Links, steps: dict[int, int], node: int) -> list[int]:
    """The nodes just before this one on its shortest routes, given the `distances` of a search."""
    return [other for other in links_in[node] if steps.get(other) == steps[node] - 1]


def components(links: Links) -> list[list[int]]:
    """In the order of their first nodes, each in node order."""
    found: list[list[int]] = []
    seen: set[int] = set()
    for node in range(len(links)):
        if node not in seen:
            found.append(sorted(distances(links, node)))
            seen.update(found[-1])
    return found


def weak_points(links: Links) -> tuple[list[int], list[Edge]]:
    """The cut vertices and the bridges, in order, by Tarjan's low points."""
    depth = [0] * len(links)
    cuts: set[int] = set()
    bridges: list[Edge] = []

    def lowest_reached(node: int, parent: int, level: int) -> int:
        depth[node] = low = level
        branches = 0
        for other in links[node]:
            if not depth[other]:
                below = lowest_reached(other, node, level + 1)
                branches += 1
                if below > level:
                    bridges.append((min(node, other), max(node, other)))
                if below >= level and (level > 1 or branches > 1):
                    cuts.add(node)
                if below < low:
                    low = below
            elif other != parent and depth[other] < low:
                low = depth[other]
        return low

    for root in range(len(links)):
        if not depth[root]:
            lowest_reached(root, -1, 1)
    return sorted(cuts), sorted(bridges)


def spanning_forest(count: int, edges: Sequence[Edge], order: Iterable[int]) -> list[int]:
    """The places of the edges that close no cycle when they are taken in this order."""
    group = list(range(count))
    taken = []
    for place in order:
        first, second = group[edges[place][0]], group[edges[place][1]]
        if first != second:
            group = [first if member == second else member for member in group]
            taken.append(place)
    return taken


def refined_colours(count: int, edges: Sequence[Edge], weights: Sequence[int]) -> tuple[int, ...]:
    """Each node's surroundings as a number, in order. Isomorphic graphs agree, and few others."""
    colours = [1] * count
    weighted = list(zip(edges, weights or [1] * len(edges), strict=True))
    for _ in range(4):
        mixed = [3 * colour for colour in colours]
        for (start, end), weight in weighted:
            mixed[start] += (colours[end] + weight) * weight
            mixed[end] += (colours[start] + weight) * weight
        colours = [colour * colour * (colour + 40503) % _PRIME for colour in mixed]
    return tuple(sorted(colours))

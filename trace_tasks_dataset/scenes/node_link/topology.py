"""Graph algorithms. Nodes are the numbers 0..n-1."""

from collections.abc import Iterable, Sequence

Edge = tuple[int, int]
Links = Sequence[Sequence[int]]
"""For each node, the nodes that are one step away."""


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


def route_counts(links: Links, steps: dict[int, int]) -> dict[int, int]:
    """How many shortest routes lead to each node, given the `distances` from their start."""
    counts = {node: int(step == 0) for node, step in steps.items()}
    for node, step in steps.items():
        for other in links[node]:
            if steps[other] == step + 1:
                counts[other] += counts[node]
    return counts


def components(links: Links) -> list[list[int]]:
    """Largest first, each in node order."""
    found: list[list[int]] = []
    seen: set[int] = set()
    for node in range(len(links)):
        if node not in seen:
            found.append(sorted(distances(links, node)))
            seen.update(found[-1])
    return sorted(found, key=len, reverse=True)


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

"""What the places of the nodes say without their edges. The tasks' shortcuts use these."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations

from ...core.types import Pixel
from ...draw.geometry import bounds, box_center
from .scene import Graph
from .topology import components, links_of, spanning_forest


def places(graph: Graph, centers: Mapping[str, Pixel]) -> list[Pixel]:
    return [centers[graph.node_id(node)] for node in graph.nodes]


def edge_lengths(graph: Graph, points: Sequence[Pixel]) -> list[float]:
    return [math.dist(points[start], points[end]) for start, end in graph.edges]


def clusters(points: Sequence[Pixel], count: int) -> list[list[int]]:
    """The nodes, parted into so many groups at the widest gaps. Largest first."""
    pairs = list(combinations(range(len(points)), 2))
    pairs.sort(key=lambda pair: math.dist(points[pair[0]], points[pair[1]]))
    kept = spanning_forest(len(points), pairs, range(len(pairs)))[: len(points) - count]
    return components(links_of(len(points), [pairs[place] for place in kept]))


def on_the_same_side(points: Sequence[Pixel], node: int) -> int:
    """How many nodes share this one's half of the drawing, left or right, itself included."""
    middle = box_center(bounds(points))[0]
    return sum((x < middle) == (points[node][0] < middle) for x, _ in points)

"""A simple graph of labelled nodes: undirected, directed or weighted."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Any, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .graph_algorithms import Edge, Links, components, distances, links_of, refined_colours

MAX_DEGREE = 6
"""More edges than this seldom leave a node at clear angles."""
_TINY = 5
"""Up to so many nodes, there are too few shapes to share among the splits."""
_MOST_ADDED = 45
"""New edges that are offered as twins. More would mostly repeat the same answers."""


@dataclass(frozen=True)
class Network(Model):
    labels: tuple[str, ...]
    """In order: a node is the rank of its label."""
    edges: tuple[Edge, ...]
    """In order. An undirected edge has its lower node first."""
    directed: bool = False
    weights: tuple[int, ...] = ()
    few_shapes: bool = False
    """Whether graphs of its size and kind have too few shapes for each split to have twins."""

    @property
    def nodes(self) -> range:
        return range(len(self.labels))

    @cached_property
    def neighbors(self) -> Links:
        """Whichever way the edges point."""
        return links_of(len(self.labels), self.edges)

    @cached_property
    def successors(self) -> Links:
        return links_of(len(self.labels), self.edges, one_way=self.directed)

    @cached_property
    def predecessors(self) -> Links:
        backwards = [(end, start) for start, end in self.edges]
        return links_of(len(self.labels), backwards, one_way=self.directed)

    @cached_property
    def degrees(self) -> list[int]:
        return list(map(len, self.neighbors))

    @cached_property
    def components(self) -> list[list[int]]:
        return components(self.neighbors)

    @cached_property
    def without_arrows(self) -> Self:
        return replace(self, directed=False).with_edges(self.edges)

    @cached_property
    def _searches(self) -> dict[tuple[int, bool], dict[int, int]]:
        return {}

    def steps(self, node: int, *, backwards: bool = False) -> dict[int, int]:
        """The fewest edges from this node to each that it reaches, nearest first."""
        key = node, backwards and self.directed
        if key not in self._searches:
            self._searches[key] = distances(self.predecessors if key[1] else self.successors, node)
        return self._searches[key]

    def node(self, label: str) -> int:
        return self.labels.index(label)

    def named(self, nodes: Iterable[int]) -> list[str]:
        return [self.labels[node] for node in nodes]

    def node_id(self, node: int) -> str:
        return f"node_{self.labels[node]}"

    def edge_id(self, edge: Edge) -> str:
        return "_".join(["edge", *self.named(edge)])

    def with_edges(self, edges: Iterable[Edge]) -> Self:
        """The same nodes with other edges. For unweighted graphs."""
        if not self.directed:
            edges = [(start, end) if start < end else (end, start) for start, end in edges]
        return replace(self, edges=tuple(sorted(edges)))

    def canonical(self) -> object:
        """The shape with its weights, whatever the labels and arrows."""
        return refined_colours(len(self.labels), self.edges, self.weights)

    def content(self) -> object:
        """Where shapes are too few, as among stars, the order of the labels counts too."""
        is_tiny = self.few_shapes or len(self.labels) <= _TINY
        if self.weights or not (is_tiny or len(self.edges) <= max(self.degrees) + 1):
            return self.canonical()
        return len(self.labels), self.without_arrows.edges

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One weight changed; or one edge removed, reversed or added."""
        if self.weights:
            yield from self._weight_edits(rng)
            return
        absent = [(a, b) for a, b in combinations(self.nodes, 2) if b not in self.neighbors[a]]
        added = rng.sample(absent, min(len(absent), _MOST_ADDED))
        for start, end in rng.shuffled([*self.edges, *added]):
            yield from self.edits_between(rng, start, end)

    def edits_between(self, rng: Rng, start: int, end: int) -> Iterator[Edit[Self]]:
        """The edits of the edge between two nodes. For unweighted graphs."""
        if end in self.neighbors[start]:
            edge = (start, end) if (start, end) in self.edges else (end, start)
            others, details = set(self.edges) - {edge}, {"edge": self.named(edge)}
            if self.directed:
                yield Edit(self.with_edges([*others, (edge[1], edge[0])]), "reverse_edge", details)
            yield Edit(self.with_edges(others), "remove_edge", details)
        elif max(self.degrees[start], self.degrees[end]) < MAX_DEGREE - 1:
            low, high = sorted((start, end))
            edge = (high, low) if self.directed and rng.chance(0.5) else (low, high)
            added = self.with_edges([*self.edges, edge])
            yield Edit(added, "add_edge", {"edge": self.named(edge)}, fuller=True)

    def _weight_edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        changes = [(place, step) for place in range(len(self.edges)) for step in (-2, -1, 1, 2)]
        for place, step in rng.shuffled(changes):
            old = self.weights[place]
            if old + step > 0:
                weights = (*self.weights[:place], old + step, *self.weights[place + 1 :])
                details = {"edge": self.named(self.edges[place]), "from": old, "to": old + step}
                yield Edit(replace(self, weights=weights), "change_weight", details)

    def tallies(self) -> Mapping[str, float]:
        return {
            "nodes": len(self.labels),
            "edges": len(self.edges),
            "leaves": self.degrees.count(1),
            "isolated": self.degrees.count(0),
            "greatest degree": max(self.degrees),
            "directed": self.directed,
            "sources": self.predecessors.count([]),
            "sinks": self.successors.count([]),
            "all weights": sum(self.weights),
            "greatest weight": max(self.weights, default=0),
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        if operand not in self.labels:
            return {}
        node = self.node(operand)
        return {
            "degree": self.degrees[node],
            "out-degree": len(self.successors[node]),
            "busier nodes": sum(degree > self.degrees[node] for degree in self.degrees),
        }

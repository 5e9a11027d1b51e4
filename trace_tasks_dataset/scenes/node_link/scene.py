"""The node-link scene."""

from bisect import insort
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import ClassVar, Self

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Fields
from ...draw.themes import ACCENTS, LIGHT_THEMES
from ..base import Drawing, Edit, Scene, Style
from .drawing import draw_graph
from .glyphs import GLYPHS
from .labels import quoted
from .layout import TRANSFORMS, Layout, arrange
from .slots import LAYOUTS
from .topology import Edge, Links, components, links_of

MAX_WEIGHT = 12


@dataclass(frozen=True)
class Graph(Scene[Layout]):
    """A simple graph of labelled nodes: undirected, directed or weighted.

    There are no loops, and no two nodes are joined twice, not even in opposite directions. No edge
    comes near a node that it does not connect. Edges leave a node and cross each other at clear
    angles, crossings are few and far from arrowheads and from each other, and a weight stands on
    the middle of its own edge, clear of all others. The layout is found from the edges alone.
    """

    domain = "graph"
    scene_id = "node_link"
    themes = LIGHT_THEMES
    style_knobs: ClassVar[Knobs] = {
        "layout": LAYOUTS,
        "layout_transform": tuple(TRANSFORMS),
        "edge_routing": ("straight", "curved"),
        "node_glyph": GLYPHS,
        "node_color": ACCENTS,
        "node_fill": ("tinted", "solid"),
    }

    labels: tuple[str, ...]
    """In order: a node is the rank of its label."""
    edges: tuple[Edge, ...]
    """In order. An undirected edge has its lower node first."""
    directed: bool = False
    weights: tuple[int, ...] = ()
    interleaved: bool = False
    """Whether the layout must mix the largest component in among the others."""
    edge_entities: bool = False
    """Whether annotations can point at edges."""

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
        return [len(near) for near in self.neighbors]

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

    def content(self) -> object:
        return len(self.labels), self.directed, self.edges, self.weights

    def arrange(self, rng: Rng, style: Style) -> Layout:
        weighted = bool(self.weights)
        return arrange(self.neighbors, rng, style, weighted=weighted, interleaved=self.interleaved)

    def draw(self, layout: Layout, style: Style) -> Drawing:
        return draw_graph(self, layout, style)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One weight changed; or one edge removed, reversed or added."""
        if self.weights:
            yield from self._weight_edits(rng)
            return
        changes = [("remove_edge", edge) for edge in self.edges]
        changes += [("reverse_edge", edge) for edge in self.edges if self.directed]
        # A new edge is likeliest to have a clear course between nodes with a common neighbour.
        near: list[tuple[str, Edge]] = []
        far: list[tuple[str, Edge]] = []
        around = [set(nodes) for nodes in self.neighbors]
        for start, end in combinations(self.nodes, 2):
            if end not in around[start]:
                edge = (end, start) if self.directed and rng.chance(0.5) else (start, end)
                (far if around[start].isdisjoint(around[end]) else near).append(("add_edge", edge))
        for kind, edge in rng.shuffled(changes + near) + rng.shuffled(far):
            edges = list(self.edges)
            if kind != "add_edge":
                edges.remove(edge)
            if kind != "remove_edge":
                insort(edges, edge if kind == "add_edge" else (edge[1], edge[0]))
            yield Edit(replace(self, edges=tuple(edges)), kind, {"edge": self.named(edge)})

    def _weight_edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        changes = [(place, step) for place in range(len(self.edges)) for step in (-2, -1, 1, 2)]
        for place, step in rng.shuffled(changes):
            old = self.weights[place]
            if 1 <= old + step <= MAX_WEIGHT:
                weights = (*self.weights[:place], old + step, *self.weights[place + 1 :])
                details: Fields = {"edge": self.named(self.edges[place]), "from": old}
                changed = replace(self, weights=weights)
                yield Edit(changed, "change_weight", {**details, "to": old + step})

    def describe(self) -> str:
        names = [quoted(label) for label in self.labels]
        kind, link = ("A directed", "->") if self.directed else ("An undirected", "--")
        edges = [f"{names[start]} {link} {names[end]}" for start, end in self.edges]
        if self.weights:
            edges = [f"{e} (weight {w})" for e, w in zip(edges, self.weights, strict=True)]
        return f"{kind} graph.\nNodes: {', '.join(names)}.\nEdges: {', '.join(edges) or 'none'}."

    def tallies(self) -> Mapping[str, float]:
        return {
            "nodes": len(self.labels),
            "edges": len(self.edges),
            "leaves": self.degrees.count(1),
            "isolated": self.degrees.count(0),
            "greatest degree": max(self.degrees),
            "directed": self.directed,
        }

    def components(self) -> list[list[int]]:
        return components(self.neighbors)

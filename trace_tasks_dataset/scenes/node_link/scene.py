"""The node-link scene."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...draw.themes import ACCENTS, LIGHT_THEMES
from ...models.graph import Network
from ...models.graph_algorithms import Edge
from ..base import Drawing, Scene, Style
from .drawing import draw_graph
from .glyphs import GLYPHS
from .labels import draw_labels, quoted
from .layout import TRANSFORMS, Layout, arrange
from .slots import LAYOUTS


@dataclass(frozen=True)
class Graph(Network, Scene[Layout]):
    """A simple graph of labelled nodes: undirected, directed or weighted.

    There are no loops, and no two nodes are joined twice, not even in opposite directions. No edge
    comes near a node that it does not connect. Edges leave a node and cross each other at clear
    angles, crossings are few and far from arrowheads and from each other, and a weight stands on
    the middle of its own edge, clear of all others. The layout is found from the edges alone.
    At levels 4 and 5 it lets edges cross where they need not.
    """

    domain = "graph"
    scene_id = "node_link"
    version = "2"
    themes = LIGHT_THEMES
    topics = (
        "Networks",
        "Nodes and edges",
        "A small graph",
        "Connections",
        "Graph basics",
        "Links",
    )
    remarks = (
        "Graphs model roads, friendships and networks alike.",
        "The same graph can be drawn in many ways.",
        "Where a node is drawn carries no meaning.",
        "Nodes stand for things, and edges for relations.",
        "Small examples show ideas that scale to large networks.",
    )
    takes_texture = True
    plain_knobs: ClassVar[Knobs] = {
        "edge_routing": ("straight",),
        "node_glyph": ("circle",),
        "node_color": ("blue",),
        "node_fill": ("tinted",),
    }
    style_knobs: ClassVar[Knobs] = {
        "layout": LAYOUTS,
        "layout_transform": tuple(TRANSFORMS),
        "edge_routing": ("straight", "curved"),
        "node_glyph": GLYPHS,
        "node_color": ACCENTS,
        "node_fill": ("tinted", "solid", "hollow"),
    }

    interleaved: bool = False
    """Whether the layout must mix the largest component in among the others."""
    edge_entities: bool = False
    """Whether annotations can point at edges."""

    def arrange(self, rng: Rng, style: Style) -> Layout:
        group = max(self.components, key=len) if self.interleaved else []
        return arrange(self.neighbors, rng, style, group, weighted=bool(self.weights))

    def draw(self, layout: Layout, style: Style) -> Drawing:
        return draw_graph(self, layout, style, edge_entities=self.edge_entities)

    def describe(self) -> str:
        names = [quoted(label) for label in self.labels]
        kind, link = ("A directed", "->") if self.directed else ("An undirected", "--")
        edges = [f"{names[start]} {link} {names[end]}" for start, end in self.edges]
        if self.weights:
            edges = [f"{e} (weight {w})" for e, w in zip(edges, self.weights, strict=True)]
        return f"{kind} graph.\nNodes: {', '.join(names)}.\nEdges: {', '.join(edges) or 'none'}."

    @classmethod
    def labelled(
        cls, rng: Rng, knobs: Mapping[str, Any], edges: Iterable[Edge], **options: bool
    ) -> Self:
        """The graph of these edges, with its labels dealt at random."""
        count = knobs["node_count"]
        moved = rng.shuffled(range(count))
        pairs = [(moved[start], moved[end]) for start, end in edges]
        directed = options.pop("directed", knobs.get("graph_directionality") == "directed")
        if not directed:
            pairs = [(start, end) if start < end else (end, start) for start, end in pairs]
        labels = draw_labels(rng, knobs["label_format"], count)
        return cls(labels, tuple(sorted(pairs)), directed, (), **options)

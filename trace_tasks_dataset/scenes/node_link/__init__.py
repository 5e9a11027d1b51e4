"""A graph drawn as labelled nodes and the edges between them."""

from .asking import CROSSINGS, EITHER_WAY, graph_knobs, marked_labels, naming
from .scene import Graph

__all__ = ["CROSSINGS", "EITHER_WAY", "Graph", "graph_knobs", "marked_labels", "naming"]

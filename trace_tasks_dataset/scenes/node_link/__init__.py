"""A graph drawn as labelled nodes and the edges between them."""

from .asking import EITHER_WAY, counted, graph_knobs, naming
from .sampling import labelled, oriented, random_connected
from .scene import Graph

__all__ = [
    "EITHER_WAY",
    "Graph",
    "counted",
    "graph_knobs",
    "labelled",
    "naming",
    "oriented",
    "random_connected",
]

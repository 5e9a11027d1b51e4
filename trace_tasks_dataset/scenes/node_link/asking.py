"""What the graph tasks share in their knobs, wording and traces."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...core.knobs import Knobs, by_level
from ...core.types import Notes, Solution
from .labels import LABEL_FORMATS, quoted
from .scene import Graph

CROSSINGS = "Edges meet only at nodes: lines that merely cross are not joined."
EITHER_WAY: Knobs = {"graph_directionality": ("undirected", "directed")}
NODE_COUNTS = by_level((8, 9), (10, 11), (13, 14), (16, 17), (19, 20))


def graph_knobs(node_counts: Mapping[int, Sequence[int]] = NODE_COUNTS) -> Knobs:
    # The label format is the task's knob, not the style's, because questions quote labels.
    return {"node_count": node_counts, "label_format": LABEL_FORMATS}


def naming(**labels: str) -> dict[str, str]:
    """Each label as a prompt writes it."""
    return {role: quoted(label) for role, label in labels.items()}


def marked_labels(graph: Graph, solution: Solution, **execution: Any) -> Notes:
    """Records the labels of the marked nodes, in order, beside any further working."""
    marked = (node for node in graph.nodes if graph.node_id(node) in solution.witnesses)
    return Notes(execution={"matching_labels": graph.named(marked), **execution})

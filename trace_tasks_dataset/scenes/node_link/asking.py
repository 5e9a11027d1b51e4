"""What the graph tasks share in their knobs, questions and solutions."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...core.knobs import Knobs, by_level
from ...core.types import Solution
from .labels import LABEL_FORMATS, quoted
from .scene import Graph

EITHER_WAY: Knobs = {"graph_directionality": ("undirected", "directed")}
NODE_COUNTS = by_level((8, 9), (10, 11), (13, 14), (16, 17), (19, 20))


def graph_knobs(node_counts: Mapping[int, Sequence[int]] = NODE_COUNTS) -> Knobs:
    # The label format is the task's knob, not the style's, because questions quote labels.
    return {"node_count": node_counts, "label_format": LABEL_FORMATS}


def naming(graph: Graph, **nodes: int) -> tuple[dict[str, str], dict[str, Any]]:
    """For `start=3`: the word `start` for phrasings, and the operand `start_label`."""
    words = {role: quoted(graph.labels[node]) for role, node in nodes.items()}
    return words, {f"{role}_label": graph.labels[node] for role, node in nodes.items()}


def counted(graph: Graph, nodes: Iterable[int], **steps: Any) -> Solution:
    """The solution that counts and marks these nodes."""
    found = sorted(nodes)
    witnesses = [graph.node_id(node) for node in found]
    return Solution(len(found), witnesses, {"matching_labels": graph.named(found), **steps})

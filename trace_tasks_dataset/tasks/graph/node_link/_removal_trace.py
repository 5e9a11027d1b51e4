"""The trace's record of a graph before and after one node is removed."""

from collections.abc import Sequence

from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.models.graph import Network
from trace_tasks_dataset.models.graph_algorithms import Edge

_DEGREES = {"degree": "adjacency", "in_degree": "predecessors", "out_degree": "successors"}


def removal_notes(graph: Network, solution: Solution, removed_node_label: str) -> Notes:
    """The removed node has no degree afterwards."""
    kept = [edge for edge in graph.edges if graph.node(removed_node_label) not in edge]
    tables = _tables("pre_removal", graph, graph.edges, None)
    tables |= _tables("post_removal", graph, kept, removed_node_label)
    before, after = tables["pre_removal_degree_by_label"], tables["post_removal_degree_by_label"]
    entities = {
        graph.node_id(node): {
            "pre_removal_degree": before[label],
            "post_removal_degree": after.get(label),
            "is_removed_query_node": label not in after,
            "is_post_removal_isolated": after.get(label) == 0,
        }
        for node, label in enumerate(graph.labels)
    }
    labels = [label for label in after if not after[label]]
    execution = {"matching_labels": labels, "removed_node_label": removed_node_label, **tables}
    return Notes(entities, witness={"labels": labels}, execution=execution)


def _tables(stage: str, graph: Network, edges: Sequence[Edge], gone: str | None) -> Fields:
    """In an undirected graph, every neighbour is both a successor and a predecessor."""
    labels = graph.labels
    adjacency: dict[str, list[str]] = {label: [] for label in labels if label != gone}
    successors = predecessors = adjacency
    if graph.directed:
        successors = {label: [] for label in adjacency}
        predecessors = {label: [] for label in adjacency}
    for start, end in edges:
        successors[labels[start]].append(labels[end])
        predecessors[labels[end]].append(labels[start])
    if graph.directed:
        for label in adjacency:
            adjacency[label] = sorted(successors[label] + predecessors[label], key=labels.index)
    lists = {"adjacency": adjacency, "successors": successors, "predecessors": predecessors}
    tables: Fields = {f"{stage}_{name}_by_label": table for name, table in lists.items()}
    for name, source in _DEGREES.items():
        tables[f"{stage}_{name}_by_label"] = {k: len(near) for k, near in lists[source].items()}
    return tables

"""The audit finds, by itself, the leaks of the released sampler of isolated nodes."""

from tests.audit.released import misses_of
from tests.oracles.node_link import read_text
from trace_tasks_dataset.scenes.node_link import Graph


def graph(record):
    scene = read_text(record["scene_text"])
    labels = tuple(node["label"] for node in scene.of_kind("node"))
    edges = [tuple(map(labels.index, edge)) for edge in scene.relations["edges"]]
    return Graph(labels, (), scene.relations["directed"]).with_edges(edges)


def test_the_graph_gave_the_answer_without_the_removed_node():
    misses = misses_of("graph_isolated_after_removal", graph)
    assert misses["operand hidden", "removed_node_label"] > 0.8
    assert misses["operand hidden", "all, by looking the scene up"] > 0.7

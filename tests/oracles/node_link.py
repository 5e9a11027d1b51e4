import re

import networkx as nx

from . import Scene


def read_text(text):
    kind, nodes, edges = text.replace('"', "").splitlines()
    labels = nodes.removeprefix("Nodes: ").removesuffix(".").split(", ")
    entities = [{"kind": "node", "label": label} for label in labels]
    found = re.findall(r"(\w+) -[->] (\w+)(?: \(weight (\d+)\))?", edges)
    for start, end, weight in found:
        fields = {"kind": "weight", "weight": int(weight)} if weight else {"kind": "edge"}
        entities.append({**fields, "ends": [start, end]})
    pairs = [[start, end] for start, end, _ in found]
    return Scene(entities, {"directed": kind.startswith("A directed"), "edges": pairs})


def build(scene):
    """Also checks that the graph is simple, with no pair of opposite edges."""
    graph = nx.DiGraph() if scene.relations["directed"] else nx.Graph()
    labels = [node["label"] for node in scene.of_kind("node")]
    graph.add_nodes_from(labels)
    graph.add_edges_from(scene.relations["edges"])
    assert len(graph) == len(labels) and nx.number_of_selfloops(graph) == 0
    assert graph.to_undirected().number_of_edges() == len(scene.relations["edges"])
    return graph


def marked(scene, labels):
    labels = set(labels)
    return [node for node in scene.of_kind("node") if node["label"] in labels]


def counted(scene, labels):
    nodes = marked(scene, labels)
    return len(nodes), nodes


def graph_isolated_after_removal(scene, params, query_id):
    graph = build(scene)
    graph.remove_node(params["removed_node_label"])
    return counted(scene, nx.isolates(graph))

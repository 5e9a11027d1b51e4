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


def undirected(scene):
    graph = build(scene)
    assert not graph.is_directed()
    return graph


def graph_degree_count(scene, params, query_id):
    graph = build(scene)
    assert graph.is_directed() == (query_id != "degree_count")
    degrees = getattr(graph, query_id.removesuffix("_count"))
    return counted(scene, [node for node, degree in degrees if degree == params["degree"]])


def graph_common_neighbors(scene, params, query_id):
    pair = params["first_label"], params["second_label"]
    assert pair[0] != pair[1]
    return counted(scene, nx.common_neighbors(undirected(scene), *pair))


def graph_shortest_path_length(scene, params, query_id):
    (path,) = nx.all_shortest_paths(build(scene), params["start_label"], params["goal_label"])
    return len(path) - 1, marked(scene, path)


def graph_reachable_count(scene, params, query_id):
    graph = build(scene)
    assert graph.is_directed()
    return counted(scene, nx.descendants(graph, params["start_label"]))


def splits_without(graph, nodes=(), edges=()):
    assert nx.is_connected(graph)
    return not nx.is_connected(nx.restricted_view(graph, nodes, edges))


def graph_cut_vertices(scene, params, query_id):
    graph = undirected(scene)
    return counted(scene, [node for node in graph if splits_without(graph, nodes=[node])])


def graph_bridges(scene, params, query_id):
    graph, edges = undirected(scene), scene.of_kind("edge")
    assert [edge["ends"] for edge in edges] == scene.relations["edges"]
    bridges = [edge for edge in edges if splits_without(graph, edges=[tuple(edge["ends"])])]
    return len(bridges), bridges


def graph_largest_component(scene, params, query_id):
    *_, second, largest = sorted(nx.connected_components(undirected(scene)), key=len)
    assert len(second) < len(largest)
    return counted(scene, largest)


def graph_component_after_edit(scene, params, query_id):
    graph, edge = undirected(scene), (params["first_label"], params["second_label"])
    if query_id == "add_edge_component_size":
        assert edge[0] != edge[1] and set(edge) <= set(graph) and not graph.has_edge(*edge)
        graph.add_edge(*edge)
    else:
        graph.remove_edge(*edge)
    return counted(scene, nx.node_connected_component(graph, params["member_label"]))


def graph_spanning_tree_weight(scene, params, query_id):
    graph, tags = undirected(scene), scene.of_kind("weight")
    assert [tag["ends"] for tag in tags] == scene.relations["edges"]
    for tag in tags:
        graph.edges[tag["ends"]]["weight"] = tag["weight"]
    tree = nx.minimum_spanning_tree(graph, algorithm="prim")
    assert nx.is_tree(tree)
    for start, end, weight in graph.edges(data="weight"):
        if not tree.has_edge(start, end):
            cycle = nx.utils.pairwise(nx.shortest_path(tree, start, end))
            assert all(tree.edges[edge]["weight"] < weight for edge in cycle), "a tie"
    chosen = [tag for tag in tags if tree.has_edge(*tag["ends"])]
    return sum(tag["weight"] for tag in chosen), chosen

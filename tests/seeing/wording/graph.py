"""Readers of the questions about graphs."""

import networkx as nx

from tests.oracles.node_link import build, marked

from .text import Reading, agreed

_LABEL = r'"?([A-Z][a-z]*|\d+)"?'
_NODE = f"nodes? {_LABEL}"


def _of_a_graph(reader):
    """Edges may cross in any graph, so every rule must say what that means."""

    def read(words, scene):
        words.rule.says("edges meet only at nodes: lines that merely cross are not joined")
        return reader(words, scene)

    return read


def _counting(scene, labels, operands=None, query_id="single"):
    nodes = marked(scene, labels)
    return Reading(operands or {}, query_id, nodes, len(nodes))


def _holding(scene, *labels):
    graph = build(scene)
    assert set(labels) <= set(graph), f"the graph lacks one of {labels}"
    return graph


def _pieces(graph):
    return nx.number_connected_components(graph)


@_of_a_graph
def graph_bridges(words, scene):
    words.question.says("bridges?")
    words.question.idioms("removing each edge in turn", "the graph shown is connected")
    words.rule.says(
        "an edge is a bridge if removing it alone, keeping all nodes, leaves the graph in two "
        "disconnected pieces",
        "a lone node counts as a piece",
    )
    # test_symbols.py finds the marks there.
    words.marks.says("each bridge, halfway along its drawn line", "on the line itself")
    graph, edges = build(scene), scene.of_kind("edge")
    bridges = [e for e in edges if _pieces(nx.restricted_view(graph, [], [tuple(e["ends"])])) == 2]
    return Reading(marked=bridges, answer=len(bridges))


@_of_a_graph
def graph_cut_vertices(words, scene):
    words.both(lambda text: text.says("cut vert(?:ex|ices)"))
    words.question.idioms("removing each node in turn", "the graph shown is connected")
    words.rule.says(
        "a node is a cut vertex if removing it alone, with its edges, leaves the other nodes in "
        "two or more disconnected pieces",
        "a lone node counts as a piece",
    )
    graph = build(scene)
    return _counting(scene, [n for n in graph if _pieces(nx.restricted_view(graph, [n], [])) >= 2])


@_of_a_graph
def graph_common_neighbors(words, scene):
    def pair(text):
        text.says("common|both|and also|share|mutual")
        return text.one(
            f"(?:{_NODE}|both {_LABEL}) "
            f"(?:and(?: node)?|and also a neighbour of node|with those of node) {_LABEL}"
        )

    first, second = words.both(pair)
    words.rule.says("neighbours if an edge joins them directly", "no node is its own neighbour")
    graph = _holding(scene, first, second)
    shared = set(graph[first]) & set(graph[second])
    return _counting(scene, shared, {"first_label": first, "second_label": second})


@_of_a_graph
def graph_component_after_edit(words, scene):
    question = words.question
    question.idioms("(?:same )?connected component", "after(?= (?:a new|the) edge)")
    adding = question.means({"a new edge|added": True, "the edge|removed": False})
    first, second = question.one(
        f"(?:between|joining|linking|connecting) {_NODE} and (?:node )?{_LABEL}"
    )
    member = agreed(
        [
            question.one(f"(?:component (?:of|that contains|that holds|as)|around) {_NODE}"),
            words.rule.one(f"count {_NODE} itself and every node joined to it"),
            *words.marks.one(f"component of {_LABEL} after the change, {_LABEL} included"),
        ]
    )
    graph = _holding(scene, first, second, member)
    assert graph.has_edge(first, second) != adding, "the change cannot be made"
    (graph.add_edge if adding else graph.remove_edge)(first, second)
    operands = {"first_label": first, "second_label": second, "member_label": member}
    query_id = f"{'add' if adding else 'remove'}_edge_component_size"
    return _counting(scene, nx.node_connected_component(graph, member), operands, query_id)


@_of_a_graph
def graph_degree_count(words, scene):
    # Each measure as the ends of an edge, from and to, at which it counts.
    measures = {"degree": (0, 1), "in-degree": (1,), "out-degree": (0,)}
    meanings = {
        "edges that touch it": (0, 1),
        "arrows that point to it": (1,),
        "arrows that leave it": (0,),
    }
    words.question.idioms(r"exactly(?= \d)", "no more and no less")
    ends = agreed([*(text.means(measures) for text in words), words.rule.means(meanings)])
    degree = words.both(lambda text: int(text.one(r"(\d+)")))
    touched = [edge[end] for edge in scene.relations["edges"] for end in ends]
    query_id = {(0, 1): "degree_count", (1,): "in_degree_count", (0,): "out_degree_count"}[ends]
    labels = [node for node in build(scene) if touched.count(node) == degree]
    return _counting(scene, labels, {"degree": degree}, query_id)


@_of_a_graph
def graph_isolated_after_removal(words, scene):
    removed = words.question.one(_NODE)
    words.question.says("were removed|deleting|remove|taken away|disappears|erase", "isolated")
    words.question.idioms("what is left")
    edge = "incoming or outgoing edge" if scene.relations["directed"] else "edge"
    words.rule.says(
        f"a node is isolated if it has no {edge}",
        "include any node that was isolated already, but not the removed node itself",
    )
    words.marks.says("each remaining node that is isolated after the removal")
    left = set(_holding(scene, removed)) - {removed}
    joined = {end for edge in scene.relations["edges"] if removed not in edge for end in edge}
    return _counting(scene, left - joined, {"removed_node_label": removed})


@_of_a_graph
def graph_largest_component(words, scene):
    words.question.idioms("connected components?", "falls into")
    extremes = {
        "largest|biggest|most nodes|greatest|maximum": max,
        "smallest|fewest nodes|minimum": min,
    }
    best = words.both(lambda text: text.means(extremes))
    words.rule.says("in the same component if a path of edges joins them")
    return _counting(scene, best(nx.connected_components(build(scene)), key=len))


@_of_a_graph
def graph_reachable_count(words, scene):
    question = words.question
    question.idioms("following the arrows", "directed (?:path|graph)")
    question.says(
        "can be reached from|can you get to|leads from|does it reach|reachable from|downstream"
    )
    start = agreed(
        [
            question.one(f"(?:from|starting at) {_NODE}"),
            *(label for (label,) in question.all(f"apart from {_LABEL}")),
            words.rule.one(f"do not count {_NODE} itself"),
            words.marks.one(f"each node other than {_LABEL} that can be reached from it"),
        ]
    )
    question.says("other nodes|apart from|downstream")
    walks = {"in the direction of its arrow": nx.descendants, "against its arrow": nx.ancestors}
    reached = words.rule.means(walks)(_holding(scene, start), start)
    return _counting(scene, reached, {"start_label": start})


@_of_a_graph
def graph_shortest_path_length(words, scene):
    start, goal = words.question.one(f"from {_NODE} to {_NODE}")
    words.both(lambda text: text.says("shortest|(?:smallest|least) number|fewest edges|minimum"))
    agreed([(start, goal), words.marks.one(f"{_LABEL} and {_LABEL} included")])
    graph = _holding(scene, start, goal)
    if words.rule.means({"in either direction": True, "only in the direction of its arrow": False}):
        graph = graph.to_undirected()
    else:
        assert graph.is_directed(), "there are no arrows"
    path = nx.shortest_path(graph, start, goal)
    length = (len(path) - 1) * int(words.rule.one(r"counts as (\d+) however long"))
    return Reading(
        {"start_label": start, "goal_label": goal}, marked=marked(scene, path), answer=length
    )


@_of_a_graph
def graph_spanning_tree_weight(words, scene):
    words.question.idioms("add up", "keeps every node connected")
    words.question.says("spanning tree|connect all the nodes|every node connected")
    trees = {
        "minimum|as small as possible|smallest|lightest|cheapest": nx.minimum_spanning_tree,
        "maximum|as large as possible|largest|heaviest": nx.maximum_spanning_tree,
    }
    words.rule.says("the number on each edge is its weight")
    words.marks.says("weight tag of each edge that goes into that total")
    graph = nx.Graph((*tag["ends"], tag) for tag in scene.of_kind("weight"))
    tags = [tag for _, _, tag in words.question.means(trees)(graph).edges(data=True)]
    return Reading(marked=tags, answer=sum(tag["weight"] for tag in tags))

import math
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import networkx as nx
import numpy as np
import pytest
from scipy.spatial import ConvexHull

import trace_tasks_dataset as ttd
from tests import oracles
from tests.pages import figure_pixels, labels_of, near, slack_of, theme_of
from tests.row_checks import traced_rows
from tests.seeing.ink import along
from trace_tasks_dataset.core.errors import OptionError, Rejected
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, SPLITS
from trace_tasks_dataset.draw.themes import LIGHT_THEMES
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.pipeline import make_example, make_puzzle
from trace_tasks_dataset.generation.registry import get_task
from trace_tasks_dataset.generation.splits import split_of
from trace_tasks_dataset.models import graph_algorithms
from trace_tasks_dataset.rows.trace import build_trace
from trace_tasks_dataset.scenes.node_link import Graph, labels
from trace_tasks_dataset.scenes.node_link.slots import LAYOUTS

SPEC = "graph_isolated_after_removal"
TASKS = [name for name in ttd.list_tasks() if get_task(name).scene_id == "node_link"]


def example(name, index, split="train", **options):
    return make_example(Options.parse(name, **options).recipe(split, index))


def traces(name, count, **options):
    return [build_trace(example(name, index, **options)) for index in range(count)]


@pytest.fixture(scope="module")
def spec_traces():
    return traces(SPEC, 2000)


@pytest.fixture(scope="module", params=["few", pytest.param("all", marks=pytest.mark.slow)])
def spec_sample(request):
    return traces(SPEC, 96) if request.param == "few" else request.getfixturevalue("spec_traces")


def nodes_of(trace):
    return {e["label"]: e for e in trace["scene_ir"]["entities"] if e["kind"] == "node"}


def graph_of(trace):
    scene = trace["scene_ir"]
    return oracles.oracle_module("node_link").build(
        oracles.Scene(scene["entities"], scene["relations"])
    )


def dotted(points, gap=3):
    """Points a few pixels apart along a line, as complex numbers."""
    corners = np.array([complex(*point) for point in points])
    along = np.r_[0, np.cumsum(abs(np.diff(corners)))]
    return np.interp(np.linspace(0, along[-1], int(along[-1] / gap) + 1), along, corners)


def gap_to_box(dots, box):
    x0, y0, x1, y1 = box
    nearest = np.clip(dots.real, x0, x1) + 1j * np.clip(dots.imag, y0, y1)
    return abs(dots - nearest).min()


def degrees_between(first, second):
    return abs(math.degrees(np.angle(first / second)))


def check_geometry(trace):
    nodes, edges = nodes_of(trace), trace["render_map"]["edges"]
    assert [[e["from"], e["to"]] for e in edges] == trace["scene_ir"]["relations"]["edges"]
    centers = {label: complex(*node["center"]) for label, node in nodes.items()}
    assert min(abs(a - b) for a, b in combinations(centers.values(), 2)) > 100
    left, top, right, bottom = trace["render_spec"]["figure_bbox"]
    courses = [dotted(edge["points"]) for edge in edges]
    for edge, dots in zip(edges, courses, strict=True):
        assert (dots[0], dots[-1]) == (centers[edge["from"]], centers[edge["to"]])
        assert dots.real.min() > left + 18 and dots.imag.min() > top + 18
        assert dots.real.max() < right - 18 and dots.imag.max() < bottom - 18
        others = [c for label, c in centers.items() if label not in (edge["from"], edge["to"])]
        assert abs(dots[:, None] - others).min() > 48, "an edge grazes a node"
    pairs = combinations(zip(edges, courses, strict=True), 2)
    crossings = [spot for a, b in pairs if (spot := check_pair(*a, *b, centers))]
    assert len(crossings) <= (len(nodes) + 2) // 4
    assert all(abs(a - b) > 12 for a, b in combinations(crossings, 2)), "three edges meet"
    check_weights(trace, edges, courses)


def check_pair(first, dots, second, others, centers):
    """Where the two edges cross, if they do, having checked that they can be told apart."""
    for edge, line in ((first, others), (second, dots)):
        if "arrowhead" in edge:
            barbs = [complex(*point) for point in edge["arrowhead"]]
            assert abs(line[:, None] - barbs).min() > 6, "an edge touches another's arrowhead"
    if "arrowhead" in first:
        corners = product(first["arrowhead"], second["arrowhead"])
        assert min(math.dist(a, b) for a, b in corners) > 4, "two arrowheads merge"
    if shared := {first["from"], first["to"]} & {second["from"], second["to"]}:
        center = centers[shared.pop()]
        a, b = (line[abs(line - center) > 40] - center for line in (dots, others))
        assert degrees_between(a[abs(a).argmin()], b[abs(b).argmin()]) > 22
        assert abs(a[:, None] - b).min() > 14, "two edges of one node run together"
        return None
    gaps = abs(dots[:, None] - others)
    if gaps.min() > 3:
        assert gaps.min() > 12, "two edges nearly touch"
        return None
    headings = [
        line[min(at + 4, len(line) - 1)] - line[max(at - 4, 0)]
        for line, at in zip(
            (dots, others), np.unravel_index(gaps.argmin(), gaps.shape), strict=True
        )
    ]
    assert 28 < degrees_between(*headings) < 152, "a shallow crossing"
    return dots[gaps.min(axis=1).argmin()]


def check_weights(trace, edges, courses):
    entities = trace["scene_ir"]["entities"]
    for tag in (entity for entity in entities if entity["kind"] == "weight"):
        for edge, dots in zip(edges, courses, strict=True):
            if [edge["from"], edge["to"]] == tag["ends"]:
                assert abs(dots[len(dots) // 2] - complex(*tag["center"])) < 5
            else:
                assert gap_to_box(dots, tag["bbox"]) > 6, "a weight could be another edge's"
        x0, y0, x1, y1 = tag["bbox"]
        frame = dotted([(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)])
        for other in entities:
            if other["kind"] == "node":
                radius = (other["bbox"][2] - other["bbox"][0]) / 2 * 1.05
                assert abs(frame - complex(*other["center"])).min() > max(radius, 36) + 3
            elif other is not tag:
                assert gap_to_box(frame, other["bbox"]) > 2


def check_pixels(row, trace):
    """Between the nodes there is ink along every edge, and nowhere else."""
    inked = ~near(figure_pixels(row, trace), theme_of(trace).panel, 50)
    reach = 4 + slack_of(trace)
    explained = np.zeros_like(inked)
    for entity in trace["scene_ir"]["entities"]:
        if entity["kind"] != "edge":
            x0, y0, x1, y1 = entity["bbox"]
            explained[y0 - 1 : y1 + 1, x0 - 1 : x1 + 1] = True
    covered = explained.copy()
    texts = {text["text"]: text["bbox"] for text in labels_of(trace)}
    for label, node in nodes_of(trace).items():
        assert gap_to_box(np.array([complex(*node["center"])]), texts[label]) == 0
    for edge in trace["render_map"]["edges"]:
        for dot in dotted(edge["points"]):
            x, y = int(dot.real), int(dot.imag)
            assert covered[y, x] or inked[y - 2 : y + 3, x - 2 : x + 3].any()
            explained[y - reach : y + reach + 1, x - reach : x + reach + 1] = True
        assert ("arrowhead" in edge) == trace["scene_ir"]["relations"]["directed"]
        if "arrowhead" in edge:
            head = np.array(edge["arrowhead"])
            assert math.dist(head[0], edge["points"][-1]) < 42
            for barb in head[1:]:
                x, y = np.rint(barb * 0.6 + head.mean(axis=0) * 0.4).astype(int)
                assert inked[y, x]
            (x0, y0), (x1, y1) = head.min(axis=0) - 2, head.max(axis=0) + 2
            explained[y0:y1, x0:x1] = True
    assert not (inked & ~explained).any()


@pytest.mark.slow
def test_the_spec_ranges_and_every_variation_occur(spec_traces):
    def seen(part, key):
        return {part(trace)[key] for trace in spec_traces}

    def params(trace):
        return trace["query_spec"]["params"]

    def style(trace):
        return trace["render_spec"]

    sizes = Counter(len(nodes_of(trace)) for trace in spec_traces)
    assert set(sizes) == set(range(5, 11)) and min(sizes.values()) > 0.05 * len(spec_traces)
    assert {trace["answer_gt"]["value"] for trace in spec_traces} == set(range(6))
    assert seen(params, "graph_directionality") == {"undirected", "directed"}
    assert seen(params, "label_format") == {"letters", "numbers", "named"}
    assert seen(style, "theme") == set(LIGHT_THEMES)
    least = {"layout": 4, "layout_transform": 4, "node_glyph": 3, "edge_routing": 2}
    assert all(len(seen(style, knob)) >= count for knob, count in least.items())
    assert len(seen(style, "node_color")) >= 6


def test_the_spec_trace_records_the_graph_before_and_after(spec_sample):
    for trace in spec_sample[:500]:
        steps, before = trace["execution_trace"], graph_of(trace)
        removed = steps["removed_node_label"]
        after = nx.restricted_view(before, [removed], []).copy()
        for stage, graph in (("pre", before), ("post", after)):
            arrows = graph.to_directed()
            lists = {"adjacency": graph.to_undirected().adj, "successors": arrows.succ}
            for name, table in {**lists, "predecessors": arrows.pred}.items():
                recorded = steps[f"{stage}_removal_{name}_by_label"]
                assert {k: sorted(v) for k, v in recorded.items()} == {
                    k: sorted(v) for k, v in table.items()
                }
            assert steps[f"{stage}_removal_degree_by_label"] == dict(graph.degree)
            assert steps[f"{stage}_removal_in_degree_by_label"] == dict(arrows.in_degree)
            assert steps[f"{stage}_removal_out_degree_by_label"] == dict(arrows.out_degree)
        isolated = sorted(nx.isolates(after), key=lambda label: (len(label), label))
        assert steps["matching_labels"] == isolated
        for label, node in nodes_of(trace).items():
            assert node["pre_removal_degree"] == before.degree[label]
            assert node["post_removal_degree"] == dict(after.degree).get(label)
            assert node["is_removed_query_node"] == (label == removed)
            assert node["is_post_removal_isolated"] == (label in isolated)


@pytest.mark.slow
def test_decoys_are_common_and_label_order_says_nothing(spec_traces):
    cases, ranks = Counter(), []
    for trace in spec_traces:
        graph, removed = graph_of(trace).to_undirected(), trace["execution_trace"]
        removed, degree = removed["removed_node_label"], dict(graph.degree)
        cases["isolated already"] += 0 in degree.values()
        cases["other leaves"] += any(degree[n] == 1 and removed not in graph[n] for n in graph)
        cases["a greater hub"] += degree[removed] < max(degree.values())
        ranks.append(list(graph).index(removed) / (len(graph) - 1))
    assert all(count > len(spec_traces) / 3 for count in cases.values()), cases
    assert abs(np.mean(ranks) - 0.5) < 0.03


def test_names_are_quoted_and_other_labels_are_not():
    for label_format in labels.LABEL_FORMATS:
        ((row, trace),) = traced_rows(SPEC, 1, params={"label_format": label_format})
        label = trace["execution_trace"]["removed_node_label"]
        assert (f'node "{label}"' if label_format == "named" else f"node {label}") in row[
            "question"
        ]


def test_content_ignores_the_label_format():
    graph = example(SPEC, 0).scene
    for label_format in labels.LABEL_FORMATS:
        renamed = replace(graph, labels=labels.draw_labels(Rng(0), label_format, len(graph.nodes)))
        assert renamed.content() == graph.content()


def test_content_ignores_labels_and_arrows_and_little_else():
    atlas = [graph for graph in nx.graph_atlas_g() if len(graph) == 7]
    forms = set()
    for place, graph in enumerate(atlas):
        plain = Graph(tuple("ABCDEFG"), ()).with_edges(graph.edges)
        moved = Rng(place).shuffled(graph)
        other = replace(plain, directed=True).with_edges(
            (moved[a], moved[b]) for a, b in graph.edges
        )
        assert plain.canonical() == other.canonical()
        if len(plain.edges) > max(plain.degrees) + 1:
            assert plain.content() == other.content()
        forms.add(plain.canonical())
    assert len(forms) > 0.97 * len(atlas)


@pytest.mark.parametrize(("count", "answer"), list(product(range(5, 11), range(6))))
def test_each_node_count_gives_each_answer_that_it_can(count, answer):
    params = {"node_count": count, "target_answer": answer}
    if count - 1 - answer in (-1, 1):  # one node alone cannot keep an edge
        with pytest.raises(OptionError, match="Impossible"):
            ttd.generate(SPEC, params=params)
        return
    for split, kind in product(SPLITS, ("undirected", "directed")):
        pins = {**params, "graph_directionality": kind}
        assert example(SPEC, 0, split=split, params=pins).solution.answer == answer


@pytest.mark.slow
@pytest.mark.parametrize(("count", "split"), list(product(range(5, 11), SPLITS)))
def test_each_node_count_has_twins_in_each_split(count, split):
    for index in range(0, 24, 2):
        made = example(SPEC, index, split=split, twins=True, params={"node_count": count})
        assert split_of(made.scene) == split_of(made.edit.scene) == split


def puzzles(name, count, **options):
    parsed = Options.parse(name, **options)
    return [make_puzzle(parsed.recipe("train", index)) for index in range(count)]


def test_hard_shortest_paths_have_a_rival_one_edge_longer():
    for puzzle in puzzles("graph_shortest_path_length", 12, level=4, params={"target_answer": 5}):
        scene, query = puzzle.scene, puzzle.query
        graph = (nx.DiGraph if scene.directed else nx.Graph)(list(map(scene.named, scene.edges)))
        routes = nx.shortest_simple_paths(graph, query["start_label"], query["goal_label"])
        assert [len(next(routes)) - 1 - puzzle.solution.answer for _ in range(2)] == [0, 1]


def test_hard_spanning_trees_leave_out_only_close_calls():
    for puzzle in puzzles("graph_spanning_tree_weight", 10, level=4):
        graph = nx.Graph()
        graph.add_weighted_edges_from(
            (*edge, weight)
            for edge, weight in zip(puzzle.scene.edges, puzzle.scene.weights, strict=True)
        )
        tree = nx.minimum_spanning_tree(graph)
        for start, end, weight in graph.edges(data="weight"):
            cycle = nx.utils.pairwise(nx.shortest_path(tree, start, end))
            assert weight - max(tree.edges[edge]["weight"] for edge in cycle) <= 3


@pytest.mark.parametrize("name", TASKS)
def test_the_prompt_says_that_crossings_are_not_joins(name):
    assert "lines that merely cross are not joined" in ttd.generate(name)["question"]


def test_spec_geometry(spec_sample):
    for trace in spec_sample[:400]:
        check_geometry(trace)


@pytest.mark.parametrize("name", TASKS)
def test_geometry_and_pixels(name):
    for row, trace in traced_rows(name, 4, level=[2, 5], twins=True):
        check_geometry(trace)
        check_pixels(row, trace)


def test_an_edge_through_a_node_is_refused():
    made = example(SPEC, 0, level=5, params={"layout": "grid", "edge_routing": "straight"})
    graph, layout = made.scene, made.scene.arrange(Rng(0), made.style)
    points = [complex(*center) for center in layout.centers()]
    blocked = [
        (a, b)
        for a, b in combinations(graph.nodes, 2)
        if any(abs(point - (points[a] + points[b]) / 2) < 3 for point in points)
    ]
    assert blocked
    for edge in blocked:
        with pytest.raises(Rejected, match="no clear course"):
            graph.with_edges([edge]).draw(layout, made.style)


@pytest.mark.parametrize("name", ["graph_largest_component", "graph_component_after_edit"])
def test_no_straight_line_parts_the_largest_component_from_the_rest(name):
    for trace in traces(name, 40):
        graph, nodes = graph_of(trace), nodes_of(trace)
        largest = max(nx.connected_components(graph), key=len)
        rest = [node for node in graph if graph[node] and node not in largest]
        if rest:
            # Two hulls meet exactly if the hull of their differences holds the origin.
            pairs = product(largest, rest)
            apart = [np.subtract(nodes[a]["center"], nodes[b]["center"]) for a, b in pairs]
            assert ConvexHull(apart).equations[:, 2].max() <= 0


def test_the_algorithms_agree_with_networkx():
    for seed in range(150):
        graph = nx.gnm_random_graph(9, 4 + seed % 11, seed)
        links = graph_algorithms.links_of(9, graph.edges)
        bridges = sorted(tuple(sorted(edge)) for edge in nx.bridges(graph))
        assert graph_algorithms.weak_points(links) == (
            sorted(nx.articulation_points(graph)),
            bridges,
        )


@pytest.mark.slow
@pytest.mark.parametrize(("name", "level"), list(product(TASKS, LEVELS)))
def test_geometry_sweep(name, level):
    for trace in traces(name, 3000 if (name, level) == (SPEC, 2) else 60, level=level, seed=1):
        check_geometry(trace)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "level"), list(product(TASKS, LEVELS)))
def test_every_layout_holds_the_extreme_answers(name, level):
    support = get_task(name).answers[level]
    for layout, routing, answer in product(
        LAYOUTS, ("straight", "curved"), support[:: len(support) - 1]
    ):
        pins = {"layout": layout, "edge_routing": routing, "target_answer": answer}
        assert example(name, 0, level=level, params=pins).rejections.get("no clear layout", 0) < 60


def test_no_other_edge_passes_through_the_mark_of_an_edge():
    for trace in traces("graph_bridges", 30, level=5):
        courses = trace["render_map"]["edges"]
        for edge in (e for e in trace["scene_ir"]["entities"] if e["kind"] == "edge"):
            gaps = [abs(along(c["points"], 1) - complex(*edge["center"])).min() for c in courses]
            assert sorted(gaps)[1] > 4

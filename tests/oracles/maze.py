import json
import re
from itertools import islice

import networkx as nx

from . import Scene


def read_text(text):
    rows, columns = map(int, re.search(r"(\d+) rows and (\d+) columns", text).groups())
    entities = [
        {"kind": "cell", "row": row + 1, "column": column + 1}
        for row in range(rows)
        for column in range(columns)
    ]
    for name, row, column in re.findall(
        r"^(S|G|Exit \w) is .* row (\d+), column (\d+)", text, re.M
    ):
        kind = {"S": "start", "G": "goal"}.get(name, "exit")
        entities.append({"kind": kind, "label": name[-1], "row": int(row), "column": int(column)})
    relations = {"rows": rows, "columns": columns, "walls_right_of": [], "walls_below": []}
    for row, right, below in re.findall(r"Row (\d+): .*right.*(\[.*\]).*below.*(\[.*\])", text):
        relations["walls_right_of"] += [[int(row), column] for column in json.loads(right)]
        relations["walls_below"] += [[int(row), column] for column in json.loads(below)]
    return Scene(entities, relations)


def place(entity):
    return entity["row"], entity["column"]


def floor_plan(scene):
    facts = scene.relations
    graph = nx.grid_2d_graph(range(1, facts["rows"] + 1), range(1, facts["columns"] + 1))
    for row, column in facts["walls_right_of"]:
        graph.remove_edge((row, column), (row, column + 1))
    for row, column in facts["walls_below"]:
        graph.remove_edge((row, column), (row + 1, column))
    return graph


def puzzles_reachable_exit(scene, params, query_id):
    graph, (start,), exits = floor_plan(scene), scene.of_kind("start"), scene.of_kind("exit")
    for way_out in exits:
        steps = nx.single_source_shortest_path_length(graph, place(way_out))
        assert [other for other in exits if place(other) in steps] == [way_out]
        assert max(steps.values()) > (scene.relations["rows"] + scene.relations["columns"]) / 3
    (right,) = [way_out for way_out in exits if nx.has_path(graph, place(start), place(way_out))]
    return right["label"], [right]


def puzzles_shortest_route(scene, params, query_id):
    graph, (start,), (goal,) = floor_plan(scene), scene.of_kind("start"), scene.of_kind("goal")
    shortest, next_best = islice(nx.shortest_simple_paths(graph, place(start), place(goal)), 2)
    assert len(shortest) < len(next_best)
    assert nx.is_connected(graph) and len(nx.cycle_basis(graph)) == params["loop_count"]
    return len(shortest) - 1, [c for c in scene.of_kind("cell") if place(c) in shortest[1:]]

import re

import networkx as nx

from . import Scene


def read_text(text):
    return Scene(
        [
            {"kind": "filled_cell", "row": int(row), "column": column}
            for row, marks in re.findall(r"Row (\d+): (.*)", text)
            for column, mark in enumerate(marks.split(), 1)
            if mark == "#"
        ]
    )


def regions(scene):
    """Each as its cells in reading order."""
    cells = {(cell["row"], cell["column"]): cell for cell in scene.of_kind("filled_cell")}
    whole = nx.grid_2d_graph(*(max(axis) + 1 for axis in zip(*cells, strict=True)))
    groups = nx.connected_components(whole.subgraph(cells))
    return [[cells[place] for place in sorted(group)] for group in groups]


def puzzles_region_count(scene, params, query_id):
    firsts = [region[0] for region in regions(scene)]
    return len(firsts), firsts


def puzzles_largest_region(scene, params, query_id):
    *_, rival, largest = sorted(regions(scene), key=len)
    assert len(largest) - len(rival) in (1, 2)
    return len(largest), largest

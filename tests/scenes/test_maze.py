from itertools import islice, pairwise, product

import networkx as nx
import numpy as np
import pytest

from tests.oracles import Scene
from tests.oracles.maze import floor_plan, place
from tests.pages import labels_of, slack_of
from tests.row_checks import traced_rows, wcag_contrast
from trace_tasks_dataset.core.errors import Rejected
from trace_tasks_dataset.draw.themes import THEMES
from trace_tasks_dataset.models.grid_cells import lattice_of
from trace_tasks_dataset.models.maze_passages import Passages
from trace_tasks_dataset.scenes.maze import Maze

EXIT, ROUTE = TASKS = ("puzzles_reachable_exit", "puzzles_shortest_route")
SIDES = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}
LATTICE = lattice_of(3, 3)
RING = [
    LATTICE.cell(*place)
    for place in ((1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (2, 1), (1, 1))
]


def test_a_tied_or_missing_route_is_no_shortest_route():
    ring = Passages(LATTICE).toggled(pairwise(RING))
    assert ring.shortest_route(RING[0], RING[3], only=True) == RING[:4]
    assert ring.shortest_route(RING[0], LATTICE.cell(2, 2)) == []
    with pytest.raises(Rejected):
        ring.shortest_route(RING[0], RING[4], only=True)


def test_another_route_needs_a_loop_through_this_one():
    ring, spur = Passages(LATTICE).toggled(pairwise(RING)), [LATTICE.cell(2, 2), RING[1]]
    assert ring.next_shortest(RING[:3]) == RING[:1:-1]
    for toggled, route in ((RING[4:6], RING[:3]), (spur, spur)):
        with pytest.raises(Rejected):
            ring.toggled([toggled]).next_shortest(route)


def test_a_turned_or_mirrored_maze_is_the_same_puzzle():
    def content(corridor, start, goal):
        return Maze(Passages(LATTICE).toggled(pairwise(corridor)), start, goal).content()

    plain = content(RING[:4], RING[0], RING[3])
    assert content(RING[2:6], RING[2], RING[5]) == content(RING[5:], RING[8], RING[5]) == plain
    assert plain not in (content(RING[:5], RING[0], RING[3]), content(RING[:4], RING[1], RING[3]))


def check_picture(row, trace):
    """Every side of every cell is drawn as `scene_ir` has it: a wall, a faint line or a gap."""
    pixels, facts = np.asarray(row["image"]), trace["scene_ir"]["relations"]
    (left, top, _, _), side = (trace["render_map"][key] for key in ("board_bbox", "cell_size"))
    rows, columns, entities = facts["rows"], facts["columns"], trace["scene_ir"]["entities"]
    wall, floors = pixels[top, left], pixels[top + 9, [left + 9, left + side + 9]]
    assert side >= 48 and all(wcag_contrast(wall, floor) >= 4.5 for floor in floors)
    gaps = {(e["row"], e["column"], e["side"]) for e in entities if e["kind"] == "exit"}
    inner = {(r, c + 0.5) for r, c in facts["walls_right_of"]}
    inner |= {(r + 0.5, c) for r, c in facts["walls_below"]}
    lines = set()
    for r, c, name in product(range(1, rows + 1), range(1, columns + 1), SIDES):
        dx, dy = SIDES[name]
        x, y = left + (2 * c - 1 + dx) * side // 2, top + (2 * r - 1 + dy) * side // 2
        across = pixels[y, x - 7 : x + 7] if dx else pixels[y - 7 : y + 7, x]
        thickness = (across == wall).all(axis=1).sum()
        on_rim = not (1 <= r + dy <= rows and 1 <= c + dx <= columns)
        if (r + dy / 2, c + dx / 2) in inner or (on_rim and (r, c, name) not in gaps):
            assert thickness >= (5 if slack_of(trace) else 6)
        else:
            assert thickness == 0
            if not on_rim:
                lines.add(tuple(across[7].tolist()))
    (line,) = lines
    assert all(1.2 < wcag_contrast(line, floor) < 2.2 for floor in floors)
    assert gaps or trace["render_spec"]["half_distance"] == side / 2
    for entity in entities:
        check_marker(entity, trace, left, top, side)


def check_marker(entity, trace, left, top, side):
    (x, y), half_wall = entity["center"], trace["render_spec"]["wall_width"] / 2
    dx, dy = x - left - (entity["column"] - 0.5) * side, y - top - (entity["row"] - 0.5) * side
    radius = (entity["bbox"][2] - entity["bbox"][0]) / 2
    if entity["kind"] == "exit":
        assert (np.sign(dx), np.sign(dy)) == SIDES[entity["side"]]
        assert 3 <= abs(dx + dy) - side / 2 - half_wall - radius <= 10
    else:
        assert dx == dy == 0
    if entity["kind"] in ("start", "goal"):
        assert radius + half_wall + 3 <= side / 2
    if entity["kind"] != "cell":
        (text,) = [
            text["text"]
            for text in labels_of(trace)
            if text["bbox"][0] < x < text["bbox"][2] and text["bbox"][1] < y < text["bbox"][3]
        ]
        assert text == entity.get("label", entity["kind"][0].upper())


@pytest.mark.parametrize("level", (1, 2, 3, 4, 5))
@pytest.mark.parametrize("task", TASKS)
def test_the_pixels_agree_with_the_scene(task, level):
    for row, trace in traced_rows(task, 6, level=level, twins=True):
        check_picture(row, trace)


@pytest.mark.parametrize("theme", THEMES)
def test_walls_stand_out_in_every_theme(theme):
    for row, trace in traced_rows(EXIT, 2, level=1, params={"theme": theme, "floor": "checkered"}):
        check_picture(row, trace)


def test_exits_lie_on_every_side_and_twins_move_one_wall():
    traces = [trace for _, trace in traced_rows(EXIT, 40, twins=True)]
    assert {
        entity["side"]
        for trace in traces
        for entity in trace["scene_ir"]["entities"]
        if entity["id"] in trace["witness_symbolic"]["ids"]
    } == set(SIDES)
    walls = [
        {(kind, *cell) for kind in ("walls_right_of", "walls_below") for cell in facts[kind]}
        for facts in (trace["scene_ir"]["relations"] for trace in traces)
    ]
    for before, after in zip(walls[::2], walls[1::2], strict=True):
        assert len(before - after) == len(after - before) == 1


def plans(task, level):
    """Each row's floor plan, with the cells of its start and of its goal or exits."""
    for _, trace in traced_rows(task, 6, level=level):
        scene = Scene(trace["scene_ir"]["entities"], trace["scene_ir"]["relations"])
        ends = [place(end) for kind in ("start", "goal", "exit") for end in scene.of_kind(kind)]
        yield floor_plan(scene), *ends


@pytest.mark.parametrize(("level", "margins"), [(2, (4, 6)), (4, (2,)), (5, (2,))])
def test_the_next_route_is_only_a_little_longer(level, margins):
    for graph, start, goal in plans(ROUTE, level):
        shortest, rival = islice(nx.shortest_simple_paths(graph, start, goal), 2)
        assert len(rival) - len(shortest) in margins


@pytest.mark.parametrize(("level", "least"), [(2, 2), (5, 3)])
def test_wrong_exits_are_one_wall_away(level, least):
    for graph, start, *exits in plans(EXIT, level):
        part = nx.node_connected_component(graph, start)
        beyond = {(r + dy, c + dx) for r, c in part for dx, dy in SIDES.values()} - part
        near = [cell for cell in exits if nx.node_connected_component(graph, cell) & beyond]
        assert len(near) >= least

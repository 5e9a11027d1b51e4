from itertools import pairwise, product

import numpy as np
import pytest

from tests.row_checks import traced_rows, wcag_contrast
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.draw.themes import THEMES
from trace_tasks_dataset.scenes.cells import lattice_of
from trace_tasks_dataset.scenes.maze import (
    Maze,
    Passages,
    maze_with_route,
    walks,
    with_dead_ends_rehung,
)

EXIT, ROUTE = TASKS = ("puzzles_reachable_exit", "puzzles_shortest_route")
SIDES = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}
LATTICE = lattice_of(3, 3)
RING = [
    LATTICE.cell(*place)
    for place in ((1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (2, 1), (1, 1))
]


def test_a_tied_or_missing_route_is_no_shortest_route():
    ring = Passages(LATTICE).toggled(pairwise(RING))
    assert ring.only_shortest_route(RING[0], RING[3]) == RING[:4]
    assert ring.only_shortest_route(RING[0], RING[4]) is None
    assert ring.only_shortest_route(RING[0], LATTICE.cell(2, 2)) is None


def test_a_detour_needs_a_loop_through_the_route():
    ring = Passages(LATTICE).toggled(pairwise(RING))
    assert ring.has_detour(RING[:3])
    assert not ring.toggled([RING[4:6]]).has_detour(RING[:3])
    spur = [LATTICE.cell(2, 2), RING[1]]
    assert not ring.toggled([spur]).has_detour(spur)


def test_thoughtless_walks():
    maze = Maze(Passages(LATTICE).toggled(pairwise(RING)), RING[1], RING[3])
    assert walks.steps_heading_for_the_goal(maze) == 2
    assert walks.steps_along_a_wall(maze, walks.LEFT) == 6
    assert walks.steps_along_a_wall(maze, walks.RIGHT) == 2


def check_picture(row, trace):
    """Every side of every cell is drawn as `scene_ir` has it: a wall, a faint line or a gap."""
    pixels, facts = np.asarray(row["image"]), trace["scene_ir"]["relations"]
    (left, top, _, _), side = (trace["render_map"][key] for key in ("board_bbox", "cell_size"))
    rows, columns, entities = facts["rows"], facts["columns"], trace["scene_ir"]["entities"]
    wall, floors = pixels[top, left], pixels[top + 6, [left + 6, left + side + 6]]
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
            assert thickness >= 6
        else:
            assert thickness == 0
            if not on_rim:
                lines.add(tuple(across[7].tolist()))
    (line,) = lines
    assert all(1.2 < wcag_contrast(line, floor) < 2.2 for floor in floors)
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
            for text in trace["render_spec"]["texts"]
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


def test_a_rehung_dead_end_changes_no_route_and_no_walk():
    lattice = lattice_of(8, 10)
    maze = maze_with_route(Rng(1), lattice, 14, 4, 4)
    route = maze.passages.only_shortest_route(maze.start, maze.goal)
    variants = list(with_dead_ends_rehung(Rng(2), maze))
    assert len({maze, *variants}) > 10 and maze not in variants
    for variant in variants:
        assert variant.passages.part(maze.start) == lattice.everything
        assert variant.passages.only_shortest_route(maze.start, maze.goal) == route
        assert [walk(variant) for walk in walks.WALKS] == [walk(maze) for walk in walks.WALKS]

"""Gates, wires, arrowheads, colours and strokes are what the trace calls them.

Walls, cells, polygons and the path are read from the pixels in tests/scenes, and
test_planted_faults.py shows that those checks can fail.
"""

import numpy as np
import pytest

from tests.seeing.arrow_reader import check_arrowheads, check_parallel_marks
from tests.seeing.circuit_reader import check_gates, check_wires, read_gate, read_wires
from tests.seeing.colour_reader import check_named_colours
from tests.seeing.line_reader import (
    check_edges_are_marked_halfway,
    check_mirror_is_dashed,
    check_region_is_outlined,
)
from tests.seeing.seen import BUILT_IN_TASKS, seen_rows
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.generation.registry import get_task

sweeps = pytest.mark.parametrize(
    ("count", "levels"), [(2, (2, 5)), pytest.param(30, LEVELS, marks=pytest.mark.slow)]
)


def tasks_of(scene_id):
    return [name for name in BUILT_IN_TASKS if get_task(name).scene_id == scene_id]


@sweeps
@pytest.mark.parametrize("task", tasks_of("logic_gate_circuit"))
def test_the_drawn_circuit_is_the_netlist(task, count, levels):
    operators, dots = set(), 0
    for seen in seen_rows(task, count, levels):
        check_gates(seen)
        check_wires(seen)
        operators |= {gate["operator"] for gate in seen.of_kind("gate")}
        dots += len(seen.trace["render_map"]["junctions"])
    assert len(operators) >= 6 and dots


@pytest.mark.parametrize(
    ("bottom", "dot", "wanted"),
    [
        (152, False, [(["a"], ["c"]), (["b"], ["d"])]),
        (152, True, [(["a", "b"], ["c", "d"])]),
        (92, True, [(["a", "b"], ["c"])]),
        (92, False, None),
    ],
    ids=("crossing", "dotted crossing", "dotted fork", "bare fork"),
)
def test_wires_join_only_at_dots(bottom, dot, wanted):
    pixels = np.full((200, 200, 3), 255, np.uint8)
    corners = {"a": (20, 80), "b": (20, 20), "c": (160, 80), "d": (160, 140)}
    parts = [{"id": name, "bbox": (x, y, x + 20, y + 20)} for name, (x, y) in corners.items()]
    wires = [(40, 89, 160, 92), (40, 29, 102, 32), (99, 29, 102, bottom)]
    wires += [(99, 149, 160, 152)] * (bottom > 92) + [(94, 84, 107, 97)] * dot
    for x0, y0, x1, y1 in wires + [part["bbox"] for part in parts]:
        pixels[y0:y1, x0:x1] = 0
    if wanted:
        assert sorted(read_wires(pixels, parts)) == wanted
    else:
        with pytest.raises(AssertionError, match=r"forks at \(100, 90\) with no dot"):
            read_wires(pixels, parts)


def test_a_gate_that_faces_the_wrong_way_is_no_gate():
    operators = set()
    for seen in seen_rows("symbolic_internal_output", 3, (4, 5)):
        for gate in seen.of_kind("gate"):
            x0, y0, x1, y1 = gate["bbox"]
            mirrored = seen.row["width"] - x1, y0, seen.row["width"] - x0, y1
            assert read_gate(np.fliplr(seen.pixels), mirrored) is None
            operators.add(gate["operator"])
    assert len(operators) == 7


@sweeps
@pytest.mark.parametrize("task", tasks_of("node_link"))
def test_arrowheads_point_the_way_of_their_edges(task, count, levels):
    for seen in seen_rows(task, count, levels):
        check_arrowheads(seen)


@sweeps
@pytest.mark.parametrize("routing", ("straight", "curved"))
def test_an_edge_is_marked_on_its_line_and_halfway_along_it(routing, count, levels):
    for seen in seen_rows("graph_bridges", count // 2, levels, params={"edge_routing": routing}):
        check_edges_are_marked_halfway(seen)


def test_an_arrowhead_at_the_wrong_end_is_told_from_one_at_the_right_end():
    (seen,) = seen_rows("graph_reachable_count", 1, (2,))
    seen.relations["edges"][-1].reverse()
    with pytest.raises(AssertionError, match=r"are \('in', None\)"):
        check_arrowheads(seen)


@sweeps
def test_equal_numbers_of_arrowheads_mark_the_parallels(count, levels):
    families = set()
    for seen in seen_rows("geometry_missing_angle", 3 * count, levels):
        check_parallel_marks(seen)
        families.add(len(seen.relations["parallels"]))
    assert max(families) >= 2


@sweeps
@pytest.mark.parametrize("task", ("icons_shape_and_color", "icons_exactly_one_attribute"))
def test_colours_look_like_their_names(task, count, levels):
    for theme in ("cream", "midnight"):
        for seen in seen_rows(task, count // 2, levels, params={"theme": theme}):
            check_named_colours(seen)


@sweeps
def test_the_dashed_line_of_the_question_is_dashed(count, levels):
    for seen in seen_rows("geometry_reflection_option", count, levels):
        check_mirror_is_dashed(seen)


@sweeps
@pytest.mark.parametrize("stroke", ("solid", "dashed"))
def test_the_region_is_outlined_all_the_way_round(stroke, count, levels):
    for seen in seen_rows("icons_inside_region", count, levels, params={"region_line": stroke}):
        check_region_is_outlined(seen)

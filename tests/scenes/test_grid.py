import numpy as np
import pytest
from scipy import ndimage

from tests.row_checks import traced_rows, wcag_contrast
from trace_tasks_dataset.draw.themes import THEMES
from trace_tasks_dataset.models.grid_cells import cells_of, lattice_of
from trace_tasks_dataset.scenes.grid import Grid

COUNT, LARGEST = TASKS = ("puzzles_region_count", "puzzles_largest_region")


def grid_of(*rows):
    lattice = lattice_of(len(rows), len(rows[0]))
    filled = (cell for cell, (r, c) in lattice.places.items() if rows[r - 1][c - 1] == "#")
    return Grid(lattice, cells_of(filled))


def read_picture(row, trace):
    """Which cells look like the key's filled swatch. All others must look like its empty one."""
    pixels, drawn = np.asarray(row["image"]), trace["render_map"]
    (left, top, right, bottom), side = drawn["board_bbox"], drawn["cell_size"]
    key = {name: pixels[box[1] + 4, box[0] + 4] for name, box in drawn["key_bboxes"].items()}
    assert side >= 48 and wcag_contrast(key["filled"], key["empty"]) >= 4.5
    cells = pixels[top + 6 : bottom : side, left + 6 : right : side]
    filled, empty = ((cells == key[name]).all(axis=2) for name in ("filled", "empty"))
    assert (filled ^ empty).all()
    ruling = pixels[top + side, left + side]
    assert all(wcag_contrast(ruling, colour) >= 1.5 for colour in key.values())
    assert (pixels[top + 6 : bottom : side, left + side : right : side] == ruling).all()
    assert (pixels[top + side : bottom : side, left + 6 : right : side] == ruling).all()
    return filled


def test_regions_join_neither_at_corners_nor_round_the_edge():
    grid = grid_of("#..#", "#.#.", ".###")
    assert [region.bit_count() for region in grid.regions] == [2, 1, 4]
    assert len(list(grid.regions_joined_at_corners())) == 1
    assert len(list(grid_of("...#", "#...", "...#").regions_joined_at_corners())) == 3


def test_a_turned_or_mirrored_grid_is_the_same_puzzle():
    content = grid_of("##.", "..#").content()
    assert grid_of(".##", "#..").content() == grid_of("#.", "#.", ".#").content() == content
    assert grid_of("##.", ".#.").content() != content


@pytest.mark.parametrize("level", (1, 2, 3, 4, 5))
@pytest.mark.parametrize("task", TASKS)
def test_the_pixels_give_the_answer_and_the_marks(task, level):
    for row, trace in traced_rows(task, 8, level=level, twins=True):
        filled = read_picture(row, trace)
        listed = [[cell["row"], cell["column"]] for cell in trace["scene_ir"]["entities"]]
        assert (np.argwhere(filled) + 1).tolist() == listed
        labels, count = ndimage.label(filled)
        regions = [np.argwhere(labels == label + 1).tolist() for label in range(count)]
        marked = [region[0] for region in regions] if task == COUNT else max(regions, key=len)
        (left, top, _, _), side = (trace["render_map"][key] for key in ("board_bbox", "cell_size"))
        centres = [[left + (c + 0.5) * side, top + (r + 0.5) * side] for r, c in marked]
        assert row["answer"] == len(marked) and sorted(row["annotation"]) == sorted(centres)
        assert trace["render_spec"]["half_distance"] == side / 2


@pytest.mark.parametrize("theme", THEMES)
def test_filled_cells_stand_out_in_every_theme(theme):
    for row, trace in traced_rows(COUNT, 3, level=1, params={"theme": theme}):
        assert read_picture(row, trace).sum() == len(trace["scene_ir"]["entities"])


@pytest.mark.parametrize("task", TASKS)
def test_joining_corners_is_often_wrong_but_not_always(task):
    wrong = []
    for row, trace in traced_rows(task, 60):
        labels, count = ndimage.label(read_picture(row, trace), np.ones((3, 3)))
        guess = count if task == COUNT else np.bincount(labels.ravel())[1:].max()
        wrong.append(guess != row["answer"])
    assert 0.6 < np.mean(wrong) < 0.97


@pytest.mark.parametrize("level", (4, 5))
def test_the_two_largest_regions_differ_by_a_cell_at_high_levels(level):
    for _, trace in traced_rows(LARGEST, 6, level=level):
        *_, rival, largest = sorted(trace["execution_trace"]["region_sizes"])
        assert largest - rival == 1

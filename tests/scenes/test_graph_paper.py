"""What is drawn on graph paper is what was solved, and is plain to see."""

import json
from itertools import combinations

import numpy as np
import pytest
from matplotlib.path import Path
from scipy import ndimage

from tests.pages import figure_pixels, near, slack_of, theme_of
from tests.row_checks import traced_rows
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.models.polygon import is_plain_at, is_simple_rectilinear, standard
from trace_tasks_dataset.models.polygon_figure import PolygonFigure

AREA, PERIMETER, INSIDE, REFLECTION = (
    f"geometry_{name}"
    for name in ("polygon_area", "rectilinear_perimeter", "points_inside", "reflection_option")
)
sweeps = pytest.mark.parametrize("count", [4, pytest.param(50, marks=pytest.mark.slow)])


def rows(task, count):
    """Twins, so that edited scenes are held to the same rules."""
    for level in LEVELS:
        yield from traced_rows(task, count, level=level, twins=True)


def of_kind(trace, kind):
    return [entity for entity in trace["scene_ir"]["entities"] if entity["kind"] == kind]


def corners_of(trace):
    return np.array([complex(*corner) for corner in of_kind(trace, "polygon")[0]["corners"]])


def distance(point, start, end):
    along = np.clip(((point - start) / (end - start)).real, 0, 1)
    return abs(point - start - along * (end - start))


def colours(trace):
    theme, name = theme_of(trace), trace["render_spec"]["figure_color"]
    return theme, theme.accents[name], theme.tint(name)


def painted(row, colour, within=0):
    return near(figure_pixels(row, json.loads(row["trace"])), colour, within)


def check_outline(row, trace):
    corners = corners_of(trace)
    ends = np.roll(corners, -1)
    bends = np.degrees(np.angle((ends - corners) / (corners - np.roll(corners, 1))))
    assert abs(bends).min() >= 25 and abs(bends).max() <= 150
    assert bends.sum() == pytest.approx(360) and bends.min() < 0, "not simple, or not concave"
    for place, corner in enumerate(corners):
        assert np.roll(distance(corner, corners, ends), -place)[1:-1].min() >= 0.7
    origin, square = complex(*trace["render_map"]["origin"]), trace["render_map"]["square"]
    assert square >= 28 and trace["render_spec"]["half_distance"] == square / 2
    along = origin + square * (corners + np.linspace(0, 1, 7)[:, None] * (ends - corners))
    outline, slack = painted(row, colours(trace)[1], 24), slack_of(trace)
    for x, y in zip(along.real.astype(int).flat, along.imag.astype(int).flat, strict=True):
        assert outline[y - slack : y + slack + 1, x - slack : x + slack + 1].any()
    for mark in of_kind(trace, "corner") + of_kind(trace, "dot"):
        assert complex(*mark["center"]) == origin + square * complex(*mark["grid_point"])


@sweeps
@pytest.mark.parametrize("task", [AREA, PERIMETER])
def test_shading_covers_the_polygon_and_the_grid_shows_through(task, count):
    for row, trace in rows(task, count):
        check_outline(row, trace)
        (left, top), square = trace["render_map"]["origin"], trace["render_map"]["square"]
        corners, shaded = corners_of(trace), painted(row, colours(trace)[2])
        spots = np.mgrid[0.25 : corners.real.max() : 0.5, 0.25 : corners.imag.max() : 0.5]
        xs, ys = spots.reshape(2, -1)
        clear = distance((xs + 1j * ys)[:, None], corners, np.roll(corners, -1)).min(axis=1) > 0.15
        inside = Path(np.c_[corners.real, corners.imag]).contains_points(np.c_[xs, ys])
        seen = shaded[(top + ys * square).astype(int), (left + xs * square).astype(int)]
        assert (seen == inside)[clear].all()
        assert not shaded[top::square].any() and not shaded[:, left::square].any()


@sweeps
def test_perimeter_is_never_that_of_the_bounding_box(count):
    for row, trace in rows(PERIMETER, count):
        corners = corners_of(trace)
        assert row["answer"] > 2 * (np.ptp(corners.real) + np.ptp(corners.imag))


@sweeps
def test_flooding_the_picture_from_outside_misses_just_the_dots_inside(count):
    for row, trace in rows(INSIDE, count):
        check_outline(row, trace)
        (theme, accent, _), corners = colours(trace), corners_of(trace)
        regions, _ = ndimage.label(~painted(row, accent, 24))
        dots, ink = of_kind(trace, "dot"), painted(row, theme.ink)
        centers = [dot["center"] for dot in dots]
        assert ndimage.label(ink)[1] == len(dots) and all(ink[y, x] for x, y in centers)
        assert [[x, y] for x, y in centers if regions[y, x] != regions[0, 0]] == row["annotation"]
        spots = [complex(*dot["grid_point"]) for dot in dots]
        assert min(distance(spot, corners, np.roll(corners, -1)).min() for spot in spots) >= 0.7
        assert min(abs(first - second) for first, second in combinations(spots, 2)) > 1.4


@sweeps
def test_the_drawn_shape_reflected_in_the_drawn_line_is_on_the_right_card(count):
    for row, trace in rows(REFLECTION, count):
        theme, _, tint = colours(trace)
        shaded, places = painted(row, tint), trace["render_map"]
        square, side = places["square"], np.max(of_kind(trace, "shape")[0]["squares"]) + 1
        assert square >= 24
        seen = {}
        for name, (left, top) in places["origins"].items():
            grid = shaded[top + square // 2 :: square, left + square // 2 :: square][:side, :side]
            assert ndimage.label(grid)[1] == 1 and (ndimage.binary_fill_holes(grid) == grid).all()
            seen[name] = np.array([complex(x, y) for y, x in np.argwhere(grid)])
        ys, xs = np.nonzero(painted(row, theme.ink))
        along = complex(*np.linalg.eigh(np.cov(xs, ys))[1][:, 1])
        shape = seen.pop("shape")
        image = (shape / along).conjugate() * along
        matching = [name for name, squares in seen.items() if placed(squares) == placed(image)]
        assert matching == [f"option_{row['answer']}"]
        x0, y0, x1, y1 = of_kind(trace, "shape")[0]["bbox"]
        assert not ((xs > x0 - 8) & (xs < x1 + 8) & (ys > y0 - 8) & (ys < y1 + 8)).any()
        check_the_paper_has_room_for_the_reflection(trace)


def check_the_paper_has_room_for_the_reflection(trace):
    start, end = (complex(*point) for point in trace["render_map"]["mirror_line"])
    x0, y0, x1, y1 = of_kind(trace, "shape")[0]["bbox"]
    box = np.array([complex(x, y) for x in (x0, x1) for y in (y0, y1)])
    image = ((box - start) / (end - start)).conjugate() * (end - start) + start
    (left, top, _, _), *_, (_, _, _, bottom) = (o["bbox"] for o in of_kind(trace, "option"))
    assert trace["render_spec"]["figure_bbox"][0] + 26 < image.real.min()
    assert image.real.max() < left - 24
    assert top < image.imag.min() and image.imag.max() < bottom


def placed(squares):
    return frozenset(np.round(squares - complex(squares.real.min(), squares.imag.min())))


def test_every_mirror_and_every_kind_of_wrong_option_occurs():
    mirrors, kinds = set(), set()
    for row, trace in traced_rows(REFLECTION, 30):
        mirrors.add(trace["scene_ir"]["relations"]["mirror"])
        shape = np.array([complex(*square) for square in of_kind(trace, "shape")[0]["squares"]])
        named = {placed(shape * 1j**turns): "rotation" for turns in (1, 2, 3)}
        named |= {placed(shape.conjugate() * 1j**turns): "other line" for turns in range(4)}
        named[placed(shape)] = "translation"
        assert len(named) == 8, "the shape is symmetric"
        for option in of_kind(trace, "option"):
            squares = frozenset(complex(*square) for square in option["squares"])
            assert min(len(squares - pose) for pose in named) <= 1
            if option["label"] != row["answer"]:
                kinds.add(named.get(squares, "moved square"))
    assert mirrors == {"vertical", "horizontal", "rising", "falling"}
    assert kinds == {"rotation", "other line", "translation", "moved square"}


def test_the_nearest_misses_are_three_options_one_moved_square_from_a_fourth():
    for _, trace in traced_rows(REFLECTION, 3, level=5, params={"near_misses": "many_squares"}):
        options = [{*map(tuple, option["squares"])} for option in of_kind(trace, "option")]
        assert sum(sum(len(one - other) == 1 for other in options) == 3 for one in options) >= 2


def test_a_turned_or_flipped_figure_is_the_same_puzzle():
    ring, dots = ((0, 0), (5, 0), (3, 2), (4, 4), (0, 3)), ((1, 1),)
    figure = PolygonFigure(ring, dots)
    for move in (lambda x, y: (5 - x, y), lambda x, y: (y, x), lambda x, y: (4 - y, x)):
        moved = PolygonFigure(standard([move(*at) for at in ring]), (move(*dots[0]),))
        assert moved != figure and moved.content() == figure.content()
    assert PolygonFigure(ring, ((1, 2),)).content() != figure.content()


@pytest.mark.parametrize(
    ("corner", "plain"),
    [((4, 2), True), ((4, 0), False), ((3, 1), True), ((4, 4), False), ((4, 6), False)],
)
def test_a_corner_may_not_be_straight_or_touch_or_cross_a_side(corner, plain):
    assert is_plain_at((corner, (8, 0), (8, 4), (0, 4), (0, 0)), 0) == plain


@pytest.mark.parametrize(("depth", "simple"), [(1, True), (0, False), (2, False), (3, False)])
def test_a_notch_may_not_vanish_or_reach_the_far_side(depth, simple):
    notched = ((0, 0), (1, 0), (1, depth), (2, depth), (2, 0), (3, 0), (3, 2), (0, 2))
    assert is_simple_rectilinear(notched) == simple

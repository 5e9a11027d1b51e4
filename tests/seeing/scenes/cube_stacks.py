"""Reads each column's height from the pixels, by trying every height, and then the flat views."""

from inspect import getmodule

import numpy as np

from ..cube_reader import TOP, CubeReader, named
from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import middle, take

COUNT, VIEW = "three_d_cube_count", "three_d_side_view"
_TALLEST = 6


def check(seen):
    reader = CubeReader(seen, seen.trace["render_map"]["unit_corners"])
    columns, labels = seen.of_kind("column"), list(seen.texts)
    width, depth = (max(column[way] for column in columns) for way in ("place", "row"))
    reader.check_depths_differ((width, _TALLEST + 1, depth))
    for column in sorted(columns, key=lambda column: -column["row"] - column["place"]):
        _check_column(reader, column)
    reader.check_shading()
    for name, edge in (("Front", (width / 2, 0, depth)), ("Right", (width, 0, depth / 2))):
        near = [one for one in labels if abs(middle(one) - complex(*reader.place(edge))) < 75]
        assert [one["text"] for one in near] == [name], f"the edge {name} is labelled {near}"
        labels.remove(near[0])
    for view in seen.of_kind("view"):
        x0, _, x1, y1 = view["bbox"]
        (letter,) = take(labels, "option", (x0, y1, x1, y1 + 40))
        assert letter["text"] == view["label"], f"{view['id']} is lettered {letter['text']}"
        _check_view(seen.pixels, view)
    assert not labels, f"{seen.name}: nothing accounts for the labels {labels}"


def _check_column(reader, column):
    """With the nearer columns known, a top is drawn at one height alone. So one stack fits."""
    x, z, height = column["place"] - 1, column["row"] - 1, column["height"]
    tops = [reader.patch((x, level - 1, z), TOP) for level in range(_TALLEST + 2)]
    fitting = [level for level, top in enumerate(tops) if top.colour and top.share > 0.15]
    assert fitting == [height], f"{column['id']} could have the heights {fitting}, not {height}"
    points, (x0, y0, x1, y1) = tops[height].points, column["bbox"]
    assert np.hypot(*(points - column["center"]).T).min() < 4, "the point is off the top"
    assert (points >= (x0 - 1, y0 - 1)).all() and (points <= (x1 + 1, y1 + 1)).all()
    if height:
        paints = [column.get("color", "body")] * 3
        shown, *_ = (reader.take((x, level, z), paints)[TOP] for level in reversed(range(height)))
    else:
        (shown,) = reader.take((x, -1, z), ["board"], [TOP])
    assert shown > 0.25, f"the top of {column['id']} is hidden"


def _check_view(pixels, view):
    (x0, y0, x1, y1), strips = view["bbox"], view["strips"]
    lanes = [lane for lane, strip in enumerate(strips) if strip]
    tallest = max(map(len, strips))
    side = round((y1 - y0 - 2) / tallest)
    assert side >= 24 and abs(x1 - x0 - 2 - side * (lanes[-1] - lanes[0] + 1)) <= 3
    for lane in range(lanes[0], lanes[-1] + 1):
        x, drawn = x0 + 1 + side * (lane - lanes[0]) + side // 2, []
        for top in range(y1 - 1 - side, y0 - 3, -side):
            inside = pixels[top + side // 2, x].astype(int)
            if abs(pixels[top - 1 : top + 2, x] - inside).max() > 30:
                drawn.append(named(inside))
        assert drawn == strips[lane], f"{view['id']} shows {drawn}, not {strips[lane]}"


def _redrawn(patch, change):
    def draw(true, canvas, lens, cells, colour, style):
        return true(canvas, lens, change(list(cells)), colour, style)

    wrap(patch, scene_module(COUNT), "draw_cubes", draw)


def the_highest_cube_is_left_out(patch):
    _redrawn(patch, lambda cells: sorted(cells, key=lambda cell: cell[1])[:-1])


def far_cubes_are_drawn_over_near_ones(patch):
    def draw(true, canvas, lens, cells, colour, style):
        for cell in sorted(cells, key=sum, reverse=True):
            true(canvas, lens, [cell], colour, style)

    wrap(patch, scene_module(COUNT), "draw_cubes", draw)


def faces_are_not_shaded(patch):
    wrap(patch, getmodule(scene_module(COUNT).Lens), "shaded", lambda true, colour, *rest: colour)


def the_view_is_isometric(patch):
    def centred(true, camera, *rest):
        return true(type(camera)((10, 6), (0, -12), (-10, 6)), *rest)

    wrap(patch, scene_module(COUNT).Lens, "centred", centred)


def red_and_blue_trade_places(patch):
    def colour(true, name, style, **options):
        return true(traded("red", "blue")(name), style, **options)

    wrap(patch, scene_module(COUNT), "colour_of", colour)


def views_are_drawn_upside_down(patch):
    def draw(true, scene, canvas, number, letter, view, style):
        return true(scene, canvas, number, letter, [strip[::-1] for strip in view], style)

    wrap(patch, scene_module(VIEW).CubeStack, "_draw_view", draw)


def the_front_is_called_the_right(patch):
    rewrite(patch, "side", traded("Front", "Right"))


def two_views_trade_letters(patch):
    rewrite(patch, "option", traded("A", "B"))


FAULTS = [
    (the_highest_cube_is_left_out, COUNT, "could have the heights"),
    (far_cubes_are_drawn_over_near_ones, COUNT, "could have the heights|is not drawn"),
    (faces_are_not_shaded, COUNT, "not shaded"),
    (the_view_is_isometric, COUNT, "depths coincide"),
    (red_and_blue_trade_places, "three_d_touching_cubes", "is not (red|blue)"),
    (views_are_drawn_upside_down, VIEW, "shows"),
    (the_front_is_called_the_right, VIEW, "is labelled"),
    (two_views_trade_letters, VIEW, "is lettered"),
]

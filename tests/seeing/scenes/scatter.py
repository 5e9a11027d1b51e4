"""Finds each marker where the axes put it, measures it, and reads the name that is nearest."""

import math
from itertools import combinations, permutations

from ..ink import along, run_count, sampled, strength
from ..planting import rewrite, scene_module, wrap
from ..plot_reader import PlotReader

TASK = "charts_scatter_pareto_front"


def check(seen):
    plot, points = PlotReader(seen), seen.of_kind("point")
    names = plot.labels.take("name")
    plot.labels.finish()
    plot.check_grid(60)
    assert list(plot.keys) == seen.relations["groups"] and len(names) == len(points)
    radii = {point["id"]: plot.check_point(point, point["group"]) for point in points}
    for name in names:
        gaps = sorted((_gap(name["bbox"], point["bbox"]), point["name"]) for point in points)
        assert gaps[0][1] == name["text"], f"{seen.name}: {gaps[0][1]} is named {name['text']}"
        assert gaps[0][0] <= 8 and gaps[1][0] >= 17, f"{seen.name}: whose is {name['text']}?"
    for one, other in combinations(points, 2):
        assert all(abs(a - b) >= 19 for a, b in zip(one["center"], other["center"], strict=True))
    for one, other in permutations(points, 2):
        if one["group"] == other["group"] and one["size"] > other["size"]:
            is_plain = radii[one["id"]] > 1.18 * radii[other["id"]]
            assert is_plain, f"{seen.name}: {one['id']} looks no bigger than {other['id']}"
    assert ("marker size" in plot.title) == any(point["size"] for point in points)
    if ends := seen.relations["line"]:
        course = along([(plot.x.pixel_of(x), plot.y.pixel_of(y)) for x, y in ends], 1)
        near = [strength(sampled(plot.pixels, course + dy), plot.ground) for dy in (-1j, 0, 1j)]
        inked = (near[0] > 150) | (near[1] > 150) | (near[2] > 150)
        assert inked.mean() > 0.45 and run_count(inked) > 30, f"{seen.name}: no dashed line there"


def _gap(box, other):
    return math.hypot(*(max(0, box[n] - other[n + 2], other[n] - box[n + 2]) for n in (0, 1)))


def names_are_written_backwards(patch):
    rewrite(patch, "name", lambda text: text[::-1])


def every_marker_is_of_one_size(patch):
    def draw(true, canvas, point, stroke, radius):
        true(canvas, point, stroke, 6)
        return tuple(round(at + way * radius) for way in (-1, 1) for at in point)

    wrap(patch, scene_module(TASK), "draw_marker", draw)


def the_legend_shows_its_keys_backwards(patch):
    def key(true, width, draw):
        return true(width, lambda canvas, group, box: draw(canvas, -1 - group, box))

    wrap(patch, scene_module(TASK), "Key", key)


def the_line_is_drawn_too_low(patch):
    def line(true, scene, plot):
        return [(x, y + 6) for x, y in true(scene, plot)]

    wrap(patch, scene_module(TASK).Scatter, "_line", line)


def the_y_axis_is_titled_otherwise(patch):
    rewrite(patch, "y_title", str.swapcase)


FAULTS = [
    (the_legend_shows_its_keys_backwards, TASK, "has the marker"),
    (names_are_written_backwards, "charts_scatter_best_in_budget", "is named"),
    (every_marker_is_of_one_size, "charts_scatter_beyond_bubble", "looks no bigger"),
    (the_line_is_drawn_too_low, "charts_scatter_furthest_from_line", "no dashed line"),
    (the_y_axis_is_titled_otherwise, TASK, "y is"),
]

"""Finds each marker where the labelled axes put it, follows the lines, and measures the bands."""

from itertools import pairwise

import numpy as np

from ..ink import along, sampled, strength
from ..planting import rewrite, scene_module, wrap
from ..plot_reader import PlotReader

TASK, BAND_TASK = "charts_figure_ranking", "charts_figure_inside_band"


def check(seen):
    plot, curves = PlotReader(seen), {}
    plot.labels.finish()
    plot.check_grid(26)
    for point in sorted(seen.of_kind("point"), key=lambda point: point["center"]):
        plot.check_point(point, point["series"])
        for scale in plot.x, plot.y:
            assert min(abs(np.array(scale.lines) - point["center"][scale.along])) <= 2
        curves.setdefault(point["series"], []).append(point)
    assert set(curves) == set(plot.keys)
    for name, points in curves.items():
        for start, end in pairwise(point["center"] for point in points):
            near = [along([start, end], 1.5) + shift for shift in (0, -1, -1j, 1, 1j)]
            apart = strength(sampled(plot.pixels, np.array(near)), plot.keys[name][0])
            assert (apart.min(axis=0) < 50).mean() > 0.45, f"{seen.name}: {name} breaks at {start}"
    for name, band in seen.relations["bands"].items():
        _check_band(plot, name, band)


def _check_band(plot, name, band):
    """Along each edge, the inside is tinted towards its curve's ink and the outside is not."""
    towards = plot.keys[name][0] - plot.ground
    xs = [plot.x.pixel_of(x) for x in band]
    edges = sorted([plot.y.pixel_of(span[side]) for span in band.values()] for side in (0, 1))
    for ys, inward in zip(edges, (5j, -5j), strict=True):
        course = along(list(zip(xs, ys, strict=True)), 3)
        course = course[(course.imag > plot.box[1] + 8) & (course.imag < plot.box[3] - 8)]
        # Where two bands abut, the step is from one tint to the other.
        for other in (one for one in plot.seen.relations["bands"].values() if one is not band):
            for side in (0, 1):
                edge = [plot.y.pixel_of(span[side]) for span in other.values()]
                order = np.argsort(xs)
                heights = np.interp(course.real, np.array(xs)[order], np.array(edge)[order])
                course = course[abs(course.imag - heights) > 6]
        steps = sampled(plot.pixels, course + inward) - sampled(plot.pixels, course - inward)
        tinted = steps @ towards / (towards @ towards) > 0.05
        assert len(course) < 30 or tinted.mean() > 0.55, f"{plot.name}: {name}'s band is elsewhere"


def markers_are_a_line_too_high(patch):
    def draw(true, canvas, point, stroke, radius):
        true(canvas, (point[0], point[1] - 28 * (point[0] > 500)), stroke, radius)
        return point[0] - 8, point[1] - 8, point[0] + 8, point[1] + 8

    wrap(patch, scene_module(TASK), "draw_marker", draw)


def the_legend_shows_its_keys_backwards(patch):
    def key(true, width, draw):
        return true(width, lambda canvas, curve, box: draw(canvas, -1 - curve, box))

    wrap(patch, scene_module(TASK), "Key", key)


def lines_skip_a_marker(patch):
    def draw(true, canvas, points, stroke):
        true(canvas, points[::2] if len(points) > 2 else points, stroke)

    wrap(patch, scene_module(TASK), "draw_stroke", draw)


def bands_are_a_line_too_wide(patch):
    def draw(true, plot, bands, strokes):
        wider = {
            curve: (upper, [(x, min(y + 30, plot.box[3])) for x, y in lower])
            for curve, (upper, lower) in bands.items()
        }
        true(plot, wider, strokes)

    wrap(patch, scene_module(TASK), "_draw_bands", draw)


def x_ticks_have_other_digits(patch):
    rewrite(patch, "x_tick", lambda text: text.translate(str.maketrans("12", "21")))


def the_grid_is_left_out(patch):
    patch.setattr(scene_module(TASK).Plot, "draw_grid", lambda plot: None)


FAULTS = [
    (the_legend_shows_its_keys_backwards, TASK, "has the marker"),
    (markers_are_a_line_too_high, TASK, "has the marker|the keys are"),
    (lines_skip_a_marker, TASK, "breaks at"),
    (bands_are_a_line_too_wide, BAND_TASK, "band is elsewhere"),
    (x_ticks_have_other_digits, TASK, "the ticks read|the ticks are uneven"),
    (the_grid_is_left_out, TASK, "no grid line"),
]

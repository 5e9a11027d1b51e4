"""Faults to plant. Each spoils the picture or the words, and leaves the puzzle's facts alone."""

from itertools import pairwise, product

import numpy as np

from tests.seeing.planting import rewrite, traded, wrap
from trace_tasks_dataset.draw import canvas, text
from trace_tasks_dataset.draw.canvas import Canvas
from trace_tasks_dataset.draw.icons import paths, raster, vocabulary
from trace_tasks_dataset.generation import pipeline
from trace_tasks_dataset.generation.registry import get_task
from trace_tasks_dataset.scenes import bars, grid, maze
from trace_tasks_dataset.scenes.angles import scene as angles
from trace_tasks_dataset.scenes.chart_frame import Axes, legend, lettering
from trace_tasks_dataset.scenes.graph_paper import figure, lineup
from trace_tasks_dataset.scenes.lines import scene as lines
from trace_tasks_dataset.scenes.logic_gate_circuit import drawing as circuit_drawing
from trace_tasks_dataset.scenes.logic_gate_circuit import scene as circuit_scene
from trace_tasks_dataset.scenes.named_field import colored
from trace_tasks_dataset.scenes.node_link import drawing as graph_drawing
from trace_tasks_dataset.tasks.graph.node_link import degree_count

_CACHES = (text.set_line, text._sprites, raster.icon_mask, paths.layers, pipeline._make_pair)


def forget_what_was_drawn():
    """A cache would hide a fault that is planted, or keep one that is taken out."""
    for cached in _CACHES:
        cached.cache_clear()


def _trade_glyphs(patch, first, second):
    trade = traded(first, second)
    wrap(patch, text, "glyph", lambda glyph, face, character: glyph(face, trade(character)))


def _draw_gates_as(patch, change):
    wrap(
        patch, circuit_drawing, "symbol", lambda symbol, name, height: symbol(change(name), height)
    )


def _reword(patch, name, old, new):
    task = get_task(name)
    for query_id, phrasings in task.phrasings.items():
        patch.setitem(task.phrasings, query_id, [words.replace(old, new) for words in phrasings])


def three_and_eight_trade_glyphs(patch):
    _trade_glyphs(patch, "3", "8")


def zero_and_capital_o_trade_glyphs(patch):
    _trade_glyphs(patch, "0", "O")


def and_is_drawn_as_or(patch):
    _draw_gates_as(patch, lambda name: "OR" if name == "AND" else name)


def xor_is_drawn_as_or(patch):
    _draw_gates_as(patch, lambda name: name.removeprefix("X"))


def bubbles_are_left_out(patch):
    def draw(true, canvas, shape, *args):
        return true(canvas, shape._replace(bubble=None), *args)

    wrap(patch, circuit_drawing, "draw_symbol", draw)


def wires_are_broken_before_their_bends(patch):
    def draw(true, *args):
        drawing = true(*args)
        for wire in drawing.render_map["wires"]:
            (x, y), panel = wire["points"][0], drawing.canvas.theme.panel
            drawing.canvas.rect((x + 5, y - 4, x + 9, y + 5), panel)
        return drawing

    wrap(patch, circuit_scene, "draw_circuit", draw)


def junction_dots_are_left_out(patch):
    patch.setattr(circuit_drawing, "_junctions", lambda layout: [])


def crossings_are_dotted(patch):
    def draw(true, *args):
        drawing = true(*args)
        runs = [sorted(run) for w in drawing.render_map["wires"] for run in pairwise(w["points"])]
        for ((left, y), (right, _)), ((x, top), (_, bottom)) in product(runs, runs):
            if left < x < right and top < y < bottom:
                drawing.canvas.circle((x + 0.5, y + 0.5), 7, drawing.canvas.theme.line)
        return drawing

    wrap(patch, circuit_scene, "draw_circuit", draw)


def option_bits_are_inverted(patch):
    rewrite(patch, "value", traded("0", "1"))


def bars_are_drawn_short(patch):
    def draw(true, chart, canvas, box, fill):
        x0, y0, x1, y1 = box
        true(chart, canvas, (x0, y0 + 9 * (y1 - y0 > 99), x1 - 9 * (x1 - x0 > 99), y1), fill)

    wrap(patch, bars.BarChart, "_draw_mark", draw)


def the_joints_of_stacks_are_drawn_low(patch):
    """The totals stay right."""

    def draw(true, chart, canvas, box, fill):
        x0, y0, x1, y1 = box
        true(chart, canvas, (x0, y0, x1, y1 + 18 * (x1 - x0 > 50 and box not in feet)), fill)

    def box(true, chart, axes, cell, stride):
        found = true(chart, axes, cell, stride)
        if not cell.series:
            feet.add(found)
        return found

    feet = set()
    wrap(patch, bars.BarChart, "_box", box)
    wrap(patch, bars.BarChart, "_draw_mark", draw)


def printed_values_are_one_too_large(patch):
    rewrite(patch, "value", lambda number: str(int(number) + 1))


def the_grid_is_left_out(patch):
    patch.setattr(Axes, "draw_grid", lambda *args, **options: None)


def ticks_are_written_one_too_large(patch):
    rewrite(patch, "tick", lambda number: str(int(number) + 1))


def the_legend_shows_the_wrong_markers(patch):
    def key(true, width, draw_key):
        return true(width, lambda canvas, series, box: draw_key(canvas, series - 1, box))

    wrap(patch, lines, "Key", key)


def lines_skip_a_point(patch):
    def draw(true, canvas, points, stroke):
        true(canvas, [*points[:2], *points[3:]], stroke)

    wrap(patch, lines, "draw_stroke", draw)


def options_a_and_b_trade_letters(patch):
    rewrite(patch, "option", traded("A", "B"))


def exits_a_and_b_trade_letters(patch):
    rewrite(patch, "label", traded("A", "B"))


def stops_a_and_b_trade_letters(patch):
    rewrite(patch, "option_label", traded("A", "B"))


def categories_are_written_backwards(patch):
    def draw(true, style, canvas, side, edge, labels, role):
        places, names = zip(*labels, strict=True)
        names = names[::-1] if role == "category" else names
        true(style, canvas, side, edge, zip(places, names, strict=True), role)

    wrap(patch, lettering.Lettering, "draw", draw)


def the_legend_names_its_series_backwards(patch):
    def draw(true, key, *args, **options):
        backwards = key._replace(series=key.series[::-1], widths=key.widths[::-1])
        return renamed(true(backwards, *args, **options), key.series)

    def draw_direct(true, canvas, series, *args):
        return renamed(true(canvas, series[::-1], *args), series)

    def renamed(entries, series):
        return [e._replace(fields={"series": series[int(e.id[-1])]}) for e in entries]

    wrap(patch, legend.Legend, "draw", draw)
    wrap(patch, lines, "draw_direct", draw_direct)


def the_colour_key_trades_red_and_blue(patch):
    rewrite(patch, "key", traded("red", "blue"))


def given_angles_are_written_one_too_large(patch):
    rewrite(patch, "angle", lambda label: label if label == "x" else f"{int(label[:-1]) + 1}°")


def every_parallel_mark_has_one_head(patch):
    def draw(true, canvas, arrow):
        true(canvas, arrow._replace(heads=1))

    wrap(patch, angles, "_draw_arrow", draw)


def the_polygon_loses_a_corner(patch):
    def draw(true, canvas, paper, polygon, *args, **options):
        return true(canvas, paper, polygon[1:], *args, **options)

    wrap(patch, figure, "draw_on_paper", draw)


def the_mirror_is_turned(patch):
    turned = {
        "vertical": "horizontal",
        "horizontal": "vertical",
        "rising": "falling",
        "falling": "rising",
    }

    courses = dict(lineup._COURSES)
    for mirror, (_, words) in courses.items():
        patch.setitem(lineup._COURSES, mirror, (courses[turned[mirror]][0], words))


def dashes_are_drawn_solid(patch):
    def line(true, canvas, points, colour, width=3, dashed=False):
        true(canvas, points, colour, width)

    wrap(patch, Canvas, "line", line)


def the_top_row_of_cells_is_left_empty(patch):
    def fill(true, canvas, box, style):
        if not 85 < box[1] < 135:
            true(canvas, box, style)

    wrap(patch, grid, "_fill", fill)


def the_key_calls_filled_cells_empty(patch):
    rewrite(patch, "key", traded("filled", "empty"))


def a_wall_is_left_out(patch):
    def draw(true, canvas, passages, board, style):
        before = canvas.pixels.copy()
        walls = true(canvas, passages, board, style)
        row, column = walls["walls_right_of"][0]
        x, y = board.left + column * board.side, board.top + row * board.side
        wall = np.s_[y - board.side + 8 : y - 8, x - 8 : x + 8]
        canvas.pixels[wall] = before[wall]
        return walls

    wrap(patch, maze, "_draw_walls", draw)


def arrowheads_point_backwards(patch):
    def head(true, tip, outward):
        _, base = true(tip, outward)
        return true(base, (-outward[0], -outward[1]))[0], tip

    wrap(patch, graph_drawing, "_arrowhead", head)


def edges_are_marked_on_their_chords(patch):
    def entity(true, canvas, graph, place, points, middle):
        return true(canvas, graph, place, points, tuple(np.add(points[0], points[-1]) / 2))

    wrap(patch, graph_drawing, "_edge_entity", entity)


def weights_are_written_one_too_large(patch):
    rewrite(patch, "weight", lambda number: str(int(number) + 1))


def red_and_blue_trade_inks(patch):
    trade = traded("red", "blue")
    wrap(patch, colored, "named_colour", lambda ink, name, theme: ink(trade(name), theme))


def start_and_end_trade_places(patch):
    rewrite(patch, "endpoint", traded("START", "END"))


def icons_are_mirrored(patch):
    wrap(patch, canvas, "icon_mask", lambda mask, *args: np.fliplr(mask(*args)))


def _trade_icons(patch, first, second):
    icons = dict(vocabulary.ICONS)
    patch.setitem(vocabulary.ICONS, first, icons[second])
    patch.setitem(vocabulary.ICONS, second, icons[first])


def pentagon_and_hexagon_trade_names(patch):
    _trade_icons(patch, "pentagon", "hexagon")


def cat_and_rabbit_trade_names(patch):
    _trade_icons(patch, "cat", "rabbit")


def greater_is_worded_as_less(patch):
    _reword(patch, "charts_bars_above_threshold", "greater", "less")


def greater_is_worded_as_less_throughout(patch):
    """The question and the marks agree with each other, so only the scene can tell."""
    greater_is_worded_as_less(patch)
    task = get_task("charts_bars_above_threshold")
    patch.setitem(vars(task), "marks", task.marks.replace("greater", "less"))


def the_marks_are_described_as_farther(patch):
    task = get_task("icons_closer_to_reference")
    patch.setitem(vars(task), "marks", task.marks.replace("closer to", "farther from"))


def the_path_is_worded_from_end_to_start(patch):
    _reword(patch, "icons_path_neighbor", "from START to END", "from END to START")


def in_degree_is_defined_as_out_degree(patch):
    patch.setitem(degree_count.MEANINGS, "in-degree", "arrows that leave it")


def the_series_goes_unnamed(patch):
    """In the marks too, so only a grouped chart can tell."""
    _reword(patch, "charts_bars_above_threshold", "{named}", "")
    task = get_task("charts_bars_above_threshold")
    patch.setitem(vars(task), "marks", task.marks.replace("{named}", ""))


def crossing_wires_are_said_to_join(patch):
    patch.setattr(circuit_scene, "CROSSING_RULE", "Wires that cross are joined.")

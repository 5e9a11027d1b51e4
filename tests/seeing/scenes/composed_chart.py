"""Reads each stack by the colour between its grid lines, and the line against the right axis."""

from itertools import pairwise

import numpy as np

from tests.pages import near, theme_of
from tests.seeing import faults
from tests.seeing.chart_reader import Frame, scale_of
from tests.seeing.planting import rewrite, scene_module, wrap

_TASK = "charts_line_at_extreme"
_GLAZE = 0.3
_UNDER_THE_LINE = 34
"""How far above and below its point a steep line can hide an area."""


def inner_edges_are_drawn_low(patch):
    """The totals and the entities stay right."""

    def draw(true, axes, edges, colours):
        boxes = true(axes, edges, colours)
        lowered = tuple(edge - axes.scale.lines.step for edge in edges[1])
        true(axes, (edges[0], lowered, *edges[2:]), colours)
        return boxes

    for name in "draw_columns", "draw_bands":
        wrap(patch, scene_module(_TASK), name, draw)


def the_right_axis_is_written_too_large(patch):
    rewrite(patch, "second_tick", lambda number: str(int(number) * 2))


def the_line_is_drawn_backwards(patch):
    """The entities stay right."""

    def draw(true, axes, line, stroke):
        drawn = true(axes, line._replace(values=line.values[::-1]), stroke)
        for entity, value in zip(drawn, line.values, strict=True):
            point = entity.point[0], axes.along(value)
            yield entity._replace(fields=entity.fields | {"value": value}, point=point)

    wrap(patch, scene_module(_TASK), "_draw_line", draw)


def the_right_axis_has_another_title(patch):
    rewrite(patch, "second_axis_label", lambda title: "Other")


FAULTS = [
    (inner_edges_are_drawn_low, "charts_segment_mean", "the stack reads"),
    (the_right_axis_is_written_too_large, _TASK, "the line reads"),
    (the_line_is_drawn_backwards, _TASK, "the line reads"),
    (the_right_axis_has_another_title, _TASK, "right axis is titled"),
    (faults.the_legend_names_its_series_backwards, "charts_extreme_share", "the stack reads|line"),
    (faults.ticks_are_written_one_too_large, "charts_running_total", "axis does not read"),
]


def check(seen):
    frame, points = Frame(seen, {"second_tick", "second_axis_label"}), seen.of_kind("point")
    keys = {frame.name_beside(key): key["center"] for key in seen.of_kind("legend_key")}
    assert set(keys) == {mark["series"] for mark in seen.of_kind("segment", "point")}
    assert frame.axis["min"] == 0 and bool(points) == bool(frame.labels("second_tick"))
    if points:
        _check_line(frame, points, keys.pop(points[0]["series"]))
    colours = {name: seen.pixels[y, x] for name, (x, y) in keys.items()}
    for period in frame.categories:
        stack = [one for one in seen.of_kind("segment") if one["category"] == period]
        hidden = [point["center"][1] for point in points if point["category"] == period]
        _check_stack(frame, colours, stack, hidden)
    frame.check_grid(18, is_fine=True)


def _check_stack(frame, colours, stack, hidden):
    grain, wanted, x = frame.axis["grid_step"], [], stack[0]["center"][0]
    for segment in stack:
        assert segment["value"] % grain == 0 and segment["center"][0] == x
        assert frame.category_at(x) == segment["category"]
        halfway = frame.pixel_of(len(wanted) * grain + segment["value"] / 2)
        assert abs(segment["center"][1] - halfway) <= 3, f"{frame.name}: {segment['id']} is astray"
        wanted += [segment["series"]] * (segment["value"] // grain)
    is_area = frame.seen.relations["chart_style"] == "areas"
    for rung, low in enumerate(range(0, frame.axis["max"], grain)):
        y = round(frame.pixel_of(low + grain / 2))
        found = _series_at(frame, colours, x, y, is_area)
        if found is None and is_area and any(abs(y - one) <= _UNDER_THE_LINE for one in hidden):
            continue
        is_true = found == (wanted[rung] if rung < len(wanted) else None)
        assert is_true, f"{frame.name}: at {x}, {y} the stack reads {found}"


def _series_at(frame, colours, x, y, is_area):
    """An area is read on its period's guide line, through which it shows, and just left of it."""
    ink, rows = np.array(theme_of(frame.seen.trace).ink), frame.seen.pixels[y - 5 : y + 6]

    def share(colour):
        if not is_area:
            return near(rows[:, x - 18 : x + 19], colour, 4).mean()
        glazed = colour + _GLAZE * (ink - colour)
        return (near(rows[:, x], glazed, 4) | near(rows[:, x - 1], colour, 4)).mean()

    votes = {name: share(colour) for name, colour in colours.items()}
    return max(votes, key=votes.get) if max(votes.values()) > 0.15 else None


def _check_line(frame, points, key):
    seen, name = frame.seen, points[0]["series"]
    (title,), ticks = frame.labels("second_axis_label"), frame.labels("second_tick")
    is_own = title["text"].startswith(f"{name} (") and title["bbox"][2] > frame.plot[2]
    assert is_own, f"{frame.name}: the right axis is titled {title['text']}"
    assert all(tick["bbox"][0] > frame.plot[2] for tick in ticks)
    inked = near(seen.pixels, theme_of(seen.trace).ink, 24)
    assert _has_marker(inked, *key), f"{frame.name}: the key of {name} is no line"
    (unit, zero), axis = scale_of(ticks), frame.axis
    rungs = [frame.pixel_of(value) for value in range(0, axis["max"] + 1, axis["grid_step"])][1:]
    for point in points:
        x, y = point["center"]
        found = [rung for rung in rungs if _has_marker(inked, x, round(rung))]
        assert frame.category_at(x) == point["category"]
        wanted = zero + unit * point["value"]
        is_true = len(found) == 1 and max(abs(found[0] - wanted), abs(y - wanted)) <= 2
        assert is_true, f"{frame.name}: the line reads {[(one - zero) / unit for one in found]}"
    for start, end in pairwise(sorted(point["center"] for point in points)):
        course = np.linspace(start, end, 9)[2:-2].round().astype(int)
        is_drawn = all(inked[y - 3 : y + 4, x - 3 : x + 4].any() for x, y in course)
        assert is_drawn, f"{frame.name}: the line cannot be followed from {start}"


def _has_marker(inked, x, y):
    """Ink above, below and to both sides."""
    spots = (x, y - 6), (x, y + 6), (x - 6, y), (x + 6, y)
    return all(inked[b - 2 : b + 2, a - 2 : a + 2].any() for a, b in spots)

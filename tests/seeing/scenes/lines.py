"""Finds each point where the labelled axes put it, follows the lines, and reads their legend."""

from itertools import pairwise

import numpy as np

from tests.seeing import faults
from tests.seeing.chart_reader import Frame, middle

FAULTS = [
    (faults.the_legend_shows_the_wrong_markers, "charts_line_crossings", "has a \\w+ marker"),
    (faults.lines_skip_a_point, "charts_line_crossings", "cannot be followed"),
    (faults.the_legend_names_its_series_backwards, "charts_line_crossings", "marker|colour"),
    (faults.options_a_and_b_trade_letters, "charts_steepest_rise", "interval_A bears"),
]

_TURNS = np.radians(np.arange(0, 360, 7.5))
_RAYS = np.stack([np.cos(_TURNS), np.sin(_TURNS)], axis=1)
_RADII = np.arange(3, 11, 0.5)


def _polygon(*normals):
    """How far each ray goes to leave a polygon with these sides, each an angle and a distance."""
    return 1 / np.max([np.cos(_TURNS - np.radians(a)) / far for a, far in normals], axis=0)


_SHAPES = {
    "circle": np.full(len(_TURNS), 6.5),
    "square": _polygon(*((angle, 6) for angle in (0, 90, 180, 270))),
    "diamond": _polygon(*((angle, 6) for angle in (45, 135, 225, 315))),
    "triangle": _polygon((90, 5.5), (210, 4.4), (330, 4.4)),
}


def check(seen):
    frame, lines = Frame(seen, {"option"}), {}
    for point in sorted(seen.of_kind("point"), key=lambda point: point["center"]):
        x, y = point["center"]
        assert frame.category_at(x) == point["category"]
        assert abs(frame.pixel_of(point["value"]) - y) <= 1.5, f"{seen.name}: {point['id']}"
        lines.setdefault(point["series"], []).append(point)
    courses = {name: np.array([p["center"] for p in line]) for name, line in lines.items()}
    keys = _keys(frame, courses)
    assert len({shape for shape, _ in keys.values()}) == len(keys) == len(lines)
    inks = np.array([ink for _, ink in keys.values()])
    for series, (name, (shape, _)) in enumerate(keys.items()):
        course = courses[name]
        for place, point in enumerate(lines[name]):
            found, ink = _marker(frame, course[place], course[max(0, place - 1) : place + 2])
            assert found == shape == point["marker"], f"{seen.name}: {name} has a {found} marker"
            is_own = np.abs(inks - ink).sum(axis=1).argmin() == series
            assert is_own, f"{seen.name}: {point['id']} has another's colour"
        for start, end in pairwise(course):
            shown = _share_inked(frame, start, end, inks[series])
            assert shown > 0.7, f"{seen.name}: {name} cannot be followed from {start}"
    _check_letters(frame)
    if frame.reading:
        frame.check_grid(22, is_fine=True)
    if frame.reading == "on_grid":
        assert not any(p["value"] % frame.axis["grid_step"] for p in seen.of_kind("point"))


def _keys(frame, courses):
    """Each name's marker: that of its key, or of the line's end if names follow the ends."""
    if frame.seen.trace["render_spec"]["legend"] != "direct":
        keys = {frame.name_beside(key): key["center"] for key in frame.seen.of_kind("legend_key")}
        level = np.array([(-20, 0), (20, 0)])
        return {name: _marker(frame, np.array(at), level + at) for name, at in keys.items()}
    names = sorted(frame.labels("legend"), key=lambda label: label["bbox"][1])
    ends, keys = sorted(courses.values(), key=lambda course: course[-1][1]), {}
    for label, course in zip(names, ends, strict=True):
        assert abs(middle(label["bbox"])[1] - course[-1][1]) <= 10, f"{frame.name}: {label}"
        keys[label["text"]] = _marker(frame, course[-1], course[-2:])
    return keys


def _marker(frame, center, neighbours):
    """Its shape, by how far its ink reaches in the directions that no line takes, and its ink."""
    ways = np.array([way / np.hypot(*way) for way in neighbours - center if way.any()])
    free = (_RAYS @ ways.T).max(axis=1) < np.cos(np.radians(32))
    spots = np.floor(center + _RAYS[free, None] * _RADII[:, None]).astype(int)
    pixels = frame.seen.pixels[spots[..., 1], spots[..., 0]].astype(int)
    # Grid lines are duller, and tints are nearer to the panel.
    vividness = np.ptp(pixels, axis=2) + np.abs(pixels - frame.panel).mean(axis=2) / 2
    ink = pixels.reshape(-1, 3)[vividness.argmax()]
    inked = np.abs(pixels - ink).sum(axis=2) < 0.25 * np.abs(ink - frame.panel).sum()
    has_left = np.maximum.accumulate(np.maximum.accumulate(inked, axis=1) & ~inked, axis=1)
    reach = ((inked & ~has_left) * _RADII).max(axis=1)
    return min(_SHAPES, key=lambda shape: np.std(reach - _SHAPES[shape][free])), ink


def _share_inked(frame, start, end, ink):
    # Every second pixel: a coarser step can fall in time with the dashes.
    course = np.linspace(start, end, int(np.hypot(*(end - start)) / 2)).round().astype(int)
    dy, dx = np.mgrid[-3:4, -3:4].reshape(2, -1)
    patches = frame.seen.pixels[course[:, 1:] + dy, course[:, :1] + dx]
    return (np.abs(patches - ink).max(axis=2).min(axis=1) < 30).mean()


def _check_letters(frame):
    letters, intervals = frame.labels("option"), frame.seen.of_kind("interval")
    assert len(letters) == len(intervals)
    for interval in intervals:
        left, right = (frame.categories[interval[end]] for end in ("from", "to"))
        between = [one["text"] for one in letters if left < middle(one["bbox"])[0] < right]
        assert between == [interval["label"]], f"{frame.name}: {interval['id']} bears {between}"

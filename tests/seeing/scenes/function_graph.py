"""Reads the axes, and each graph's line, dots and name, from the pixels."""

from inspect import getmodule

import numpy as np

from tests.oracles.function_graph import through
from tests.pages import near, theme_of

from ..ink import sampled, strength
from ..page_text import Labels
from ..planting import rewrite, scene_module, traded, wrap


def _middle(label):
    x0, y0, x1, y1 = label["bbox"]
    return complex(x0 + x1, y0 + y1) / 2


def check(seen):
    labels, drawn = Labels(seen), seen.trace["render_map"]
    origins = {name: complex(*origin) for name, origin in drawn["origins"].items()}
    panels, square = sorted(set(origins.values()), key=abs), drawn["square"]
    left, _, right, _ = seen.trace["render_spec"]["figure_bbox"]
    width = (right - left) // len(panels)
    assert square >= 39
    for place, origin in enumerate(panels):
        start = left + place * width

        def within(box, start=start):
            return start <= box[0] < start + width

        _check_axes(seen, labels, within, origin, square)
        names = {one["text"].removeprefix("y = ")[0]: one for one in labels.take("name", within)}
        graphs = [one for one in seen.of_kind("graph") if origins[one["name"]] == origin]
        assert set(names) == {one["name"] for one in graphs}, f"{seen.name}: named {list(names)}"
        courses = {one["name"]: _course(one, origin, square) for one in graphs}
        for one in graphs:
            colour = tuple(bytes.fromhex(names[one["name"]]["color"][1:]))
            _check_line(seen, one, courses, colour, (start, start + width), origin, square)
            _check_dots(seen, one, colour, origin, square)
            _check_name(seen, names[one["name"]], one["name"], courses, colour)
    for point in seen.of_kind("point"):
        place = origins[point["graph"]] + square * complex(*point["at"]).conjugate()
        assert abs(place - complex(*point["center"])) < 1, f"{point['id']} is out of place"
    labels.finish()


def _check_axes(seen, labels, within, origin, square):
    theme = theme_of(seen.trace)
    for role, way in (("x_number", 1), ("y_number", -1j)):
        numbers = labels.take(role, within)
        assert len(numbers) >= 3
        for number in numbers:
            stands = ((_middle(number) - origin) / way).real / square
            said = int(number["text"].replace("\N{MINUS SIGN}", "-"))
            assert abs(stands - said) < 0.1, f"{seen.name}: the number {said} is at {stands:.1f}"
            ruled = origin + way * (said * square + 1j * np.arange(-square * 3, square * 3))
            assert (strength(sampled(seen.pixels, ruled), theme.panel) > 20).mean() > 0.6
    letters = {one["text"]: _middle(one) - origin for one in labels.take("axis", within)}
    assert abs(letters["x"].imag) < 30 < letters["x"].real, "the axes are misnamed"
    assert abs(letters["y"].real) < 30 < -letters["y"].imag, "the axes are misnamed"
    back = np.arange(8, 24)
    for arrow in (letters["x"].real - back, 1j * (letters["y"].imag + back)):
        assert near(sampled(seen.pixels, origin + arrow), theme.ink, 4).all(), "an axis is missing"


def _course(drawn, origin, square):
    """Points along each piece."""
    spans = (np.linspace(one[0][0], one[-1][0], 120) for one in drawn["pieces"])
    pairs = zip(spans, drawn["pieces"], strict=True)
    return [origin + square * (xs - 1j * through(piece, xs)) for xs, piece in pairs]


def _check_line(seen, drawn, courses, colour, columns, origin, square):
    """Its colour runs all along each piece, if only in dashes, and lies nowhere else."""
    is_inked = np.zeros(seen.pixels.shape[:2], bool)
    is_inked[:, slice(*columns)] = near(seen.pixels[:, slice(*columns)], colour, 6)
    for label in seen.texts:
        x0, y0, x1, y1 = label["bbox"]
        is_key = label["text"].startswith("y = ")
        is_inked[y0 - 2 : y1 + 2, x0 - 70 * is_key : x1] = False
    rows, across = np.nonzero(is_inked)
    ink = across + 1j * rows + 0.5 + 0.5j
    dots = np.array([origin + square * complex(x, -y) for x, y in drawn["filled"]])
    nearest = abs(ink[:, None] - dots).min(axis=1, initial=99)
    for course in courses[drawn["name"]]:
        gaps = abs(ink[:, None] - course)
        assert (gaps.min(axis=0) < 4).mean() > 0.45, f"{seen.name}: a piece is not drawn there"
        nearest = np.minimum(nearest, gaps.min(axis=1))
    assert (nearest > 10).sum() < 10, f"{seen.name}: {drawn['name']} has ink off its course"


def _check_dots(seen, drawn, colour, origin, square):
    ends = [piece[place] for piece in drawn["pieces"] for place in (0, -1)]
    ring = np.exp(2j * np.pi * np.arange(12) / 12)
    for x, y in ends + drawn["filled"]:
        center = origin + square * complex(x, -y)
        assert near(sampled(seen.pixels, center + 6.2 * ring), colour, 70).mean() > 0.7, "no dot"
        wanted = colour if [x, y] in drawn["filled"] else theme_of(seen.trace).panel
        is_so = near(sampled(seen.pixels, center + 2.5 * ring), wanted, 12).all()
        assert is_so, f"{seen.name}: the dot at {x, y} is of the other kind"


def _check_name(seen, label, name, courses, colour):
    if label["text"] == name:
        at = _middle(label)
        gaps = {key: abs(np.concatenate(one) - at).min() for key, one in courses.items()}
        assert gaps.pop(name) < 36 and all(gap > 42 for gap in gaps.values()), "a name strays"
    else:
        sample = complex(label["bbox"][0], _middle(label).imag) - np.arange(14, 60)
        assert label["text"] == f"y = {name}(x)"
        assert near(sampled(seen.pixels, sample), colour, 60).mean() > 0.3, "the key has no line"


_TASK = "geometry_function_composition"


def hollow_dots_are_filled(patch):
    def draw(true, canvas, grid, curve, colour):
        true(canvas, grid, curve, colour)
        for spot in curve.hollow:
            canvas.circle(grid.point(*spot), 6, colour)

    wrap(patch, scene_module(_TASK), "draw_dots", draw)


def parabolas_are_drawn_straight(patch):
    def course(true, grid, piece, steps):
        return true(grid, piece._replace(vertex=None) if steps > 6 else piece, steps)

    wrap(patch, getmodule(scene_module(_TASK).draw_line), "course", course)


def lines_pass_above_their_dots(patch):
    def draw(true, canvas, grid, curve, stroke):
        true(canvas, grid._replace(origin=grid.pixel(0, 0.25)), curve, stroke)

    wrap(patch, scene_module(_TASK), "draw_line", draw)


def two_numbers_trade_places(patch):
    rewrite(patch, "x_number", traded("2", "3"))


FAULTS = [
    (hollow_dots_are_filled, _TASK, "of the other kind"),
    (parabolas_are_drawn_straight, _TASK, "not drawn there|off its course"),
    (lines_pass_above_their_dots, _TASK, "not drawn there|off its course"),
    (two_numbers_trade_places, _TASK, "the number . is at"),
]

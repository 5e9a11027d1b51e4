"""Fits a sketch to the canvas, and shapes its marks. Points are complex numbers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...core.errors import require
from ...core.rng import Rng
from ...draw.fonts import Face
from ...draw.text import text_extent
from ...models.lettered_figure import LetteredFigure, Sketch
from ...models.lettered_working import Quantity
from .placing import Board, Stroke

LETTER_SIZE, LABEL_SIZE = 23, 22
_MARGIN = 58
_SHORTEST = 58
_SQUARE, _TICK, _BARB, _PITCH = 14, 10, 11, 11


class Layout(NamedTuple):
    size: tuple[int, int]
    points: Mapping[str, complex]
    centre: complex
    radius: float
    """Of the sketch's unit circle."""
    marks: Sequence[Stroke]
    letters: Mapping[str, complex]
    labels: Mapping[Quantity, complex]
    arcs: Mapping[Quantity, Stroke]


def arrange(
    figure: LetteredFigure, rng: Rng, size: tuple[int, int], faces: Sequence[Face]
) -> Layout:
    """`faces` are those of the letters and of the labels."""
    sketch = figure.sketch
    centre, unit = _fitted(sketch, size, rng)
    placed = {name: centre + unit * point for name, point in sketch.points.items()}
    points = {name: complex(round(z.real, 1), round(z.imag, 1)) for name, z in placed.items()}
    require(min(map(sketch.span, sketch.segments)) * abs(unit) >= _SHORTEST, "figure is too large")
    marks = _marks(sketch, points)
    board = Board(
        size, points, sketch.segments, marks, (centre, abs(unit)) if sketch.circle else None
    )
    board.check_points_stand_clear(sketch)

    def half(text: str, text_size: int, face: Face) -> complex:
        return complex(*text_extent(text, text_size, face)) / 2

    halves = {one: half(text, LABEL_SIZE, faces[1]) for one, text in figure.labels.items()}
    labels, arcs = {}, {}
    for one in (one for one in halves if one.kind == "angle"):
        labels[one], arcs[one] = board.in_angle(one.name, halves[one])
    letters = {name: board.by_point(name, half(name, LETTER_SIZE, faces[0])) for name in points}
    for one in (one for one in halves if one.kind != "angle"):
        place = board.in_region if one.kind == "area" else board.by_segment
        labels[one] = place(one.name, halves[one])
    return Layout(size, points, centre, abs(unit), marks, letters, labels, arcs)


def _fitted(sketch: Sketch, size: tuple[int, int], rng: Rng) -> tuple[complex, complex]:
    """Where 0 goes, and what 1 becomes. One line is level or upright, and the figure is large."""
    fits = []
    for line in sketch.lines:
        along = sketch.points[line[-1]] - sketch.points[line[0]]
        turn = abs(along) / along
        turned = [point * turn for point in sketch.points.values()]
        turned += [-1 - 1j, 1 + 1j] if sketch.circle else []
        xs, ys = [z.real for z in turned], [z.imag for z in turned]
        width, height = max(xs) - min(xs), max(ys) - min(ys)
        middle = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
        for across, down, quarter in ((width, height, 1), (height, width, 1j)):
            scale = min((size[0] - 2 * _MARGIN) / across, (size[1] - 2 * _MARGIN) / down)
            fits.append((round(scale, 3), turn * quarter, middle * quarter))
    largest = max(fit[0] for fit in fits)
    scale, turn, middle = rng.choice([fit for fit in fits if fit[0] >= 0.95 * largest])
    scale *= rng.choice((-1, 1))
    return complex(*size) / 2 - middle * scale, turn * scale


def _marks(sketch: Sketch, points: Mapping[str, complex]) -> list[Stroke]:
    """Squares in right angles, ticks on equal sides, and arrowheads on parallels."""
    marks: list[Stroke] = []
    for name in sketch.right_angles:
        vertex = points[name[1]]
        u, v = (_SQUARE * (z := points[end] - vertex) / abs(z) for end in name[::2])
        marks.append([vertex + u, vertex + u + v, vertex + v])
    tick = [-_TICK * 1j, _TICK * 1j]
    arrow = [-_BARB / 2 - _TICK * 1j, _BARB / 2, -_BARB / 2 + _TICK * 1j]
    for pairs, shape in ((sketch.equals, tick), (sketch.parallels, arrow)):
        for count, pair in enumerate(pairs, start=1):
            for ends in pair:
                start, end = points[ends[0]], points[ends[1]]
                require(abs(end - start) >= _SHORTEST + _PITCH * count, "no room for a mark")
                way = (end - start) / abs(end - start)
                shifts = (_PITCH * (k - (count - 1) / 2) for k in range(count))
                marks += ([(start + end) / 2 + way * (z + by) for z in shape] for by in shifts)
    return marks

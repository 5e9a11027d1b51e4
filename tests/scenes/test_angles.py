"""The figure shows every fact that x needs, and each label plainly belongs to one arc."""

from functools import cache
from itertools import combinations, permutations

import numpy as np
import pytest

from tests import oracles
from tests.pages import labels_of, slack_of, theme_of
from tests.row_checks import traced_rows
from tests.solutions.claims_geometry import degrees_of
from tests.solutions.reading import Told
from trace_tasks_dataset.core.types import LEVELS

TASK = "geometry_missing_angle"


class Figure:
    """A row's geometry, with points as complex numbers."""

    def __init__(self, row, trace):
        self.row, self.trace = row, trace
        entities, relations = trace["scene_ir"]["entities"], trace["scene_ir"]["relations"]
        self.at = {e["id"]: complex(*e["center"]) for e in entities if e["kind"] == "point"}
        self.angles = [entity for entity in entities if entity["kind"] == "angle"]
        self.lines, self.parallels = relations["lines"], relations["parallels"]
        arcs = trace["render_map"]["arcs"]
        self.arcs = {name: np.array([complex(*p) for p in arc]) for name, arc in arcs.items()}

    def along(self, line):
        return self.at[line[-1]] - self.at[line[0]]

    def distance(self, point, line):
        offset, along = point - self.at[line[0]], self.along(line)
        return abs(offset - np.clip((offset / along).real, 0, 1) * along)

    def sweep(self, first, vertex, toward):
        return np.degrees(np.angle((toward - self.at[vertex]) / self.along([vertex, first])))

    def drawn(self, angle):
        first, vertex, second = angle["points"]
        return self.sweep(first, vertex, self.at[second])


@cache
def kept(count):
    return list(made(count))


def made(count):
    for level in LEVELS:
        yield from (Figure(*pair) for pair in traced_rows(TASK, count - 2, level=level))
        for extreme in (15, 165):
            yield Figure(
                *next(traced_rows(TASK, 1, level=level, params={"target_answer": extreme}))
            )


@pytest.fixture(params=[12, pytest.param(60, marks=pytest.mark.slow)])
def figures(request):
    return kept(request.param) if request.param < 50 else made(request.param)


def acute(first, second):
    return abs((np.degrees(np.angle(first / second)) + 90) % 180 - 90)


def test_lines_meet_plainly_or_keep_apart(figures):
    for figure in figures:
        for line in figure.lines:
            for name, point in figure.at.items():
                gap = figure.distance(point, line)
                assert gap < 2 if name in line else gap > 50
        for first, second in combinations(figure.lines, 2):
            apart = acute(figure.along(first), figure.along(second))
            ends = [[first[0], first[-1]], [second[0], second[-1]]]
            if any(all(end in family for end in ends) for family in figure.parallels):
                assert abs(np.degrees(np.angle(figure.along(first) / figure.along(second)))) < 1
            elif set(first) & set(second):
                assert apart > 16
            else:
                steps = np.linspace(0, 1, 200) * figure.along(first) + figure.at[first[0]]
                assert apart > 4 and figure.distance(steps, second).min() > 50


def test_each_label_stands_at_its_own_arc_and_no_other(figures):
    for figure in figures:
        assert len({angle["points"][1] for angle in figure.angles}) == len(figure.angles)
        for angle in figure.angles:
            (first, vertex, _), (x0, y0, x1, y1) = angle["points"], angle["bbox"]
            gaps = {
                name: abs(arc - arc.real.clip(x0, x1) - 1j * arc.imag.clip(y0, y1)).min()
                for name, arc in figure.arcs.items()
            }
            assert gaps.pop(angle["id"]) < 10 and min(gaps.values()) > 28
            sweep, arc = figure.drawn(angle), figure.arcs[angle["id"]]
            assert figure.sweep(first, vertex, arc[[0, -1]]) == pytest.approx([0, sweep], abs=3)
            middle = figure.sweep(first, vertex, complex(*angle["center"]))
            assert middle == pytest.approx(sweep / 2, abs=3)
            rays = [p for line in figure.lines if vertex in line for p in line if p != vertex]
            assert not any(
                0.05 < figure.sweep(first, vertex, figure.at[p]) / sweep < 0.95 for p in rays
            )


def test_pixels_show_the_lines_arcs_labels_and_arrowheads(figures):
    for figure in figures:
        spec, pixels = figure.trace["render_spec"], np.asarray(figure.row["image"]).astype(int)
        theme, reach = theme_of(figure.trace), 2 + slack_of(figure.trace)
        written = {str(text["bbox"]): text["text"] for text in labels_of(figure.trace)}

        def seen(point, colour, reach=reach, pixels=pixels):
            x, y = round(point.real), round(point.imag)
            patch = pixels[y - reach : y + reach + 1, x - reach : x + reach + 1]
            return (abs(patch - colour).max(axis=2) < 24).any()

        for angle in figure.angles:
            asked = angle["degrees"] is None
            assert written.pop(str(angle["bbox"])) == ("x" if asked else f"{angle['degrees']}°")
            colour = theme.accents[spec["asked_color" if asked else "given_color"]]
            assert seen(figure.arcs[angle["id"]][5], colour)
        assert not written
        assert all(seen(point, theme.line) for point in figure.at.values())
        heads = {}
        for arrow in figure.trace["render_map"]["arrows"]:
            center = complex(*arrow["center"])
            (line,) = [line for line in figure.lines if figure.distance(center, line) < 15]
            assert seen(center, theme.ink, 6)
            heads.setdefault(arrow["heads"], []).append([line[0], line[-1]])
        assert list(heads.values()) == figure.parallels


def test_prompt_warns_that_measuring_does_not_give_x(figures):
    exact = []
    for figure in figures:
        assert "not drawn to scale" in figure.row["question"]
        (asked,) = (angle for angle in figure.angles if angle["degrees"] is None)
        exact.append(abs(abs(figure.drawn(asked)) - figure.row["answer"]) < 0.5)
    assert np.mean(exact) < 0.2


def test_chain_grows_with_the_level_and_only_decoys_go_unused(figures):
    for figure in figures:
        row, params = figure.row, figure.trace["query_spec"]["params"]
        assert len(row["annotation"]) == row["level"] + 2
        assert len(figure.angles) == 1 + len(row["annotation"]) + params["decoy_count"]
        assert sum(len(family) - 1 for family in figure.parallels) == params["parallel_count"]


@pytest.mark.parametrize("level", LEVELS)
def test_each_worked_angle_is_one_of_its_triangle(level):
    for row, trace in traced_rows(TASK, 3, level=level, solution=True):
        steps, told = trace["execution_trace"]["steps"][2:-1], Told(row)
        assert steps[-1]["value"] in (row["answer"], 180 - row["answer"])
        for step in steps:
            angles = ("-".join(corners) for corners in permutations(step["ids"]))
            assert step["value"] in {degrees_of(told, angle) for angle in angles}


def test_x_cannot_be_found_without_the_marked_parallels():
    for row, trace in traced_rows(TASK, 5, params={"parallel_count": 1}):
        scene = trace["scene_ir"]
        unmarked = oracles.Scene(scene["entities"], {**scene["relations"], "parallels": []})
        with pytest.raises(AssertionError, match="leave x open"):
            oracles.solve(row, trace, unmarked)

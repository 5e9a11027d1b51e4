import json

import numpy as np
import pytest

from tests.scoring.rows import BOX, BOXES, EMPTY, POINTS, row
from trace_tasks_dataset import score

RIGHT = '{"annotation": [[200, 150], [600, 300]], "answer": 2}'


def grounding(annotation, truth, **options):
    reply = f'{{"annotation": {annotation}, "answer": {json.dumps(truth["answer"])}}}'
    result = score(reply, truth, **options)
    assert result.answer == 1
    return result.annotation


@pytest.mark.parametrize(
    ("annotation", "truth", "expected"),
    [
        ("[[600, 300], [200, 150]]", POINTS, 1),
        ("[[235, 150], [600, 370]]", POINTS, (1 / 2 + 1 / 16) / 2),
        ("[[200, 150]]", POINTS, 1 / 2),
        ("[200, 150]", POINTS, 1 / 2),
        ("[[200, 150], [200, 150], [200, 150], [600, 300]]", POINTS, 2 / 4),
        ("[(200, 150), (600.0, 3e2),]", POINTS, 1),
        ("((200, 150), (600, 300))", POINTS, 1),
        ("[[[200, 150], [600, 300]]]", POINTS, 1),
        ('[["200", "150"], "(600, 300)"]', POINTS, 1),
        ('"[[200, 150], [600, 300]]"', POINTS, 1),
        ("[[200, 150], // the hub's leaf\n [600, 300]]", POINTS, 1),
        ('[{"x": 200, "y": 150}, {"label": "C", "point_2d": [600, 300]}]', POINTS, 1),
        ('{"type": "point_set", "value": [[200, 150], [600, 300]]}', POINTS, 1),
        ("[]", POINTS, 0),
        ("[[80, 60, 160, 120], [400, 300, 440, 420]]", BOXES, 1.5 / 2),
        ('[{"bbox_2d": [80, 60, 160, 120]}, {"box_2d": [400, 300, 480, 420]}]', BOXES, 1),
        ("[[[80, 60], [160, 120]], [[400, 300], [480, 420]]]", BOXES, 1),
        ("[[120, 90], [440, 360]]", BOXES, 0),
        ("[80, 60, 160, 120]", BOX, 1),
        ("[[80, 60, 160, 120]]", BOX, 1),
        ("[[80, 60], [160, 120]]", BOX, 1),
        ('"(80,60),(160,120)"', BOX, 1),
        ('"80, 60, 160, 120"', BOX, 1),
        ('{"x1": 80, "y1": 60, "x2": 160, "y2": 120}', BOX, 1),
        ('{"x0": 80, "y0": 60, "x1": 160, "y1": 120}', BOX, 1),
        ("[120, 60, 200, 120]", BOX, 1 / 3),
        ("[160, 60, 240, 120]", BOX, 0),
        ("[0, 0, 800, 600]", BOX, 0.01),
        ("[[80, 60, 160, 120], [0, 0, 9, 9]]", BOX, 1 / 2),
        ("[]", EMPTY, 1),
        ("[[1, 1, 9, 9]]", EMPTY, 0),
        ("[[]]", EMPTY, 0),
        ("null", EMPTY, 0),
        ('""', EMPTY, 0),
        ('"{"', EMPTY, 0),
        ('"]"', EMPTY, 0),
        ("{}", EMPTY, 0),
    ],
)
def test_annotation(annotation, truth, expected):
    assert grounding(annotation, truth) == pytest.approx(expected)


@pytest.mark.parametrize(
    "bad",
    [
        "[480, 420, 400, 300]",
        "[400, 300, 400, 420]",
        "[400, 300, 480]",
        "[400, 300, 480, 420, 1]",
        "[400, 300, NaN, 420]",
        "[400, 300, Infinity, 420]",
        "[-1e308, -1e308, 1e308, 1e308]",
        "[true, true, 480, 420]",
        "[x0, y0, x1, y1]",
        '{"label": "star"}',
        '"star"',
        "null",
        "7",
    ],
)
def test_an_invalid_box_costs_only_itself(bad):
    result = score(f'{{"annotation": [{bad}, [80, 60, 160, 120]], "answer": 2}}', BOXES)
    assert (result.answer, result.annotation) == (1, 0.5)
    assert result.problem == "invalid box in the annotation"


def test_the_matching_is_the_best_one_not_the_greedy_one():
    truth = row(2, [[100, 100], [135, 100]], "point_set")
    # Greedy pairs the two that are 10 px apart and leaves 60 px; the best has 25 px twice.
    near, far = 2 ** -((10 / 35) ** 2), 2 ** -((25 / 35) ** 2)
    greedy = near + 2 ** -((60 / 35) ** 2)
    assert grounding("[[110, 100], [75, 100]]", truth) == pytest.approx(far)
    assert 2 * far > greedy


@pytest.mark.parametrize(("side", "half_distance"), [(100, 20), (4000, 80)])
def test_the_half_distance_is_bounded(side, half_distance):
    truth = row(1, [[50, 50]], "point_set", width=side, height=side)
    assert grounding([[50 + half_distance, 50]], truth) == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("annotation", "options"),
    [
        ([0.1, 0.1, 0.2, 0.2], {"frame": "unit"}),
        ([100, 100, 200, 200], {"frame": "thousand"}),
        ([40, 20, 80, 40], {"frame": (400, 200)}),
        ([40, 20, 80, 40], {"frame": np.array([400, 200])}),
        ([60, 80, 120, 160], {"y_first": True}),
        ([20, 40, 40, 80], {"frame": (400, 200), "y_first": True}),
        ('{"xmin": 80, "ymin": 60, "xmax": 160, "ymax": 120}', {"y_first": True}),
    ],
)
def test_frames(annotation, options):
    assert grounding(annotation, BOX, **options) == pytest.approx(1)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Annotation: [[200, 150], [600, 300]]\nAnswer: 2", 1),
        ("**Annotation:**\n```json\n[[200, 150], [600, 300]]\n```\n**Answer:** 2", 1),
        ('{"annotation": [[200, 150], [600, 300]]}\n{"answer": 2}', 1),
        ('{"answer": 2}\n{"annotation": [[200, 150], [600, 300]]}', 1),
        (RIGHT + "\nSo the answer is 2.", 1),
        (RIGHT.replace(": 2}", ": 3}") + "\nOops, 2.", 1),
        (RIGHT.replace(": 2}", ": 3}") + '\n{"answer": 2}', 0),
        (RIGHT + '\n{"annotation": [], "answer": 2}', 0),
        (RIGHT + '\n{"annotation": [[200, 150], [6', 1),
        ('{"answer": 2, "annotation": [[200, 150], [6', 0.5),
        ('{"answer": 2, "annotation": [[200, 150], [600, 30', 0.5),
        (f"<think>{RIGHT}</think>2", 0),
        (f"Example of the format: {RIGHT}\nAnswer: 2", 0),
    ],
)
def test_which_annotation_counts(reply, expected):
    result = score(reply, POINTS)
    assert (result.answer, result.annotation) == (1, pytest.approx(expected))


def test_a_list_that_was_cut_off_is_not_an_empty_list():
    assert score('{"answer": 0, "annotation": [', EMPTY).annotation == 0


def test_a_flood_of_points_or_objects():
    assert grounding(json.dumps([[200, 150]] * 100_000), POINTS) == pytest.approx(1e-5)
    assert score('{"answer": 3}' * 20_000 + RIGHT, POINTS).reward == 1

import dataclasses
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.scoring.rows import BOX, BOXES, COUNT, EMPTY, POINTS, row
from tests.scoring.runaways import PIECES, runaway
from trace_tasks_dataset import InputError, OptionError, Score, qwen_frame, score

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


@pytest.mark.parametrize(
    ("reply", "truth", "expected"),
    [
        (RIGHT, POINTS, 1),
        (f"<think>a</think>Two.\n```json\n{RIGHT}\n```\n", POINTS, 1),
        (RIGHT + "<|im_end|>", POINTS, 1),
        ('{"answer": "no idea", "annotation": 1}', POINTS, 1),
        ('{"answer": 2}', COUNT, 1),
        ('{"answer": 2}', POINTS, 0),
        (RIGHT, COUNT, 0),
        (RIGHT + " Done.", POINTS, 0),
        (f"[{RIGHT}]", POINTS, 0),
        (f'{{"result": {RIGHT}}}', POINTS, 0),
        (f"<think>{RIGHT}</think>", POINTS, 0),
        ('{"answer": 2, "why": 1}', COUNT, 0),
        ('{"answer": 2, "answer": 2}', COUNT, 0),
        ('{"Answer": 2}', COUNT, 0),
        ("{'answer': 2}", COUNT, 0),
        ('{"answer": 2,}', COUNT, 0),
        ('{"answer": NaN}', COUNT, 0),
        ('{"answer": \uff12}', COUNT, 0),
    ],
)
def test_format(reply, truth, expected):
    assert score(reply, truth).format == expected


def test_reward():
    half = '{"annotation": [[200, 150]], "answer": 2}'
    assert score(RIGHT, POINTS) == Score(1, 1, 1, 1, None)
    assert score(half, POINTS).reward == 0.75
    assert score(half, POINTS, annotation_weight=0).reward == 1
    assert score(half, POINTS, annotation_weight=1).reward == 0.5
    assert score(half, POINTS, format_weight=0.2).reward == pytest.approx(0.8)
    assert score(RIGHT, POINTS | {"answer": 3}) == Score(0, 1, 1, 0, None)
    assert score(RIGHT, POINTS | {"answer": 3}, format_weight=0.2).reward == 0.2
    assert score("2", POINTS) == Score(1, 0, 0, 0.5, "no annotation found")
    assert score("2", COUNT) == Score(1, 0, 0, 1, None)
    with pytest.raises(dataclasses.FrozenInstanceError):
        score("2", COUNT).reward = 0


@pytest.mark.parametrize(
    "changes",
    [
        {"answer": "2", "annotation": "[[200,150],[600,300]]"},
        {"answer": np.int64(2), "width": np.int32(800), "mode": np.str_(POINTS["mode"])},
        {"answer": 2.0, "annotation": np.array(POINTS["annotation"])},
        {"annotation": np.fromiter(np.array(POINTS["annotation"]), dtype=object)},  # from pandas
    ],
)
def test_rows_in_every_form(changes):
    assert score(RIGHT, POINTS | changes).reward == 1


@pytest.mark.parametrize(
    ("truth", "cause"),
    [
        ("a reply", "must be a mapping"),
        ({"answer": 2}, "lacks answer_type"),
        (POINTS | {"answer": "B"}, "answer must be"),
        (POINTS | {"answer": 2.5}, "answer must be"),
        (POINTS | {"answer_type": "float"}, "integer, option_letter"),
        (POINTS | {"mode": None}, "mode must be"),
        (POINTS | {"annotation": None}, "annotation must be"),
        (POINTS | {"annotation": "[[1,"}, "annotation must be"),
        (POINTS | {"annotation": [[1, 2, 3, 4]]}, "annotation must be"),
        (POINTS | {"width": 0}, "width must be"),
    ],
)
def test_a_bad_row_raises(truth, cause):
    with pytest.raises(InputError, match=cause):
        score(None, truth)


@pytest.mark.parametrize(
    "option",
    [
        {"frame": "percent"},
        {"frame": (0, 10)},
        {"frame": 1000},
        {"y_first": "no"},
        {"annotation_weight": 1.5},
        {"format_weight": float("nan")},
    ],
)
def test_a_bad_option_raises(option):
    with pytest.raises(OptionError, match=next(iter(option))):
        score(None, POINTS, **option)


def test_the_size_limit():
    assert score(RIGHT.rjust(2_000_000), POINTS).reward == 1
    too_long = Score(0, 0, 0, 0, "reply is longer than 2,000,000 characters")
    assert score(RIGHT.rjust(2_000_001), POINTS) == too_long
    assert score([{"type": "text", "text": RIGHT.rjust(800_000)}] * 3, POINTS) == too_long


@pytest.mark.parametrize("name", PIECES)
def test_runaway_output(name):
    assert score(runaway(name, 20_000) + "</think>" + RIGHT, POINTS).reward == 1
    assert 0 <= score(runaway(name, 20_000), POINTS).reward <= 1


def test_a_flood_of_points_or_objects():
    assert grounding(json.dumps([[200, 150]] * 100_000), POINTS) == pytest.approx(1e-5)
    assert score('{"answer": 3}' * 20_000 + RIGHT, POINTS).reward == 1


def test_threads_agree():
    replies = [f'{{"annotation": [[{200 + shift}, 150]], "answer": 2}}' for shift in range(100)]
    with ThreadPoolExecutor(8) as pool:
        threaded = list(pool.map(lambda reply: score(reply, POINTS), replies))
    assert threaded == [score(reply, POINTS) for reply in replies]


def test_scoring_loads_no_heavy_library():
    code = (
        f"import sys, trace_tasks_dataset as ttd; print(ttd.score({RIGHT!r}, {POINTS!r}).reward,"
        " [name for name in ('matplotlib', 'datasets', 'PIL', 'pyarrow') if name in sys.modules])"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout == "1.0 []\n"


@pytest.mark.parametrize(
    ("size", "options", "expected"),
    [
        ((896, 672), {}, (896, 672)),
        ((896, 672), {"factor": 32}, (896, 672)),
        ((800, 600), {}, (812, 588)),
        ((896, 672), {"max_pixels": 256 * 28 * 28}, (504, 364)),
        ((20, 10), {}, (84, 56)),
    ],
)
def test_qwen_frame(size, options, expected):
    assert qwen_frame(*size, **options) == expected


def test_qwen_frame_refuses_impossible_sizes():
    with pytest.raises(OptionError, match="height"):
        qwen_frame(10, 0)
    with pytest.raises(OptionError, match="above max_pixels"):
        qwen_frame(10, 10, max_pixels=100)

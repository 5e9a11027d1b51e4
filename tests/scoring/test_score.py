import dataclasses
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.scoring.rows import COUNT, POINTS
from tests.scoring.runaways import PIECES, runaway
from trace_tasks_dataset import InputError, OptionError, Score, qwen_frame, score

RIGHT = '{"annotation": [[200, 150], [600, 300]], "answer": 2}'


@pytest.mark.parametrize(
    ("reply", "truth", "expected"),
    [
        (RIGHT, POINTS, 1),
        (f"<think>a</think>Two.\n```json\n{RIGHT}\n```\n", POINTS, 1),
        (RIGHT + "<|im_end|>", POINTS, 1),
        (f"<answer>\n{RIGHT}\n</answer>", POINTS, 1),
        (f"<|begin_of_box|>{RIGHT}<|end_of_box|>", POINTS, 1),
        ('{"answer": <|begin_of_box|>2<|end_of_box|>}', COUNT, 1),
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
        {"frame": "qwen:100"},
        {"frame": "qwen:602112:0"},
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


def test_a_row_of_tensors():
    class Tensor:
        """As torch's: its text is not its number."""

        def __init__(self, value):
            self.tolist = lambda: value

    columns = POINTS | {"y_first": False}
    tensors = {name: v if isinstance(v, str) else Tensor(v) for name, v in columns.items()}
    assert score(RIGHT, tensors).reward == 1

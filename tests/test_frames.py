"""Frames and pixel budgets, from the options to the reward."""

import json
import re
import warnings

import numpy as np
import pytest
from PIL import Image

import trace_tasks_dataset as ttd
from tests.harnesses.support import QWEN_BUDGET, qwen_reply, rows_of, true_reply
from tests.hf.support import one_task_of_each_shape, private_cache, stream  # noqa: F401
from trace_tasks_dataset.cli import main
from trace_tasks_dataset.core.fields import marks_of
from trace_tasks_dataset.harnesses import trl, verl

pytestmark = pytest.mark.filterwarnings("ignore:max_pixels")
STRIP, GRAPH = "icons_shape_run", "graph_isolated_after_removal"
WAYS = [
    {"frame": "thousand"},
    {"frame": "hundred"},
    {"frame": "unit", "y_first": True},
    {"y_first": True},
    {"max_pixels": 200704},
    {"max_pixels": 262144, "patch": 32, "frame": "thousand", "y_first": True},
]


@pytest.mark.parametrize("options", WAYS)
def test_a_perfect_model_that_obeys_the_prompt_scores_1_in_every_trainer(options):
    rows = rows_of("all", 10, start=10 * WAYS.index(options), level=[2, 5], **options)
    replies = [true_reply(row) for row in rows]
    assert [ttd.score(*pair).reward for pair in zip(replies, rows, strict=True)] == [1] * 10
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    assert trl.reward_function()(columns.pop("prompt"), replies, **columns) == [1] * 10
    for stored, reply in zip(map(verl.verl_row, rows), replies, strict=True):
        truth = stored["reward_model"]["ground_truth"]
        assert verl.compute_score(stored["data_source"], reply, truth)["score"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("format", ["parquet", "jsonl", "verl"])
def test_an_export_carries_its_frame_and_size(format, tmp_path, capsys):
    flags = "--frame thousand --y-first --max-pixels 262144 --patch 32 --num-examples test=5"
    folder, replies = str(tmp_path / "rows"), tmp_path / "replies.json"
    assert (
        main(["export", "--out", folder, "--format", format, "--workers", "1", *flags.split()]) == 0
    )
    assert main(["verify", folder, "--workers", "1"]) == 0
    replies.write_text(json.dumps({r["id"]: true_reply(r) for r in rows_of("all", 5, **WAYS[-1])}))
    capsys.readouterr()
    assert main(["score", str(replies), "--data", folder, "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert (summary["grounding"], summary["frame"], summary["y_first"]) == (1, "thousand", True)


def test_a_qwen_frame_is_each_rows_own():
    rows = rows_of("all", 12, level=[1, 5])
    assert len({(row["width"], row["height"]) for row in rows}) > 3
    frame = f"qwen:{QWEN_BUDGET}"
    assert {ttd.score(qwen_reply(row), row, frame=frame).reward for row in rows} == {1}
    assert min(ttd.score(qwen_reply(row), row).annotation for row in rows) < 0.1


@pytest.mark.parametrize("task", one_task_of_each_shape())
def test_a_frame_changes_the_prompt_alone_and_its_example_is_the_same_marks(task):
    plain, turned = ttd.generate(task, 1), ttd.generate(task, 1, frame="hundred", y_first=True)
    assert [name for name in turned if turned[name] != plain.get(name)] == [
        "prompt",
        "frame",
        "y_first",
    ]
    assert "pixel" not in turned["prompt"] and ttd.replay(turned) == turned
    shown, written = (json.loads(row["prompt"].rpartition(": ")[2]) for row in (plain, turned))
    as_truth = {name: plain[name] for name in plain if name != "prompt"} | shown
    assert ttd.score(written, as_truth, frame="hundred", y_first=True).reward == 1
    assert ttd.score(written, turned).problem == "only the prompt's example"


@pytest.mark.parametrize("task", one_task_of_each_shape())
def test_a_budget_resizes_as_a_qwen_processor_would(task):
    drawn, small = ttd.generate(task, 1), ttd.generate(task, 1, max_pixels=200704)
    size = ttd.qwen_frame(drawn["width"], drawn["height"], max_pixels=200704)
    assert small["image"].size == (small["width"], small["height"]) == size
    assert ttd.qwen_frame(*size, max_pixels=200704) == size
    assert (
        small["image"].tobytes() == drawn["image"].resize(size, Image.Resampling.BICUBIC).tobytes()
    )
    assert f"pixels of the {size[0]}x{size[1]} image" in small["prompt"]
    trace, scale = json.loads(small["trace"]), np.divide(size, drawn["image"].size)
    assert trace["annotation_gt"]["value"] == drawn["annotation"]
    assert trace["render_spec"]["scale"] == list(scale)
    before, after = (np.reshape(marks_of(row), (-1, 2)) for row in (drawn, small))
    assert (abs(before * scale - after) <= 0.5).all()
    assert small["id"] != drawn["id"] and ttd.replay(small) == small
    assert list(small) == list(drawn)


def test_a_budget_that_costs_legibility_says_so():
    with pytest.warns(ttd.LegibilityWarning, match="16 px for text"):
        row = ttd.generate(GRAPH, max_pixels=200704)
    assert json.loads(row["trace"])["render_spec"]["legible"] is False
    with warnings.catch_warnings(action="error"):
        row = ttd.generate(GRAPH, max_pixels=501760)
    assert row["width"] < 896 and json.loads(row["trace"])["render_spec"]["legible"] is True


def test_a_stream_has_the_columns_only_when_a_frame_is_used():
    assert "frame" not in stream(frame="pixels").features
    row = next(iter(stream(frame="thousand")))
    assert (row["frame"], row["y_first"]) == ("thousand", False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"frame": "qwen:602112"}, "give max_pixels"),
        ({"frame": "thousands"}, "Did you mean 'thousand'"),
        ({"y_first": "yes"}, "value of y_first"),
        ({"max_pixels": 100}, "max_pixels must be from 3136"),
        ({"patch": 32}, "give both"),
        ({"max_pixels": 10**6, "patch": 0}, "patch must be"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(ttd.OptionError, match=re.escape(cause)):
        ttd.generate(STRIP, **options)

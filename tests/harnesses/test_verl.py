"""verl's layout and reward, without verl."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pyarrow as pa
import pytest

import trace_tasks_dataset as ttd
from tests.harnesses.support import rough_reply, rows_of, true_reply, wrong_reply
from tests.hf.support import one_task_of_each_shape, run_python
from trace_tasks_dataset.harnesses import verl

TASK = "symbolic_internal_output"


def reward(row, reply, **options):
    stored = verl.verl_row(row)
    truth = stored["reward_model"]["ground_truth"]
    return verl.compute_score(stored["data_source"], reply, truth, stored["extra_info"], **options)


@pytest.fixture(scope="module")
def rows():
    typed = [row for task in one_task_of_each_shape() for row in rows_of(task, 1)]
    return typed + rows_of("all", 4, start=2**62, twins=True, scene_text=True)


def test_rows_of_every_form_share_one_schema_and_come_back(rows):
    table = pa.Table.from_pylist([verl.verl_row(row) for row in rows], schema=verl.verl_schema())
    stored = table.to_pylist()
    assert stored == [verl.verl_row(row) for row in rows]
    assert [verl.row_from_verl(one) for one in stored] == rows
    assert stored[-1]["extra_info"]["index"] == 2**62 + 3
    assert stored[0]["prompt"] == [{"role": "user", "content": "<image>" + rows[0]["prompt"]}]
    assert verl.row_from_verl({"extra_info": stored[0]["extra_info"]}) == rows[0] | {"image": None}


def test_true_replies_get_1_and_wrong_ones_0_in_threads(rows):
    with ThreadPoolExecutor(2) as pool:
        right = list(pool.map(lambda row: reward(row, true_reply(row)), rows))
    assert right == [{"score": 1, "acc": 1, "annotation": 1, "format": 1}] * len(rows)
    assert {reward(row, wrong_reply(row))["score"] for row in rows} == {0}


def test_reward_kwargs_reach_the_scorer(rows):
    scoring = {"frame": "thousand", "y_first": True, "annotation_weight": 0.9}
    found = [reward(r, rough_reply(r), reward_router_address="x", **scoring)["score"] for r in rows]
    assert found == [ttd.score(rough_reply(row), row, **scoring).reward for row in rows]
    with pytest.raises(TypeError, match="fram"):
        reward(rows[0], "", fram="unit")


@pytest.mark.parametrize("truth", ["42", "forty-two", None])
@pytest.mark.parametrize("source", ["gsm8k", "trace_tasks/damaged"])
def test_a_row_that_nothing_can_score_is_named(source, truth, monkeypatch):
    monkeypatch.setitem(sys.modules, "verl", None)
    with pytest.raises(ttd.InputError, match=f"'{source}' was not written by"):
        verl.compute_score(source, "42", truth)


@pytest.mark.parametrize(("theirs", "acc"), [(0.5, 0.5), ({"score": 0.5, "acc": True}, 1)])
def test_another_data_sets_row_is_left_to_verl(theirs, acc, monkeypatch):
    asked = []
    module = SimpleNamespace(default_compute_score=lambda *given: asked.append(given) or theirs)
    monkeypatch.setitem(sys.modules, "verl.utils.reward_score", module)
    result = verl.compute_score("openai/gsm8k", "#### 42", "42", {"index": 3}, frame="unit")
    assert result == {"score": 0.5, "acc": acc, "annotation": 0, "format": 0}
    assert asked == [("openai/gsm8k", "#### 42", "42", {"index": 3})]


def test_a_decoded_image_is_refused_with_the_remedy():
    with pytest.raises(ttd.InputError, match="decode=False"):
        verl.verl_row(ttd.generate(TASK))


def test_it_loads_by_file_path_and_stays_light(tmp_path, rows):
    code = """
import json, runpy, sys
compute_score = runpy.run_path(sys.argv[1])["compute_score"]
import trace_tasks_dataset.harnesses.trl
heavy = [name for name in ("matplotlib", "datasets", "pyarrow") if name in sys.modules]
print(json.dumps([compute_score("ours", *sys.argv[2:])["score"], heavy]))
"""
    truth = verl.verl_row(rows[0])["reward_model"]["ground_truth"]
    printed = run_python(code, tmp_path, verl.__file__, true_reply(rows[0]), truth)
    assert json.loads(printed) == [1, []]

"""TRL's data set and reward, without TRL."""

import json
import pickle
from collections import Counter
from itertools import islice

import pytest

import trace_tasks_dataset as ttd
from tests.harnesses.support import changed, recipes, rows_of, true_reply, wrong_reply
from tests.hf.support import DATASETS, drawn, ids, private_cache  # noqa: F401
from trace_tasks_dataset.harnesses.trl import conversations, reward_function

TASK = "symbolic_internal_output"


def call(reward, rows, replies, **more):
    """As the trainer does: every column as a list, by keyword."""
    columns = {name: [row.get(name) for row in rows] for name in rows[0] if name != "prompt"}
    completions = [[{"role": "assistant", "content": reply}] for reply in replies]
    return reward(prompts=[], completions=completions, trainer_state=None, **columns, **more)


@pytest.mark.parametrize("config", [TASK, "all"])
def test_conversations_are_our_rows(config):
    options = {"seed": 4, "level": [1, 3], "twins": True}
    stream = conversations(config, start_index=10**6, **options)
    assert stream.num_shards == 1
    for index, row in enumerate(islice(stream, 6), 10**6):
        wanted = ttd.generate(config, index, **options)
        assert row.pop("image").tobytes() == wanted.pop("image").tobytes()
        assert row == wanted | {"prompt": [{"role": "user", "content": wanted["prompt"]}]}


def test_resuming_draws_no_earlier_row(drawn):  # noqa: F811
    first, second = conversations(TASK), conversations(TASK)
    seen = ids(islice(first, 9))
    second.load_state_dict(first.state_dict())
    drawn.clear()
    assert ids(islice(second, 1)) == [seen[0].removesuffix("0") + "9"]
    assert drawn == ([7, 8, 9] if DATASETS < (4, 8) else [9])  # Old releases rebuild a batch.


def test_an_echo_of_the_example_earns_nothing():
    row = next(iter(conversations(TASK)))
    echo = row["prompt"][0]["content"].rpartition(": ")[2]
    columns = {name: [value] for name, value in (row | json.loads(echo)).items()}
    assert reward_function()(completions=[echo], **columns) == [1]
    assert reward_function()(columns["prompt"], [echo], **columns) == [0]


def test_a_split_ends_where_it_is_told_to():
    assert ids(conversations(TASK, split="test", num_examples=3)) == ids(rows_of(TASK, 3))


def test_the_reward_is_the_scorers_and_logs_its_parts():
    rows, logged = rows_of("all", 2), {}
    replies = [true_reply(rows[0]), wrong_reply(rows[1])]
    reward = pickle.loads(pickle.dumps(reward_function()))
    assert call(reward, rows, replies, log_metric=logged.__setitem__) == [1, 0]
    assert logged == {f"trace_tasks/{name}": 0.5 for name in ("accuracy", "grounding", "format")}


def test_the_reward_takes_the_scorers_options():
    rows = rows_of("icons_shape_run", 1)
    reward = reward_function(frame="unit", annotation_weight=0.25)
    assert call(reward, rows, [true_reply(rows[0])]) == [pytest.approx(0.75, abs=1e-3)]


def test_a_row_of_another_data_set_gets_none():
    [row] = rows_of(TASK, 1)
    assert call(reward_function(), [row, {"answer": 7}], [true_reply(row), "7"]) == [1, None]


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda: reward_function(fram="unit"), "Did you mean 'frame'"),
        (lambda: reward_function(frame="metres"), "Unknown frame"),
        (lambda: reward_function()(prompts=[], completions=["1"]), "remove_unused_columns"),
        (lambda: conversations("al"), "Unknown config"),
        (lambda: conversations(split="dev"), "Unknown split"),
        (lambda: conversations(levle=1), "Did you mean 'level'"),
    ],
)
def test_bad_use_is_named_at_once(use, message):
    with pytest.raises(ttd.TraceTasksError, match=message):
        use()


def test_stages_climb_and_never_repeat_a_row():
    names = {}
    exec(changed(recipes("training.md", "Fixed stages")[0], "20_000", "6"), names)
    rows = [(row["id"], row["level"]) for row in names["train_dataset"]]
    assert names["train_dataset"].num_shards == 1
    assert len(dict(rows)) == 30
    stages = [Counter(level for _, level in rows[k : k + 6]) for k in range(0, 30, 6)]
    assert stages == [{1: 6}, {1: 2, 2: 4}, {2: 2, 3: 4}, {3: 2, 4: 4}, {4: 2, 5: 4}]

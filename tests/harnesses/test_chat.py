"""System prompts and templates, and the layouts of EasyR1 and of `messages`."""

import json
import pickle

import pytest

import trace_tasks_dataset as ttd
from tests.harnesses.support import rough_reply, rows_of, true_reply
from tests.hf.support import TASK, one_task_of_each_shape, run_python
from trace_tasks_dataset.core.fields import marks_of
from trace_tasks_dataset.harnesses import easyr1
from trace_tasks_dataset.harnesses.chat import Chat
from trace_tasks_dataset.harnesses.messages import messages_row
from trace_tasks_dataset.harnesses.trl import conversations, reward_function


def rewarded(row, reply, **options):
    truth = easyr1.easyr1_row(row)["answer"]
    given = {"response": reply, "response_length": 1, "ground_truth": truth}
    return easyr1.compute_score([given], **options)[0]


def echo_of(row):
    return row["prompt"].rpartition(": ")[2]


def test_conversations_take_a_system_prompt_and_a_template():
    [row] = rows_of(TASK, 1)
    chat = {"system": "Be {brief}.", "template": 'Look.\n{prompt} Not {"answer": {0}}. \\1'}
    stream = pickle.loads(pickle.dumps(conversations(TASK, split="test", **chat)))
    found = next(iter(stream))
    assert found["prompt"] == [
        {"role": "system", "content": "Be {brief}."},
        {"role": "user", "content": f"Look.\n{row['prompt']}" + ' Not {"answer": {0}}. \\1'},
    ]
    columns = {name: [value] for name, value in (found | json.loads(echo_of(row))).items()}
    assert reward_function()(completions=[echo_of(row)], **columns) == [1]
    assert reward_function()(columns["prompt"], [echo_of(row)], **columns) == [0]


def test_a_reply_template_parts_the_steps_from_the_json():
    row = {"solution": 'One {json}.\nTwo \\1.\n\n{"answer": 1}'}
    assert Chat().answering(row) == {"role": "assistant", "content": row["solution"]}
    reply = Chat(reply_template="<think>{steps}</think>{json}").answering(row)["content"]
    assert reply == '<think>One {json}.\nTwo \\1.</think>{"answer": 1}'


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"template": "Think."}, "must have {prompt} in it once"),
        ({"template": "{prompt}{prompt}"}, "must have {prompt} in it once"),
        ({"template": "<image>{prompt}"}, "has <image>"),
        ({"system": "No <video>."}, "has <video>"),
        ({"system": " "}, "some text"),
        ({"system": ["Hello"]}, "some text"),
        ({"system": "caf\udce9"}, "UTF-8"),
        ({"system": "x" * 20_001}, "The most is 20,000"),
    ],
)
def test_bad_words_are_named(settings, message):
    with pytest.raises(ttd.OptionError, match=message):
        conversations(TASK, **settings)


def test_messages_need_a_solution():
    with pytest.raises(ttd.InputError, match="solution=True"):
        messages_row(rows_of(TASK, 1)[0])


def test_easyr1s_reward_is_the_scorers_from_the_answer_column_alone():
    options = {"frame": "thousand", "y_first": True}
    rows = [row for task in one_task_of_each_shape() for row in rows_of(task, 1, **options)]
    for row in rows + rows_of("all", 4, **options):
        for reply in (true_reply(row), rough_reply(row), ""):
            ours = ttd.score(reply, row, format_weight=0.1)
            assert rewarded(row, reply, format_weight=0.1) == {
                "overall": ours.reward,
                "accuracy": ours.answer,
                "grounding": ours.annotation,
                "format": ours.format,
            }


def test_easyr1s_reward_knows_an_echo_and_a_tight_tolerance():
    [row] = rows_of(TASK, 1)
    assert rewarded(row | json.loads(echo_of(row)), echo_of(row))["accuracy"] == 0
    [row] = rows_of("graph_isolated_after_removal", 1, params={"target_answer": 2})
    drawn = {"render_spec": {"half_distance": 8, "scale": [0.5, 0.5]}}
    tight = row | {"trace": json.dumps(json.loads(row["trace"]) | drawn)}
    near = json.dumps({"annotation": [[x + 6, y] for x, y in marks_of(row)], "answer": 2})
    assert rewarded(tight, near)["overall"] == ttd.score(near, tight).reward
    assert rewarded(tight, near)["overall"] < rewarded(row, near)["overall"]


def test_easyr1s_reward_names_bad_use():
    with pytest.raises(ttd.InputError, match="not written by"):
        easyr1.compute_score([{"response": "42", "ground_truth": "42"}])
    with pytest.raises(ttd.OptionError, match="Did you mean 'frame'"):
        easyr1.compute_score([], fram="unit")


def test_easyr1_can_load_the_reward_by_its_path_and_it_stays_light(tmp_path):
    code = """
import json, runpy, sys
names = runpy.run_path(sys.argv[1])
[found] = names["compute_score"]([{"response": sys.argv[2], "ground_truth": sys.argv[3]}])
heavy = [name for name in ("matplotlib", "datasets", "pyarrow") if name in sys.modules]
print(json.dumps([names["REWARD_NAME"], names["REWARD_TYPE"], found["overall"], heavy]))
"""
    [row] = rows_of(TASK, 1)
    truth = easyr1.easyr1_row(row)["answer"]
    printed = run_python(code, tmp_path, easyr1.__file__, true_reply(row), truth)
    assert json.loads(printed) == ["trace_tasks", "batch", 1, []]

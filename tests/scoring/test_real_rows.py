import json

import pytest

from trace_tasks_dataset import Score, generate, list_tasks, score
from trace_tasks_dataset.core.fields import annotation_of, answer_of
from trace_tasks_dataset.scoring.reader import read_reply


@pytest.mark.sampled
@pytest.mark.parametrize("mode", ["answer_and_annotation", "answer_only"])
@pytest.mark.parametrize("task", list_tasks())
def test_the_truth_earns_everything_and_the_prompt_nothing(task, mode):
    row = generate("all", tasks=[task], mode=mode)
    truth = {"answer": answer_of(row)}
    if mode != "answer_only":
        truth["annotation"] = annotation_of(row)
    for reply in (json.dumps(truth), f"{row['prompt']}\n{json.dumps(truth)}"):
        assert score(reply, row) == Score(1, pytest.approx(len(truth) - 1), 1, pytest.approx(1))
    assert score(f"{row['prompt']}\nAnswer: {row['answer']}", row).answer == 1
    echo = read_reply(row["prompt"], row["answer_type"])
    assert (echo.answer, echo.annotation) == (None, None)

"""The kinds of answer beyond integers and letters, from the reply to the row."""

import json
from dataclasses import replace

import pyarrow as pa
import pytest

import trace_tasks_dataset as ttd
from tests.scoring.rows import COUNT
from tests.scoring.runaways import PIECES, runaway
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.registry import get_task
from trace_tasks_dataset.rows.row import encoded_row
from trace_tasks_dataset.rows.schema import arrow_schema

# For each kind and true answer: replies that are right, and replies that are not.
CASES = {
    ("number", "0.5"): (
        [
            '{"answer": 0.50}',
            '{"answer": "1/2"}',
            '{"answer": 2/4}',
            '{"answer": ".5"}',
            '{"answer": 5e-1}',
            "\\boxed{\\frac{1}{2}}",
            "The slope is $\\dfrac{1}{2}$.",
            "Answer: 0.5 m",
            "So x = 3 / 6 = 0.5.",
        ],
        [
            '{"answer": 5}',
            '{"answer": -0.5}',
            '{"answer": 0.5000001}',
            '{"answer": "1/0"}',
            "0.5 or 0.6",
            "The answer is 1/2 to 3/4.",
            '{"answer": [0.5, 1]}',
            "10.5",
            "50%",
        ],
    ),
    ("number", "1/3"): (
        ['{"answer": "2/6"}', "It is 1/3."],
        ['{"answer": 0.33}', "1", "3", "1 1/3"],
    ),
    ("number", "-1250.5"): (
        ['{"answer": "-$1,250.50"}', "Answer: -1250 1/2"],
        ["1250.5", "-1,250"],
    ),
    ("number", "0"): (["0.0", '{"answer": "zero"}', '{"answer": -0}'], ['{"answer": false}', ""]),
    ("number", "40"): (["The share is 40%.", '{"answer": "40%"}', "forty"], ["0.4", "4,0"]),
    ("text", "The Hague"): (
        [
            '{"answer": "the  hague"}',
            '{"answer": "\'The Hague\'"}',
            "Answer: **The Hague**.",
            "The Hague",
            'The answer is "The Hague". It has most.',
            "\\boxed{\\text{The Hague}}",
            "Looking.\n\nThe Hague.",
            '{"answer": "The Hague"}\nThe answer is based on the legend.',
            '{"answer": "Oslo"}\nAnswer: The Hague',
        ],
        [
            '{"answer": "Hague"}',
            '{"answer": "The Hague or Oslo"}',
            "It is not The Hague.",
            '{"answer": ["The Hague", "Oslo"]}',
            "Oslo is above The Hague",
        ],
    ),
    ("text", "2024"): (['{"answer": 2024}'], ['{"answer": 2024.5}']),
    ("time", "7:05"): (
        [
            '{"answer": "07:05"}',
            '{"answer": 7:05}',
            "The clock shows 7:05.",
            "Answer: 7:05 a.m.",
            "7:05:00",
        ],
        ["7:50", "17:05", "7:05 pm", "7:5", "705", "7:05 or 8:05", "7:05:30"],
    ),
    ("time", "19:05"): (["7:05 PM"], ["7:05", "19:05 pm"]),
    ("list", '["Oak", "Elm"]'): (
        [
            '{"answer": ["oak", "Elm"]}',
            '{"answer": "Oak, Elm"}',
            "Answer: [Oak, Elm]",
            "Oak -> Elm",
            '{"answer": "[\\"Oak\\", \\"Elm\\"]"}',
            "The answer is Oak and Elm.",
        ],
        [
            '{"answer": ["Elm", "Oak"]}',
            '{"answer": ["Oak"]}',
            '{"answer": ["Oak", "Elm", "Ash"]}',
            '{"answer": [["Oak", "Elm"]]}',
            '{"answer": ["Oak, Elm"]}',
        ],
    ),
    ("list", "[3, -0.5]"): (
        ['{"answer": [3.0, "-1/2"]}', '{"answer": (3, -0.5)}', "\\boxed{(3, -0.5)}"],
        ['{"answer": [3, 0.5]}', '{"answer": [3, -0.5'],
    ),
    ("list", "[]"): (['{"answer": []}'], ['{"answer": null}', '{"answer": [', '{"answer": [0]}']),
}


@pytest.mark.parametrize(
    ("kind", "truth", "reply", "right"),
    [(*key, reply, not k) for key, both in CASES.items() for k in (0, 1) for reply in both[k]],
)
def test_what_counts_as_equal(kind, truth, reply, right):
    assert ttd.score(reply, COUNT | {"answer_type": kind, "answer": truth}).answer == right


@pytest.mark.parametrize(("kind", "truth"), dict(CASES.keys()).items())
def test_runaway_output_is_no_answer_and_no_error(kind, truth):
    row = COUNT | {"answer_type": kind, "answer": truth}
    assert {ttd.score(runaway(name, 3000), row).answer for name in PIECES} == {0}


@pytest.mark.parametrize(
    ("kind", "answers", "shown_as"),
    [
        ("number", ("0.25", "2.5", "-1.5", "7.75", "0.5"), float),
        ("text", ("none", "Oak", "Elm", "Ash", "Fir"), str),
        ("time", ("0:00", "1:15", "2:30", "3:45", "17:05"), str),
        ("list", tuple(json.dumps([count, 4 - count]) for count in range(5)), list),
    ],
)
def test_a_task_of_each_kind_makes_rows_that_score(kind, answers, shown_as):
    gates = get_task("symbolic_internal_output")

    def solve(scene, query):
        counted = gates.solve(scene, query)
        return replace(counted, answer=answers[counted.answer])

    def sample(rng, plan):
        return gates.sample(rng, replace(plan, answer=answers.index(plan.answer), support=range(5)))

    changes = {"answers": dict.fromkeys(LEVELS, answers), "solve": solve, "sample": sample}
    task = replace(gates, name="mine", module="mine", answer_type=kind, **changes)
    options = Options.parse(task, mode="answer_only")
    rows = [encoded_row(options, "train", index) for index in range(5)]
    stored = pa.Table.from_pylist(rows, arrow_schema(options)).to_pylist()
    assert sorted(row["answer"] for row in stored) == sorted(answers)
    for row in stored:
        example = row["prompt"].rpartition("format: ")[2]
        assert (row["answer_type"], type(json.loads(example)["answer"])) == (kind, shown_as)
        scores = [ttd.score({"answer": answer}, row).reward for answer in answers]
        assert scores == [answer == row["answer"] for answer in answers]
    with pytest.raises(ttd.TraceTasksError, match="not of its answer_type 'integer'"):
        ttd.generate(replace(task, answer_type="integer"))

import json

import pytest
from scipy.stats import binomtest

from tests.scoring.rows import BOXES, COUNT, evaluate
from trace_tasks_dataset.scoring.intervals import wilson_interval
from trace_tasks_dataset.scoring.summary import summarise
from trace_tasks_dataset.scoring.tables import as_text, notes


def full(row, row_id, task="t", choices=4, **more):
    trace = json.dumps({"query_spec": {"answer_support": list(range(choices))}})
    named = {"id": row_id, "task": task, "query_id": "q", "level": 2, "question": "How many?"}
    return row | named | {"trace": trace} | more


@pytest.mark.parametrize(("hits", "count"), [(0, 10), (3, 10), (10, 10), (1, 1), (811, 2000)])
def test_the_interval_is_wilsons(hits, count):
    expected = binomtest(hits, count).proportion_ci(method="wilson")
    assert wilson_interval(hits / count, count) == pytest.approx(list(expected))


def test_figures_by_group():
    rows = [full(BOXES, "a"), full(BOXES, "b", level=3), full(COUNT, "c", task="u", choices=2)]
    half = json.dumps({"annotation": BOXES["annotation"][:1], "answer": 2})
    summary = summarise(evaluate([("a", half), ("b", "Hmm."), ("c", "2")], rows))
    expected = {"n": 3, "accuracy": 2 / 3, "chance": 1 / 3, "grounding": 0.25, "format": 1 / 3}
    assert {name: summary[name] for name in expected} == pytest.approx(expected)
    assert summary["reward"] == pytest.approx(1.75 / 3)
    assert summary["by_task"]["t"]["accuracy"] == summary["by_query"]["t/q"]["accuracy"] == 0.5
    assert summary["by_task"]["u"]["grounding"] is None
    assert {level: f["n"] for level, f in summary["by_level"].items()} == {"2": 2, "3": 1}
    assert summary["problems"] == {"no answer found": 1}
    assert summary["pair_accuracy"] is None
    assert "pair" not in as_text(summary)


def test_every_id_is_accounted_for():
    rows = [full(COUNT, row_id) for row_id in "abca"]
    summary = summarise(evaluate([("a", "3"), ("b", "2"), ("a", "2"), ("z\x1b", "2")], rows))
    assert (summary["n"], summary["accuracy"]) == (3, pytest.approx(2 / 3))
    assert (summary["replied"]["n"], summary["replied"]["accuracy"]) == (2, 1)
    assert notes(summary) == [
        "1 id missing (no prediction; counted as wrong): c",
        "1 id repeated (the last reply counts; --samples counts them all): a",
        "1 id unknown (no such row; not scored): z\\x1b",
    ]


def test_a_pair_counts_only_if_both_twins_are_right():
    rows = [full(COUNT, str(index), pair_id=f"p{index // 2}") for index in range(7)]
    replies = [("0", "2"), ("1", "2"), ("2", "2"), ("3", "1"), ("4", "2"), ("6", "2")]
    summary = summarise(evaluate(replies, rows))
    assert (summary["pairs"], summary["pair_chance"]) == (3, 1 / 16)
    assert summary["pair_accuracy"] == pytest.approx(1 / 3)
    assert summary["replied"]["pair_accuracy"] == 0.5
    assert "pair accuracy" in as_text(summary)


@pytest.mark.parametrize(
    ("write", "scored_as", "advice"),
    [
        (lambda x, y: (x + 2, y - 2), "pixels", None),
        (lambda x, y: (x % 97, y % 89), "pixels", None),
        (lambda x, y: (x / 0.8, y / 0.6), "thousand", None),
        (lambda x, y: (x / 0.8, y / 0.6), "pixels", "--frame thousand."),
        (lambda x, y: (x / 800, y / 600), "pixels", "--frame unit."),
        (lambda x, y: (x, y), "thousand", "--frame pixels."),
        (lambda x, y: (y / 0.6, x / 0.8), "pixels", "--frame thousand --y-first."),
        (lambda x, y: (x / 8, y / 6), "pixels", "--frame hundred."),
        (lambda x, y: (x * 0.63, y * 0.607), "pixels", "--frame qwen:200704."),
        (lambda x, y: (x * 0.56, y * 0.75), "pixels", "--frame 448x450."),
    ],
)
def test_another_frame_is_noticed(write, scored_as, advice):
    rows, replies = [], []
    for index in range(8):
        x, y = 200 + 60 * index, 500 - 55 * index
        rows.append(full(BOXES, str(index), annotation=[[x, y, x + 50, y + 50]]))
        box = [*write(x, y), *write(x + 50, y + 50)]
        replies.append((str(index), json.dumps({"annotation": [box], "answer": 2})))
    said = notes(summarise(evaluate(replies, rows, scored_as)))
    assert [advice in note for note in said] == [True] if advice else said == []


def test_samples_give_the_mean_pass_at_k_and_the_vote():
    rows = [full(COUNT, row_id) for row_id in "abc"]
    samples = {"a": ["2", "2", "3", "?"], "b": ["2", "3", "3", "4"], "c": ["2", "3", "?", "?"]}
    in_lists = summarise(evaluate(samples.items(), rows))
    repeated = [(row_id, reply) for row_id in samples for reply in samples[row_id]]
    assert summarise(evaluate(repeated, rows, repeats_are_samples=True)) == in_lists
    assert (in_lists["n"], in_lists["samples"], in_lists["repeated_ids"]) == (3, 4, [])
    assert in_lists["accuracy"] == pytest.approx(1 / 3)
    # Of the six pairs of samples, five, three and three hold a right one.
    assert in_lists["pass_at_k"] == pytest.approx({"1": 1 / 3, "2": 11 / 18, "4": 1})
    assert in_lists["majority"] == (1 + 0 + 0.5) / 3
    assert "pass@2 61.1%" in as_text(in_lists)


def test_failed_requests_are_not_wrong_answers():
    rows = [full(COUNT, row_id) for row_id in "abcd"]
    replies = [("a", None), ("a", "2"), ("b", "2"), ("b", None), ("c", None), ("d", ["3", None])]
    summary = summarise(evaluate(replies, rows))
    assert (summary["failed_requests"], summary["failed_ids"]) == (4, ["c"])
    assert summary["missing_ids"] == summary["repeated_ids"] == [] and summary["problems"] == {}
    assert (summary["accuracy"], summary["replied"]["accuracy"]) == (0.5, pytest.approx(2 / 3))

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import trace_tasks_dataset as ttd

TASK = "symbolic_internal_output"


def test_a_row_of_all_is_the_tasks_own_row_with_text_values():
    mixed = ttd.generate("all", 11, level=[1, 2], seed=3)
    own = ttd.generate(mixed["task"], 11, level=mixed["level"], seed=3)
    assert json.loads(mixed["annotation"]) == own["annotation"]
    assert mixed == {**own, "answer": str(own["answer"]), "annotation": mixed["annotation"]}
    assert ttd.replay(mixed) == mixed


def test_a_task_id_names_the_same_rows():
    row = ttd.generate(TASK, 2)
    assert ttd.generate(row["task_id"], 2) == row


def test_seeds_and_splits_give_unrelated_rows():
    series = [{"seed": 0}, {"seed": 1}, {"seed": 2}, {"split": "test"}, {"level": 3}]
    rows = [ttd.generate(TASK, index, **options) for options in series for index in range(12)]
    for key in (lambda r: r["id"], lambda r: r["instance_seed"], lambda r: r["image"].tobytes()):
        assert len(set(map(key, rows))) == len(rows)


def test_ids_tell_options_apart():
    variants = [{}, {"twins": True}, {"params": {"theme": "mint"}}, {"params": {"theme": "plum"}}]
    assert len({ttd.generate(TASK, **options)["id"] for options in variants}) == len(variants)


def test_replay_keeps_pins_mode_and_twins():
    options = {"twins": True, "mode": "answer_only", "params": {"theme": "plum"}}
    row = ttd.generate(TASK, 5, query_id="internal_output_zero_count", **options)
    assert ttd.replay({**row, "image": None}) == row


def test_replay_says_why_it_cannot():
    row = ttd.generate(TASK)
    with pytest.raises(ttd.InputError, match="version 0"):
        ttd.replay({**row, "task_version": "0"})
    with pytest.raises(ttd.InputError, match="trace cannot be read"):
        ttd.replay({**row, "trace": "{"})
    with pytest.raises(ttd.InputError, match="no 'trace'"):
        ttd.replay({"task": TASK})


@pytest.mark.parametrize("arguments", [{"index": -1}, {"index": 0.5}, {"split": "dev"}])
def test_bad_index_or_split(arguments):
    with pytest.raises(ttd.OptionError, match=next(iter(arguments))):
        ttd.generate(TASK, **arguments)


def test_threads_make_the_same_rows():
    def row(index):
        return ttd.generate("all", index, seed=5)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(row, range(24))) == [row(index) for index in range(24)]

"""Looks, solutions and lists of params, through `load_dataset`, harnesses and trainers."""

from functools import partial
from itertools import islice

import datasets

import trace_tasks_dataset as ttd
from tests.harnesses.test_definitions import write
from tests.hf.support import TASK, expected, ids, load, stream, undecoded
from trace_tasks_dataset.harnesses.trl import conversations

OPTIONS = {"look": ["plain", "varied"], "params": {"target_answer": [0, 2]}, "solution": True}


def test_every_way_in_gives_the_same_rows(tmp_path):
    rows = expected(range(2), split="test", **OPTIONS)
    assert sorted("-plain-" in row["id"] for row in rows) == [False, True]
    assert sorted(row["answer"] for row in rows) == [0, 2]
    assert undecoded(stream(split="test", num_examples=2, **OPTIONS)) == rows
    for way in (partial(conversations, level=2), partial(ttd.Curriculum, lowest=2, highest=2)):
        found = list(islice(way(TASK, split="test", **OPTIONS), 2))
        assert (ids(found), found[1]["solution"]) == (ids(rows), rows[1]["solution"])
    flags = ("--look", "plain,varied", "--params", '{"target_answer": [0, 2]}', "--solution")
    task = write(tmp_path, "--tasks", TASK, "--num-examples", "2", *flags)[f"trace_tasks_{TASK}"]
    loaded = datasets.load_dataset(task["dataset_path"], TASK, **task["dataset_kwargs"])
    assert undecoded(loaded["test"]) == rows


def test_the_cache_goes_by_their_meaning():
    def name(**options):
        return ttd.TraceTasks(config_name=TASK, **options).config_id

    assert name() == name(look=["varied"], solution=False)
    assert name(**OPTIONS) == name(**OPTIONS | {"look": ("varied", "plain")})
    others = [{"look": "plain"}, {"solution": False}, {"params": {"target_answer": [0, 0, 2]}}]
    assert len({name(**OPTIONS | other) for other in [{}, *others]}) == 4


def test_a_stream_resumes_with_or_without_solutions():
    first, second = stream(), load(split="train", streaming=True, solution=True)
    next(iter(first))
    second.load_state_dict(first.state_dict())
    assert ids(islice(second, 1)) == ids(expected([1]))

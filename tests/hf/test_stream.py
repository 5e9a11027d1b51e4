import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, islice

import datasets
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from datasets.distributed import split_dataset_by_node

import trace_tasks_dataset as ttd
from tests.harnesses.support import true_reply
from tests.hf.support import DATASETS, TASK, expected, ids, load, stream, undecoded
from trace_tasks_dataset.hf.source import split_into_shards

HUGE = 10**9


def numbers(rows):
    return [json.loads(row["trace"])["query_spec"]["recipe"]["index"] for row in rows]


@pytest.mark.parametrize("twins", [False, True])
@pytest.mark.parametrize("start", [0, 7])
@pytest.mark.parametrize("size", [1, 2, 3, 25, 200, 1001, 54321, HUGE, 2**62])
def test_shards_cover_the_rows_once_in_order(size, start, twins):
    shards = split_into_shards(range(start, start + size), twins=twins)
    assert [shard.start for shard in shards] == [start, *(shard.stop for shard in shards[:-1])]
    assert shards[-1].stop == start + size
    assert all(shards)
    if twins:
        assert all(shard.start % 2 == 0 for shard in shards[1:])
    else:
        assert len(shards[0]) - len(shards[-1]) <= 1


def test_a_huge_stream_divides_among_usual_clusters():
    shards = stream(num_examples=HUGE).num_shards
    assert [nodes for nodes in (2, 3, 5, 6, 8, 12, 64, 1024) if shards % nodes] == []


def test_a_huge_stream_draws_only_what_is_read(drawn):
    rows = undecoded(stream(num_examples=HUGE, start_index=10**15).take(2))
    assert rows == expected([10**15, 10**15 + 1])
    assert drawn == [10**15, 10**15 + 1]


def test_skip_gives_the_right_rows_and_draws_no_others(drawn):
    assert numbers(stream(num_examples=HUGE).skip(5000).take(3)) == drawn == [5000, 5001, 5002]


@pytest.mark.parametrize("view", [lambda rows: rows, lambda rows: rows.shard(1, 0)])
def test_skip_gives_the_right_rows_through_arrow(view):
    rest = view(stream(num_examples=9)).skip(6)
    assert numbers(pa.concat_tables(rest.with_format("arrow")).to_pylist()) == [6, 7, 8]
    assert numbers(rest) == [6, 7, 8]


def test_shuffle_draws_no_buffer_and_keeps_every_row(drawn):
    first = numbers(islice(stream(num_examples=HUGE).shuffle(seed=1), 3))
    assert first == drawn != [0, 1, 2]
    shuffled = stream(num_examples=12).shuffle(seed=1, buffer_size=4)
    order = numbers(shuffled)
    assert sorted(order) == list(range(12)) != order
    assert numbers(shuffled) == order
    shuffled.set_epoch(1)
    assert numbers(shuffled) != order


@pytest.mark.parametrize("nodes", [2, 3, 5])
def test_nodes_share_the_rows_and_the_drawing(nodes, drawn):
    whole = stream(num_examples=26)
    shares = [numbers(split_dataset_by_node(whole, rank, nodes)) for rank in range(nodes)]
    assert sorted(chain(*shares)) == sorted(drawn) == list(range(26))
    assert max(map(len, shares)) - min(map(len, shares)) <= 1


@pytest.mark.slow
def test_a_spawned_process_streams_the_same_rows():
    half = split_dataset_by_node(stream(num_examples=6), 1, 2)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert ids(pool.submit(list, half).result()) == ids(half)


@pytest.mark.slow
def test_spawned_loader_workers_on_two_nodes_repeat_and_drop_nothing():
    loaders = pytest.importorskip("torch.utils.data")
    whole = stream(num_examples=50).select_columns(["id"])
    seen = []
    for rank in range(2):
        share = split_dataset_by_node(whole, rank, 2)
        seen += ids(loaders.DataLoader(share, None, num_workers=2, multiprocessing_context="spawn"))
    assert sorted(seen) == sorted(ids(expected(range(50))))


@pytest.mark.parametrize(("size", "taken"), [(HUGE, 5), (12, 4), (12, 11)])
def test_resuming_seeks(size, taken, drawn):
    first = stream(num_examples=size)
    assert numbers(islice(first, taken)) == list(range(taken))
    state = json.loads(json.dumps(first.state_dict()))
    drawn.clear()
    second = stream(num_examples=size)
    second.load_state_dict(state)
    assert numbers(islice(second, 3)) == list(range(taken, min(size, taken + 3)))
    # Older releases step back two rows to rebuild their last batch.
    assert min(drawn) >= taken - (2 if DATASETS < (4, 8) else 0)


def test_resuming_twice_after_map_and_a_node_split():
    def open_stream():
        share = split_dataset_by_node(stream(num_examples=16), 1, 2)
        return share.map(lambda row: {"seen": True})

    seen, state = [], None
    for count in (3, 2, 99):
        rows = open_stream()
        if state:
            rows.load_state_dict(state)
        seen += numbers(islice(rows, count))
        state = rows.state_dict()
    assert seen == numbers(open_stream())


def test_empty_annotations_pass_through_arrow(tmp_path):
    rows, streamed = expected(range(10)), stream(num_examples=10)
    assert {bool(row["annotation"]) for row in rows} == {False, True}
    for view, wanted in ((streamed, rows), (streamed.skip(1).take(9), rows[1:])):
        [table] = view.with_format("arrow").iter(batch_size=10)
        assert table.schema.field("annotation").type == pa.list_(pa.list_(pa.int64()))
        assert table.to_pylist() == wanted
    if hasattr(streamed, "to_parquet"):
        streamed.to_parquet(tmp_path / "rows.parquet")
        assert pq.read_table(tmp_path / "rows.parquet").to_pylist() == rows


@pytest.mark.parametrize(
    "view",
    [
        lambda rows: rows,
        lambda rows: rows.select_columns(["annotation"]),
        lambda rows: rows.remove_columns(["trace"]),
        lambda rows: rows.map(lambda row: {"annotation": row["annotation"]}),
        lambda rows: rows.filter(lambda row: row["annotation"] == []),
        lambda rows: rows.shuffle(seed=0).take(1),
        lambda rows: rows.decode(False),
        lambda rows: datasets.concatenate_datasets([rows, rows]),
        lambda rows: datasets.interleave_datasets([rows, rows]),
    ],
)
def test_users_see_plain_dicts_and_lists(view):
    row = next(iter(view(stream(num_examples=2, params={"target_answer": 0}))))
    assert (type(row), type(row["annotation"]), row["annotation"]) == (dict, list, [])


def test_the_stock_push_to_hub(hub):
    source = load(num_examples={"train": 10, "test": 1})
    source.push_to_hub("someone/stock", "circuits")
    for streaming in (False, True):
        back = datasets.load_dataset("someone/stock", "circuits", streaming=streaming)
        assert back["train"].features == source["train"].features
        assert undecoded(back["train"]) == expected(range(10))
        assert undecoded(back["test"]) == expected(range(1), split="test")


@pytest.mark.skipif(DATASETS < (4, 0), reason="datasets 3 cannot push a stream")
def test_the_stock_push_to_hub_of_a_stream(hub):
    rows, source = expected(range(1, 11)), stream(num_examples=HUGE, start_index=1).take(10)
    assert {bool(row["annotation"]) for row in rows} == {False, True}
    source.push_to_hub("someone/stock", num_shards=1)
    assert undecoded(datasets.load_dataset("someone/stock", split="train")) == rows


@pytest.mark.skipif(DATASETS < (4, 0), reason="datasets 3 cannot push a stream")
def test_a_stream_of_all_can_be_pushed_on_every_release(hub):
    stream("all", num_examples=6).push_to_hub("someone/stock")
    back = datasets.load_dataset("someone/stock", split="train", streaming=True)
    assert list(back.remove_columns("image")) == [
        {name: row[name] for name in row if name != "image"} for row in expected(range(6), "all")
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "view",
    [
        lambda rows: rows.filter(lambda row: row["level"] == 2),
        lambda rows: rows.map(lambda row: {"seen": True}),
        lambda rows: rows.map(lambda rows: {"seen": rows["id"]}, batched=True, batch_size=3),
        lambda rows: rows.remove_columns("trace").shard(1, 0),
        lambda rows: rows.rename_column("annotation", "marks").take(10),
        lambda rows: rows.decode(False).filter(lambda row: True).skip(0),
        lambda rows: rows.with_format("arrow").map(lambda table: table, batched=True),
        pytest.param(
            lambda rows: rows.with_format("pandas").filter(lambda f: f.level == 2, batched=True),
            marks=pytest.mark.skipif(DATASETS < (5, 0), reason="fails on stock streams too"),
        ),
    ],
)
def test_empty_annotations_reach_arrow_after_any_step(view, tmp_path):
    wanted, viewed = (
        [row["annotation"] for row in expected(range(10))],
        view(stream(num_examples=10)),
    )
    tables = list(viewed.with_format("arrow").iter(batch_size=10))
    if hasattr(viewed, "to_parquet"):
        viewed.to_parquet(tmp_path / "rows.parquet")
        tables.append(pq.read_table(tmp_path / "rows.parquet"))
    for table in tables:
        assert (
            table["marks" if "marks" in table.column_names else "annotation"].to_pylist() == wanted
        )
    assert [] in wanted and tables


@pytest.mark.skipif(DATASETS < (5, 0), reason="by_column came with datasets 5")
def test_batches_by_column_keep_twins_and_their_empty_annotations():
    pairs = list(stream(num_examples=12, twins=True).batch(by_column="pair_id"))
    marks = [row["annotation"] for row in expected(range(12), twins=True)]
    assert [pair["annotation"] for pair in pairs] == [marks[k : k + 2] for k in range(0, 12, 2)]
    assert [] in marks


def test_skip_after_the_arrow_format_gives_the_right_rows():
    rest = stream(num_examples=9).with_format("arrow").skip(6)
    assert numbers(pa.concat_tables(rest).to_pylist()) == [6, 7, 8]


def saved_at(rows, taken):
    list(islice(rows, taken))
    return json.loads(json.dumps(rows.state_dict()))


@pytest.mark.parametrize(
    "now", [{"num_examples": 2400}, {"num_examples": 24, "mode": "answer_only"}]
)
def test_a_state_resumes_in_any_stream_that_began_with_the_same_rows(now):
    rows = stream(**now)
    rows.load_state_dict(saved_at(stream(num_examples=24), 7))
    assert numbers(islice(rows, 2)) == [7, 8]


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (lambda: stream(num_examples=24, seed=1), "other options"),
        (lambda: stream(num_examples=24, look=["varied", "plain"]), "other options"),
        (lambda: stream(num_examples=24, params={"target_answer": [0, 1]}), "other options"),
        (lambda: stream(num_examples=24, split="test"), "another split"),
        (lambda: stream(num_examples=24, start_index=1), "start_index"),
        (lambda: stream(num_examples=3), "num_examples"),
        (lambda: split_dataset_by_node(stream(num_examples=24), 0, 2), "nodes"),
    ],
)
def test_a_state_of_another_stream_is_refused(other, cause):
    rows = other()
    rows.load_state_dict(saved_at(stream(num_examples=24), 7))
    with pytest.raises(ttd.InputError, match=cause):
        next(iter(rows))


@pytest.mark.skipif(DATASETS < (4, 8), reason="older releases nest the state")
def test_a_state_of_the_first_release_resumes_with_a_warning():
    rows = stream(num_examples=48)
    saved = {"examples_iterable": {"shard_idx": 3, "shard_example_idx": 1}, "epoch": 0}
    rows.load_state_dict(saved)
    with pytest.warns(UserWarning, match="0.1.0"):
        assert numbers(islice(rows, 2)) == [7, 8]


STAGES = [1, {1: 1, 2: 2}, [3, 4, 4], 5]


def levels(rows):
    return [row["level"] for row in rows]


def test_stages_follow_each_other_in_every_share_and_resume(drawn):
    def climbing():
        return ttd.staged(TASK, STAGES, 6, start_index=12)

    whole = list(climbing())
    assert numbers(whole) == list(range(12, 36))
    assert [sorted(levels(whole[k : k + 6])) for k in range(0, 24, 6)] == [
        [1] * 6,
        [1, 1, 2, 2, 2, 2],
        [3, 3, 4, 4, 4, 4],
        [5] * 6,
    ]
    for rank in range(2):
        assert ids(split_dataset_by_node(climbing(), rank, 2)) == ids(whole[rank::2])
    resumed = climbing()
    resumed.load_state_dict(saved_at(climbing(), 20))
    drawn.clear()
    assert numbers(resumed) == [32, 33, 34, 35] and min(drawn) >= 30


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (([], 5), {}, "list of levels"),
        (([1, 7], 5), {}, "Unknown level 7"),
        (([1], 0), {}, "rows_a_stage"),
        (([1], 4), {"level": 2}, "take the place"),
        (([1], 5), {"twins": True}, "must be even"),
    ],
)
def test_bad_stages(arguments, options, cause):
    with pytest.raises(ttd.OptionError, match=cause):
        ttd.staged(TASK, *arguments, **options)


@pytest.mark.slow
def test_loader_workers_lose_no_row_of_stages_or_of_a_stream_inside_a_generator():
    loaders = pytest.importorskip("torch.utils.data")

    def nested():
        for stage in range(2):
            yield from stream(level=stage + 1, num_examples=12, start_index=12 * stage)

    for rows in (ttd.staged(TASK, [1, 2], 12), datasets.IterableDataset.from_generator(nested)):
        loaded = list(loaders.DataLoader(rows, None, num_workers=2, collate_fn=dict))
        assert numbers(loaded) == list(range(24))
        assert levels(loaded) == [1] * 12 + [2] * 12


@pytest.mark.slow
def test_a_row_in_torch_format_scores():
    pytest.importorskip("torch")
    rows = stream(num_examples=10, frame="pixels", y_first=True).with_format("torch")
    for row, plain in zip(rows, expected(range(10), y_first=True), strict=True):
        assert ttd.score(true_reply(plain), row).reward == 1

import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, islice

import datasets
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from datasets.distributed import split_dataset_by_node

from tests.hf.support import DATASETS, expected, ids, load, stream, undecoded
from trace_tasks_dataset.hf.stream import split_into_shards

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
    if DATASETS[0] == 4:
        # The documented limit: an error, and never wrong rows.
        with pytest.raises(pa.ArrowInvalid):
            source.push_to_hub("someone/stock", num_shards=1)
    else:
        source.push_to_hub("someone/stock", num_shards=1)
        assert undecoded(datasets.load_dataset("someone/stock", split="train")) == rows


@pytest.mark.skipif(DATASETS < (4, 0), reason="datasets 3 cannot push a stream")
def test_a_stream_of_all_can_be_pushed_on_every_release(hub):
    stream("all", num_examples=6).push_to_hub("someone/stock")
    back = datasets.load_dataset("someone/stock", split="train", streaming=True)
    assert list(back.remove_columns("image")) == [
        {name: row[name] for name in row if name != "image"} for row in expected(range(6), "all")
    ]

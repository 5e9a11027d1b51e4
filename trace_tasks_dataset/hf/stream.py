"""The iterable behind a stream: it seeks, and draws a row only when someone reads it.

It builds on private classes of datasets. `opening` falls back to the stock way if they are gone.
"""

import warnings
from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from typing import Any, Self

import numpy as np
import pyarrow as pa
from datasets.iterable_dataset import SkipExamplesIterable, _BaseExamplesIterable

from ..core.errors import InputError
from ..core.rng import hashed
from .source import Source, split_into_shards

# Old releases of datasets pass every row through Arrow, where typed tables save a slow cast. Newer
# ones do so only if tables are on offer, which doubles their overhead and draws the rows they drop.
_ALWAYS_ARROW = not hasattr(SkipExamplesIterable, "_iter_arrow")


class RowStream(_BaseExamplesIterable):  # type: ignore[misc]
    """The rows of some shards, one shard after another."""

    _sleep_on_threads_shutdown = False

    def __init__(self, source: Source, shards: list[range]) -> None:
        super().__init__()
        self.source, self.shards = source, shards
        runs: list[range] = []
        for shard in shards:
            joins = runs and runs[-1].stop == shard.start
            runs.append(range(runs.pop().start, shard.stop) if joins else shard)
        first = runs[0] if runs else range(0)
        self._facts = {
            "rows": source.identity,
            "order": f"{hashed(runs):016x}",
            "first_run": [first.start, first.stop, first.step],
        }

    def __iter__(self) -> Iterator[tuple[int, Mapping[str, Any]]]:
        for index in self._counted():
            yield index, _LazyRow(self.source, index)

    @property
    def iter_arrow(self) -> Callable[[], Iterator[tuple[int, pa.Table]]] | None:
        return self._iter_arrow if _ALWAYS_ARROW else None

    def _iter_arrow(self) -> Iterator[tuple[int, pa.Table]]:
        for index in self._counted():
            yield index, pa.Table.from_pylist([self.source.row(index)], schema=self.source.schema)

    def _counted(self) -> Iterator[int]:
        state = self._state_dict or self._fresh_state()
        state.update(self._fresh_state(), taken=self._taken(state))
        for index in self._indices_after(state["taken"]):
            state["taken"] += 1
            yield index

    def _indices_after(self, taken: int) -> Iterator[int]:
        for shard in self.shards:
            yield from shard[taken:]
            taken = max(0, taken - len(shard))

    def _taken(self, state: dict[str, Any]) -> int:
        """How many rows to pass over, if the state's rows were this stream's first ones."""
        if state["shard_idx"] or state["shard_example_idx"]:
            warnings.warn(
                "This state was saved by trace-tasks-dataset 0.1.0, which did not record its "
                "stream. It resumes rightly only with the same options, tasks, size and workers.",
                stacklevel=1,
            )
            return int(
                sum(map(len, self.shards[: state["shard_idx"]])) + state["shard_example_idx"]
            )
        taken: int = state["taken"]
        then, now = (range(*facts["first_run"])[:taken] for facts in (state, self._facts))
        if state["rows"] != self._facts["rows"]:
            cause = "other options, another split, or other tasks or versions of them"
        elif state["order"] != self._facts["order"] and not (then == now and len(now) == taken):
            cause = "another num_examples, start_index, shuffle, or share among nodes and workers"
        else:
            return taken
        raise InputError(
            f"This state was saved from a stream with {cause}, so resuming would skip or repeat "
            "rows. Open the stream as it was, or go on from a start_index past the rows seen."
        )

    def _fresh_state(self) -> dict[str, Any]:
        # datasets loads only keys that are here already, and release 0.1.0 saved the last two.
        return {"taken": 0, **deepcopy(self._facts), "shard_idx": 0, "shard_example_idx": 0}

    def _init_state_dict(self) -> dict[str, Any]:
        self._state_dict: dict[str, Any] = self._fresh_state()
        return self._state_dict

    @property
    def num_shards(self) -> int:
        return len(self.shards)

    def shuffle_data_sources(self, generator: np.random.Generator) -> Self:
        order = deepcopy(generator).permutation(len(self.shards))
        return type(self)(self.source, [self.shards[k] for k in order])

    def shard_data_sources(self, num_shards: int, index: int, contiguous: bool = True) -> Self:
        chosen = self.split_shard_indices_by_worker(num_shards, index, contiguous=contiguous)
        return type(self)(self.source, [self.shards[k] for k in chosen])

    def reshard_data_sources(self) -> Self:
        twins = self.source.twins
        finer = [part for shard in self.shards for part in split_into_shards(shard, twins=twins)]
        return type(self)(self.source, finer)


class LaneStream(RowStream):
    """Shards that take rows in turn, so that every node and worker passes through every stage."""

    def __init__(self, source: Source, shards: list[range]) -> None:
        super().__init__(source, sorted(shards, key=lambda lane: lane.start))
        self._facts["first_run"] = [0, 0, 1]  # No lane is read through before the next.

    def _indices_after(self, taken: int) -> Iterator[int]:
        # Earlier lanes are never the shorter ones.
        for place in range(taken, sum(map(len, self.shards))):
            turn, lane = divmod(place, len(self.shards))
            yield self.shards[lane][turn]

    def reshard_data_sources(self) -> Self:
        return self


class _LazyRow(Mapping[str, Any]):
    """A row that is made on first reading.

    `skip`, `shuffle` and `split_dataset_by_node` pass rows along or drop them unread, so they cost
    no drawing. datasets copies a row into a plain dict before any user code sees it.
    """

    def __init__(self, source: Source, index: int) -> None:
        self._source, self._index = source, index
        self._made: dict[str, Any] | None = None

    def _row(self) -> dict[str, Any]:
        if self._made is None:
            row = self._source.row(self._index)
            if not row["annotation"]:
                # datasets infers Arrow types row by row, and takes a bare [] for a list of nulls.
                row["annotation"] = pa.scalar([], self._source.schema.field("annotation").type)
            self._made = row
        return self._made

    def __getitem__(self, column: str) -> Any:
        return self._row()[column]

    def __iter__(self) -> Iterator[str]:
        return iter(self._row())

    def __len__(self) -> int:
        return len(self._row())

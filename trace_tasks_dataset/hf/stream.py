"""The source behind `streaming=True`: it seeks, and draws a row only when someone reads it."""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
from datasets.iterable_dataset import (
    ArrowExamplesIterable,
    SkipExamplesIterable,
    _BaseExamplesIterable,
)

from ..generation.options import Options
from ..rows.row import encoded_row
from ..rows.schema import arrow_schema

# Each count divides by the usual numbers of nodes and workers, and by every count before it.
_SHARD_COUNTS = (1, 2, 4, 8, 24, 48, 96, 192, 960, 3840, 15360)
# Pushing a stream writes a file a shard, so past this count a shard must be worth a file.
_FEW_SHARDS, _WORTH_A_FILE = 24, 100

# Old releases of datasets pass every row through Arrow, where typed tables save a slow cast. Newer
# ones do so only if tables are on offer, which doubles their overhead and draws the rows they drop.
_ALWAYS_ARROW = not hasattr(SkipExamplesIterable, "_iter_arrow")


def split_into_shards(rows: range, *, twins: bool) -> list[range]:
    """Cut the rows into consecutive runs of nearly equal length, never between two twins."""
    unit = 2 if twins else 1
    first = rows.start // unit
    units = -(-rows.stop // unit) - first
    most = max(1, min(units, max(_FEW_SHARDS, len(rows) // _WORTH_A_FILE)))
    count = max(count for count in _SHARD_COUNTS if count <= most)
    # Longer shards come first: dealt out in turn, they leave the nodes at most one unit apart.
    size, longer = divmod(units, count)
    cuts = [(first + k * size + min(k, longer)) * unit for k in range(1, count)]
    return [range(a, b) for a, b in pairwise([rows.start, *cuts, rows.stop])]


class RowStream(_BaseExamplesIterable):  # type: ignore[misc]
    """The rows of some shards of one split, in order."""

    _sleep_on_threads_shutdown = False

    def __init__(
        self, options: Options, split: str, shards: list[range], as_tables: bool = _ALWAYS_ARROW
    ) -> None:
        super().__init__()
        self.options, self.split, self.shards = options, split, shards
        self.as_tables = as_tables
        self.schema = arrow_schema(options)

    def __iter__(self) -> Iterator[tuple[int, Mapping[str, Any]]]:
        for index in self._indices():
            yield index, _LazyRow(self, index)

    @property
    def iter_arrow(self) -> Callable[[], Iterator[tuple[int, pa.Table]]] | None:
        return self._iter_arrow if self.as_tables else None

    def _iter_arrow(self) -> Iterator[tuple[int, pa.Table]]:
        for index in self._indices():
            row = encoded_row(self.options, self.split, index)
            yield index, pa.Table.from_pylist([row], schema=self.schema)

    def _indices(self) -> Iterator[int]:
        state = self._state_dict or {"shard_idx": 0, "shard_example_idx": 0}
        for shard in self.shards[state["shard_idx"] :]:
            for index in shard[state["shard_example_idx"] :]:
                state["shard_example_idx"] += 1
                yield index
            state["shard_idx"] += 1
            state["shard_example_idx"] = 0

    def _init_state_dict(self) -> dict[str, Any]:
        self._state_dict: dict[str, Any] = {"shard_idx": 0, "shard_example_idx": 0}
        return self._state_dict

    @property
    def num_shards(self) -> int:
        return len(self.shards)

    def shuffle_data_sources(self, generator: np.random.Generator) -> "RowStream":
        order = deepcopy(generator).permutation(len(self.shards))
        return RowStream(self.options, self.split, [self.shards[k] for k in order], self.as_tables)

    def shard_data_sources(
        self, num_shards: int, index: int, contiguous: bool = True
    ) -> "RowStream":
        chosen = self.split_shard_indices_by_worker(num_shards, index, contiguous=contiguous)
        # `push_to_hub` maps over tables, and without ours would encode each image again and fail on
        # an empty annotation. It asks for contiguous shards first; nodes and loaders never do.
        as_tables = self.as_tables or (contiguous and _skip_is_right_over_tables())
        return RowStream(self.options, self.split, [self.shards[k] for k in chosen], as_tables)

    def reshard_data_sources(self) -> "RowStream":
        twins = self.options.twins
        finer = [part for shard in self.shards for part in split_into_shards(shard, twins=twins)]
        return RowStream(self.options, self.split, finer, self.as_tables)


@cache
def _skip_is_right_over_tables() -> bool:
    """In datasets 4.8 it silently returns the wrong rows."""
    tables = [(key, pa.table({"key": [key]})) for key in range(4)]
    skipping = SkipExamplesIterable(ArrowExamplesIterable(lambda: iter(tables), {}), 2)
    try:
        return [key for key, _ in skipping.iter_arrow()] == [2, 3]
    except (IndexError, ValueError):
        return False


class _LazyRow(Mapping[str, Any]):
    """A row that is made on first reading.

    `skip`, `shuffle` and `split_dataset_by_node` pass rows along or drop them unread, so they cost
    no drawing. datasets copies a row into a plain dict before any user code sees it.
    """

    def __init__(self, stream: RowStream, index: int) -> None:
        self._stream, self._index = stream, index
        self._made: dict[str, Any] | None = None

    def _row(self) -> dict[str, Any]:
        if self._made is None:
            stream = self._stream
            row = encoded_row(stream.options, stream.split, self._index)
            if not row["annotation"]:
                # datasets infers Arrow types row by row, and takes a bare [] for a list of nulls.
                row["annotation"] = pa.scalar([], stream.schema.field("annotation").type)
            self._made = row
        return self._made

    def __getitem__(self, column: str) -> Any:
        return self._row()[column]

    def __iter__(self) -> Iterator[str]:
        return iter(self._row())

    def __len__(self) -> int:
        return len(self._row())

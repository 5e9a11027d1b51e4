"""An `IterableDataset` that mends two traps of the stock one, and hands that on to its views."""

import traceback
from collections.abc import Callable, Iterator
from copy import copy
from functools import partial, wraps
from typing import Any

import datasets
import pyarrow as pa
from datasets.iterable_dataset import MappedExamplesIterable, RebatchedArrowExamplesIterable

_VIEWS = (
    *("add_column", "batch", "cast", "cast_column", "decode", "filter", "map", "remove_columns"),
    *("rename_column", "rename_columns", "repeat", "reshard", "select_columns", "shard", "shuffle"),
    *("skip", "take", "_map", "_resolve_features"),
)
_MARKS = pa.list_(pa.list_(pa.int64()))


class IterableDataset(datasets.IterableDataset):  # type: ignore[misc]
    def with_format(self, type: str | None = None) -> Any:
        """On the way to Arrow, empty lists get back the type that a `map` or `filter` lost."""
        view = adopted(super().with_format(type))
        if view._formatting.is_table and not view._ex_iterable.iter_arrow:
            fields = (
                self.features.arrow_schema if self.features else [pa.field("annotation", _MARKS)]
            )
            types = {field.name: field.type for field in fields if pa.types.is_list(field.type)}
            view._ex_iterable = MappedExamplesIterable(view._ex_iterable, partial(_typed, types))
            view._prepare_ex_iterable_for_iteration()  # for its state to have the new shape
        return view

    def _over_tables(self) -> "IterableDataset":
        """A step that takes tables would first turn typed empty lists into bare ones again."""
        if not (self._formatting and self._formatting.is_table) or self._ex_iterable.iter_arrow:
            return self
        view = copy(self)
        view._ex_iterable = RebatchedArrowExamplesIterable(
            self._ex_iterable, batch_size=1, force_convert_to_arrow=True
        )
        return view

    def _iter_pytorch(self) -> Iterator[Any]:
        """Inside another stream's generator, a loader's workers have been given shares already."""
        callers = [frame.f_code.co_name for frame, _ in traceback.walk_stack(None)]
        if "_iter_pytorch" in callers and not (self._formatting and self._formatting.is_table):
            return (row for _, row in self._prepare_ex_iterable_for_iteration())
        rows: Iterator[Any] = super()._iter_pytorch()
        return rows


def adopted(stream: Any) -> Any:
    """The same stream, as one of ours."""
    stream.__class__ = IterableDataset
    return stream


def _typed(types: dict[str, pa.DataType], row: dict[str, Any]) -> dict[str, Any]:
    empty = (name for name in types if isinstance(row.get(name), list) and not row[name])
    return {name: pa.scalar([], types[name]) for name in empty}


def _adopting(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def view(stream: IterableDataset, *args: Any, **kwargs: Any) -> Any:
        reads_rows = method.__name__ in ("map", "_map", "filter")
        return adopted(method(stream._over_tables() if reads_rows else stream, *args, **kwargs))

    return view


for _name in _VIEWS:
    if hasattr(IterableDataset, _name):
        setattr(IterableDataset, _name, _adopting(getattr(IterableDataset, _name)))

"""Open a stream: our way if the private classes of datasets allow, or else the stock way."""

import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import datasets

from ..core.errors import OptionError
from ..core.types import Fields
from ..generation.options import Options, indices_of, whole
from .source import Source, split_into_shards

_ENDLESS = 10**9


def open_stream(
    source: Source, shards: list[range], info: datasets.DatasetInfo | None = None
) -> Any:
    """Shards with a step above 1 are lanes, which take rows in turn."""
    features = datasets.Features.from_arrow_schema(source.schema)
    info, has_lanes = info or datasets.DatasetInfo(features=features), shards[0].step > 1
    try:
        from .dataset import adopted
        from .stream import LaneStream, RowStream

        rows = (LaneStream if has_lanes else RowStream)(source, shards)
        return adopted(datasets.IterableDataset(rows, info=info, split=source.split))
    except (ImportError, AttributeError, NotImplementedError) as error:
        warnings.warn(
            f"datasets {datasets.__version__} has changed inside ({error}). Streams give the same "
            "rows, but draw those that they skip, and cannot check a saved state.",
            stacklevel=2,
        )
    if has_lanes:
        shards = [range(shards[0].start, shards[0].stop)]
    arguments = {"source": source, "shards": shards}
    return datasets.IterableDataset.from_generator(_rows, info.features, arguments, source.split)


def _rows(source: Source, shards: list[range]) -> Iterator[Fields]:
    return (source.row(index) for shard in shards for index in shard)


def staged(
    config: str, stages: Sequence[Any], rows_a_stage: int, **options: Any
) -> datasets.IterableDataset:
    """A stream that moves through `stages`, each a value of `level`, in every node and worker.

    Takes `split` and the loading options, but for `level` and `num_examples`.
    """
    source, rows = source_of(config, stages=stages, rows_a_stage=rows_a_stage, **options)
    lanes = len(split_into_shards(rows, twins=False))
    return open_stream(source, [rows[lane::lanes] for lane in range(lanes)])


def source_of(
    config: str,
    *,
    split: str = "train",
    num_examples: object = None,
    start_index: int = 0,
    stages: Sequence[Any] | None = None,
    rows_a_stage: int | None = None,
    **row_options: Any,
) -> tuple[Source, range]:
    """By default the train split has a billion rows, and the others their usual sizes."""
    if stages is None and rows_a_stage is None:
        options = Options.parse(config, **row_options)
        size = _ENDLESS if num_examples is None and split == "train" else num_examples
        return Source((options,), split), indices_of(options, split, size, start_index)
    if isinstance(stages, str) or not isinstance(stages, Sequence) or not stages:
        raise OptionError(f"stages must be a list of levels, such as [1, [1, 2]], not {stages!r}.")
    if num_examples is not None or row_options.pop("level", None) is not None:
        raise OptionError("stages and rows_a_stage take the place of level and num_examples.")
    size = whole("rows_a_stage", rows_a_stage, least=1)
    parsed = tuple(Options.parse(config, level=level, **row_options) for level in stages)
    rows = indices_of(parsed[0], split, size * len(parsed), start_index)
    if parsed[0].twins and (size % 2 or rows.start % 2):
        raise OptionError("With twins, rows_a_stage and start_index must be even.")
    return Source(parsed, split, rows[::size]), rows

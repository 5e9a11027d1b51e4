"""The builder behind `load_dataset("trace_tasks", ...)`."""

import hashlib
import json
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

import datasets
from datasets.exceptions import DatasetGenerationError

# Absolute, because datasets 3.6 patches `open` and `Path` in modules imported as `from .name`.
from trace_tasks_dataset import __version__
from trace_tasks_dataset.core.errors import OptionError, TraceTasksError, unknown
from trace_tasks_dataset.generation.options import ROW_OPTIONS, Options, row_ranges
from trace_tasks_dataset.generation.registry import LISTING, get_task, list_tasks
from trace_tasks_dataset.hf.fingerprint import fingerprint
from trace_tasks_dataset.hf.opening import open_stream
from trace_tasks_dataset.hf.source import Source, split_into_shards
from trace_tasks_dataset.rows.row import encoded_row
from trace_tasks_dataset.rows.schema import FEWEST_BYTES_A_ROW, arrow_schema

_NAME = "trace_tasks"
_OPTIONS = (*ROW_OPTIONS, "num_examples", "start_index")
_MOST_PREPARED_ROWS = 10_000_000


@dataclass(eq=False)
class TraceTasksConfig(datasets.BuilderConfig):  # type: ignore[misc]
    """A task or `all`. A builder's own config also holds its options and each split's rows."""

    options: Options | None = None
    rows: dict[str, range] = field(default_factory=dict)


def _config(name: str, **chosen: Any) -> TraceTasksConfig:
    summary = "A mix of tasks." if name == "all" else get_task(name).summary
    return TraceTasksConfig(name, datasets.Version(__version__), description=summary, **chosen)


class TraceTasks(datasets.GeneratorBasedBuilder):  # type: ignore[misc]
    """Grounded visual-reasoning examples: one config a task, and `all` to mix them.

    `TraceTasks(config_name="icons_shape_run", seed=1)` takes the options of `load_dataset`.
    """

    BUILDER_CONFIG_CLASS = TraceTasksConfig
    BUILDER_CONFIGS = [_config(name) for name in (*list_tasks(), "all")]  # noqa: RUF012
    DEFAULT_WRITER_BATCH_SIZE = 100

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs.pop("trust_remote_code", None)
        if "name" in kwargs and not kwargs.get("config_name"):
            kwargs["config_name"] = kwargs.pop("name")
        kwargs["dataset_name"] = kwargs.get("dataset_name") or _NAME
        kwargs["hash"] = fingerprint()
        try:
            super().__init__(*args, **kwargs)
        except OSError:
            # The last step of datasets 3.6, of no use to a builder that opens no files, puts a
            # lock beside our source. That fails where packages are installed read-only.
            if not hasattr(self, "_file_format"):
                raise
        self.name = self.info.builder_name = _NAME

    def __setstate__(self, state: dict[str, Any]) -> None:
        # The base class would repeat that last step.
        self.__dict__ = state

    def _create_builder_config(
        self,
        config_name: str | None = None,
        custom_features: datasets.Features | None = None,
        config_id: str | None = None,
        **given: Any,
    ) -> tuple[TraceTasksConfig, str]:
        """Validate the options, and name the cache by their meaning, not their spelling."""
        if config_name is None:
            raise OptionError(
                f'Name a config, as in load_dataset("{_NAME}", "all"). `{LISTING}` shows the tasks.'
            )
        for name in given:
            if name not in _OPTIONS:
                raise unknown("option", name, _OPTIONS)
        num_examples, start_index = given.pop("num_examples", None), given.pop("start_index", 0)
        options = Options.parse(config_name, **given)
        rows = row_ranges(options, num_examples, start_index)
        features = None if custom_features is None else custom_features.to_dict()
        meaning = json.dumps([options.as_dict(), repr(rows), features])
        suffix = hashlib.sha256(meaning.encode()).hexdigest()[:16]
        config = _config(options.config, options=options, rows=rows)
        return config, config_id or f"{options.config}-{suffix}"

    def _info(self) -> datasets.DatasetInfo:
        splits = datasets.SplitDict()
        for split, rows in self.config.rows.items():
            splits.add(datasets.SplitInfo(split, num_examples=len(rows)))
        return datasets.DatasetInfo(
            description=self.config.description,
            features=datasets.Features.from_arrow_schema(arrow_schema(self.config.options)),
            license="apache-2.0",
            splits=splits,
        )

    def _split_generators(self, dl_manager: object) -> list[datasets.SplitGenerator]:
        twins = self.config.options.twins
        return [
            datasets.SplitGenerator(
                split, {"split": split, "shards": split_into_shards(rows, twins=twins)}
            )
            for split, rows in self.config.rows.items()
        ]

    def _generate_examples(
        self, split: str, shards: list[range]
    ) -> Iterator[tuple[int, dict[str, Any]]]:
        for index in chain.from_iterable(shards):
            yield index, encoded_row(self.config.options, split, index)

    def _as_streaming_dataset_single(self, splits_generator: Any, **threads: Any) -> Any:
        split, shards = (splits_generator.gen_kwargs[name] for name in ("split", "shards"))
        return open_stream(Source((self.config.options,), split), shards, self.info)

    def _download_and_prepare(self, *args: Any, **kwargs: Any) -> None:
        self._refuse_what_cannot_be_stored()
        # Impossible params show on the first row, here, where no worker process can hide why.
        for split, rows in self.config.rows.items():
            for index in rows[:1]:
                encoded_row(self.config.options, split, index)
        try:
            super()._download_and_prepare(*args, **kwargs)
        except DatasetGenerationError as error:
            if isinstance(error.__cause__, TraceTasksError):
                raise error.__cause__ from None
            raise

    def _refuse_what_cannot_be_stored(self) -> None:
        total = sum(map(len, self.config.rows.values()))
        advice = (
            "Pass streaming=True, name only the splits you need, as in "
            'num_examples={"train": 50_000}, or use `trace-tasks export`.'
        )
        if total > _MOST_PREPARED_ROWS:
            raise OptionError(
                f"num_examples asks for {total:,} rows in all, and the limit without streaming is "
                f"{_MOST_PREPARED_ROWS:,}. {advice}"
            )
        if "://" not in self._output_dir:
            free, needed = shutil.disk_usage(self._output_dir).free, total * FEWEST_BYTES_A_ROW
            if needed > free:
                raise OptionError(
                    f"num_examples asks for {total:,} rows in all, which need more than "
                    f"{needed / 1e9:,.1f} GB, and the cache's disk has {free / 1e9:,.1f} GB free. "
                    f"{advice}"
                )

"""Decide an export's shards from its options alone, and tell two plans apart."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from .. import __version__
from ..core.errors import OptionError, unknown
from ..generation.options import Options, row_ranges
from ..generation.registry import get_task
from ..harnesses.chat import PLAIN, Chat
from ..hf.fingerprint import library_versions, loaded_source_hash
from .formats import ROW_GROUP_ROWS, card_columns, file_schema
from .manifest import SHARDS_A_FOLDER, SUFFIXES, Config, Manifest, Split
from .trainers import TRAINERS, chat_for

MOST_ROWS = 1_000_000_000
MOST_SHARD_ROWS = 5000
_MOST_SHARDS = 1_000_000
_USUAL_SHARD_ROWS = 2000
# A small split is still cut this finely, so that workers finish close together.
_FEWEST_SHARDS = 20
_PACKAGE, _SOURCE = "trace-tasks-dataset", "source-hash"
DRAWING_LIBRARIES = ("fonttools", "matplotlib", "numpy")


def plan_export(
    configs: Sequence[Options],
    num_examples: int | Mapping[str, int] | None = None,
    start_index: int = 0,
    format: str = "parquet",
    shard_rows: int | None = None,
    chat: Chat = PLAIN,
) -> Manifest:
    """A manifest with no shards yet."""
    if format not in SUFFIXES:
        raise unknown("format", format, SUFFIXES)
    if shard_rows is not None and not 1 <= shard_rows <= MOST_SHARD_ROWS:
        raise OptionError(f"--shard-rows must be 1 to {MOST_SHARD_ROWS:,}, not {shard_rows:,}.")
    chat_for(format, chat.as_dict())
    planned = {}
    for asked in configs:
        options = replace(asked, solution=True) if format == "messages" else asked
        splits = {
            name: Split(rows.start, len(rows), shard_rows or usual_shard_rows(len(rows)))
            for name, rows in row_ranges(options, num_examples, start_index).items()
        }
        planned[options.config] = Config(
            name=options.config,
            format=format,
            options=json.loads(json.dumps(options.as_dict())),
            task_versions={name: get_task(name).version for name in options.task_names},
            library_versions=installed_versions(),
            columns=card_columns(file_schema(options, format)),
            splits=splits,
            chat=chat.as_dict(),
        )
    every_split = [split for config in planned.values() for split in config.splits.values()]
    _refuse_absurd(every_split)
    if format in TRAINERS and TRAINERS[format].reads_one_folder:
        _refuse_a_second_folder(every_split, format)
    return Manifest(planned)


def installed_versions() -> dict[str, str]:
    """Our version, and those of the libraries that decide a row."""
    # The hash shows an edited checkout, whose version number says nothing.
    return {_PACKAGE: __version__, _SOURCE: loaded_source_hash(), **library_versions()}


def as_installed_here(config: Config) -> Config:
    """The config with this installation's versions in place of the recorded ones."""
    tasks = {name: get_task(name).version for name in config.task_versions}
    return replace(config, task_versions=tasks, library_versions=installed_versions())


def option_differences(there: Manifest, here: Manifest) -> Iterator[str]:
    """How two plans differ in what the user asked for."""
    if set(there.configs) != set(here.configs):
        yield f"configs {', '.join(there.configs)} (now {', '.join(here.configs)})"
        return
    for name, config in there.configs.items():
        yield from _differences(_request(config), _request(here.configs[name]))


def version_differences(there: Config, here: Config) -> Iterator[str]:
    """How two configs differ in the code that decides their rows."""
    yield from _differences(_versions(there), _versions(here))


def _request(config: Config) -> dict[str, object]:
    splits = config.splits
    return {
        "format": config.format,
        **config.options,
        **config.chat,
        "num_examples": {name: split.rows for name, split in splits.items()},
        "start_index": {name: split.start_index for name, split in splits.items()},
        "shard_rows": {name: split.shard_rows for name, split in splits.items()},
    }


def _versions(config: Config) -> dict[str, object]:
    deciding = (_PACKAGE, _SOURCE, *DRAWING_LIBRARIES)
    libraries = {name: config.library_versions.get(name) for name in deciding}
    return {**config.task_versions, **libraries}


def _differences(there: dict[str, object], here: dict[str, object]) -> Iterator[str]:
    for name in there | here:
        if there.get(name) != here.get(name):
            yield f"{name} {json.dumps(there.get(name))} (now {json.dumps(here.get(name))})"


def usual_shard_rows(rows: int) -> int:
    groups = max(1, rows // (_FEWEST_SHARDS * ROW_GROUP_ROWS))
    return min(_USUAL_SHARD_ROWS, groups * ROW_GROUP_ROWS)


def _refuse_a_second_folder(splits: list[Split], format: str) -> None:
    for split in splits:
        if split.rows > split.shard_rows * SHARDS_A_FOLDER:
            raise OptionError(
                f"Trainers read the format {format} from one folder, which holds "
                f"{SHARDS_A_FOLDER:,} shards, and {split.rows:,} rows in shards of "
                f"{split.shard_rows:,} need more. Raise --shard-rows, up to {MOST_SHARD_ROWS:,}, "
                "or go on in another export with --start-index."
            )


def _refuse_absurd(splits: list[Split]) -> None:
    rows = sum(split.rows for split in splits)
    if rows > MOST_ROWS:
        raise OptionError(f"This asks for {rows:,} rows. One export holds at most {MOST_ROWS:,}.")
    shards = sum(-(-split.rows // split.shard_rows) for split in splits)
    if shards > _MOST_SHARDS:
        raise OptionError(
            f"This asks for {shards:,} shards. One export holds at most {_MOST_SHARDS:,}: "
            "raise --shard-rows."
        )

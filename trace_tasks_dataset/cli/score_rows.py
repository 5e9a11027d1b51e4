"""The rows that `score` grades against: an export's, the file's own, or rows made again."""

import argparse
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.errors import InputError, OptionError, TraceTasksError, unknown
from ..core.frames import NAMED_FRAMES
from ..core.ids import Series, parse_id
from ..core.types import Fields
from ..export.manifest import Slot, read_manifest
from ..export.reading import read_shard
from ..generation.releases import why_outdated
from ..scoring.evaluation import ROW_COLUMNS
from .flags import generation_options, num_examples_option

# Whatever loads the tasks is imported late: scoring an export needs no matplotlib.
if TYPE_CHECKING:
    from ..generation.options import Options

MAX_GENERATED = 1_000_000
"""The most rows that are made again, since every row is held in memory with its score."""

Predicted = Mapping[str, Fields]
"""Each id in the file, with what its record says of the prompt."""


@dataclass(frozen=True)
class _Exported:
    """One shard of an export."""

    split: str
    folder: Path
    slot: Slot

    def ids(self) -> Iterator[str]:
        return (row["id"] for row in read_shard(self.folder, self.slot, ["id"]))

    def rows(self) -> Iterator[Fields]:
        return read_shard(self.folder, self.slot, ROW_COLUMNS)

    def pictured(self, ids: Collection[str]) -> Iterator[Fields]:
        if any(row_id in ids for row_id in self.ids()):
            rows = read_shard(self.folder, self.slot, ["id", "image"])
            yield from (row for row in rows if row["id"] in ids)


@dataclass(frozen=True)
class _Generated:
    """Rows of one split, each with its options and index."""

    split: str
    places: Mapping[str, tuple["Options", int]]

    def ids(self) -> Iterator[str]:
        return iter(self.places)

    def rows(self) -> Iterator[Fields]:
        return self.pictured(self.places.keys())

    def pictured(self, ids: Collection[str]) -> Iterator[Fields]:
        from ..rows.row import encoded_row

        for row_id, (options, index) in self.places.items():
            if row_id in ids:
                yield encoded_row(options, self.split, index)


@dataclass(frozen=True)
class _Stored:
    """The rows of one split that a file of `eval` holds. Only their pictures need the tasks."""

    split: str
    by_id: Mapping[str, Fields]

    def ids(self) -> Iterator[str]:
        return iter(self.by_id)

    def rows(self) -> Iterator[Fields]:
        return iter(self.by_id.values())

    def pictured(self, ids: Collection[str]) -> Iterator[Fields]:
        from ..generation.options import Options
        from ..rows.row import encoded_row, recipe_of

        for row_id in self.by_id.keys() & ids:
            try:
                options = recipe_of(self.by_id[row_id])
                task, split, index = map(options.pop, ("task", "split", "index"))
                row = encoded_row(Options.parse(task, **options), split, index)
            except TraceTasksError:
                continue
            if row["id"] == row_id:  # Another version draws another picture.
                yield row


Part = _Exported | _Generated | _Stored


@dataclass(frozen=True)
class Source:
    parts: Sequence[Part]
    outdated: Mapping[str, Sequence[str]]
    """Ids whose rows this source has only in another version, by the reason."""


def exported(args: argparse.Namespace, predicted: Predicted) -> Source:
    manifest = read_manifest(args.data)
    slots = list(manifest.slots())
    for what, names in (("config", args.config), ("split", args.split)):
        present = dict.fromkeys(getattr(slot, what) for slot in slots)
        for name in names or ():
            if name not in present:
                raise unknown(f"{what} in this export", name, present)
        slots = [slot for slot in slots if not names or getattr(slot, what) in names]
    if not slots:
        raise InputError(f"The export in {args.data} has no rows.")
    held = {pair for config in manifest.configs.values() for pair in config.task_versions.items()}
    versions, outdated = dict(held), defaultdict(list)
    for row_id, series, _ in _parsed(predicted):
        if series.task in versions and (series.task, series.version) not in held:
            here = f"this export has version {versions[series.task]}"
            outdated[why_outdated(series.task, series.version, here)].append(row_id)
    return Source([_Exported(slot.split, args.data, slot) for slot in slots], outdated)


def named(args: argparse.Namespace, predicted: Predicted, stored: Mapping[str, Fields]) -> Source:
    """The rows that the ids name, and no others. Those that are not `stored` are made again."""
    splits: dict[str, dict[str, Fields]] = defaultdict(dict)
    # By series and number, and not in the order that the server's pace set.
    for row_id in sorted(stored, key=lambda name: (name.rpartition("-")[0], len(name), name)):
        parts = parse_id(row_id)
        splits[parts[0].split if parts else ""][row_id] = stored[row_id]
    held = [
        _Stored(split, rows) for split, rows in splits.items() if split in (args.split or splits)
    ]
    rest = {row_id: said for row_id, said in predicted.items() if row_id not in stored}
    made = _made_again(args, rest) if rest else Source([], {})
    return Source([*held, *made.parts], made.outdated)


def _made_again(args: argparse.Namespace, predicted: Predicted) -> Source:
    from ..generation.naming import options_of

    refuse_too_many(len(predicted), "Score the file in parts.")
    outdated = _not_installed(predicted)
    left_out = {row_id for ids in outdated.values() for row_id in ids}
    places: dict[str, dict[str, tuple[Options, int]]] = defaultdict(dict)
    found: dict[tuple[Series, str], Options] = {}
    for row_id, series, index in _parsed(predicted):
        if row_id not in left_out and series.split in (args.split or [series.split]):
            prompting = predicted[row_id] | _prompting(args)
            key = series, repr(prompting)
            if key not in found:
                found[key] = options_of(series, args.params or {}, **prompting)
            places[series.split][row_id] = found[key], index
    return Source([_Generated(split, rows) for split, rows in places.items()], outdated)


def configured(args: argparse.Namespace, predicted: Predicted) -> Source:
    """Every row of the configs, so that those with no prediction count too."""
    from ..generation.options import Options, row_ranges

    given = generation_options(args, without=("frame", "y_first")) | _prompting(args)
    # Records that agree on how they were prompted speak for the missing rows as well.
    said = next(iter(predicted.values()))
    given = (said if all(other == said for other in predicted.values()) else {}) | given
    runs = []
    for config in dict.fromkeys(args.config):
        options = Options.parse(config, **given)
        ranges = row_ranges(options, num_examples_option(args), args.start_index)
        runs += [(options, split, indices) for split, indices in ranges.items()]
    advice = "Narrow them with --split, --num-examples and --start-index."
    refuse_too_many(sum(len(indices) for *_, indices in runs), advice)
    dealt = [[options.recipe(split, i).row_id for i in indices] for options, split, indices in runs]
    claimed, others = {row_id for ids in dealt for row_id in ids}, defaultdict(list)
    for row_id, series, index in _parsed(predicted):
        if row_id not in claimed:
            others[series.split, index].append((row_id, series))
    outdated = _not_installed(predicted)
    left_out = {row_id for ids in outdated.values() for row_id in ids}
    parts, any_task = [], args.tasks is None and args.exclude is None
    for (options, split, indices), ids in zip(runs, dealt, strict=True):
        places = {}
        for index, row_id in zip(indices, ids, strict=True):
            # A mix is dealt anew when tasks come or go, so the row that the run had here counts.
            rivals = () if row_id in predicted else others.get((split, index), ())
            fitting = (one for one in rivals if _could_deal(options, one[1], index, any_task))
            other_id, other = next(fitting, (row_id, None))
            if other is None:
                places[row_id] = options, index
            elif other_id not in left_out:
                alone = replace(options, weights=((other.task, 1),), levels=(other.level,))
                places[other_id] = alone, index
        parts.append(_Generated(split, places))
    return Source(parts, outdated)


def _could_deal(options: "Options", series: Series, index: int, any_task: bool) -> bool:
    """Whether these options gave rows of the series, with other tasks or versions installed."""
    from ..generation.registry import ALL, get_task, is_task

    in_mix = series.task in options.task_names or (any_task and options.config == ALL)
    if not in_mix or series.level not in options.levels or series.seed != options.seed:
        return False
    if not is_task(series.task):
        return True
    recipe = options.recipe_of(get_task(series.task), series.level, series.split, index)
    return recipe.series_id._replace(version=series.version) == series


def _prompting(args: argparse.Namespace) -> Fields:
    frame = args.frame if args.frame in NAMED_FRAMES else None
    given = {"mode": args.mode, "frame": frame, "y_first": args.y_first}
    return {name: value for name, value in given.items() if value is not None}


def _parsed(predicted: Predicted) -> Iterator[tuple[str, Series, int]]:
    return ((row_id, *parts) for row_id in predicted if (parts := parse_id(row_id)))


def _not_installed(predicted: Predicted) -> dict[str, list[str]]:
    from ..generation.registry import get_task, is_task

    outdated = defaultdict(list)
    for row_id, series, _ in _parsed(predicted):
        version = get_task(series.task).version if is_task(series.task) else None
        if version != series.version:
            here = f"version {version} is installed" if version else "that task is not installed"
            outdated[why_outdated(series.task, series.version, here)].append(row_id)
    return outdated


def refuse_too_many(rows: int, advice: str) -> None:
    if rows > MAX_GENERATED:
        raise OptionError(
            f"This names {rows:,} rows, and at most {MAX_GENERATED:,} are made at once. {advice}"
        )

"""`trace-tasks score`: figures and a report for a file of replies."""

import argparse
import json
import sys
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.errors import InputError, OptionError, unknown
from ..core.types import Fields
from ..export.manifest import Slot, read_manifest
from ..export.reading import read_shard
from ..scoring.evaluation import ROW_COLUMNS, evaluate
from ..scoring.predictions import read_predictions
from ..scoring.report import as_html, failures
from ..scoring.summary import summarise
from ..scoring.tables import as_text, notes
from .flags import add_extent_flags, add_generation_flags, generation_options, num_examples_option
from .frame_flags import add_frame_flags

if TYPE_CHECKING:
    from ..generation.options import Options

MAX_GENERATED = 1_000_000
"""The most rows that --config makes, since every row is held in memory with its score."""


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

    def pictured(self, ids: set[str]) -> Iterator[Fields]:
        if not ids.isdisjoint(self.ids()):
            rows = read_shard(self.folder, self.slot, ["id", "image"])
            yield from (row for row in rows if row["id"] in ids)


@dataclass(frozen=True)
class _Generated:
    """One split of a config, made again from its options."""

    split: str
    options: "Options"
    indices: range

    def ids(self) -> Iterator[str]:
        return (self.options.recipe(self.split, index).row_id for index in self.indices)

    def rows(self) -> Iterator[Fields]:
        return map(self._row, self.indices)

    def pictured(self, ids: set[str]) -> Iterator[Fields]:
        places = zip(self.indices, self.ids(), strict=True)
        return (self._row(index) for index, row_id in places if row_id in ids)

    def _row(self, index: int) -> Fields:
        from ..rows.row import encoded_row  # late: scoring an export needs no matplotlib

        return encoded_row(self.options, self.split, index)


_Part = _Exported | _Generated


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("predictions", type=Path, metavar="PREDICTIONS", help="JSONL, JSON or CSV: id and reply")
    add("--data", type=Path, metavar="DIR", help="the export that holds the rows")
    add(
        "--config",
        action="extend",
        nargs="+",
        metavar="NAME",
        help="make these configs' rows again; with --data, score only these configs",
    )
    add("--json", action="store_true", help="print the figures as JSON, in fractions")
    add("--report", type=Path, metavar="FILE.html", help="write a page with plots and failures")
    add("--failures", type=int, default=100, metavar="N", help="how many to show (default: 100)")
    add_frame_flags(parser)
    add_extent_flags(parser)
    add_generation_flags(parser)


def run(args: argparse.Namespace) -> int:
    _check_use(args)
    predictions = read_predictions(args.predictions)
    parts = _exported(args) if args.data else _generated(args)
    splits = list(dict.fromkeys(part.split for part in parts))
    predicted = _splits_predicted(parts, dict(predictions))
    if not predicted:
        source = f"--data {args.data}" if args.data else "the generation options"
        raise InputError(
            f"No id in {args.predictions} matches a row. Its first id is {predictions[0][0]!r:.120}"
            f", and the first row's is {next(parts[0].ids())!r}. Check {source}."
        )
    skipped = [] if args.split else [split for split in splits if split not in predicted]
    parts = [part for part in parts if part.split not in skipped]
    rows = (row for part in parts for row in part.rows())
    evaluation = evaluate(predictions, rows, args.frame, args.y_first)
    summary = summarise(evaluation, skipped)

    if args.report:
        shown = {result.id for result in failures(evaluation)[: args.failures]}
        pngs = {row["id"]: row["image"]["bytes"] for part in parts for row in part.pictured(shown)}
        page = as_html(args.predictions.name, evaluation, summary, pngs)
        args.report.parent.mkdir(parents=True, exist_ok=True)
        # JSON lets a reply hold half of a surrogate pair, which UTF-8 cannot.
        args.report.write_text(page, encoding="utf-8", errors="backslashreplace")
    print(json.dumps(summary, indent=2) if args.json else as_text(summary), flush=True)
    for note in notes(summary):
        print(note, file=sys.stderr)
    return 0


def _check_use(args: argparse.Namespace) -> None:
    if not args.data and not args.config:
        raise OptionError("Say which rows to score: give --data DIR, or --config NAME.")
    extent = {"num_examples": args.num_examples, "start_index": args.start_index or None}
    given = [*generation_options(args), *(name for name in extent if extent[name] is not None)]
    if args.data and given:
        raise OptionError(
            f"--{given[0].replace('_', '-')} cannot go with --data, whose rows are made already. "
            "Only --config and --split narrow an export."
        )
    if args.failures < 0:
        raise OptionError(f"--failures must be 0 or more, not {args.failures}.")
    if args.report and (
        args.report.is_dir() or args.report.suffix.lower() not in (".html", ".htm")
    ):
        raise OptionError(f"--report needs the name of an .html file, not {args.report}.")
    if args.report and args.report.resolve() == args.predictions.resolve():
        raise OptionError("--report would overwrite the predictions.")


def _exported(args: argparse.Namespace) -> Sequence[_Part]:
    slots = list(read_manifest(args.data).slots())
    for what, names in (("config", args.config), ("split", args.split)):
        present = dict.fromkeys(getattr(slot, what) for slot in slots)
        for name in names or ():
            if name not in present:
                raise unknown(f"{what} in this export", name, present)
        slots = [slot for slot in slots if not names or getattr(slot, what) in names]
    if not slots:
        raise InputError(f"The export in {args.data} has no rows.")
    return [_Exported(slot.split, args.data, slot) for slot in slots]


def _generated(args: argparse.Namespace) -> Sequence[_Part]:
    from ..generation.options import Options, row_ranges  # late: it loads every task

    parts = []
    for config in dict.fromkeys(args.config):
        options = Options.parse(config, **generation_options(args))
        ranges = row_ranges(options, num_examples_option(args), args.start_index)
        parts += [_Generated(split, options, indices) for split, indices in ranges.items()]
    if (total := sum(len(part.indices) for part in parts)) > MAX_GENERATED:
        raise OptionError(
            f"These options name {total:,} rows, and at most {MAX_GENERATED:,} are scored at once. "
            "Narrow them with --split, --num-examples and --start-index."
        )
    return parts


def _splits_predicted(parts: Sequence[_Part], ids: Collection[str]) -> set[str]:
    splits: set[str] = set()
    for part in parts:
        if part.split not in splits and any(row_id in ids for row_id in part.ids()):
            splits.add(part.split)
    return splits

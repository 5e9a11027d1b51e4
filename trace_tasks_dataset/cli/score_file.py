"""From a file of replies and the flags that name its rows to an evaluation of it."""

import argparse
import shutil
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ..core.errors import InputError, OptionError
from ..core.types import Fields
from ..scoring.evaluation import Evaluation, evaluate
from ..scoring.message import NOT_A_REPLY
from ..scoring.predictions import Prediction, read_predictions
from ..scoring.stored import check_row, differences
from ..scoring.summary import summarise
from .flags import add_extent_flags, add_generation_flags, generation_options
from .frame_flags import FRAME_OPTIONS, add_frame_flags
from .score_rows import Part, Predicted, Source, configured, exported, named

Predictions = Callable[[], Iterator[Prediction]]
"""Reads the file from its start."""

_NOT_IN_IDS = ("mode", "params")


@dataclass(frozen=True)
class Scored:
    evaluation: Evaluation
    summary: Fields
    parts: Sequence[Part]

    def pictures(self, ids: Collection[str]) -> dict[str, bytes]:
        """Those that can be had: a stored row's task may be gone."""
        return {row["id"]: row["image"]["bytes"] for p in self.parts for row in p.pictured(ids)}


def add_row_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--data", type=Path, metavar="DIR", help="the export that holds the rows")
    add(
        "--config",
        action="extend",
        nargs="+",
        metavar="NAME",
        help="expect every row of these configs (default: the rows that the ids name)",
    )
    add("--samples", action="store_true", help="records that repeat an id are samples of it")
    add_frame_flags(parser)
    add_extent_flags(parser)
    add_generation_flags(parser, without=FRAME_OPTIONS)


def check_row_flags(args: argparse.Namespace) -> None:
    extent = {"num_examples": args.num_examples, "start_index": args.start_index or None}
    given = [*generation_options(args, without=FRAME_OPTIONS)]
    for name in (*given, *(name for name in extent if extent[name] is not None)):
        flag = f"--{name.replace('_', '-')}"
        if args.data:
            raise OptionError(
                f"{flag} cannot go with --data, whose rows are made already. "
                "Only --config and --split narrow an export."
            )
        if not args.config and name not in _NOT_IN_IDS:
            raise OptionError(f"{flag} goes with --config. Without it, the ids name the rows.")


@contextmanager
def opened(path: Path) -> Iterator[Predictions]:
    with TemporaryDirectory() as folder:
        readable = path
        if path.is_fifo() or path.is_char_device():  # It is read more than once.
            readable = Path(folder, "predictions")
            with open(path, "rb") as pipe, open(readable, "wb") as copy:
                shutil.copyfileobj(pipe, copy)
        yield partial(read_predictions, readable, path)


def score_file(args: argparse.Namespace, path: Path, predictions: Predictions) -> Scored:
    predicted, stored = _survey(args, path, predictions())
    if args.data or args.config:
        source = (exported if args.data else configured)(args, predicted)
    else:
        source = named(args, predicted, stored)
    answered = _splits_predicted(source.parts, predicted)
    if not answered:
        raise InputError(_why_none_match(args, path, source, predicted))
    splits = dict.fromkeys(part.split for part in source.parts)
    skipped = [] if args.split else [split for split in splits if split not in answered]
    parts = [part for part in source.parts if part.split not in skipped]
    # An export or a config may have been made for other prompts than `eval` sent.
    rows = (stored.get(row["id"], row) for part in parts for row in part.rows())
    evaluation = evaluate(
        predictions(), rows, args.frame, args.y_first, repeats_are_samples=args.samples
    )
    mode_is_known = args.data or args.mode or all("mode" in said for said in predicted.values())
    summary = summarise(evaluation, skipped, source.outdated, mode_is_assumed=not mode_is_known)
    if summary["problems"].get(NOT_A_REPLY) == sum(r.tally.count for r in evaluation.results):
        raise InputError(f"No reply in {path} is text, a message, a completion or a list of them.")
    return Scored(evaluation, summary, parts)


def _survey(
    args: argparse.Namespace, path: Path, predictions: Iterator[Prediction]
) -> tuple[Predicted, dict[str, Fields]]:
    """The file's ids, and the rows that it holds itself."""
    predicted, stored, run = {}, dict[str, Fields](), None
    for row_id, _, prompting, line in predictions:
        predicted[row_id] = prompting
        if line is None:
            continue
        run = run or line.run
        if line.run != run:
            raise InputError(
                f"{path} mixes two runs: some lines have {differences(line.run, run)}. "
                "Keep a file for each, and use `trace-tasks compare`."
            )
        if row_id not in stored:
            check_row(line.row, path)
            stored[row_id] = line.row
        if args.mode not in (None, line.row["mode"]):
            raise OptionError(f"{path} was asked in the mode {line.row['mode']}. Drop --mode.")
    return predicted, stored


def _splits_predicted(parts: Sequence[Part], predicted: Predicted) -> set[str]:
    splits: set[str] = set()
    for part in parts:
        if part.split not in splits and any(row_id in predicted for row_id in part.ids()):
            splits.add(part.split)
    return splits


def _why_none_match(
    args: argparse.Namespace, path: Path, source: Source, predicted: Predicted
) -> str:
    start = f"No id in {path} matches a row."
    for reason, ids in source.outdated.items():
        return f"{start} {len(ids):,} of them {reason}"
    start += f" Its first id is {next(iter(predicted))!r:.120}"
    if not args.data and not args.config:
        return f"{start}. Give each reply its row's id{', and check --split' * bool(args.split)}."
    advice = f"--data {args.data}" if args.data else "the generation options, or leave them all out"
    return f"{start}, and the first row's is {next(source.parts[0].ids())!r}. Check {advice}."

"""`trace-tasks score`: figures and a report for a file of replies."""

import argparse
import json
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ..core.errors import InputError, OptionError
from ..scoring.evaluation import evaluate
from ..scoring.message import NOT_A_REPLY
from ..scoring.predictions import Prediction, read_predictions
from ..scoring.report import as_html, excerpts, failures
from ..scoring.summary import summarise
from ..scoring.tables import as_text, notes
from .flags import add_extent_flags, add_generation_flags, generation_options
from .frame_flags import FRAME_OPTIONS, add_frame_flags
from .score_rows import Part, Predicted, Source, configured, exported, named

_NOT_IN_IDS = ("mode", "params")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("predictions", type=Path, metavar="PREDICTIONS", help="a file of ids and replies")
    add("--data", type=Path, metavar="DIR", help="the export that holds the rows")
    add(
        "--config",
        action="extend",
        nargs="+",
        metavar="NAME",
        help="expect every row of these configs (default: the rows that the ids name)",
    )
    add("--samples", action="store_true", help="records that repeat an id are samples of it")
    add("--json", action="store_true", help="print the figures as JSON, in fractions")
    add("--report", type=Path, metavar="FILE.html", help="write a page with plots and failures")
    add("--failures", type=int, default=100, metavar="N", help="how many to show (default: 100)")
    add_frame_flags(parser)
    add_extent_flags(parser)
    add_generation_flags(parser, without=FRAME_OPTIONS)


def run(args: argparse.Namespace) -> int:
    _check_use(args)
    with TemporaryDirectory() as folder:
        path = args.predictions
        if path.is_fifo() or path.is_char_device():  # It is read more than once.
            path = Path(folder, "predictions")
            with open(args.predictions, "rb") as pipe, open(path, "wb") as copy:
                shutil.copyfileobj(pipe, copy)
        _score(args, partial(read_predictions, path, args.predictions))
    return 0


def _score(args: argparse.Namespace, predictions: Callable[[], Iterator[Prediction]]) -> None:
    predicted = {prediction.id: prediction.prompting for prediction in predictions()}
    source = (exported if args.data else configured if args.config else named)(args, predicted)
    answered = _splits_predicted(source.parts, predicted)
    if not answered:
        raise InputError(_why_none_match(args, source, predicted))
    splits = dict.fromkeys(part.split for part in source.parts)
    skipped = [] if args.split else [split for split in splits if split not in answered]
    parts = [part for part in source.parts if part.split not in skipped]
    rows = (row for part in parts for row in part.rows())
    evaluation = evaluate(
        predictions(), rows, args.frame, args.y_first, repeats_are_samples=args.samples
    )
    mode_is_known = args.data or args.mode or all("mode" in said for said in predicted.values())
    summary = summarise(evaluation, skipped, source.outdated, mode_is_assumed=not mode_is_known)
    if summary["problems"].get(NOT_A_REPLY) == sum(r.tally.count for r in evaluation.results):
        raise InputError(
            f"No reply in {args.predictions} is text, a message, a completion or a list of them."
        )

    if args.report:
        replies = excerpts(failures(evaluation)[: args.failures], predictions())
        pngs = {row["id"]: row["image"]["bytes"] for p in parts for row in p.pictured(replies)}
        page = as_html(args.predictions.name, evaluation, summary, pngs, replies)
        args.report.parent.mkdir(parents=True, exist_ok=True)
        # JSON lets a reply hold half of a surrogate pair, which UTF-8 cannot.
        args.report.write_text(page, encoding="utf-8", errors="backslashreplace")
    print(json.dumps(summary, indent=2) if args.json else as_text(summary), flush=True)
    for note in notes(summary):
        print(note, file=sys.stderr)


def _check_use(args: argparse.Namespace) -> None:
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
    if args.failures < 0:
        raise OptionError(f"--failures must be 0 or more, not {args.failures}.")
    if args.report and (
        args.report.is_dir() or args.report.suffix.lower() not in (".html", ".htm")
    ):
        raise OptionError(f"--report needs the name of an .html file, not {args.report}.")
    if args.report and args.report.resolve() == args.predictions.resolve():
        raise OptionError("--report would overwrite the predictions.")


def _splits_predicted(parts: Sequence[Part], predicted: Predicted) -> set[str]:
    splits: set[str] = set()
    for part in parts:
        if part.split not in splits and any(row_id in predicted for row_id in part.ids()):
            splits.add(part.split)
    return splits


def _why_none_match(args: argparse.Namespace, source: Source, predicted: Predicted) -> str:
    start = f"No id in {args.predictions} matches a row."
    for reason, ids in source.outdated.items():
        return f"{start} {len(ids):,} of them {reason}"
    start += f" Its first id is {next(iter(predicted))!r:.120}"
    if not args.data and not args.config:
        return f"{start}. Give each reply its row's id{', and check --split' * bool(args.split)}."
    advice = f"--data {args.data}" if args.data else "the generation options, or leave them all out"
    return f"{start}, and the first row's is {next(source.parts[0].ids())!r}. Check {advice}."

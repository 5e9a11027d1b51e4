"""`trace-tasks score`: figures and a report for a file of replies."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from ..core.errors import OptionError
from ..scoring.failures import USUALLY_SHOWN, excerpts, failures_to_show
from ..scoring.report import as_html
from ..scoring.row_scores import SUFFIXES, write_row_scores
from ..scoring.tables import as_text, notes
from .score_file import add_row_flags, check_row_flags, opened, score_file

_OUTPUTS = {"--report": "an .html file", "--rows": "a .jsonl, .csv or .parquet file"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("predictions", type=Path, metavar="PREDICTIONS", help="a file of ids and replies")
    add("--json", action="store_true", help="print the figures as JSON, in fractions")
    add("--rows", type=Path, metavar="FILE", help=f"write each row's scores: {', '.join(SUFFIXES)}")
    add("--report", type=Path, metavar="FILE.html", help="write a page with plots and failures")
    add(
        "--failures",
        type=int,
        metavar="N",
        help=f"how many to show (default: {USUALLY_SHOWN}, or one a task if that is more)",
    )
    add_row_flags(parser)


def run(args: argparse.Namespace) -> int:
    check_row_flags(args)
    if args.failures is not None and args.failures < 0:
        raise OptionError(f"--failures must be 0 or more, not {args.failures}.")
    _check_output("--report", args.report, (".html", ".htm"), args.predictions)
    _check_output("--rows", args.rows, SUFFIXES, args.predictions)
    with opened(args.predictions) as predictions:
        scored = score_file(args, args.predictions, predictions)
        evaluation, summary = scored.evaluation, scored.summary
        if args.report:
            replies = excerpts(failures_to_show(evaluation, args.failures), predictions())
            page = as_html(
                args.predictions.name, evaluation, summary, scored.pictures(replies), replies
            )
            args.report.parent.mkdir(parents=True, exist_ok=True)
            # JSON lets a reply hold half of a surrogate pair, which UTF-8 cannot.
            args.report.write_text(page, encoding="utf-8", errors="backslashreplace")
    if args.rows:
        args.rows.parent.mkdir(parents=True, exist_ok=True)
        write_row_scores(evaluation.results, args.rows)
    print(json.dumps(summary, indent=2) if args.json else as_text(summary), flush=True)
    for note in notes(summary):
        print(note, file=sys.stderr)
    return 0


def _check_output(flag: str, path: Path | None, suffixes: Sequence[str], source: Path) -> None:
    if path is None:
        return
    if path.is_dir() or path.suffix.lower() not in suffixes:
        raise OptionError(f"{flag} needs the name of {_OUTPUTS[flag]}, not {path}.")
    if path.exists() and source.exists() and path.samefile(source):
        raise OptionError(f"{flag} would overwrite the predictions.")

"""`trace-tasks compare`: runs side by side, with paired intervals."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from ..core.errors import OptionError, unknown
from ..scoring.comparison import METRICS, Entry, compare
from ..scoring.comparison_tables import TABLES, legend
from ..scoring.groups import GROUPINGS
from ..scoring.stored import INPUTS
from ..scoring.tables import notes, printable
from .score_file import add_row_flags, check_row_flags, opened, score_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("baseline", type=Path, metavar="A", help="a file of replies, as `score` takes")
    add("others", type=Path, nargs="+", metavar="B", help="each is set against A")
    add("--by", choices=GROUPINGS, default="domain", help="default: domain")
    add("--metric", choices=METRICS, default="accuracy", help="default: accuracy")
    output = parser.add_mutually_exclusive_group().add_argument
    output("--table", choices=TABLES, help="default: markdown")
    output("--json", action="store_true", help="print the figures as JSON, in fractions")
    add("--names", type=_words, metavar="NAME,...", help="of the runs (default: their files')")
    add(
        "--inputs",
        type=_words,
        metavar="INPUT,...",
        help=f"what each run was shown, where `eval` did not write it: {', '.join(INPUTS)}",
    )
    add_row_flags(parser)


def run(args: argparse.Namespace) -> int:
    check_row_flags(args)
    paths = [args.baseline, *args.others]
    names, inputs = args.names or _names(paths), args.inputs or [None] * len(paths)
    for flag, given in (("--names", names), ("--inputs", inputs)):
        if len(given) != len(paths):
            raise OptionError(f"{flag} has {len(given)} values for {len(paths)} files.")
    if len(set(names)) < len(names) or not all(names):
        raise OptionError("--names must give each run a name of its own.")
    for shown in args.inputs or ():
        if shown not in INPUTS:
            raise unknown("value of --inputs", shown, INPUTS)

    entries, remarks = [], []
    for path, name, shown in zip(paths, names, inputs, strict=True):
        with opened(path) as predictions:
            scored = score_file(args, path, predictions)
        settings = {"input": shown} | (scored.summary["run"] or {})
        if shown not in (None, settings["input"]):
            raise OptionError(f"--inputs says {shown}, but {path} had {settings['input']!r:.20}.")
        entries.append(Entry(name, settings, scored.evaluation.results))
        remarks += [f"{name}: {note}" for note in notes(scored.summary, of_unreplied=False)]
    comparison = compare(entries, args.by, args.metric)
    comparison["notes"] += remarks
    if args.json:
        print(json.dumps(comparison, indent=2), flush=True)
    else:
        print(TABLES[args.table or "markdown"](comparison), end="", flush=True)
    # Standard output is the table alone, to be pasted or piped.
    for line in ([] if args.json else legend(comparison)) + comparison["notes"]:
        print(printable(line), file=sys.stderr)
    return 0


def _names(paths: Sequence[Path]) -> list[str]:
    """The shortest that tell the files apart."""
    stems = [Path(path.name.removesuffix(".gz")).stem for path in paths]
    in_folders = [f"{path.parent.name}/{stem}" for path, stem in zip(paths, stems, strict=True)]
    for names in (stems, [path.name for path in paths], in_folders, list(map(str, paths))):
        if len(set(names)) == len(names):
            return names
    return [f"{stem} ({number})" for number, stem in enumerate(stems, 1)]


def _words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]

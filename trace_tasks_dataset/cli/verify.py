"""`trace-tasks verify`."""

import argparse
from pathlib import Path

from ..export.verify import USUAL_SAMPLE, verify


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="an export")
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument(
        "--sample",
        type=int,
        default=USUAL_SAMPLE,
        metavar="N",
        help=f"regenerate about N rows (default {USUAL_SAMPLE}); every checksum is always checked",
    )
    extent.add_argument("--all", action="store_true", help="regenerate every row")
    parser.add_argument("--workers", type=int, metavar="N", help="processes (default: one a core)")


def run(args: argparse.Namespace) -> int:
    found = verify(args.folder, None if args.all else args.sample, args.workers)
    for note, rows in found.notes.items():
        print(f"note: {rows:,} rows {note}")
    for problem in found.problems:
        print(f"FAILED: {problem}")
    if found.damaged_shards:
        print(
            f"{found.damaged_shards:,} of {found.shards:,} shards failed. Delete them and run the "
            "same export command, which writes only what is missing."
        )
    if found.problems:
        return 1
    print(
        f"OK: {found.rows:,} rows in {found.shards:,} shards match their checksums; "
        f"{found.regenerated:,} rows were regenerated and compared."
    )
    return 0

"""`trace-tasks verify`."""

import argparse
from pathlib import Path

from ..export.manifest import repair_advice
from ..export.verify import USUAL_SAMPLE, repair, verify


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
    parser.add_argument(
        "--repair",
        action="store_true",
        help="first rebuild a lost or damaged manifest or card from the shards, which stay",
    )
    parser.add_argument("--workers", type=int, metavar="N", help="processes (default: one a core)")


def run(args: argparse.Namespace) -> int:
    check = repair if args.repair else verify
    found = check(args.folder, None if args.all else args.sample, args.workers)
    for done in found.repairs:
        print(done)
    for note, rows in found.notes.items():
        print(f"note: {rows:,} rows {note}")
    for problem in found.problems:
        print(f"FAILED: {problem}")
    if found.bad_manifest or found.bad_card:
        print(repair_advice(args.folder))
    # A faulty manifest is no ground for deleting anything.
    if found.damaged_shards and not found.bad_manifest:
        print(
            f"{found.damaged_shards:,} of {found.shards:,} shards failed. Move them out of the "
            "folder and run the same export command, which writes only what is missing. It needs "
            "the versions that the manifest records."
            + " If the manifest's checksums may be what changed, try --repair first."
            * (not args.repair)
        )
    if found.problems:
        return 1
    print(
        f"OK: {found.rows:,} rows in {found.shards:,} shards match their checksums; "
        f"{found.regenerated:,} rows were regenerated and compared."
    )
    return 0

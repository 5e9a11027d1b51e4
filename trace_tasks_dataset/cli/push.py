"""`trace-tasks push`."""

import argparse
from pathlib import Path

from ..export.push import push


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a finished export")
    parser.add_argument("repo_id", metavar="REPO_ID", help="the data set repo, as owner/name")
    parser.add_argument(
        "--private", action="store_true", help="create the repo private, and refuse a public one"
    )
    parser.add_argument(
        "--dry-run", action="store_true", help="say what would change, and change nothing"
    )


def run(args: argparse.Namespace) -> int:
    changes = push(args.folder, args.repo_id, private=args.private, dry_run=args.dry_run)
    if changes.unread:
        print(f"The repo was not read, so it is taken to be empty. {changes.unread}")
    if args.dry_run:
        for verb, paths in (("upload", changes.upload), ("delete", changes.delete)):
            for path in paths:
                print(f"would {verb} {path}")
    replaced, uploaded = (
        ("Would replace", "Dry run: would upload") if args.dry_run else ("Replaced", "Uploaded")
    )
    if changes.replaced:
        print(f"{replaced} the repo's {', '.join(changes.replaced)}.")
    if changes.kept:
        print(f"Other configs stay as they are: {', '.join(changes.kept)}.")
    print(
        f"{uploaded} {len(changes.upload):,} data files ({changes.upload_bytes / 1e6:,.1f} MB) to "
        f"{changes.url}; {changes.unchanged:,} were there already."
    )
    return 0

"""`trace-tasks export`."""

import argparse
import os
import re
from pathlib import Path

from ..export.manifest import SUFFIXES
from ..export.plan import MOST_SHARD_ROWS, plan_export
from ..export.run import export
from ..generation.options import Options
from ..harnesses.chat import Chat
from .flags import add_extent_flags, add_generation_flags, generation_options, num_examples_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "configs", nargs="*", metavar="CONFIG", help="tasks, or `all` for their mix (the default)"
    )
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="a new or empty folder, or one that the same command left unfinished",
    )
    parser.add_argument("--format", choices=SUFFIXES, default="parquet", help="default: parquet")
    parser.add_argument(
        "--shard-rows",
        type=int,
        metavar="N",
        help=f"rows in a shard, up to {MOST_SHARD_ROWS} (default: 100 to 2000, by a split's size)",
    )
    add_extent_flags(parser)
    add_generation_flags(parser)
    group = parser.add_argument_group("the conversation, in a trainer's format")
    group.add_argument("--system", metavar="TEXT", help="a system prompt (verl, messages)")
    group.add_argument(
        "--template",
        metavar="TEXT",
        help="the user's turn, with {prompt} in it (verl, messages, easyr1)",
    )
    group.add_argument(
        "--reply-template",
        metavar="TEXT",
        help="the assistant's turn, as in '<think>{steps}</think>{json}' (messages)",
    )
    group = parser.add_argument_group("who writes (the files do not depend on these)")
    group.add_argument(
        "--workers",
        type=int,
        metavar="N",
        help="processes (default: one a core, up to 16); with Ray, shards in progress at once",
    )
    group.add_argument(
        "--part",
        type=_part,
        default=(1, 1),
        metavar="K/N",
        help="write only part K of N, for K from 1 to N; the last to end finishes the folder",
    )
    group.add_argument(
        "--ray-address",
        metavar="ADDRESS",
        help="write on a running Ray cluster: HOST:PORT, ray://HOST:PORT or auto",
    )


def run(args: argparse.Namespace) -> int:
    configs = [Options.parse(name, **generation_options(args)) for name in args.configs or ["all"]]
    sizes = num_examples_option(args)
    chat = Chat(args.system, args.template, args.reply_template)
    plan = plan_export(configs, sizes, args.start_index, args.format, args.shard_rows, chat)
    done = export(
        plan, args.out, workers=args.workers, part=args.part, ray_address=args.ray_address
    )
    print(f"Shards: {done.written:,} written, {done.kept:,} there already.")
    if done.missing:
        print(f"Part {args.part[0]}/{args.part[1]} is done. Left to other parts: {done.missing:,}.")
    else:
        rows = sum(sizes.values()) * len(plan.configs)
        # With its directory, or datasets would take a folder called trace_tasks or json for a name.
        folder = os.path.join(os.curdir, args.out)
        example = f"load_dataset({folder!r}, {configs[0].config!r})"
        print(f"{args.out} is complete (rows: {rows:,}). Load it with {example}.")
    return 0


def _part(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})/(\d{1,9})", text)
    if not found:
        raise argparse.ArgumentTypeError(f"expected K/N, such as 3/16, not {text!r}")
    return int(found[1]), int(found[2])

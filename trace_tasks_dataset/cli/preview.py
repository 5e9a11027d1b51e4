"""`trace-tasks preview`."""

import argparse
from pathlib import Path

from ..core.errors import OptionError
from ..core.types import SPLITS
from ..generation.options import Options, row_ranges
from ..generation.registry import ALL
from .contact_sheet import write_preview
from .flags import add_generation_flags, generation_options

MAX_ROWS = 5000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("configs", nargs="*", metavar="CONFIG", help="default: every task")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")
    parser.add_argument(
        "--num-examples", type=int, default=4, metavar="N", help="rows of each config (default: 4)"
    )
    parser.add_argument("--split", choices=SPLITS, default=SPLITS[0], help="default: train")
    parser.add_argument("--start-index", type=int, default=0, metavar="N", help="default: 0")
    add_generation_flags(parser)


def run(args: argparse.Namespace) -> int:
    given = generation_options(args)
    configs = [Options.parse(config, **given) for config in args.configs]
    configs = list(dict.fromkeys(configs or Options.parse(ALL, **given).by_task()))
    indexes = row_ranges(configs[0], args.num_examples, args.start_index)[args.split]
    if (total := len(indexes) * len(configs)) > MAX_ROWS:
        raise OptionError(
            f"A preview holds at most {MAX_ROWS} rows, not {total}. Use `trace-tasks export`."
        )
    sheet = write_preview(configs, args.split, indexes, args.out)
    print(f"Wrote {total} pictures. Open {sheet}")
    return 0

"""The loading options as command-line flags, shared by the subcommands."""

import argparse
import json
from collections.abc import Collection
from typing import Any

from ..core.errors import OptionError, unknown
from ..core.frames import NAMED_FRAMES
from ..core.types import LOOKS, MODES, SPLITS, Fields


def add_generation_flags(
    parser: argparse.ArgumentParser, only: Collection[str] = (), without: Collection[str] = ()
) -> None:
    """Flags for the per-row options, or for some. `generation_options` reads them back."""
    group = parser.add_argument_group("generation options")
    for name, settings in _generation_flags().items():
        if (not only or name in only) and name not in without:
            group.add_argument(f"--{name.replace('_', '-')}", default=None, **settings)


def generation_options(args: argparse.Namespace, without: Collection[str] = ()) -> Fields:
    """The per-row options that were given, as keywords for `Options.parse`."""
    given = {name: getattr(args, name, None) for name in _generation_flags() if name not in without}
    return {name: value for name, value in given.items() if value is not None}


def _generation_flags() -> dict[str, Fields]:
    return {
        "seed": {"type": int, "metavar": "N", "help": "default: 0"},
        "mode": {"choices": MODES, "help": f"default: {MODES[0]}"},
        "level": {
            "type": _levels,
            "metavar": "L[=WEIGHT][,...]",
            "help": "1 to 5, or several (default: 2)",
        },
        "query_id": {"metavar": "ID", "help": "ask only this query"},
        "params": {
            "type": _pairs,
            "metavar": "NAME=VALUE[,...]",
            "help": "pin knobs, as pairs or a JSON object, whose values may be lists; "
            "`trace-tasks list CONFIG` shows them",
        },
        "tasks": {
            "type": _tasks,
            "metavar": "NAME[=WEIGHT][,...]",
            "help": "the tasks, suites, domains or scenes that the config `all` mixes",
        },
        "exclude": {
            "type": _names,
            "metavar": "NAME[,...]",
            "help": "and those that it leaves out",
        },
        "twins": {"action": "store_true", "help": "make minimal pairs"},
        "scene_text": {"action": "store_true", "help": "add a scene_text column"},
        "solution": {"action": "store_true", "help": "add a solution column, with worked steps"},
        "look": {
            "type": _names,
            "metavar": "LOOK[,...]",
            "help": f"{', '.join(LOOKS)}, or several (default: {LOOKS[0]})",
        },
        "frame": {
            "choices": NAMED_FRAMES,
            "help": "how prompts write coordinates (default: pixels)",
        },
        "y_first": {"action": "store_true", "help": "prompts write y before x"},
        "max_pixels": {"type": _value, "metavar": "N", "help": "resize as a Qwen processor would"},
        "patch": {"type": int, "metavar": "N", "help": "to multiples of N (default: 28)"},
    }


def add_extent_flags(parser: argparse.ArgumentParser) -> None:
    """--split, --num-examples and --start-index. `num_examples_option` joins the first two."""
    group = parser.add_argument_group("which rows")
    group.add_argument(
        "--split",
        action="extend",
        type=_splits,
        metavar="S[,S...]",
        help=f"{', '.join(SPLITS)}; may be repeated (default: all three)",
    )
    group.add_argument(
        "--num-examples",
        type=_sizes,
        metavar="N",
        help="rows in each split, or SPLIT=N,... (default: train=1000,validation=200,test=200)",
    )
    group.add_argument("--start-index", type=int, default=0, metavar="N", help="default: 0")


def num_examples_option(args: argparse.Namespace) -> dict[str, int]:
    """The rows wanted of each split, as the `num_examples` option."""
    from ..generation.options import split_sizes  # late: it loads every task

    sizes = split_sizes(args.num_examples)
    for split in args.split or ():
        if split not in sizes:
            raise OptionError(f"--split names {split}, but --num-examples gives it no size.")
    return {split: size for split, size in sizes.items() if not args.split or split in args.split}


def _levels(text: str) -> Any:
    if "=" in text or "{" in text:
        return _pairs(text, default=1)
    return [_value(part) for part in text.strip("[] ").split(",")]


def _value(text: str) -> Any:
    try:
        return json.loads(text.replace("_", "") if text.strip()[:1].isdigit() else text)
    except ValueError:
        return text.strip()


def _pairs(text: str, default: Any = None) -> Any:
    """JSON, or NAME=VALUE pairs between commas."""
    if text.lstrip().startswith(("{", "[")):
        try:
            return json.loads(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(f"{text!r} is not valid JSON: {error}") from error
    pairs = [part.partition("=") for part in text.split(",")]
    if default is None and not all(equals for _, equals, _ in pairs):
        raise argparse.ArgumentTypeError(f"expected NAME=VALUE pairs or JSON, not {text!r}")
    return {name.strip(): _value(value) if equals else default for name, equals, value in pairs}


def _tasks(text: str) -> Any:
    tasks = _pairs(text, default=1)
    return tasks if "=" in text or "{" in text else list(tasks)


def _sizes(text: str) -> Any:
    return _pairs(text) if "=" in text or "{" in text else _value(text)


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _splits(text: str) -> list[str]:
    names = _names(text)
    for name in names:
        if name not in SPLITS:
            raise argparse.ArgumentTypeError(str(unknown("split", name, SPLITS)))
    return names

"""`trace-tasks eval`: ask a model for replies to rows, keep them, and score them."""

import argparse
import asyncio
import json
import math
import os
import shlex
import sys
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from ..core.errors import OptionError
from ..core.frames import PIXELS
from ..core.types import MODES, Fields
from ..endpoint.settings import Settings
from ..generation.options import Options, row_ranges
from ..generation.registry import ALL
from ..rows.row import encoded_row
from ..scoring.stored import INPUTS
from ..scoring.tables import as_text, notes, printable
from .flags import add_extent_flags, add_generation_flags, generation_options, num_examples_option
from .frame_flags import FRAME_OPTIONS
from .score_file import add_row_flags, opened, score_file
from .score_rows import refuse_too_many

if TYPE_CHECKING:
    from ..endpoint.run import Outcome

_KEY_VARIABLE = "OPENAI_API_KEY"
_SAMPLING = ("temperature", "top_p", "max_tokens", "sampling_seed")
_OWN_FIELDS = {
    "model": "--model",
    "messages": "--system and --template",
    "n": "--samples",
    "seed": "--sampling-seed",
    "temperature": "--temperature",
    "top_p": "--top-p",
    "max_tokens": "--max-tokens",
    "stream": "whole replies",
}
_ERRORS_NAMED = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("configs", nargs="*", metavar="CONFIG", help="tasks, or the mix `all` (default)")
    add("--base-url", metavar="URL", help="as http://localhost:8000/v1 (default: $OPENAI_BASE_URL)")
    add("--model", required=True, metavar="NAME")
    add("--out", required=True, type=Path, metavar="FILE", help="JSONL; resumed if it exists")
    add("--input", choices=INPUTS, default="image", help="the picture (default), its text or none")
    add("--samples", type=_number(int, 1, 4096), default=1, metavar="K", help="a row (default: 1)")
    add("--json", action="store_true", help="print the figures as JSON, in fractions")
    add("--quiet", action="store_true", help="show no progress")

    add = parser.add_argument_group("requests").add_argument
    add("--concurrency", type=_number(int, 1, 1000), default=8, metavar="N", help="default: 8")
    add("--timeout", type=_number(float, 0.001), default=600, metavar="S", help="default: 600")
    add("--retries", type=_number(int, 0), default=5, metavar="N", help="default: 5")
    add("--api-key-env", metavar="NAME", help=f"where the key is (default: {_KEY_VARIABLE})")

    add = parser.add_argument_group("prompting and sampling (default: the server's)").add_argument
    add("--system", metavar="TEXT", help="a system prompt")
    add("--template", metavar="TEXT", help="the user's turn, with {prompt} for the row's prompt")
    add("--temperature", type=_number(float, 0), metavar="T")
    add("--top-p", type=_number(float, 0, 1), metavar="P")
    add("--max-tokens", type=_number(int, 1), metavar="N")
    add("--sampling-seed", type=int, metavar="N", help="sample k is sent the seed N + k")
    add("--extra-body", type=_extra_body, default={}, metavar="JSON", help="more request fields")

    add_extent_flags(parser)
    flags = parser._option_string_actions
    flags["--split"].help = "default: test"
    flags["--num-examples"].help = "rows of each config, or SPLIT=N,... (default: 200)"
    add_generation_flags(parser, without=("scene_text", "solution"))


def run(args: argparse.Namespace) -> int:
    if not (find_spec("openai") and find_spec("filelock")):
        raise OptionError('eval needs an extra: pip install "trace-tasks-dataset[eval]".')
    from ..endpoint.client import Client
    from ..endpoint.journal import open_journal
    from ..endpoint.run import ask_all

    url, key, given = _base_url(args), _key(args), _row_options(args)
    rows, settings = _rows(args, given), _settings(args, given)
    if args.out.exists() and not args.out.is_file():
        raise OptionError(f"--out needs the name of a file, and {args.out} is none.")
    if args.out.suffix.lower() in (".gz", ".csv", ".parquet"):
        raise OptionError(f"--out is written as plain JSONL, so do not call it {args.out.name}.")
    with open_journal(args.out, settings.as_dict(), rows, args.samples) as journal:
        wanted = len(rows) * args.samples
        if journal.answered:
            _say(f"{args.out} has {len(journal.answered):,} of {wanted:,} replies.")
        client = Client(url, key, args.timeout, args.retries)
        outcome = asyncio.run(
            ask_all(rows, args.samples, settings, client, journal, args.concurrency, not args.quiet)
        )
    if journal.answered:
        _print_scores(args)
    if lacking := wanted - len(journal.answered):
        _explain(outcome, lacking, wanted)
    return int(bool(lacking))


def _row_options(args: argparse.Namespace) -> Fields:
    given = generation_options(args)
    if args.input == "image":
        return given
    marking = [name for name in FRAME_OPTIONS if name in given]
    if marking or given.get("mode") == MODES[0]:
        flag = f"--{marking[0].replace('_', '-')}" if marking else "--mode"
        raise OptionError(f"--input {args.input} has no picture to mark. Drop {flag}.")
    return given | {"mode": "answer_only", "scene_text": args.input == "text"}


def _rows(args: argparse.Namespace, given: Fields) -> dict[str, Callable[[], Fields]]:
    if not args.split and not isinstance(args.num_examples, dict):
        args.split = ["test"]
    if args.num_examples is None:
        args.num_examples = 200
    configs = [Options.parse(config, **given) for config in dict.fromkeys(args.configs or [ALL])]
    ranges = row_ranges(configs[0], num_examples_option(args), args.start_index)
    count = len(configs) * sum(map(len, ranges.values()))
    refuse_too_many(count, "Run it in parts, with --num-examples and --start-index.")
    return {
        options.recipe(split, index).row_id: partial(encoded_row, options, split, index)
        for split, indices in ranges.items()
        for index in indices
        for options in configs
    }


def _settings(args: argparse.Namespace, given: Fields) -> Settings:
    if args.template is not None and "{prompt}" not in args.template:
        raise OptionError("--template needs {prompt}, where the row's prompt goes.")
    if args.samples > 1 and args.temperature == 0:
        _say("At --temperature 0, the samples of a row will be much the same.")
    return Settings(
        model=args.model,
        input=args.input,
        mode=given.get("mode", MODES[0]),
        frame=given.get("frame", PIXELS),
        y_first=given.get("y_first", False),
        system=args.system or None,
        template=args.template,
        extra_body=args.extra_body,
        **{name: getattr(args, name) for name in _SAMPLING},
    )


def _base_url(args: argparse.Namespace) -> str:
    """There is no default host. No message quotes the URL, which may hold a password."""
    url: str = args.base_url or os.environ.get("OPENAI_BASE_URL", "")
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or not url.isprintable() or " " in url:
        raise OptionError(
            "--base-url, or else $OPENAI_BASE_URL, must be a URL such as http://localhost:8000/v1."
        )
    return url.rstrip("/").removesuffix("/chat/completions")


def _key(args: argparse.Namespace) -> str | None:
    key = os.environ.get(args.api_key_env or _KEY_VARIABLE, "").strip()
    if args.api_key_env and not key:
        # Not quoted: it may be the key itself, given by mistake.
        raise OptionError("--api-key-env must be the name of a variable that is set.")
    if not (key.isascii() and key.isprintable()):
        raise OptionError("The key in the environment has characters that HTTP cannot carry.")
    return key or None


def _print_scores(args: argparse.Namespace) -> None:
    defaults = argparse.ArgumentParser()
    add_row_flags(defaults)
    with opened(args.out) as predictions:
        summary = score_file(defaults.parse_args([]), args.out, predictions).summary
    print(json.dumps(summary, indent=2) if args.json else as_text(summary, ("domain", "level")))
    sys.stdout.flush()
    for note in notes(summary):
        _say(note)
    _say(f"For more: trace-tasks score {shlex.quote(str(args.out))} --report report.html")


def _explain(outcome: "Outcome", lacking: int, wanted: int) -> None:
    for error, count in outcome.errors.most_common(_ERRORS_NAMED):
        _say(f"{count:>8,}  {error}")
    stop = "Stopped, since the endpoint gives no replies. " * outcome.gave_up
    _say(f"{stop}{lacking:,} of {wanted:,} requests have no reply. The same command asks for them.")


def _say(line: str) -> None:
    print(printable(line), file=sys.stderr)


def _number(kind: type[float], least: float, most: float = math.inf) -> Callable[[str], float]:
    def number(text: str) -> float:
        value = kind(text)
        if not least <= value <= most or value == math.inf:
            span = f"from {least} to {most}" if most < math.inf else f"{least} or more"
            raise argparse.ArgumentTypeError(f"must be {span}, not {text}")
        return value

    return number


def _extra_body(text: str) -> Fields:
    try:
        fields = json.loads(text, parse_constant=int)  # NaN is not JSON.
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        raise argparse.ArgumentTypeError('must be a JSON object, such as {"top_k": 20}')
    for name in fields.keys() & _OWN_FIELDS.keys():
        raise argparse.ArgumentTypeError(f"cannot set {name}: use {_OWN_FIELDS[name]}")
    return fields

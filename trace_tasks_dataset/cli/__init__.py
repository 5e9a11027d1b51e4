"""The `trace-tasks` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from .. import __version__
from ..core.errors import TraceTasksError

COMMANDS = {
    "list": "list the tasks, or describe one",
    "preview": "write PNGs and an HTML contact sheet",
    "eval": "ask a model at an OpenAI-compatible endpoint, and score its replies",
    "score": "score a file of model replies",
    "compare": "set runs side by side, with paired intervals",
    "harness": "write task definitions for lm-eval or lmms-eval",
    "audit": "measure how far shortcuts get on each task",
    "export": "write rows to a folder that is a Hub data set",
    "verify": "check an exported folder",
    "push": "upload an exported folder to the Hugging Face Hub",
}
_MODULES = {"list": "listing", "eval": "evaluate"}  # these would hide builtins here


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="trace-tasks", description="Grounded visual-reasoning data, generated on the fly."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
        )
        # Only the chosen command is imported, to keep start-up short.
        if name == chosen:
            module = import_module(f".{_MODULES.get(name, name)}", __name__)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command. Returns 0 when done, 1 if a check failed, 2 on bad use or bad input."""
    words = list(sys.argv[1:] if argv is None else argv)
    args = _parser(words[0] if words else None).parse_args(words)
    warnings.formatwarning = lambda message, *where, **line: f"trace-tasks: warning: {message}\n"
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader (`head`, say) has gone: keep the flush at exit from failing again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (TraceTasksError, OSError) as error:
        print(f"trace-tasks: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("trace-tasks: interrupted", file=sys.stderr)
        return 130
    return status

"""`trace-tasks audit`."""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from multiprocessing import get_context

from ..audit import FULL_ROWS, Audit, Check, audit_task
from ..core.types import SPLITS, Fields
from ..generation.options import Options, whole
from ..generation.registry import ALL
from .flags import add_generation_flags, generation_options

_COUNTED = ("rejections",)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("configs", nargs="*", metavar="CONFIG", help="default: every task")
    parser.add_argument(
        "--num-examples",
        type=int,
        default=FULL_ROWS,
        metavar="N",
        help=f"rows of each task and level (default: {FULL_ROWS})",
    )
    parser.add_argument("--split", choices=SPLITS, default=SPLITS[0], help="default: train")
    parser.add_argument("--workers", type=int, default=1, metavar="N", help="default: 1")
    parser.add_argument("--json", action="store_true", help="print fractions as JSON")
    add_generation_flags(parser, only=("seed", "level", "query_id", "params", "tasks", "exclude"))


def run(args: argparse.Namespace) -> int:
    audits = []
    for audit in _audits(args):
        audits.append(audit)
        if not args.json:
            print(_as_text(audit), end="\n\n", flush=True)
    missed = [f"{audit.task} (level {audit.level})" for audit in audits if not audit.passed]
    if args.json:
        print(json.dumps({"passed": not missed, "audits": list(map(_as_json, audits))}, indent=1))
    else:
        print(f"MISSED: {', '.join(missed)}" if missed else f"All {len(audits)} passed.")
    return 1 if missed else 0


def _audits(args: argparse.Namespace) -> Iterator[Audit]:
    rows = whole("--num-examples", args.num_examples, least=1)
    workers = whole("--workers", args.workers, least=1)
    mixes = [Options.parse(config, **generation_options(args)) for config in args.configs or [ALL]]
    jobs = [(options, args.split, rows) for mix in mixes for options in mix.unmixed()]
    if workers == 1:
        yield from map(_audit, jobs)
    else:
        with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
            yield from pool.map(_audit, jobs)


def _audit(job: tuple[Options, str, int]) -> Audit:
    options, split, rows = job
    return audit_task(options.recipe(split, 0), rows)


def _as_json(audit: Audit) -> Fields:
    checks = [{**asdict(check), "passed": check.passed} for check in audit.checks]
    return {**asdict(audit), "checks": checks, "passed": audit.passed}


def _as_text(audit: Audit) -> str:
    causes = ", ".join(f"{why} {rate:.2f}" for why, rate in audit.rejections.items())
    return "\n".join(
        [
            f"{audit.task}, level {audit.level}: {audit.rows} rows, chance {audit.chance:.1%}",
            *map(_check_line, audit.checks),
            f"  rejected draws a row: {causes or 'none'}",
        ]
    )


def _check_line(check: Check) -> str:
    style = ".0f" if check.kind in _COUNTED else ".1%"
    limit = f"{check.least:{style}} to {check.most:{style}}"
    verdict = "ok" if check.passed else "MISS"
    return f"  {verdict:4} {check.value:>6{style}}  {f'({limit})':17} {check.kind}: {check.name}"

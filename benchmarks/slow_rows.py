"""The slowest rows, over every task, level, split and pin, with and without twins.

python benchmarks/slow_rows.py [CONFIG ...] [--seed S] [--rows N] [--pairs N] [--pinned N]
"""

import argparse
import signal
import sys
import time
from collections import defaultdict
from itertools import count, product
from typing import NamedTuple

import trace_tasks_dataset as ttd
from trace_tasks_dataset.core.types import LEVELS, SPLITS
from trace_tasks_dataset.generation.choices import choices_for, params_of
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.registry import get_task
from trace_tasks_dataset.rows.row import encoded_row

LIMIT = 2.0
QUICK = 0.25
QUICK_TARGET = 0.999
CUT_OFF = 2 * LIMIT  # late enough to show how wide a miss is
SHOWN = 10
COLOURS_AND_NAMES = ("theme", "palette", "_color", "target_shape")
"""Endings of the params that steer no search. Their values take the splits in turn."""
DEFAULT = "default"
KINDS = {
    (False, False): DEFAULT,
    (False, True): "twins",
    (True, False): "one pin",
    (True, True): "one pin, twins",
}


class Case(NamedTuple):
    config: str
    index: int
    split: str
    options: dict

    @property
    def kind(self):
        return KINDS["params" in self.options, self.options["twins"]]

    def __str__(self):
        options = {"split": self.split, **self.options}
        named = ", ".join(f"{name}={value!r}" for name, value in options.items())
        return f"generate({self.config!r}, {self.index}, {named})"


class CutOff(BaseException):
    """Not an Exception, so that nothing in generation can catch it."""


def pins_of(task, level):
    """Each value of each param, the splits to try it on, and whether it allows twins."""
    turns = count(level)
    for name, values in params_of(task, level).items():
        for value in values:
            in_turn = name.endswith(COLOURS_AND_NAMES)
            splits = [SPLITS[next(turns) % len(SPLITS)]] if in_turn else SPLITS
            answers = choices_for(task, level, None, ((name, value),)).answers
            yield {"params": {name: value}}, splits, len(answers) > 1


def cases_of(config, args):
    task = get_task(config)
    for level in LEVELS:
        pins = list(pins_of(task, level))
        if len(task.query_ids) > 1:
            pins += [({"params": {}, "query_id": query}, SPLITS, True) for query in task.query_ids]
        for twins in (False, True):
            plain = [({}, SPLITS, args.pairs if twins else args.rows)]
            pinned = [(pin, splits, args.pinned) for pin, splits, ok in pins if ok or not twins]
            for pin, splits, draws in plain + pinned:
                options = {"seed": args.seed, "level": level, "twins": twins, **pin}
                for split, draw in product(splits, range(draws)):
                    # Either row of a pair costs the whole search, so one stands for both.
                    yield Case(config, 2 * draw + 1 if twins else draw, split, options)


def measure(case):
    """The CPU seconds of a row with its PNG and trace, and what went wrong, if anything did."""
    options, start = Options.parse(case.config, **case.options), time.process_time()

    def check(*_):
        if time.process_time() - start > CUT_OFF:
            raise CutOff

    # A timer on CPU time would make Linux round process_time to whole ticks.
    signal.signal(signal.SIGALRM, check)
    signal.setitimer(signal.ITIMER_REAL, CUT_OFF, 0.1)
    try:
        encoded_row(options, case.split, case.index)
        fault = ""
    except CutOff:
        fault = "cut off"
    except ttd.GenerationError as error:
        fault = str(error)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    return time.process_time() - start, fault


def quick_share(times):
    return sum(seconds < QUICK for seconds in times) / len(times)


def report(results):
    """Prints the figures, and says whether they meet the targets."""
    by_kind = defaultdict(list)
    for seconds, _, case in results:
        by_kind[case.kind].append(seconds)
    print(f"\n| rows | count | mean ms | under {QUICK} s | slowest s |\n|---|--:|--:|--:|--:|")
    for kind in filter(by_kind.get, KINDS.values()):
        times = by_kind[kind]
        cells = f"{1e3 * sum(times) / len(times):.1f} | {quick_share(times):.2%} | {max(times):.2f}"
        print(f"| {kind} | {len(times):,} | {cells} |")
    print("\nThe slowest rows, and all that missed:")
    misses = 0
    for place, (seconds, fault, case) in enumerate(sorted(results, key=lambda r: -r[0])):
        missed = bool(fault) or seconds > LIMIT
        misses += missed
        if missed or place < SHOWN:
            print(f"{seconds:5.2f} s  {case}  {fault}".rstrip())
    share = quick_share(by_kind[DEFAULT])
    print(f"\nRows that failed or took over {LIMIT:g} s: {misses} (target 0)")
    print(f"Default rows under {QUICK} s: {share:.3%} (target {QUICK_TARGET:.1%})")
    return not misses and share >= QUICK_TARGET


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("configs", nargs="*", default=ttd.list_tasks())
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rows", type=int, default=60, help="default rows a level and split")
    parser.add_argument("--pairs", type=int, default=16, help="twins a level and split")
    parser.add_argument("--pinned", type=int, default=1, help="rows, and pairs, for each pin")
    args = parser.parse_args()
    if args.rows < 1:
        parser.error("--rows must be at least 1")
    results = []
    for config in args.configs:
        ttd.generate(config)  # imports and fonts belong to start-up, not to a row
        found = [(*measure(case), case) for case in cases_of(config, args)]
        seconds, _, case = max(found, key=lambda result: result[0])
        print(f"{len(found):5} rows, slowest {seconds:.2f} s: {case}", flush=True)
        results += found
    return 0 if report(results) else 1


if __name__ == "__main__":
    sys.exit(main())

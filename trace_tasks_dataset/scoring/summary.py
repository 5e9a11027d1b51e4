"""An evaluation's figures, as JSON-ready values."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import chain
from statistics import fmean

from ..core.frames import frame_name
from ..core.types import Fields
from .evaluation import Evaluation, Result, Tally
from .frame_hint import frame_hint
from .groups import GROUPINGS, grouped
from .intervals import wilson_interval


def summarise(
    evaluation: Evaluation,
    skipped_splits: Sequence[str] = (),
    outdated: Mapping[str, Sequence[str]] = {},
    *,
    mode_is_assumed: bool = False,
) -> Fields:
    """`outdated` has the ids of rows that cannot be made again, by the reason."""
    results = evaluation.results
    replied = [result for result in results if result.tally.count]
    unreplied = [result for result in results if not result.tally.count]
    problems = Counter(chain.from_iterable(r.tally.problems.elements() for r in replied))
    outdated_ids = dict.fromkeys(chain(*outdated.values()))
    written = [r.truth.written_as(evaluation.frame, evaluation.y_first) for r in results]
    counts = Counter(result.tally.count for result in replied)
    samples = max(counts, key=lambda count: (counts[count], count), default=1)
    figures_of = partial(figures, samples=samples, voted=max(counts, default=1) > 1)
    unmarked = all(r.tally.worst and r.tally.worst.reading.annotation is None for r in replied)

    def by(grouping: str, rows: Sequence[Result] = results) -> Fields:
        groups = grouped(rows, GROUPINGS[grouping])
        return {name: figures_of(group) for name, group in groups.items()}

    domains = grouped(results, GROUPINGS["domain"])
    run = evaluation.run

    return {
        **figures_of(results),
        "samples": samples,
        "replied": figures_of(replied),
        **{f"by_{grouping}": by(grouping) for grouping in GROUPINGS},
        "by_domain_and_level": {name: by("level", rows) for name, rows in domains.items()},
        "run": run.settings if run else None,
        "unasked": max(0, run.planned - len(run.answered)) if run else 0,
        "cut_off": run.cut_off if run else 0,
        "problems": dict(problems.most_common()),
        "failed_requests": sum(result.failed_requests for result in results),
        "failed_ids": [result.id for result in unreplied if result.failed_requests],
        "missing_ids": [result.id for result in unreplied if not result.failed_requests],
        "repeated_ids": evaluation.repeated_ids,
        "unknown_ids": [name for name in evaluation.unknown_ids if name not in outdated_ids],
        "outdated_ids": list(outdated_ids),
        "outdated": {reason: len(ids) for reason, ids in outdated.items()},
        "skipped_splits": list(skipped_splits),
        "frame": _common(frame_name(frame) for frame, _ in written),
        "y_first": _common(y_first for _, y_first in written),
        "frame_hint": frame_hint(evaluation),
        "mode_hint": "answer_only" if mode_is_assumed and replied and unmarked else None,
    }


def figures(results: Sequence[Result], samples: int, voted: bool) -> Fields:
    """Means over rows and their 95% intervals. A figure that no row bears on is None."""
    twins = grouped(results, lambda result: [result.pair_id])
    pairs = [pair for pair in twins.values() if len(pair) == 2]
    grounded = [result for result in results if result.truth.wants_annotation]
    both_right = [a.tally.mean("answer") * b.tally.mean("answer") for a, b in pairs]
    sizes = sorted({samples, *(2**power for power in range(samples.bit_length()))})
    passes = {str(k): _mean([pass_at(k, result.tally) for result in results]) for k in sizes}
    return {
        "n": len(results),
        **_estimate("accuracy", [result.tally.mean("answer") for result in results]),
        "chance": _mean([result.chance for result in results]),
        **_estimate("grounding", [result.tally.mean("annotation") for result in grounded]),
        **_estimate("format", [result.tally.mean("format") for result in results]),
        **_estimate("reward", [result.tally.mean("reward") for result in results]),
        "pairs": len(pairs),
        **_estimate("pair_accuracy", both_right),
        "pair_chance": _mean([a.chance * b.chance for a, b in pairs]),
        "pass_at_k": passes if voted else None,
        **_estimate("majority", [majority(result) for result in results if voted]),
    }


def pass_at(k: int, tally: Tally) -> float:
    """The chance that k of the row's samples, or all if it has fewer, hold a right one."""
    k, wrong = min(k, tally.count), tally.count - round(tally.answer)
    return 1 - math.comb(wrong, k) / math.comb(tally.count, k)


def majority(result: Result) -> float:
    """1 if the commonest answer is right. Answers that tie share the point."""
    votes = result.tally.votes
    leaders = [answer for answer, count in votes.items() if count == max(votes.values())]
    return 1 / len(leaders) if result.truth.answer in leaders else 0.0


def _mean(values: list[float]) -> float | None:
    return fmean(values) if values else None


def _estimate(name: str, values: list[float]) -> Fields:
    interval = wilson_interval(fmean(values), len(values)) if values else None
    return {name: _mean(values), f"{name}_interval": interval}


def _common(values: Iterable[object]) -> object:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None

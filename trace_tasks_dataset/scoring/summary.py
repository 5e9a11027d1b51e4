"""An evaluation's figures, as JSON-ready values."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from statistics import NormalDist, fmean

from ..core.types import Fields
from .evaluation import Evaluation, Result
from .frame_hint import frame_hint
from .frames import frame_name

_Z = NormalDist().inv_cdf(0.975)


def summarise(evaluation: Evaluation, skipped_splits: Sequence[str] = ()) -> Fields:
    results = evaluation.results
    replied = [result for result in results if result.replied]
    problems = Counter(result.score.problem for result in replied if result.score.problem)
    return {
        **figures(results),
        "replied": figures(replied),
        "by_task": _by(results, lambda result: result.task),
        "by_query": _by(results, lambda result: f"{result.task}/{result.query_id}"),
        "by_level": _by(results, lambda result: str(result.level)),
        "problems": dict(problems.most_common()),
        "missing_ids": [result.id for result in results if not result.replied],
        "repeated_ids": evaluation.repeated_ids,
        "unknown_ids": evaluation.unknown_ids,
        "skipped_splits": list(skipped_splits),
        "frame": frame_name(evaluation.frame),
        "y_first": evaluation.y_first,
        "frame_hint": frame_hint(evaluation),
    }


def figures(results: Sequence[Result]) -> Fields:
    """Means and their 95% intervals. A figure that no row bears on is None."""
    twins = _groups([r for r in results if r.pair_id], lambda result: str(result.pair_id))
    pairs = [pair for pair in twins.values() if len(pair) == 2]
    grounded = [result for result in results if result.truth.wants_annotation]
    return {
        "n": len(results),
        **_estimate("accuracy", [result.score.answer for result in results]),
        "chance": _mean([result.chance for result in results]),
        **_estimate("grounding", [result.score.annotation for result in grounded]),
        **_estimate("format", [result.score.format for result in results]),
        **_estimate("reward", [result.score.reward for result in results]),
        "pairs": len(pairs),
        **_estimate("pair_accuracy", [a.score.answer * b.score.answer for a, b in pairs]),
        "pair_chance": _mean([a.chance * b.chance for a, b in pairs]),
    }


def wilson_interval(mean: float, count: int) -> list[float]:
    """Wilson's 95% interval. On the safe side for scores between 0 and 1, which vary less."""
    pull = _Z**2 / count
    centre = (mean + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    # Rounding must not push an end past the mean, or out of 0..1.
    return [min(mean, max(0.0, centre - reach)), max(mean, min(1.0, centre + reach))]


def _mean(values: list[float]) -> float | None:
    return fmean(values) if values else None


def _estimate(name: str, values: list[float]) -> Fields:
    interval = wilson_interval(fmean(values), len(values)) if values else None
    return {name: _mean(values), f"{name}_interval": interval}


def _groups(results: Sequence[Result], key: Callable[[Result], str]) -> dict[str, list[Result]]:
    groups = defaultdict(list)
    for result in results:
        groups[key(result)].append(result)
    return dict(sorted(groups.items()))


def _by(results: Sequence[Result], key: Callable[[Result], str]) -> Fields:
    return {name: figures(group) for name, group in _groups(results, key).items()}

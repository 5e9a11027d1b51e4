"""Which replies failed and how, and the ones that a report shows."""

import json
from collections.abc import Iterable
from itertools import chain, zip_longest
from statistics import fmean
from zlib import crc32

from .evaluation import Evaluation, Result
from .groups import GROUPINGS, grouped
from .predictions import Prediction

WELL_GROUNDED = 0.5
USUALLY_SHOWN = 100
_MAX_REPLY = 4000


def kind_of_failure(result: Result) -> str | None:
    """Of the row's worst reply."""
    if (worst := result.tally.worst) is None:
        return None
    if not worst.score.answer:
        return "no answer read" if worst.reading.answer is None else "wrong answer"
    is_ungrounded = result.truth.wants_annotation and worst.score.annotation < WELL_GROUNDED
    return "right, but poorly grounded" if is_ungrounded else None


def failures_to_show(evaluation: Evaluation, most: int | None) -> list[Result]:
    """From each task in turn, the weakest first. Wrong answers come before poor grounding."""

    def accuracy(result: Result) -> float:
        return result.tally.mean("answer")

    def turn(result: Result) -> tuple[float, int]:
        """Ties go by a hash, or every task would show its lowest level."""
        return accuracy(result), crc32(result.id.encode(errors="replace"))

    tasks = grouped(evaluation.results, GROUPINGS["task"]).values()
    weakest = sorted(tasks, key=lambda results: fmean(map(accuracy, results)))
    failed = [sorted(filter(kind_of_failure, results), key=turn) for results in weakest]
    most = max(USUALLY_SHOWN, sum(map(bool, failed))) if most is None else most
    return [result for result in chain(*zip_longest(*failed)) if result][:most]


def excerpts(results: Iterable[Result], predictions: Iterable[Prediction]) -> dict[str, str]:
    """The worst reply to each of these rows, by id and in their order, from the file again."""
    places = {result.id: result.tally.worst.place for result in results if result.tally.worst}
    samples = dict(places.values())
    texts = {
        number: _excerpt(prediction.samples[samples[number]])
        for number, prediction in enumerate(predictions)
        if number in samples
    }
    return {row_id: texts[number] for row_id, (number, _) in places.items()}


def _excerpt(reply: object) -> str:
    text = reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False, default=str)
    if len(text) <= _MAX_REPLY:
        return text
    half = _MAX_REPLY // 2
    return f"{text[:half]}\n[{len(text) - _MAX_REPLY:,} characters left out]\n{text[-half:]}"

"""Score a stream of predictions against a set of rows, accounting for every id."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ..core.frames import Frame
from ..core.types import Answer, Fields
from .predictions import Prediction
from .reader import Reading, read_reply
from .scorer import Score, grade
from .stored import Stored, traits_of
from .truth import COLUMNS, FRAME_COLUMNS, Truth, truth_of

_NAMING = ("id", "task", "domain", "query_id", "level", "pair_id")
ROW_COLUMNS = (*COLUMNS, *FRAME_COLUMNS, *_NAMING, "question", "prompt", "trace")
"""What an evaluation reads from a row."""
_MAX_MARKS = 200


class Sample(NamedTuple):
    """One graded reply. Its text is not kept: `place` finds it in the file."""

    place: tuple[int, int]
    """The numbers of its record, and of the sample in that."""
    reading: Reading
    score: Score


@dataclass(slots=True)
class Tally:
    """How the replies to one row did, in a size that does not grow with their number."""

    count: int = 0
    answer: float = 0
    annotation: float = 0
    format: float = 0
    reward: float = 0
    votes: Counter[Answer] = field(default_factory=Counter)
    problems: Counter[str] = field(default_factory=Counter)
    worst: Sample | None = None

    def add(self, sample: Sample) -> None:
        _, reading, score = sample
        self.count += 1
        self.answer += score.answer
        self.annotation += score.annotation
        self.format += score.format
        self.reward += score.reward
        self.votes.update([] if reading.answer is None else [reading.answer])
        self.problems.update([score.problem] if score.problem else [])
        if self.worst is None or score.reward < self.worst.score.reward:
            marks = reading.annotation
            kept = marks[:_MAX_MARKS] if isinstance(marks, list) else marks
            self.worst = sample._replace(reading=replace(reading, annotation=kept))

    def mean(self, figure: str) -> float:
        """0 for a row with no reply."""
        return float(getattr(self, figure) / max(1, self.count))


@dataclass(slots=True)
class Result:
    """One row and how its replies did."""

    id: str
    task: str
    domain: str | None
    skills: tuple[str, ...]
    query_id: str
    level: int
    look: str | None
    pair_id: str | None
    question: str
    chance: float
    truth: Truth
    tally: Tally = field(default_factory=Tally)
    records: int = 0
    """Those of its records that hold a reply."""
    failed_requests: int = 0


@dataclass
class Run:
    """What the lines of `trace-tasks eval` tell of the run that wrote them."""

    settings: Fields
    planned: int = 0
    cut_off: int = 0
    """Replies that ran into the limit of tokens."""
    answered: dict[tuple[str, int], bool] = field(default_factory=dict)
    """By id and sample, whether any request for it got a reply."""

    def add(self, line: Stored, is_answered: bool) -> None:
        key = line.row["id"], line.sample
        self.answered[key] = is_answered or self.answered.get(key, False)
        self.planned = max(self.planned, line.planned)
        self.cut_off += line.cut_off


@dataclass(frozen=True)
class Evaluation:
    results: list[Result]
    repeated_ids: list[str]
    unknown_ids: list[str]
    frame: Frame | None
    y_first: bool | None
    """Like `frame`, None where each row's own is followed."""
    run: Run | None = None


def evaluate(
    predictions: Iterable[Prediction],
    rows: Iterable[Mapping[str, Any]],
    frame: Frame | None = None,
    y_first: bool | None = None,
    *,
    repeats_are_samples: bool = False,
) -> Evaluation:
    """Of several records with one id, the last that did not fail counts, or else they all do.

    The lines of `eval` are always samples, and a failure that it made good later is none.
    """
    # `all` shares rows with the configs that it mixes.
    results = {row["id"]: _unanswered(row) for row in rows}
    unknown: dict[str, None] = {}
    run = None
    for number, (row_id, samples, _, line) in enumerate(predictions):
        if line:
            run = run or Run(line.run)
            run.add(line, samples != [None])
        result = results.get(row_id)
        if result is None:
            unknown[row_id] = None
            continue
        replies = {place: reply for place, reply in enumerate(samples) if reply is not None}
        if not line:
            result.failed_requests += len(samples) - len(replies)
            result.records += bool(replies)
            if replies and not repeats_are_samples:
                result.tally = Tally()
        for place, reply in replies.items():
            reading = read_reply(reply, result.truth.answer_type, result.truth.example)
            score = grade(reading, result.truth, frame, y_first)
            result.tally.add(Sample((number, place), reading, score))
    for (row_id, _), is_answered in run.answered.items() if run else ():
        if row_id in results:
            results[row_id].failed_requests += not is_answered
    repeated = [r.id for r in results.values() if r.records > 1 and not repeats_are_samples]
    return Evaluation(list(results.values()), repeated, list(unknown), frame, y_first, run)


def _unanswered(row: Mapping[str, Any]) -> Result:
    traits = traits_of(row)
    return Result(
        id=row["id"],
        task=row["task"],
        domain=row.get("domain"),
        skills=tuple(traits["skills"]),
        look=traits["look"],
        query_id=row["query_id"],
        level=int(row["level"]),
        pair_id=row.get("pair_id"),
        question=row["question"],
        chance=traits["chance"],
        truth=truth_of(row),
    )

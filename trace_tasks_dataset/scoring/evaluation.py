"""Score a set of predictions against a set of rows, accounting for every id."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from .frames import Frame
from .predictions import Prediction
from .reader import Reading, read_reply
from .scorer import Score, grade
from .truth import COLUMNS, Truth, truth_of

ROW_COLUMNS = (*COLUMNS, "id", "task", "query_id", "level", "question", "trace", "pair_id")
"""What an evaluation reads from a row."""


@dataclass(frozen=True, slots=True)
class Result:
    """One row and how its reply did."""

    id: str
    task: str
    query_id: str
    level: int
    pair_id: str | None
    question: str
    chance: float
    truth: Truth
    replied: bool
    reply: object
    reading: Reading
    score: Score


@dataclass(frozen=True)
class Evaluation:
    results: list[Result]
    repeated_ids: list[str]
    unknown_ids: list[str]
    frame: Frame
    y_first: bool


def evaluate(
    predictions: list[Prediction],
    rows: Iterable[Mapping[str, Any]],
    frame: Frame = "pixels",
    y_first: bool = False,
) -> Evaluation:
    """A row with no reply scores 0, and of several replies to one row the last counts."""
    replies = dict(predictions)
    results: dict[str, Result] = {}
    for row in rows:
        # `all` shares rows with the configs that it mixes.
        if row["id"] in results:
            continue
        truth, reply = truth_of(row), replies.get(row["id"])
        reading = read_reply(reply, truth.answer_type)
        results[row["id"]] = Result(
            id=row["id"],
            task=row["task"],
            query_id=row["query_id"],
            level=int(row["level"]),
            pair_id=row.get("pair_id"),
            question=row["question"],
            chance=1 / len(json.loads(row["trace"])["query_spec"]["answer_support"]),
            truth=truth,
            replied=row["id"] in replies,
            reply=reply,
            reading=reading,
            score=grade(reading, truth, frame, y_first),
        )
    counts = Counter(row_id for row_id, _ in predictions)
    return Evaluation(
        results=list(results.values()),
        repeated_ids=[row_id for row_id, count in counts.items() if count > 1],
        unknown_ids=[row_id for row_id in counts if row_id not in results],
        frame=frame,
        y_first=y_first,
    )

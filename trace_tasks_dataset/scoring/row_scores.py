"""Each row's scores, as a file."""

import json
from collections.abc import Iterable
from pathlib import Path

from ..core.types import Fields
from .cells import as_csv
from .evaluation import Result

SUFFIXES = (".jsonl", ".csv", ".parquet")
_MAX_ANSWER = 200


def row_scores(result: Result) -> Fields:
    """The scores are means over the row's samples. What was read is that of its worst."""
    tally, worst = result.tally, result.tally.worst
    read = worst.reading.answer if worst else None
    return {
        "id": result.id,
        "task": result.task,
        "query_id": result.query_id,
        "domain": result.domain,
        "skills": list(result.skills),
        "level": result.level,
        "look": result.look,
        "pair_id": result.pair_id,
        "status": "replied" if worst else "failed" if result.failed_requests else "missing",
        "samples": tally.count,
        "answer": tally.mean("answer"),
        "annotation": tally.mean("annotation") if result.truth.wants_annotation else None,
        "format": tally.mean("format"),
        "reward": tally.mean("reward"),
        "chance": result.chance,
        "true_answer": str(result.truth.answer),
        # A reply may hold half of a surrogate pair, which UTF-8 cannot.
        "read_answer": None
        if read is None
        else str(read)[:_MAX_ANSWER].encode(errors="replace").decode(),
        "problem": worst.score.problem if worst else None,
    }


def write_row_scores(results: Iterable[Result], path: Path) -> None:
    """In the format that the suffix names."""
    rows, suffix = list(map(row_scores, results)), path.suffix.lower()
    if suffix == ".parquet":
        import pyarrow as pa  # late: a reward worker needs none
        import pyarrow.parquet as pq

        pq.write_table(pa.Table.from_pylist(rows), path)
    elif suffix == ".csv":
        flat = ((row | {"skills": " ".join(row["skills"])}).values() for row in rows)
        path.write_text(as_csv([rows[0].keys(), *flat]), encoding="utf-8")
    else:
        path.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")

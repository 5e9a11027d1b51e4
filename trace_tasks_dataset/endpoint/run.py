"""Ask for every reply that a journal lacks, so many at a time."""

import asyncio
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from tqdm import tqdm

from ..core.types import Fields
from ..scoring.stored import stored_row
from .client import Client
from .journal import Journal
from .settings import Settings

HOPELESS_ROWS = 32
"""When so many rows fail with no reply between them, the rest would too."""

Rows = Mapping[str, Callable[[], Fields]]
"""By id, what makes the row."""


@dataclass
class Outcome:
    errors: Counter[str] = field(default_factory=Counter)
    gave_up: bool = False


async def ask_all(
    rows: Rows,
    samples: int,
    settings: Settings,
    client: Client,
    journal: Journal,
    concurrency: int,
    progress: bool,
) -> Outcome:
    outcome, failing = Outcome(), set[str]()
    requests = _requests(rows, samples, journal)
    total, done = len(rows) * samples, len(journal.answered)
    # A log gets a line now and then, and a terminal a moving bar.
    bar = tqdm(total=total, initial=done, unit="reply", disable=not progress, mininterval=_pace())

    async def work() -> None:
        for row, kept, sample in requests:
            line = await client.ask(settings.request(row, sample))
            journal.add(kept, sample, line)
            if line["reply"] is None:
                outcome.errors[line["error"]] += 1
                failing.add(row["id"])
            else:
                failing.clear()
            bar.set_postfix(failed=outcome.errors.total(), retries=client.retried, refresh=False)
            bar.update()
            outcome.gave_up |= len(failing) >= HOPELESS_ROWS or not client.has_connected
            if outcome.gave_up:
                return

    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(concurrency):
                workers.create_task(work())
    except ExceptionGroup as group:
        raise group.exceptions[0] from None
    finally:
        bar.close()
        await client.close()
    return outcome


def _pace() -> float:
    return 0.2 if sys.stderr.isatty() else 30


def _requests(rows: Rows, samples: int, journal: Journal) -> Iterator[tuple[Fields, Fields, int]]:
    """Rows are made as they are needed. Those that failed before go last, and block no others."""
    failed = {row_id for row_id, _ in journal.failed}
    for row_id in sorted(rows, key=failed.__contains__):
        wanted = [sample for sample in range(samples) if (row_id, sample) not in journal.answered]
        if wanted:
            row = rows[row_id]()
            kept = stored_row(row)
            yield from ((row, kept, sample) for sample in wanted)

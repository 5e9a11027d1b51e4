"""The file of a run: a line for each request, added as it ends, from which a run resumes."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from ..core.errors import InputError
from ..core.types import Fields
from ..scoring.stored import FORMAT, MARK, Stored, differences, read_line

_OPENING = f'{{"{MARK}"'.encode()


class Journal:
    def __init__(self, file: BinaryIO, run: Fields, ids: Collection[str], samples: int) -> None:
        self._file, self._run, self._ids, self._samples = file, run, ids, samples
        self.answered: set[tuple[str, int]] = set()
        self.failed: set[tuple[str, int]] = set()
        """Like `answered`, by id and sample. A request that was made good is not here."""

    def add(self, row: Fields, sample: int, outcome: Fields) -> None:
        line = {MARK: FORMAT, "id": row["id"], "sample": sample, **outcome, "run": self._run}
        line |= {"planned": len(self._ids) * self._samples, "row": row}
        self._file.write(f"{json.dumps(line)}\n".encode())
        self._file.flush()
        self._note((row["id"], sample), outcome["reply"] is not None)

    def resume(self, name: Path) -> None:
        """Read what is there. The file changes only once all of it is known to be this run's."""
        self._file.seek(0)
        end, last, misfit, has_reply = 0, b"\n", None, False
        for number, text in enumerate(self._file, 1):
            if _is_torn(text):
                break
            end, last = end + len(text), text
            if text.strip():
                line, is_answered = _read(text, f"line {number} of {name}")
                misfit, has_reply = misfit or self._misfit(line), has_reply or is_answered
                self._note((line.row["id"], line.sample), is_answered)
        if misfit and has_reply:
            raise InputError(f"{name} {misfit}. Repeat its command, or give another --out.")
        if misfit:  # Nothing but failures, so the settings are being put right.
            end, last = 0, b"\n"
            self.failed.clear()
        self._file.truncate(end)
        if not last.endswith(b"\n"):
            self._file.write(b"\n")

    def _misfit(self, line: Stored) -> str | None:
        if line.run != self._run:
            return f"was made with {differences(line.run, self._run)}"
        if line.row["id"] not in self._ids:
            return f"holds the row {line.row['id']!r:.120}, which these options do not name"
        if line.sample >= self._samples:
            return f"was made with more --samples than {self._samples}"
        return None

    def _note(self, key: tuple[str, int], is_answered: bool) -> None:
        if is_answered:
            self.answered.add(key)
            self.failed.discard(key)
        elif key not in self.answered:
            self.failed.add(key)


@contextmanager
def open_journal(path: Path, run: Fields, ids: Collection[str], samples: int) -> Iterator[Journal]:
    """Held by one process at a time, until that ends or is killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    real, is_new = path.resolve(), not path.exists()
    lock_file = real.with_name(f".{real.name}.lock")
    try:
        lock = FileLock(lock_file).acquire(timeout=0)
    except Timeout:
        raise InputError(f"Another `trace-tasks eval` is writing {path}.") from None
    with lock:
        try:
            with open(path, "a+b") as file:
                journal = Journal(file, run, ids, samples)
                journal.resume(path)
                yield journal
        finally:
            if is_new and path.exists() and not path.stat().st_size:
                path.unlink()
            with suppress(OSError):  # Windows removes it on release instead.
                lock_file.unlink()


def _is_torn(text: bytes) -> bool:
    """Whether it is the start of a line of ours. A power cut can leave zeros after that."""
    if text.endswith(b"\n") or not _OPENING.startswith(text.rstrip(b"\0")[: len(_OPENING)]):
        return False
    try:
        json.loads(text)
    except ValueError:
        return True
    return False


def _read(text: bytes, where: str) -> tuple[Stored, bool]:
    try:
        line = json.loads(text)
    except (ValueError, RecursionError):
        line = None
    if isinstance(line, dict) and MARK in line:
        return read_line(line, where), line.get("reply") is not None
    if text.startswith(_OPENING):
        raise InputError(f"The JSON on {where} is damaged. Delete that line to ask for it again.")
    raise InputError(f"`trace-tasks eval` did not write {where}. Give another --out.")

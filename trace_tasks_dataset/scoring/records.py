"""The records of a file, one at a time: JSONL, JSON, CSV or Parquet, gzipped or not."""

import csv
import gzip
import io
import json
import re
from collections.abc import Callable, Collection, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from ..core.errors import InputError

Record = tuple[str, Any]
"""Where it stands, such as "line 7", and its value."""

MAX_VALUE = 200_000_000
"""The most characters in one JSON value. A list at the top is read an item at a time."""

_CHUNK = 1 << 18
_DELIMITERS = ",;\t|"
_TITLE_LINES = 50
_JSON_START = re.compile(r'[ \t]*(?:\{\s*["}]|\[\s*[\[{\]])')
_BETWEEN_VALUES = re.compile(r"(?>(?:[\s,\[\]\ufeff\x1a]++|(?:#|//|```)[^\n]*+)*)")


class TornLine(InputError):
    """The file ends in the middle of a line of JSON."""


def name_of(column: object) -> str:
    return str(column).strip(" \t\n\xa0\ufeff\ufffd\"'").lower()


def records_of(
    path: Path, wanted: Collection[str], is_header: Callable[[set[str]], bool]
) -> Iterator[Record]:
    """The format is told by content. Parquet gives only the `wanted` columns."""
    with open(path, "rb") as file:
        magic = file.read(4)
    if magic == b"PK\x03\x04":
        raise InputError("this file is a workbook or zip. Save it as JSONL, JSON or CSV.")
    if magic == b"PAR1":
        yield from _from_parquet(path, wanted)
        return
    with gzip.open(path) if magic.startswith(b"\x1f\x8b") else open(path, "rb") as data:
        text = io.TextIOWrapper(data, json.detect_encoding(data.peek(4)[:4]), "replace")
        yield from _from_text(text, is_header)


def _from_parquet(path: Path, wanted: Collection[str]) -> Iterator[Record]:
    import pyarrow as pa  # late: a reward worker needs none
    import pyarrow.parquet as pq

    try:
        with pq.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as file:
            names = file.schema_arrow.names
            columns = [name for name in names if name_of(name) in wanted]
            unread = dict.fromkeys(names)
            rows = (
                row for batch in file.iter_batches(64, columns=columns) for row in batch.to_pylist()
            )
            yield from ((f"row {number}", unread | row) for number, row in enumerate(rows, 1))
    except pa.ArrowException as error:
        raise InputError(f"this Parquet file is damaged: {error}") from None


def _from_text(text: IO[str], is_header: Callable[[set[str]], bool]) -> Iterator[Record]:
    head: list[str] = []
    while len(head) < _TITLE_LINES and (line := text.readline(_CHUNK)):
        head.append(line.lstrip("\ufeff"))
        if not line.endswith("\n"):  # too long for a title
            break
    for number, line in enumerate(head):
        if _JSON_START.match("".join(part[:200] for part in head[number : number + 3])):
            return _from_json("".join(head[number:]), text, number + 1)
        for delimiter in _DELIMITERS:
            if is_header(set(map(name_of, line[:10_000].split(delimiter)))):
                lines = io.StringIO("".join(head[number:]) + text.readline())
                return _from_csv(chain(lines, text), number, delimiter)
        if re.search(r"""["'](?:id|reply)["'] ?:""", line, re.IGNORECASE):
            raise InputError(f"line {number + 1} is not valid JSON: {line[:80]!r}.")
    for first in islice(filter(None, map(str.strip, head)), 1):
        raise InputError(
            "expected JSONL, JSON, Parquet, or CSV with the columns id and reply. "
            f"It begins {first[:80]!r}."
        )
    return iter(())


def _from_csv(lines: Iterator[str], title_lines: int, delimiter: str) -> Iterator[Record]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    old_limit = csv.field_size_limit(MAX_VALUE)
    line = title_lines + 1
    try:
        header = list(map(name_of, next(reader)))
        if any(header.count(name) > 1 for name in ("id", "reply")):
            raise InputError(f"line {line} must name the columns id and reply once each.")
        line += 1
        for cells in reader:
            if any(cell.strip() for cell in cells[len(header) :]):
                raise InputError(
                    f"line {line} has more cells than the header. "
                    f"Put quotes around a reply that holds {delimiter!r}."
                )
            is_header = list(map(name_of, cells[: len(header)])) == header
            if any(cell.strip(" \t\xa0\ufffd\x1a") for cell in cells) and not (
                is_header or cells[0] == "```"
            ):
                yield f"line {line}", dict(zip(header, cells + [""] * len(header), strict=False))
            line = title_lines + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"the quotes from line {line} on do not pair up: {error}.") from None
    finally:
        csv.field_size_limit(old_limit)


def _from_json(buffer: str, text: IO[str], line: int) -> Iterator[Record]:
    decoder, position, ended = json.JSONDecoder(strict=False), 0, False
    while True:
        gap = _BETWEEN_VALUES.match(buffer, position)
        start = gap.end() if gap else position
        first = line + buffer.count("\n", position, start)
        try:
            value, end = decoder.raw_decode(buffer, start)
        except json.JSONDecodeError as error:
            if ended and start == len(buffer):
                return
            if ended or not (error.msg.startswith("Unterminated") or error.pos > len(buffer) - 12):
                at = first + buffer.count("\n", start, error.pos)
                is_torn = "\n" not in buffer[start:] and (ended or not text.read(1))
                raise (TornLine if is_torn else InputError)(
                    f"the JSON that starts on line {first} is not valid at line {at}: {error.msg}."
                ) from None
            if len(buffer) - position > MAX_VALUE:
                raise InputError(
                    f"the value that starts on line {first} has over {MAX_VALUE:,} characters. "
                    "Save the records as JSONL, or as a list."
                ) from None
            more = text.read(max(_CHUNK, len(buffer) - position))
            buffer, position, ended = buffer[position:] + more, 0, not more
        except (ValueError, RecursionError):
            raise InputError(f"line {first} nests too deep or holds too long a number.") from None
        else:
            yield f"line {first}", value
            line, position = first + buffer.count("\n", start, end), end

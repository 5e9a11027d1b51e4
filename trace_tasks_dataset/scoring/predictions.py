"""Read a file of replies: JSONL, JSON or CSV, told apart by content, as people save them."""

import codecs
import csv
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..core.errors import InputError

Prediction = tuple[str, object]
"""A row's id and the reply to it."""

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PACKED = {b"PK\x03\x04": "a workbook or zip", b"PAR1": "Parquet", b"\x1f\x8b": "gzipped"}
_DELIMITERS = ",;\t|"
_TITLE_LINES = 50
_JSON_START = re.compile(r'(?m)^[ \t]*(?:\{\s*["}]|\[\s*[\[{\]])')
_BETWEEN_VALUES = re.compile(r"(?>(?:[\s,\ufeff\x1a]++|(?:#|//|```)[^\n]*+)*)")


def read_predictions(path: Path) -> list[Prediction]:
    """Every id and reply, in the file's order, repeats included."""
    try:
        text = _decode(path.read_bytes())
        predictions = list(_parse(text))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if not predictions:
        raise InputError(f"{path} holds no predictions.")
    return predictions


def _decode(data: bytes) -> str:
    for magic, kind in _PACKED.items():
        if data.startswith(magic):
            raise InputError(f"this file is {kind}. Save it as JSONL, JSON or CSV.")
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), None)
    if encoding is None and data[:40].count(0) > len(data[:40]) // 3:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise InputError(f"the {encoding} text is damaged at byte {error.start}.") from None
        # One stray byte does not make UTF-8 a Windows code page.
        text = data.decode("utf-8", "replace")
        if text.replace("\ufffd", "").isascii():
            text = data.decode("cp1252", "replace")
    return re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff"))


def _parse(text: str) -> Iterator[Prediction]:
    head = text.split("\n", _TITLE_LINES)[:_TITLE_LINES]
    for number, line in enumerate(head):
        if start := _JSON_START.match("\n".join(head[number : number + 3])[:200]):
            return _from_json(text, sum(len(title) + 1 for title in head[:number]) + start.start())
        for delimiter in _DELIMITERS:
            if {"id", "reply"} <= set(map(_name, line[:10_000].split(delimiter))):
                return _from_csv(text, number, delimiter)
        if re.search(r"""["'](?:id|reply)["'] ?:""", line, re.IGNORECASE):
            raise InputError(f"line {number + 1} is not valid JSON: {line[:80]!r}.")
    if not text.strip():
        return iter(())
    first = next((line for line in head if line.strip()), "")
    raise InputError(
        f"expected JSONL, JSON, or CSV with the columns id and reply. It begins {first[:80]!r}."
    )


def _name(column: object) -> str:
    return str(column).strip(" \t\xa0\ufeff\"'").lower()


def _from_csv(text: str, title_lines: int, delimiter: str) -> Iterator[Prediction]:
    body = text.split("\n", title_lines)[-1]
    reader = csv.reader(io.StringIO(body), delimiter=delimiter, skipinitialspace=True, strict=True)
    old_limit = csv.field_size_limit(2**31 - 1)
    line = title_lines + 1
    try:
        header = [_name(column) for column in next(reader)]
        if header.count("id") != 1 or header.count("reply") != 1:
            raise InputError(f"line {line} must name the columns id and reply once each.")
        id_at, reply_at = header.index("id"), header.index("reply")
        line += 1
        for cells in reader:
            if any(cell.strip() for cell in cells[len(header) :]):
                raise InputError(
                    f"line {line} has more cells than the header. "
                    f"Put quotes around a reply that holds {delimiter!r}."
                )
            cells += [""] * len(header)
            is_header = (_name(cells[id_at]), _name(cells[reply_at])) == ("id", "reply")
            is_fence = cells[0] == "```"
            if not (is_header or is_fence) and any(cell.strip(" \t\xa0\x1a") for cell in cells):
                yield _prediction(cells[id_at], cells[reply_at], f"line {line}")
            line = title_lines + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"the quotes from line {line} on do not pair up: {error}.") from None
    finally:
        csv.field_size_limit(old_limit)


def _from_json(text: str, position: int) -> Iterator[Prediction]:
    decoder = json.JSONDecoder(strict=False)
    line, counted = 1, 0
    names: set[str] = set()
    while position < len(text):
        line, counted = line + text.count("\n", counted, position), position
        try:
            value, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise InputError(
                f"the JSON that starts on line {line} is not valid at line {error.lineno}, "
                f"column {error.colno}: {error.msg}."
            ) from None
        except (ValueError, RecursionError):
            raise InputError(f"line {line} nests too deep or holds too long a number.") from None
        records = _records(value)
        for number, record in enumerate(records, 1):
            place = f"line {line}" if len(records) == 1 else f"record {number}"
            if not isinstance(record, dict):
                raise InputError(f"{place} is not an object with the keys id and reply.")
            fields = {_name(key): item for key, item in record.items()}
            names.update(fields)
            # A request that failed may have left a record with no reply.
            yield _prediction(fields.get("id"), fields.get("reply"), place)
        gap = _BETWEEN_VALUES.match(text, position)
        position = gap.end() if gap else position
    if names and "reply" not in names:
        raise InputError(f"no record has the key reply. Found: {', '.join(sorted(names)):.200}.")


def _records(value: Any) -> list[Any]:
    """The records of a list, a wrapped list, a table by columns, or a map from id to reply."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    fields = {_name(key): item for key, item in value.items()}
    ids, replies = fields.get("id"), fields.get("reply")
    if isinstance(ids, dict) and isinstance(replies, dict):
        return [{"id": row_id, "reply": replies.get(key)} for key, row_id in ids.items()]
    if isinstance(ids, list) and isinstance(replies, list) and len(ids) == len(replies):
        return [{"id": row_id, "reply": reply} for row_id, reply in zip(ids, replies, strict=True)]
    if "id" in fields or "reply" in fields:
        return [value]
    lists = [item for item in value.values() if _is_list_of_records(item)]
    if len(lists) == 1:
        return list(lists[0])
    if all("-" in key for key in value):
        return [{"id": row_id, "reply": reply} for row_id, reply in value.items()]
    return [value]


def _is_list_of_records(item: object) -> bool:
    first = item[0] if isinstance(item, list) and item else None
    return isinstance(first, dict) and "id" in map(_name, first)


def _prediction(row_id: object, reply: object, place: str) -> Prediction:
    if not isinstance(row_id, str | int) or not str(row_id).strip():
        raise InputError(f"{place} has no id. Each prediction needs an id and a reply.")
    return str(row_id).strip(), reply

"""Replies from the records that people, batch APIs and harnesses write."""

import ast
import json
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ..core.errors import InputError
from ..core.frames import NAMED_FRAMES
from ..core.types import MODES, Fields
from .message import SAMPLE_FIELDS, samples_of
from .records import TornLine, name_of, records_of
from .stored import KEYS, MARK, Stored, read_line

# A batch's own `id` names the request, so `custom_id` goes first.
_ID_KEYS = ("custom_id", "id")
_REPLY_KEYS = ("reply", "response", "prediction", "output", "completion", "filtered_resps")
_PROMPTING = {"mode": MODES, "frame": NAMED_FRAMES, "y_first": (True, False)}
_FLAGS = {"true": True, "false": False}
_KEYS = {*_ID_KEYS, *_REPLY_KEYS, *SAMPLE_FIELDS, *_PROMPTING, "doc", "error"}


class Prediction(NamedTuple):
    id: str
    samples: list[object]
    """One reply or several. None stands for a request that failed."""
    prompting: Fields = {}  # noqa: RUF012
    """The row's `mode`, `frame` and `y_first`, which no id tells, if the record has them."""
    stored: Stored | None = None
    """The rest of a line that `trace-tasks eval` wrote."""


def read_predictions(path: Path, name: object = None) -> Iterator[Prediction]:
    """Every record, in the file's order, repeats included. Errors call the file `name`."""
    name = name or path
    keys: set[str] = set()
    try:
        for place, value in records_of(path, {*_KEYS, *KEYS}, _is_header):
            records = _unpacked(value)
            for number, record in enumerate(records, 1):
                where = place if len(records) == 1 else f"record {number}"
                if not isinstance(record, dict):
                    raise InputError(f"{where} is not an object with the keys id and reply.")
                fields = {name_of(key): item for key, item in record.items()}
                keys.update(fields)
                yield _prediction(fields, where)
        if keys and keys.isdisjoint((*_REPLY_KEYS, *SAMPLE_FIELDS, "error")):
            raise InputError(
                f"no record has the key {' or '.join(_REPLY_KEYS[:5])}. "
                f"Found: {', '.join(sorted(keys)):.200}."
            )
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(
            f"Cannot read {name}: {getattr(error, 'strerror', '') or error}."
        ) from None
    except InputError as error:
        # `eval` was killed, or is still writing. The summary tells what the file lacks.
        if not (isinstance(error, TornLine) and MARK in keys):
            raise InputError(f"{name}: {error}") from None
    if not keys:
        raise InputError(f"{name} holds no predictions.")


def _is_header(names: set[str]) -> bool:
    return not names.isdisjoint(_ID_KEYS) and not names.isdisjoint(_REPLY_KEYS)


def _unpacked(value: Any) -> list[Any]:
    """The records of a wrapped list, a table by columns, or a map from id to reply."""
    if not isinstance(value, dict):
        return [value]
    fields = {name_of(key): item for key, item in value.items()}
    ids = fields.get("id")
    if isinstance(ids, dict | list):
        columns = {
            name: column if isinstance(column, dict) else dict(enumerate(column))
            for name, column in fields.items()
            if type(column) is type(ids) and len(column) == len(ids)
        }
        return [{name: cells.get(key) for name, cells in columns.items()} for key in columns["id"]]
    if not _KEYS.isdisjoint(fields.keys() - _PROMPTING.keys()):
        return [value]
    lists = [item for item in value.values() if _is_list_of_records(item)]
    if len(lists) == 1 and not all("-" in key for key in value):
        return list(lists[0])
    if all("-" in key for key in value):
        return [{"id": row_id, "reply": reply} for row_id, reply in value.items()]
    return [value]


def _is_list_of_records(item: object) -> bool:
    first = item[0] if isinstance(item, list) and item else None
    return isinstance(first, dict) and any(name_of(key) in _ID_KEYS for key in first)


def _prediction(fields: Fields, where: str) -> Prediction:
    if fields.get(MARK) is not None and not isinstance(fields.get("row"), str):
        line = read_line(fields, where)
        return Prediction(line.row["id"], [fields.get("reply")], _prompting(line.row), line)
    row = fields["doc"] if isinstance(fields.get("doc"), dict) else fields
    row_id = next((row[key] for key in _ID_KEYS if row.get(key) not in (None, "")), None)
    if not isinstance(row_id, str | int) or not str(row_id).strip():
        raise InputError(f"{where} has no id. Each prediction needs an id and a reply.")
    given = [key for key in _REPLY_KEYS if fields.get(key) not in (None, "")]
    if len(given) > 1 and "reply" not in given:
        raise InputError(f"{where} has both {given[0]} and {given[1]}. Name the right one reply.")
    reply = next((fields[key] for key in ("reply", *given, *_REPLY_KEYS) if key in fields), None)
    if reply is None and any(fields.get(key) for key in SAMPLE_FIELDS):
        reply = fields  # a completion that was given its row's id
    if reply == "" and fields.get("error"):
        reply = None
    samples = [None if _failed(one) else one for one in samples_of(_body(_parsed(reply)))]
    return Prediction(str(row_id).strip(), samples, _prompting(row))


def _prompting(row: Fields) -> Fields:
    written = {name: _FLAGS.get(str(row.get(name)).lower(), row.get(name)) for name in _PROMPTING}
    return {name: value for name, value in written.items() if value in _PROMPTING[name]}


def _parsed(reply: object) -> object:
    """A completion, or a list of whole replies, that was saved as text, as in a CSV cell."""
    if not isinstance(reply, str) or not reply.startswith(("{", '["', "['")):
        return reply
    names = (*SAMPLE_FIELDS, "output") if reply[0] == "{" else ("nswer",)
    for parse in (json.loads, ast.literal_eval) if any(name in reply for name in names) else ():
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            value = parse(reply)
            if isinstance(value, dict) and "answer" not in value:
                return value if any(isinstance(value.get(n), list) for n in names) else reply
            return value if isinstance(value, list) else reply
    return reply


def _body(reply: object) -> object:
    """What a batch's response holds."""
    if isinstance(reply, Mapping) and "body" in reply:
        return reply["body"] if reply.get("status_code") in (None, 200) else None
    return reply


def _failed(reply: object) -> bool:
    if isinstance(reply, Mapping):
        is_error = reply.get("error") or reply.get("object") == "error"
        return bool(is_error and reply.get("answer") is None)
    return reply is None or reply != reply or reply == []

"""Read a reply: its last committed answer, its annotation, and the keys that it ends in."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..core.types import Answer
from .claims import (
    Claim,
    after_second_thoughts,
    are_joined,
    is_hedged,
    is_meant,
    is_tentative,
    prose_claims,
)
from .loose_json import Cut, Found, objects_in
from .message import Unreadable, visible_text
from .sentences import unlabelled_answer

# Of two keys for one thing, the later here wins.
_KEYS = {
    "answer": "answer",
    "finalanswer": "answer",
    "final answer": "answer",
    "final_answer": "answer",
    "annotations": "annotation",
    "annotation": "annotation",
}
_ASIDE_KEY = re.compile("think|thought|reason|analysis|step|draft|example|schema|properties")
_ENDING = re.compile(r"\s*+(?:```+|~~~+)?")
_MAX_WRAPPERS = 4
_MAX_CLAIMS = 500
"""How far back to look for an answer or annotation that is not just an example."""
# One character for one, so that positions stay those of the reply.
_TO_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    0x3000: ord(" "),
    0x3002: ord("."),
    0x00A0: ord(" "),
    0x202F: ord(" "),
    0x2212: ord("-"),
}


@dataclass(frozen=True)
class Reading:
    answer: Answer | None = None
    annotation: object = None
    """As written, or None if there is none."""
    final_keys: tuple[str, ...] = ()
    """The sorted keys of the strict JSON object in which the reply ends."""
    problem: str | None = None


def read_reply(reply: object, answer_type: str) -> Reading:
    try:
        written = visible_text(reply)
    except Unreadable as error:
        return Reading(problem=str(error))
    text = written if written.isascii() else written.translate(_TO_ASCII)
    found = list(objects_in(text))
    records = [item._replace(fields=fields) for item in found if (fields := _unwrap(item.fields))]
    prose = _blank_out(text, found)
    answer, problem = _answer(prose, records, answer_type)
    final_keys = _final_keys(written, found[-1]) if found else ()
    return Reading(answer, _annotation(prose, records, answer_type), final_keys, problem)


def _unwrap(fields: dict[str, Any], depth: int = 0) -> dict[str, Any]:
    """The answer and the annotation of an object, or of the objects that it wraps."""
    own: dict[str, Any] = {}
    if not _KEYS.keys().isdisjoint(fields):
        own = {name: fields[key] for key, name in _KEYS.items() if key in fields}
        if isinstance(own.get("answer"), dict) and depth < _MAX_WRAPPERS:
            own |= _unwrap(own["answer"], depth + 1)
    if "answer" in own or depth >= _MAX_WRAPPERS:
        return own
    inner = [record for child in _children(fields) if (record := _unwrap(child, depth + 1))]
    if len(inner) > 1:
        return {"answer": [record.get("answer") for record in inner]} | own
    return inner[0] | own if inner else own


def _children(fields: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for key, value in fields.items():
        if isinstance(value, str):
            value = [item.fields for item in objects_in(value)] if value[:1] == "{" else None
        if value and key not in _KEYS and not _ASIDE_KEY.search(key):
            items = value if isinstance(value, list) else [value]
            yield from (item for item in items if item and isinstance(item, dict))


def _blank_out(text: str, found: list[Found]) -> str:
    """The text with each object replaced by dots, so that its strings are not read as prose."""
    parts, position = [], 0
    for start, end, _, _ in found:
        parts += [text[position:start], "{" + "." * (end - start - 2) + "}"[: end - start - 1]]
        position = end
    return "".join([*parts, text[position:]])


def _answer(prose: str, records: list[Found], answer_type: str) -> tuple[Answer | None, str | None]:
    claims = [Claim(r.start, r.end, r.fields["answer"]) for r in records if "answer" in r.fields]
    claims += prose_claims(prose, answer_type)
    claims.sort(key=lambda claim: claim.start, reverse=True)
    cut = claims.pop(0).content if claims and isinstance(claims[0].content, Cut) else None
    meant = (claim for claim in claims[:_MAX_CLAIMS] if is_meant(prose, claim.start))
    last = next(meant, None)
    if last is None:
        rest = prose[claims[0].end if claims else 0 :]
        value = None if cut else unlabelled_answer(rest, answer_type)
        return value, None if value is not None else "answer cut off" if cut else "no answer found"
    value = _value(last.content, answer_type)
    problem = f"answer is not one {'integer' if answer_type == 'integer' else 'letter'}"
    if value is not None:
        problem = "answer hedged or taken back"
        before = next(meant, None)
        is_one_guess = is_tentative(prose, last.start) or (
            before and are_joined(prose, before, last)
        )
        if (
            (is_one_guess and (not before or _value(before.content, answer_type) != value))
            or (cut and not str(value).startswith(str(cut).strip()))
            or is_hedged(prose, last.start, last.end, value, answer_type)
        ):
            value = None
    value = after_second_thoughts(prose, last.end, value, answer_type)
    return value, problem if value is None else None


def _value(content: object, answer_type: str) -> Answer | None:
    while not isinstance(content, str):
        if isinstance(content, list) and len(content) == 1:
            content = content[0]
        elif isinstance(content, dict) and content.keys() - {"type"} == {"value"}:
            content = content["value"]
        else:
            return None
    return unlabelled_answer(content, answer_type)


def _annotation(prose: str, records: list[Found], answer_type: str) -> object:
    """The last annotation, unless a later object replaced the answer that it came with."""
    newest: list[object] = []
    cut_short = None
    for record in reversed(records[-_MAX_CLAIMS:]):
        if ("annotation" not in record.fields and newest) or not is_meant(prose, record.start):
            continue
        if "answer" in record.fields:
            newest = newest or [record.fields["answer"]]
            answer = record.fields["answer"]
            if answer != newest[0] and _value(answer, answer_type) != _value(
                newest[0], answer_type
            ):
                break
        if "annotation" in record.fields:
            # A model that repeats itself until it is cut off has given the whole list before.
            if record.closed or record.end < len(prose) - 2 or cut_short is not None:
                return record.fields["annotation"]
            cut_short = record.fields["annotation"]
    return cut_short


def _final_keys(text: str, last: Found) -> tuple[str, ...]:
    if not last.closed or not _ENDING.fullmatch(text, last.end):
        return ()
    try:
        keys = json.loads(
            text[last.start : last.end],
            object_pairs_hook=lambda pairs: [key for key, _ in pairs],
            parse_int=len,
            parse_float=len,
            parse_constant=int,  # Refuses NaN and Infinity, which are not JSON.
        )
    except (ValueError, RecursionError):
        return ()
    return tuple(sorted(keys))

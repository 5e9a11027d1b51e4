"""Read a reply: its answer, its annotation, and the keys that it ends in.

The last answer object counts, whatever prose stands around it. Only a later explicit answer
replaces it, and an echo of the prompt's example is none. Prose is read when there is no object.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

from ..core.answers import KINDS, LIST, AnswerKind
from ..core.types import EXAMPLE_LABEL, Answer
from .loose_json import Cut, Found, objects_in
from .markup import marked_up
from .message import Unreadable, visible_text
from .prose import stated_in
from .statements import last_statement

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
_CALLED_EXAMPLE = re.compile(
    rf"(?:{EXAMPLE_LABEL}|(?:^|\n|\. )\W*example(?: json| format)?:)[\s*`]*+(?:json\s*+)?\Z", re.I
)
_ENDING = re.compile(r"\s*+(?:```+|~~~+)?\s*+(?:</answer>)?")
_MAX_WRAPPERS = 4
# One character for one, so that positions stay those of the reply.
_TO_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    0x3000: ord(" "),
    0x3002: ord("."),
    0x00A0: ord(" "),
    0x202F: ord(" "),
    0x2212: ord("-"),
    0xFFFD: ord('"'),  # what is left of a Windows code page's curly quotes
}


@dataclass(frozen=True, slots=True)
class Reading:
    answer: Answer | None = None
    annotation: object = None
    """As written, or None if there is none."""
    final_keys: tuple[str, ...] = ()
    """The sorted keys of the strict JSON object in which the reply ends."""
    problem: str | None = None


def read_reply(reply: object, answer_type: str, example: str = "") -> Reading:
    """`example` is the object that the prompt shows, if it is known."""
    kind = KINDS[answer_type]
    try:
        written = visible_text(reply)
    except Unreadable as error:
        return Reading(problem=str(error))
    text = written if written.isascii() else written.translate(_TO_ASCII)
    found = list(objects_in(text))
    shown = [item.fields for item in objects_in(example) if item.fields.get("annotation")]
    echoes = {item.end for item in found if item.fields in shown or _is_called_example(text, item)}
    own = [item for item in found if item.end not in echoes]
    records = [item._replace(fields=fields) for item in own if (fields := _unwrap(item.fields))]
    # A model that repeats itself until it is cut off has said it all before.
    if len(records) > 1 and not records[-1].closed and _is_repeat(text, *records[-2:]):
        records.pop()
    prose = _blank_out(text, found)
    # Any words can pass for a name or a list, so those of an echoed prompt are passed over.
    echoed = max(echoes, default=0) if kind.is_phrase else 0
    answer, problem = _answer(" " * echoed + prose[echoed:], records, kind)
    if answer is None and echoes and not records:
        problem = "only the prompt's example"
    annotation = _annotation(records, kind)
    final_keys = _final_keys(written, own[-1]) if own else ()
    return Reading(
        answer, marked_up(prose, own) if annotation is None else annotation, final_keys, problem
    )


def _is_called_example(text: str, item: Found) -> bool:
    return bool(_CALLED_EXAMPLE.search(text, max(0, item.start - 50), item.start))


def _is_repeat(text: str, whole: Found, last: Found) -> bool:
    return text.startswith(text[last.start :], whole.start) or "answer" not in last.fields


def _unwrap(fields: dict[str, Any], depth: int = 0) -> dict[str, Any]:
    """The answer and the annotation of an object, or of the objects that it wraps."""
    own = {name: fields[key] for key, name in _KEYS.items() if key in fields}
    if depth >= _MAX_WRAPPERS:
        return own
    if "answer" in own:
        return own | (_unwrap(own["answer"], depth + 1) if isinstance(own["answer"], dict) else {})
    inner = []
    for key, value in fields.items():
        if isinstance(value, str):
            value = [item.fields for item in objects_in(value)] if value[:1] == "{" else None
        if value and key not in _KEYS and not _ASIDE_KEY.search(key):
            items = value if isinstance(value, list) else [value]
            inner += [_unwrap(item, depth + 1) for item in items if item and isinstance(item, dict)]
    if len(inner := [record for record in inner if record]) > 1:
        return {"answer": [record.get("answer") for record in inner]} | own
    return inner[0] | own if inner else own


def _blank_out(text: str, found: list[Found]) -> str:
    """The text with each object replaced by dots, so that its strings are not read as prose."""
    parts, position = [], 0
    for start, end, _, _ in found:
        parts += [text[position:start], "{" + "." * (end - start - 2) + "}"[: end - start - 1]]
        position = end
    return "".join([*parts, text[position:]])


def _answer(prose: str, records: list[Found], kind: AnswerKind) -> tuple[Answer | None, str | None]:
    last = next((record for record in reversed(records) if "answer" in record.fields), None)
    statement = last_statement(prose, last.end if last else 0, kind, after_object=bool(last))
    if statement and (statement.value is not None or not last):
        value, problem = statement.value, "answer hedged or taken back"
        if statement.rest and not last:
            value = stated_in(statement.rest, kind)
    elif last and isinstance(last.fields["answer"], Cut):
        value, problem = None, "answer cut off"
    elif last:
        value = _value(last.fields["answer"], kind)
        problem = f"answer is not one {kind.name.removeprefix('option_')}"
    else:
        value, problem = (
            stated_in(re.sub(r"\{\.*\}|<[^<>]*>", " ", prose), kind),
            "no answer found",
        )
    return value, problem if value is None else None


def _value(content: object, kind: AnswerKind) -> Answer | None:
    if kind is LIST and isinstance(content, list):
        return (
            None
            if isinstance(content[-1:] and content[-1], Cut)
            else kind.read(json.dumps(content))
        )
    while not isinstance(content, str):
        if isinstance(content, list) and len(content) == 1:
            content = content[0]
        elif isinstance(content, dict) and content.keys() - {"type"} == {"value"}:
            content = content["value"]
        else:
            return None
    statement = None if kind.is_phrase else last_statement(content, 0, kind)
    return statement.value if statement else stated_in(content, kind, alone=True)


def _annotation(records: list[Found], kind: AnswerKind) -> object:
    """The last annotation, unless a later object replaced the answer that it came with."""
    marked = [place for place, record in enumerate(records) if "annotation" in record.fields]
    since = [record.fields for record in records[marked[-1] :]] if marked else [{}]
    answers = [fields["answer"] for fields in since if "answer" in fields]
    if "answer" in since[0] and _value(answers[0], kind) != _value(answers[-1], kind):
        return None
    return since[0].get("annotation")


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

"""Find the text that a reply shows its reader: unwrap messages, and drop the reasoning."""

import json
import re
from collections.abc import Mapping
from numbers import Real

MAX_LENGTH = 2_000_000
"""The most characters that a reply may have, reasoning included."""

NOT_A_REPLY = "reply is not text or a message"

_MAX_WRAPPERS = 12
SAMPLE_FIELDS = ("choices", "candidates", "outputs")
# `output` comes before `text`, which in a Responses object holds settings.
_TEXT_FIELDS = ("message", "messages", "content", "parts", "output", "output_text", "text")
_SPEAKERS = (None, "assistant", "model", "ai")

_NAME = r"think(?:ing)?|thoughts?|reason(?:ing)?|analysis|reflection|scratch_?pad"
_MARKER = re.compile(
    rf"""(?=[<\[◁])(?:
        [<◁]\|?(?P<end>/|end_(?:of_)?)?(?:begin_of_|start_|seed:)?(?P<tag>{_NAME})
            (?:[ ][^<>\n]{{0,80}})?\|?[>▷]
      | \[(?P<square_end>/)?(?P<square>(?-i:THINK))\]
      | <\|channel\|?>[ ]?(?P<channel>analysis|commentary|thought|final)
      | (?P<channel_end><channel\|>|<unused95>)
      | <unused94>)""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# GLM's box tokens mark an answer, unless they wrap marks or an object, or stand inside one.
_GLM_ANSWER = re.compile(
    r"""(?<!["']:)(?<!["']:[ "])(?<!["']: ")<\|begin_of_box\|>([^<\[{]*+)<\|end_of_box\|>"""
)
# Control tokens that a decoder left in.
_CONTROL = re.compile(
    r"<\|constrain\|> ?json|<[|\uff5c]/?[\w\u2581]{1,30}[|\uff5c]>"
    r"|</s>|<eos>|<pad>|<end_of_(?:turn|utterance)>|<turn\|>|[\ufeff\u200b]|\x1b\[[\d;]*m"
)


class Unreadable(Exception):
    """The reply holds nothing to grade. The message becomes the score's `problem`."""


def visible_text(reply: object) -> str:
    """The reply's text without reasoning blocks and control tokens."""
    try:
        text = text_of(reply)
    except Unreadable:
        raise
    except Exception as error:
        # A foreign object's attributes can raise anything.
        raise Unreadable(NOT_A_REPLY) from error
    _check_length(len(text))
    shown, cut_off = _without_reasoning(text)
    shown = _CONTROL.sub("", _GLM_ANSWER.sub(r"<answer>\1</answer>", shown)).strip()
    if shown:
        return shown
    if cut_off:
        raise Unreadable("cut off while reasoning")
    raise Unreadable("nothing but reasoning" if _MARKER.search(text) else "empty reply")


def text_of(reply: object, depth: int = 0) -> str:
    """The text of a string, bytes, a message, content parts, a conversation or a response."""
    if isinstance(reply, str):
        return reply
    if isinstance(reply, bytes | bytearray):
        _check_length(len(reply) // 4)
        return reply.decode("utf-8", "replace")
    if reply is None or (isinstance(reply, float) and reply != reply):
        if depth:
            return ""
        raise Unreadable("no reply")
    if depth > _MAX_WRAPPERS:
        raise Unreadable(NOT_A_REPLY)
    if isinstance(reply, Real):
        return str(reply)
    if isinstance(reply, list | tuple):
        return _text_of_list(reply, depth + 1)
    if hasattr(reply, "tolist"):
        return text_of(reply.tolist(), depth + 1)
    return _text_of_record(reply, depth + 1)


def samples_of(reply: object, depth: int = 0) -> list[object]:
    """The replies that a list of samples, or a completion with several choices, holds."""
    items = next(filter(None, (_field(reply, name) for name in SAMPLE_FIELDS)), reply)
    if not isinstance(items, list) or not items or depth > _MAX_WRAPPERS:
        return [reply]
    if items is reply and not all(_is_whole_reply(item) or _is_lone_turn(item) for item in items):
        return [reply]
    return [sample for item in items for sample in samples_of(item, depth + 1)]


def _is_lone_turn(item: object) -> bool:
    """In a list with no other speaker, each of the model's messages is a sample. So is None."""
    is_step = _field(item, "channel") or _field(item, "tool_calls")
    return item is None or (_field(item, "role") in _SPEAKERS[1:] and not is_step)


def _field(record: object, name: str) -> object:
    return record.get(name) if isinstance(record, Mapping) else getattr(record, name, None)


def _text_of_list(items: list[object] | tuple[object, ...], depth: int) -> str:
    _check_length(len(items))
    if any(_field(item, "role") for item in items):
        spoken = [item for item in items if _field(item, "role") in _SPEAKERS[1:]]
        if not spoken:
            raise Unreadable("no assistant message")
        return text_of(spoken[-1], depth)
    if len(items) > 1 and all(_is_whole_reply(item) for item in items):
        raise Unreadable("several replies in one")
    texts, length = [], 0
    for item in items:
        texts.append(text_of(item, depth))
        length += len(texts[-1]) + 1
        _check_length(length - 1)
    return "\n".join(filter(None, texts))


def _is_whole_reply(item: object) -> bool:
    """Whether it is a sample of its own, not a part of a message or a turn of a conversation."""
    names = (
        "message",
        "answer",
        "error",
        "finish_reason",
        "finishReason",
        "output",
        *SAMPLE_FIELDS,
    )
    if isinstance(item, str | bytes | Real | list):
        return True
    return isinstance(_field(item, "content"), Mapping) or any(
        _field(item, name) is not None for name in names
    )


def _text_of_record(record: object, depth: int) -> str:
    if _field(record, "role") not in _SPEAKERS:
        raise Unreadable("no assistant message")
    kind = _field(record, "type")
    is_aside = isinstance(kind, str) and re.search("think|reason|tool|image|function", kind)
    if is_aside or _field(record, "thought") is True or _field(record, "channel") == "analysis":
        return ""
    if isinstance(record, Mapping) and ("answer" in record or "annotation" in record):
        return json.dumps(dict(record), default=lambda array: array.tolist())
    for name in (*SAMPLE_FIELDS, *_TEXT_FIELDS):
        if (content := _field(record, name)) is not None:
            return text_of(content, depth)
    if kind is None and _field(record, "role") is None:
        raise Unreadable(NOT_A_REPLY)
    return ""


def _check_length(length: int) -> None:
    if length > MAX_LENGTH:
        raise Unreadable(f"reply is longer than {MAX_LENGTH:,} characters")


def _without_reasoning(text: str) -> tuple[str, bool]:
    """The text outside reasoning blocks, and whether the last block was never closed."""
    # Harmony's channels, as they read once a decoder has skipped the special tokens.
    if "assistantfinal" in text:
        text = text.rpartition("assistantfinal")[2]
    elif re.match(r"analysis[A-Z]", text):
        return "", True
    kept: list[str] = []
    start, inside = 0, None
    for marker in _MARKER.finditer(text):
        end, tag, square_end, square, channel, channel_end = marker.groups()
        # Two letters tell the families apart, and let </thinking> close <think>.
        family = (tag or square or "channel")[:2].lower()
        if not (end or square_end or channel_end or channel == "final"):
            if inside is None:
                kept.append(text[start : marker.start()])
                inside = family
        elif inside in (None, family):
            if inside is None or channel:
                # The opening tag was in the chat template: all so far was reasoning.
                kept.clear()
            start, inside = marker.end(), None
    if inside is None:
        kept.append(text[start:])
    return "\n".join(kept), inside is not None

"""Read an answer that nothing labels as one: "3", "B. The guitar", "There are three nodes."

This is the last resort, so it takes only a sentence that can be read in one way.
"""

import re
from itertools import groupby, islice

from ..core.types import Answer
from .values import INTEGER, LETTER, value_of, without_latex

_WINDOW = 1500
_MAX_SPELLINGS = 20
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\s*\n\s*")
_DOUBT = re.compile(
    r"\?|[<>~≥≤≠±]|\d\+|\d,\d|n['\u2019]t\b"
    r"|\b(?:not|never|cannot|neither|either|(?-i:or|nor|Or)|if|maybe"
    r"|perhaps|possibly|might|may|could|whether|suppose|assume|between|about|around|approximately"
    r"|roughly|over|under|up to|at least|at most|(?:more|less|fewer|greater) than|except|wrong"
    r"|incorrect|unless|unsure|example|anything but|other than)\b",
    re.IGNORECASE,
)
_RULED_OUT = re.compile(rf",? (?:and |but )?not \(?(?:{INTEGER}|{LETTER})\)?", re.IGNORECASE)
# Numbers that name or describe something, and so are not the count.
_NAMED = (
    r"\b(?:node|vertex|gate|cell|step|stop|position|index|row|column|label(?:l?ed)?|degree|value"
    r"|outputs?|outputting|inputs?|produces?|producing|evaluates? to|equal to|logic)"
    rf"(?: of)?[ \"'#]+{INTEGER}"
    rf"|\b(?:output|degree) of (?:\w+ ){{1,4}}is {INTEGER}"
    rf"|\bwhose (?:\w+ ){{1,3}}(?:is|equals) {INTEGER}"
    rf"|\b(?:nodes|vertices|cells) {INTEGER}(?>(?:,? (?:and )?{INTEGER})*)"
    r"|\b(?:the|this|that|each|which|any|no) one\b|\([^()]*,[^()]*\)|\[[^\[\]]*,[^\[\]]*\]"
)
_NAMED_NUMBER = re.compile(_NAMED, re.IGNORECASE)
_NONE = re.compile(
    r"(\bthere (?:are|is|(?:will|would) be) )no(?:ne)?\b|^no(?= \w+s (?:are|is|become))",
    re.IGNORECASE,
)
_ITEM = re.compile(
    r"\W*the (?:\w+ of the )?(?:first|second|third|\w+th|next|last) (\w+)", re.IGNORECASE
)
_NUMBERED_STEP = re.compile(r"(?m)^[ ]*\d+[.)] (?=\S)")
_INTEGER = re.compile(INTEGER, re.IGNORECASE)
_CAPITAL = re.compile(rf"(?=(?-i:[A-Z])){LETTER}", re.IGNORECASE)
_OPTION_LINE = re.compile(r"(?m)^[ (*]*([A-Z])\**(?:[.):]|[ ]-|[ ]\()")
_LINK = r"(?:(?:exactly|only|just|but|a total of)\W+)?$"
_CONCLUDES = re.compile(
    rf"(?:\bthere(?: are| is|'s| (?:will|would) be)|\b(?:is|be|option|choose|pick|select|letter)"
    rf"|\blabell?ed|\bit's|\bgo with"
    r"|\b(?:count|total|result|label|assistant|^\W*[nx]|number of [^:=]*)\**[ ]?(?=[:=]))"
    rf"\W+{_LINK}|^\*\*$"
    r"|^\W*(?:so|thus|therefore|hence|in total|overall|that (?:makes|gives|leaves))\b"
    r"|\b(?:actually|correction|i mean)\W+$",
    re.IGNORECASE,
)
_STATES = re.compile(
    r"(?:^|,|\b(?:are|has|have|see|count|counted|find|found|contains|shows|leaves|forms?|icon)\b)"
    rf"\W*{_LINK}",
    re.IGNORECASE,
)


def unlabelled_answer(text: str, answer_type: str) -> Answer | None:
    """The one value that the text states, or None."""
    if len(text) <= _WINDOW and (value := value_of(text, answer_type)) is not None:
        return value
    tail = without_latex(text[-_WINDOW:]).replace("```", "").strip()
    lines = [line for line in tail.splitlines() if line.strip()]
    if _ends_in_a_list(text, answer_type):
        return None
    if lines and value_of(lines[-1].lstrip("- "), answer_type) is not None:
        return value_of(lines[-1], answer_type)
    options = _OPTION_LINE.findall(tail) if answer_type == "option_letter" else []
    opening = value_of(text[:80].partition("\n")[0], answer_type)
    if len(options) == 1 and _OPTION_LINE.match(text):
        opening = options[0]
    sentences = _SENTENCE_END.split(_NUMBERED_STEP.sub("", tail) if len(lines) > 1 else tail)
    if opening is None and len(lines) == 1:
        opening = value_of(sentences[0], answer_type)
    if len(text) > _WINDOW and len(sentences) == 1:
        # The window has cut off the sentence's start, and any other guesses there.
        return opening
    for sentence in reversed(sentences):
        sentence = _RULED_OUT.sub("", sentence)
        if answer_type == "integer":
            sentence = _NAMED_NUMBER.sub("it", _NONE.sub(r"\g<1>0", sentence))
        mentions = list((_INTEGER if answer_type == "integer" else _CAPITAL).finditer(sentence))
        if not mentions:
            continue
        if _DOUBT.search(sentence):
            return None
        if opening is not None:
            # An answer that comes first is followed by its explanation, or by other guesses.
            if len(options) > 1 or value_of(sentence, answer_type) not in (None, opening):
                return None
            if not re.match(r"\W*(?:so|thus|therefore|hence)\b", sentence, re.IGNORECASE):
                return opening
        if _is_one_of_a_series(sentence, sentences):
            return None
        return _stated(sentence, mentions, answer_type, only=len(sentences) == 1)
    return opening


def _ends_in_a_list(text: str, answer_type: str) -> bool:
    """Whether the last lines are different bare values, however often the last is repeated."""
    lines = filter(None, map(str.strip, reversed(text.replace("```", "").splitlines())))
    values = set()
    for line, _ in islice(groupby(lines), _MAX_SPELLINGS):
        value = value_of(without_latex(line[:_WINDOW]).lstrip("- "), answer_type)
        if value is None:
            break
        values.add(value)
    return len(values) > 1


def _is_one_of_a_series(sentence: str, sentences: list[str]) -> bool:
    """Whether it describes one of three or more like things: "The last icon has the letter F"."""
    item = _ITEM.match(sentence)
    things = [found[1] for found in map(_ITEM.match, sentences) if found] if item else []
    return item is not None and things.count(item[1]) >= 3


def _stated(
    sentence: str, mentions: list[re.Match[str]], answer_type: str, *, only: bool
) -> Answer | None:
    values = {value_of(mention[0], answer_type) for mention in mentions}
    before = sentence[: mentions[0].start()]
    if len(values) > 1 or before.endswith("."):
        return None
    return values.pop() if _CONCLUDES.search(before) or (only and _STATES.search(before)) else None

"""Explicit answers outside objects: boxed, tagged, labelled, or given as a correction."""

import re
from functools import cache
from typing import NamedTuple

from ..core.answers import AnswerKind
from ..core.types import Answer
from .prose import CLOSE, FLAGS, OPEN, has_rival, stated_in

_MOST = 500
"""How many of the last statements are read."""
_LOOK = 60

_ENCLOSED = re.compile(
    r"""\\(?:boxed|fbox)[ ]?\{(?P<boxed>(?>(?:[^{}]++|\{(?>(?:[^{}]++|\{[^{}]*+\})*)\})*))\}
      | <(?:final_)?answer>(?P<tagged>(?>(?:[^<]++|<(?!/?(?:final_)?answer>))*))""",
    FLAGS,
)
_LABEL = r"""(?=[acrs答選选정回])(?:
    \b(?:answer(?:[ ](?:to|for)(?:[ ][a-z]{1,12}){1,4}?)??|correction
        |(?:correct|right)[ ](?:option|choice|letter|label|count)
        |antwort|r[ée]ponse|respuesta|resposta|risposta)\b
    |答案|回答|答え|정답|[选選][择擇]?)"""
_LINK = rf"""(?:{CLOSE}(?:[:=是为為は은]|-[ ]|(?=\r?\n)
    |(?:is|ist|est|es|è|é|lautet|(?:should|must|would|will)[ ]be|becomes)\b{CLOSE}:?)
    |(?<=[选選择擇]))"""
_CORRECTION = r"\b(?=[aiows])(?:actually|wait|sorry|oops|it[ ]should[ ]be|i[ ]meant?)\b[,.:!]?"
_FILLER = rf"""(?>(?:(?:option|choice|letter|label(?:l?ed)?|icon|the|therefore|thus|then|actually
    |indeed|clearly|exactly|just|only|still|simply|definitely|probably|most[ ]likely|likely|really
    |i[ ](?:think|count)|it(?:[ ]is|['\u2019]s)|there[ ](?:are|is)
    |not[ ]\w{{1,9}},?[ ](?:but|it[ ]is)|选项|選項)\b,?{OPEN}){{0,5}})"""
_WORKING = rf"(?>(?:[-+*/()\dx. ]{{1,80}}+={OPEN}){{0,4}})"
_LEAD = rf"(?>(?:\s|{OPEN}){{0,24}})(?<!\n(?=1[.)][ ]\S)){_FILLER}{_WORKING}"
_NOT_MEANT = re.compile(
    r"""\b(?:if|whether|unless|suppose|assum\w+|not|never|\w+n['\u2019]t|doubt|maybe|perhaps|(?-i:or)
            |to|wrong|incorrect|earlier|previous|initial|original|first|example|e\.g\.)
        (?:[ ](?:think|believe|say|sure|that|the|my|final|correct)){0,4}[ *$]*+\Z""",
    FLAGS,
)
_BETWEEN_GUESSES = re.compile(r"[\s`$*]*+(?:,|/|or|and)[\s`$*]*+", FLAGS)
_SECOND_THOUGHT = re.compile(
    r"\b(?:wait|oops|miscounted|my mistake|scratch that|could also be)\b", re.IGNORECASE
)


class Statement(NamedTuple):
    value: Answer | None
    """None if it is hedged."""
    rest: str
    """What follows it, if that has second thoughts."""


def last_statement(
    text: str, start: int, kind: AnswerKind, after_object: bool = False
) -> Statement | None:
    """The last explicit answer from `start` on. One of another type is part of the working."""
    found = [*_ENCLOSED.finditer(text, start), *_statements(kind).finditer(text, start)]
    if kind.is_phrase and after_object:  # "The answer is based on the legend" replaces nothing.
        found = [
            one
            for one in found
            if one.re is _ENCLOSED or ":" in text[one.start() : one.start("value")]
        ]
    found = sorted(found, key=re.Match.start)[-_MOST:]
    while found:
        last = found.pop()
        value, before = _value(last, kind), text[max(0, last.start() - _LOOK) : last.start()]
        if found and _BETWEEN_GUESSES.fullmatch(text, found[-1].end(), last.start()):
            return Statement(value if value == _value(found[-1], kind) else None, "")
        lists_values = len(_values(kind).findall(last[0][:_LOOK])) > 1
        is_answer = value is not None or last.re is not _ENCLOSED or lists_values
        if is_answer and not _NOT_MEANT.search(before):
            hedged = value is None or has_rival(text, last.end(), value, kind)
            doubt = _SECOND_THOUGHT.search(text, last.end())
            return Statement(None if hedged else value, text[doubt.start() :] if doubt else "")
    return None


def _value(found: re.Match[str], kind: AnswerKind) -> Answer | None:
    if found.re is _ENCLOSED:
        return stated_in(found["boxed"] or found["tagged"] or "", kind, alone=True)
    return kind.read(found["value"])


@cache
def _values(kind: AnswerKind) -> re.Pattern[str]:
    return re.compile(kind.pattern, FLAGS)


@cache
def _statements(kind: AnswerKind) -> re.Pattern[str]:
    # Any words could be a phrase, and it may begin with "The", so only a bare label gives one.
    correction, lead = ("(?!)", r"[ *]*+") if kind.is_phrase else (_CORRECTION, _LEAD)
    # A correction must end with its value: "Actually, 2 of them are leaves" corrects nothing.
    return re.compile(
        rf"""(?:{_LABEL}{_LINK}|(?P<correction>{correction}))\s{{0,4}}{lead}
        (?P<value>(?:either|between|one[ ]of|at[ ](?:least|most)|unclear|not[ ]sure
            |i[ ]can(?:not|['\u2019]t))\b|{kind.pattern})
        (?(correction)(?={CLOSE}(?:of[ ]them)?(?:[.!\n]|or\b|\Z)))""",
        FLAGS,
    )

"""Explicit answers outside objects: boxed, tagged, labelled, or given as a correction."""

import re
from functools import cache
from typing import NamedTuple

from ..core.types import Answer
from .prose import CLOSE, FLAGS, OPEN, has_rival, stated_in
from .values import PATTERNS, value_of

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


def last_statement(text: str, start: int, answer_type: str) -> Statement | None:
    """The last explicit answer from `start` on. One of another type is part of the working."""
    found = [*_ENCLOSED.finditer(text, start), *_statements(answer_type).finditer(text, start)]
    found = sorted(found, key=re.Match.start)[-_MOST:]
    while found:
        last = found.pop()
        value, before = _value(last, answer_type), text[max(0, last.start() - _LOOK) : last.start()]
        if found and _BETWEEN_GUESSES.fullmatch(text, found[-1].end(), last.start()):
            return Statement(value if value == _value(found[-1], answer_type) else None, "")
        lists_values = len(_values(answer_type).findall(last[0][:_LOOK])) > 1
        is_answer = value is not None or last.re is not _ENCLOSED or lists_values
        if is_answer and not _NOT_MEANT.search(before):
            hedged = value is None or has_rival(text, last.end(), value, answer_type)
            doubt = _SECOND_THOUGHT.search(text, last.end())
            return Statement(None if hedged else value, text[doubt.start() :] if doubt else "")
    return None


def _value(found: re.Match[str], answer_type: str) -> Answer | None:
    if found.re is _ENCLOSED:
        return stated_in(found["boxed"] or found["tagged"] or "", answer_type, alone=True)
    return value_of(found["value"], answer_type)


@cache
def _values(answer_type: str) -> re.Pattern[str]:
    return re.compile(PATTERNS[answer_type], FLAGS)


@cache
def _statements(answer_type: str) -> re.Pattern[str]:
    # A correction must end with its value: "Actually, 2 of them are leaves" corrects nothing.
    return re.compile(
        rf"""(?:{_LABEL}{_LINK}|(?P<correction>{_CORRECTION}))
        (?>(?:\s|{OPEN}){{0,24}})(?<!\n(?=1[.)][ ]\S)){_FILLER}{_WORKING}
        (?P<value>(?:either|between|one[ ]of|at[ ](?:least|most)|unknown|unclear|not[ ]sure
            |i[ ]can(?:not|['\u2019]t))\b|{PATTERNS[answer_type]})
        (?(correction)(?={CLOSE}(?:of[ ]them)?(?:[.!\n]|or\b|\Z)))""",
        FLAGS,
    )

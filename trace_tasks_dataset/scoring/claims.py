"""Find where prose commits to an answer, and what it takes back afterwards."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..core.types import Answer
from .sentences import unlabelled_answer
from .values import PATTERNS, value_of

_FLAGS = re.IGNORECASE | re.VERBOSE
_LOOK = 80
"""How many characters next to a claim can qualify it."""

_MARKUP = r"""[ \t*_`$"'(\[{\u201c\u2018]|\\(?:text\w{0,2}|math\w{2,4}|["(\[])"""
_OPEN = rf"(?>(?:{_MARKUP}){{0,16}})"
_CLOSE = r"""(?>(?:[ \t*_`$"')\]}°\u201d\u2019]|\\[")\]]){0,16})"""
_FILLER = rf"""(?>(?:(?:option|choice|letter|label(?:l?ed)?|icon|the|therefore|thus|then|actually
    |indeed|clearly|exactly|just|only|still|simply|definitely|probably|most[ ]likely|likely|really
    |i[ ](?:think|believe|count)|it(?:[ ]is|['\u2019]s)|there[ ](?:are|is)
    |(?:count|total|number)[ ]is)\b,?{_OPEN}){{0,5}})"""
_GUESS = r"(?:maybe|perhaps|possibly|alternatively)"
_DISOWNED = "".join(
    f"(?<!\\b{word}[ ])"
    for word in ("to", "wrong", "incorrect", "earlier", "previous", "initial", "original", "first")
)
_ENCLOSED = re.compile(
    r"""\\(?:boxed|fbox)[ ]?\{(?P<boxed>(?>(?:[^{}]++|\{(?>(?:[^{}]++|\{[^{}]*+\})*)\})*))\}
      | <(?:final_)?answer>(?P<tag>(?>(?:[^<]++|<(?!/?(?:final_)?answer>))*))
            (?:</(?:final_)?answer>|(?P<unclosed>\Z))
      | <\|begin_of_box\|>(?P<box>[^<]*+)<\|end_of_box\|>""",
    _FLAGS,
)
_NOT_MEANT = re.compile(
    r"""(?:\b(?:if|whether|unless|suppose|assume|assuming|not|never|isn['\u2019]t
            |(?:not|(?:do|would|ca)n['\u2019]t)[ ](?:think|believe|say|sure)|doubt)(?:[ ]that)?
          (?:[ ](?:the|my))?(?:[ ](?:final|correct))?[ *$]*+
      | (?<!this[ ])(?<!the[ ])\b(?:example|e\.g\.|for[ ]instance)
          (?>(?:[ ](?:json|object|reply|response|output|format|only|of[ ]the[ ]form(?:at)?)){0,3})
          (?:[ ]?\([^()]*\))?[\s:,*`]*+(?:json\s*+)?
    )\Z""",
    _FLAGS,
)
_TENTATIVE = re.compile(
    rf"""\b(?:or|{_GUESS}|(?:could|might|may)[ ](?:also[ ]|well[ ])?be)
        (?:,?[ ](?:the|my))?(?:[ ](?:final|correct))?[\s,:*$`]*+(?:json\s*+)?\Z""",
    _FLAGS,
)
_JOINED = re.compile(
    rf"[\s`$*)(\"]*+(?>(?:(?:,|/|or|and|{_GUESS})[\s`$*(\"]*+)+)(?:json\s*+)?", _FLAGS
)


class Claim(NamedTuple):
    """A place where the reply gives its answer."""

    start: int
    end: int
    content: object
    """What it gives, not yet read as a value."""


class _Patterns(NamedTuple):
    statement: re.Pattern[str]
    rival_before: re.Pattern[str]
    rival_after: re.Pattern[str]
    afterthought: re.Pattern[str]


@cache
def _patterns(answer_type: str) -> _Patterns:
    value = PATTERNS[answer_type]
    statement = rf"""
        (?=[ac答]){_DISOWNED}
        (?:\banswer|\bcorrect[ ](?:option|choice|letter|label|count)|答案)
        (?:[ ]to[ ](?:the|this|your)[ ]question)?{_CLOSE}
        (?:[:=是为]|[ ]?(?:is|(?:should|must|would|will)[ ]be|becomes)\b{_CLOSE}:?|-[ ]|(?=\r?\n))
        (?>(?:\s|{_MARKUP}){{0,24}})(?<!\n(?=1[.)][ ]\S)){_FILLER}
        (?:(?>(?:\d{{1,4}}[ ]?[-+*][ ]?){{1,20}})\d{{1,4}}[ ]?=[ ]?{_OPEN})?
        (?P<value>(?:either|between|one[ ]of|at[ ](?:least|most)
            |unknown|unclear|unsure|not[ ]sure|i[ ]can(?:not|['\u2019]t))\b
            |{value}|(?<=[是为])\w\b)"""
    rival_after = rf"""
        {_CLOSE}(?:
            (?:[ ]?[a-z]{{2,12}}\b){{0,2}}?[\s,.;(`]{{0,12}}+
                (?>(?:(?:or|{_GUESS})\b,?{_OPEN}){{1,3}}){_FILLER}(?P<a>{value}|more|less|fewer|so\b)
          | (?:[-+/|&~^\u2013]|to\b){_OPEN}(?P<b>{value})(?<!-[ ].(?=[ ][a-z]))
          | (?:[,;]|,?[ ]?and\b)?{_OPEN}(?<!\()(?P<c>{value})(?![ ](?!or\b|and\b)[a-z]{{2}})
          | (?P<d>\?|\+|,\d|is[ ](?:wrong|incorrect|not[ ](?:right|correct)))
        )"""
    afterthought = rf"""\b(?=[abchimnoprstw])(?:
        (?:actually|wait|no(?=[,:.!])|correction|sorry|oops|i[ ]meant?|make[ ]that|rather(?=,)
            |on[ ](?:second[ ]thoughts?|reflection)|recounting|it[ ]should[ ]be|hmm++
            |i[ ](?:now[ ])?think(?=[ ]it))
            [\s,.:!\u2014]{{0,8}}+{_OPEN}{_FILLER}(?P<corrected>{value})
            (?![ ](?:is|was|has|comes|of[ ]\w{{1,9}}[ ](?:were|are|have))\b)
      | (?:(?:(?:it|answer|that|this|count|there|but|or|though)[ ]|(?<!\w[ ]))
            (?:could|might|may)[ ](?:also[ ]|well[ ])?be
            |(?:{_GUESS}|otherwise),?|or[ ]it(?:[ ]is|'s))
            {_OPEN}{_FILLER}(?P<doubted>{value})
      | (?:answer|it)(?:[ ]is[ ]not|[ ]isn['\u2019]t|['\u2019]s[ ]not|[ ]cannot[ ]be)
            {_OPEN}(?P<denied>{value})
            (?:{_CLOSE}[,;]?[ ]?(?:but|it[ ]is|it['\u2019]s){_OPEN}(?P<instead>{value}))?
      | (?P<retracted>(?:that|this|answer)(?:[ ]is|[ ]was|['\u2019]s)[ ](?:wrong|incorrect)
            |scratch[ ]that|i[ ](?:do[ ]not|don['\u2019]t)[ ]know))"""
    rival_before = rf"(?P<value>{value}){_CLOSE},?[ ]?or[ ](?:{_GUESS})?{_OPEN}\Z"
    sources = (statement, rival_before, rival_after, afterthought)
    return _Patterns(*(re.compile(source, _FLAGS) for source in sources))


def prose_claims(text: str, answer_type: str) -> Iterator[Claim]:
    """Boxed, tagged and labelled answers, in no particular order."""
    for found in _ENCLOSED.finditer(text):
        content = found["boxed"] or found["tag"] or found["box"] or ""
        # A tag that is never closed may be no more than a mention of it.
        is_mention = found["unclosed"] == "" and unlabelled_answer(content, answer_type) is None
        if content.strip(" \n.{}") and not is_mention:
            yield Claim(found.start(), found.end(), content)
    for found in _patterns(answer_type).statement.finditer(text):
        yield Claim(found.start(), found.end(), found["value"])


def is_meant(text: str, start: int) -> bool:
    """False for what stands as an example, a supposition or a denial."""
    return not _NOT_MEANT.search(text, max(0, start - _LOOK), start)


def is_tentative(text: str, start: int) -> bool:
    """Whether what starts here is offered as a mere possibility."""
    return bool(_TENTATIVE.search(text, max(0, start - _LOOK), start))


def are_joined(text: str, first: Claim, second: Claim) -> bool:
    """Whether two claims are items of one list of guesses."""
    return first.end <= second.start and bool(_JOINED.fullmatch(text, first.end, second.start))


def is_hedged(text: str, start: int, end: int, value: Answer, answer_type: str) -> bool:
    """Whether another value stands right beside this one, as in "3 or 4"."""
    patterns = _patterns(answer_type)
    rivals = (
        patterns.rival_before.search(text, max(0, start - _LOOK), start),
        patterns.rival_after.match(text, end),
    )
    return any(
        value_of(rival[rival.lastindex or 0], answer_type) != value for rival in rivals if rival
    )


def after_second_thoughts(
    text: str, start: int, value: Answer | None, answer_type: str
) -> Answer | None:
    """What is left of a value once the text from `start` on has corrected or doubted it."""
    correction = None
    for thought in _patterns(answer_type).afterthought.finditer(text, start):
        kind = thought.lastgroup or ""
        named = value_of(thought[kind], answer_type)
        if kind in ("corrected", "instead"):
            value, correction = named, thought
        elif kind == "retracted" or (named == value) == (kind == "denied"):
            value = None
    if correction:
        start = correction.end()
        if value is not None and is_hedged(text, correction.start(), start, value, answer_type):
            value = None
    # A value on a last line of its own is an answer too.
    line = text.rfind("\n", start)
    if start and line >= 0 and value_of(text[line:][:_LOOK], answer_type) is not None:
        return unlabelled_answer(text[start:], answer_type)
    return value

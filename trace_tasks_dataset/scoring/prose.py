"""The last resort: an answer that nothing labels as one, such as "There are three nodes."

Crediting a wrong value is worse than missing a right one, so whatever has two readings has none.
"""

import re
from functools import cache
from itertools import groupby

from ..core.answers import INTEGER, LETTER, AnswerKind, without_latex
from ..core.types import Answer

FLAGS = re.IGNORECASE | re.VERBOSE
OPEN = r"""(?>(?:[ \t*_`$"'(\[{\u201c\u2018]|\\(?:text\w{0,2}|math\w{2,4}|["(\[])){0,16})"""
CLOSE = r"""(?>(?:[ \t*_`$"')\]}°\u201d\u2019]|\\[")\]]){0,16})"""

_WINDOW = 1500
_LAST_SENTENCES = 12
_INTEGER = INTEGER.pattern
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!^\d\.)[ ]+|\s*\n\s*", re.MULTILINE)
_ITEM = re.compile(r"[-*•][ ]|\d+[.)][ ]|the[ ](?:\w+[ ]){0,3}(?:first|second|third|last)\b", FLAGS)
_DOUBT = re.compile(
    r"""\?|^or\b|\b(?:cannot|can['\u2019]t|unable|impossible|insufficient|\w+['\u2019]t[ ]think
    |not[ ](?:possible|enough|sure|true)|maybe|perhaps|possibly|might|may|could|whether|suppose
    |assum\w+|unless|unsure|otherwise|wrong|incorrect|example)\b""",
    FLAGS,
)
_COURTESY = re.compile(r"let me know|feel free|hope th|would you like|do you want", re.IGNORECASE)
# Numbers that name or describe something, and so are not the count.
_DESCRIPTION = re.compile(
    rf"""\b(?:whose|where|when|if)[ ](?:\w+[ ]){{1,4}}?(?:is|are|equals|=)[ ]{_INTEGER}
      | \b(?:that|which)[ ](?:are|is|have|has|equals?)[ ](?:exactly[ ])?{_INTEGER}(?!\W*$)
      | \b(?:output|degree)[ ]of[ ](?:\w+[ ]){{1,4}}is[ ]{_INTEGER}
      | \bone[ ]of\b | [(\[][^()\[\]]*,[^()\[\]]*[)\]]""",
    FLAGS,
)
_SUM = r"[-+*/\u00d7\u00f7()°\d. ]"
_WORKING = re.compile(rf"(?<!{_SUM}){_SUM}++(?==)|=[^=,]*+(?==)")
_NONE = re.compile(
    r"(\bthere[ ](?:are|is|(?:will|would)[ ]be)[ ])no(?:ne)?\b|^no(?:ne[ ]of|(?=[ ]\w+s\b))", FLAGS
)
_CONCLUDES = re.compile(
    r"""^\W*(?:so|thus|therefore|hence|finally|overall|that[ ](?:makes|gives|leaves))\b|\*\*|=
    |\b(?:total|number[ ]of|count|result|sum|difference|area|perimeter)\b|所以|因此""",
    FLAGS,
)
_STATES = r"""\b(?:is|are|be|was|were|it's|there's|equals?(?:[ ]to)?|measures|remains?|leaves
    |leaving|makes|gives|gets?|takes|(?:total|sum)(?:s|ing)?(?:[ ](?:of|to))?|(?:comes|up)[ ]to
    |choose|pick|select|go[ ]with|labell?ed)\b|[=是为為有]
    |(?:^[a-z]+|\b(?:total|count|number)[^:]*):"""
_HINTS = r"^|,|\b(?:so|thus|therefore|hence|has|have|see|count(?:ed)?|find|found|contains|shows)\b"
_ONLY = r"""(?:exactly|approximately|only|just|now|still|therefore|then|a[ ]total[ ]of|option
    |(?:the[ ])?letter|label|exit|bar|icon|stop|card)"""
# "They cross 5 times", but not "node 5 has" or "more than 5 times".
_COUNTS = rf"""\b(?!(?:the|not|than|least|most|over|under|above|below|between|or|and|to
    |node|gate)\b)[a-z]+(?=[ ]{_INTEGER}[ ](?:other[ ])?(?!(?:i|ha|wa)s\b)[a-z]+s\b)"""
# As a subject, a letter must be called right: "Option C is a dead end" names no answer.
_PRAISED = r"(?:^|,)(?=\W*(?:option\W+)?\w\W+is[ ](?:correct|right|the[ ](?!wrong|dead)))"
_SO = r"(?:so|thus|therefore|hence)\b"
_OPTION = r"[ (*]*(?:Option )?([A-Z])\**(?:[.):]|[ ]-|[ ]\(|$)"


def stated_in(text: str, kind: AnswerKind, *, alone: bool = False) -> Answer | None:
    """The one value that the text commits to. Text `alone` in an answer's place may omit verbs."""
    if kind.is_phrase:
        return kind.read(text.strip()[-_WINDOW:] if alone else text.strip().rpartition("\n")[2])
    if len(text) <= _WINDOW and (value := kind.read(text)) is not None:
        return value
    lines = [line for line, _ in groupby(filter(None, map(str.strip, text.splitlines())))]
    ending = [kind.read(line[:80].lstrip("- ")) for line in lines[-2:]]
    if len(ending) > 1 and ending[1] is not None:
        return ending[1] if ending[0] in (None, ending[1]) else None
    tail = without_latex(text[-_WINDOW:]).replace("```", "").strip()
    # The window has cut off the start of its first sentence.
    sentences = _SENTENCE_END.split(tail)[len(text) > _WINDOW :]
    sentences = [sentence for sentence in sentences if sentence and not _COURTESY.search(sentence)]
    opening = _opening(text, kind)
    closing = sentences[-1] if sentences and opening is None else ""
    is_firm = _CONCLUDES.search(closing) and not _DOUBT.search(closing)
    if is_firm and (values := _asserted(closing, kind, loosely=True)):
        return values[0] if len(set(values)) == 1 else None  # The working need not be read.
    stated: list[Answer | None] = [] if opening is None else [opening]
    for place, sentence in list(enumerate(sentences))[-_LAST_SENTENCES:]:
        only, last = len(sentences) == 1, place == len(sentences) - 1
        concludes, listed = bool(_CONCLUDES.search(sentence)), _ITEM.match(sentence)
        leads = place == 0 and re.match(rf"\W*(?:only )?{_INTEGER}", sentence, re.IGNORECASE)
        values = _asserted(sentence, kind, bool(alone or only or leads or (concludes and last)))
        if _DOUBT.search(sentence):
            stated = [None] if values or last or stated == [opening] else stated
        elif opening is not None and not re.match(rf"\W*{_SO}", sentence, FLAGS):
            # What follows an opening answer explains it, unless it is a second guess.
            stated += [None] * (kind.read(sentence) not in (None, opening))
        elif values and (concludes or only or not listed):
            stands_out = last and (f"\n\n{sentence}" in tail or sentence.startswith("There "))
            stated = values if concludes or stands_out else stated + values
        elif last and not listed and re.search(r"[a-z,]$", sentence):
            return None  # cut off in the middle of its working
    return stated[0] if len(set(stated)) == 1 else None


def has_rival(text: str, end: int, value: Answer, kind: AnswerKind) -> bool:
    """Whether another value or a doubt follows at once, as in "3 or 4" and "(B), (C)"."""
    rival = None if kind.is_phrase else _rivals(kind).match(text, end)
    if rival is None or rival["again"] is None:
        return rival is not None
    return kind.read(rival["again"]) != value


def _opening(text: str, kind: AnswerKind) -> Answer | None:
    """An answer that comes first, before its explanation: "4" on a line, or "B. The guitar"."""
    if kind is not LETTER:
        return kind.read(re.split(r"\n|(?<!^1)\. ", text[:80])[0])
    first = re.match(f"(?m){_OPTION}", text)
    if not first or re.search(f"(?m)\n{_OPTION}", text[:_WINDOW]):
        return None
    return None if has_rival(text, first.end(1), first[1], kind) else first[1]


def _asserted(sentence: str, kind: AnswerKind, loosely: bool) -> list[Answer | None]:
    """The values that a sentence says something is, with None for one that it hedges."""
    sentence = re.split(rf",[ ](?={_SO}|which[ ](?:sum|make|give))", sentence)[-1]
    cues = [f"{_STATES}|{_PRAISED}"]
    if kind is not LETTER:
        sentence = _WORKING.sub(" ", _DESCRIPTION.sub(" ", _NONE.sub(r"\g<1>0", sentence)))
        cues = [f"{_STATES}|{_HINTS}", _COUNTS] if loosely else [_STATES]
    matches = (list(_after(cue, kind).finditer(sentence)) for cue in cues)
    return [
        None if has_rival(sentence, found.end(), value, kind) else value
        for found in next(filter(None, matches), [])
        if (value := kind.read(found["value"])) is not None
    ]


@cache
def _after(cue: str, kind: AnswerKind) -> re.Pattern[str]:
    value = "(?=(?-i:[A-Z]))" * (kind is LETTER) + kind.pattern
    return re.compile(rf"(?:{cue}){OPEN}(?:{_ONLY}{OPEN}){{0,2}}(?P<value>{value})", FLAGS)


@cache
def _rivals(kind: AnswerKind) -> re.Pattern[str]:
    value = kind.pattern
    return re.compile(
        rf"""{CLOSE}(?:
            (?:[ ]?[a-z]{{2,12}}\b){{0,2}}?[\s,.;(`]{{0,12}}+
                (?>(?:(?:or\b|maybe|perhaps|possibly|或者?|还是),?{OPEN}){{1,3}})
                (?:the[ ]answer[ ]is[ ])?(?:{value}|more|less|fewer|so\b)
          | (?:[-+/|&~^*\u00d7\u2013、]|:(?=\d)|to\b){OPEN}{value}(?<!-[ ].(?=[ ][a-z]))
          | (?:[,;]|,?[ ]?and\b){OPEN}{value}(?![ ](?!or\b|and\b)[a-z]{{2}})
          | \s?(?P<again>{value})(?![ ]?[=.]?[ ]?[a-z=])
          | \?|\+|,\d|if\b|is[ ](?:wrong|incorrect|not[ ](?:right|correct))
        ) | [ ][a-z]+[ ]and[ ]{value}[ ][a-z]+\W*$""",
        FLAGS,
    )

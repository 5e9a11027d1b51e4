"""The kinds of answer: how each is stored, asked for, read and compared."""

import json
import re
from abc import ABC, abstractmethod
from fractions import Fraction
from typing import ClassVar

from .types import Answer

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 20 + 10 * place for place, word in enumerate(_TENS.split())
}
_DIGIT_WORDS = "|".join(_SMALL.split()[1:10])

# A value is a whole token: never part of a word, a longer number, a decimal or a percentage.
_EDGE = r"[^\W_\u3040-\u9fff]"  # Chinese and Japanese put no space beside a value
_INTEGER = (
    rf"(?<!{_EDGE})(?<!\d[.,])(?<!\W\.)(?:(?:(?<![\w)])[-+])?[0-9]++(?>(?:\.[0-9]++)?)"
    rf"|(?:{_TENS.replace(' ', '|')})(?>(?:[- ](?:{_DIGIT_WORDS}))?)|{_SMALL.replace(' ', '|')})"
    rf"(?!{_EDGE}|%|,\d{{3}}|-[a-z]{{2}}| (?:hundred|thousand|of the (?:two|following)|and a half))"
)
# "A" and "I" are words too, unless what follows could not follow the article or the pronoun.
_AFTER_A_LETTER = "is|was|as|because|since|which|and|or|but|comes|lies|sits|follows|precedes|the"
_LETTER = (
    rf"(?<!{_EDGE})(?<![a-z]['\u2019.])"
    rf"(?:(?<=option )|(?<=letter )|(?![ai] [*\"']*+(?!(?:{_AFTER_A_LETTER})\b)\w\w))[a-z]"
    rf"(?!{_EDGE}|['\u2019.][a-z]|-[a-z]{{2}})"
)
_DECIMAL = (
    r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,6}(?![0-9])|[0-9]{1,24}+)(?>(?:\.[0-9]{1,24}+)?)|\.[0-9]{1,24}+"
)
_FRACTION = r"(?:[0-9]{1,9} )?[0-9]{1,9}+ ?/ ?[0-9]{1,9}+|\\[dt]?frac\{[0-9]{1,9}\}\{[0-9]{1,9}\}"
_TIME = r"(?<![\w:.])([0-9]{1,2}):([0-5][0-9])(?::([0-5][0-9]))?(?![0-9]|:[0-9])(?: ?([ap])\.?m\b)?"
# A phrase has no shape of its own, so it runs to the end of its sentence.
_PHRASE = r"(?:[^\n.<]|\.(?=[^\s*])){1,200}"

_LATEX = re.compile(
    r"\\(?:text\w{0,2}|math\w{2,4}|boxed|displaystyle|left|right|[,;! ()\[\]])|\^\{?\\circ\}?"
)
_DRESSING = " \t\r\n*_`$\"'()[]{}.!:#°^\u201c\u201d\u2018\u2019"
_WHOLE = re.compile(r"[-+]?[0-9]{1,18}(?:\.0*)?")


def without_latex(text: str) -> str:
    if "\\" not in text:
        return text
    text = re.sub(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r" \1/\2", text)
    return _LATEX.sub(" ", text).replace("\\times", "*").replace("\\cdot", "*")


class AnswerKind(ABC):
    name: ClassVar[str]
    """The row's `answer_type`."""
    words: ClassVar[str]
    """What the prompt asks for."""
    pattern: ClassVar[str]
    """How a value is written among other words."""
    stored_as: ClassVar[type] = str
    is_phrase: ClassVar[bool] = False
    """Whether any words could be a value, so that unlabelled prose cannot be searched for one."""

    @abstractmethod
    def read(self, token: str) -> Answer | None:
        """The value of text that holds one and nothing else but brackets, quotes and the like.

        Answers that count as equal give equal values.
        """

    def in_json(self, answer: Answer) -> object:
        """A stored answer as a reply writes it."""
        return answer


class Integer(AnswerKind):
    name, words, pattern, stored_as = "integer", "a whole number", f"(?-x:{_INTEGER})", int

    def read(self, token: str) -> Answer | None:
        if re.search(r"(?<![\w.])\.\d", token):
            return None
        token = _undressed(token)
        if _WHOLE.fullmatch(token):
            return int(token.partition(".")[0])
        tens, _, unit = token.replace("-", " ").partition(" ")
        if _WORDS.get(tens, 0) >= 20 and 0 < _WORDS.get(unit, 0) < 10:
            return _WORDS[tens] + _WORDS[unit]
        return _WORDS.get(token)


class OptionLetter(AnswerKind):
    name, words, pattern = "option_letter", "a single letter", f"(?-x:{_LETTER})"

    def read(self, token: str) -> Answer | None:
        token = _undressed(token)
        return token.upper() if len(token) == 1 and "a" <= token <= "z" else None


class Number(AnswerKind):
    """Exact: 0.50 is 1/2, and 0.33 is not 1/3. The question says how to round."""

    name, words = "number", 'a number, or a fraction in quotes such as "3/8"'
    pattern = (
        rf"(?-x:(?<!{_EDGE})(?<!\d[.,])-?[€£]?(?:{_FRACTION}|{_DECIMAL})%?(?!,?\d)|{_INTEGER})"
    )

    def read(self, token: str) -> Answer | None:
        plain = _undressed(re.sub(r"(?<![\w.])\.(?=\d)", "0.", re.sub(r"\\?[%$€£]", "", token)))
        found = re.fullmatch(
            rf"([-+]?) ?((?:{_DECIMAL})(?:e[-+]?[0-9]{{1,2}})?|{_FRACTION})", plain
        )
        if not found:
            whole = INTEGER.read(token)
            return None if whole is None else str(whole)
        try:
            size = sum(map(Fraction, re.sub(r",| ?(/) ?", r"\1", found[2]).split()))
        except ZeroDivisionError:
            return None
        return str(-size if found[1] == "-" else size)

    def in_json(self, answer: Answer) -> object:
        return answer if "/" in str(answer) else json.loads(str(answer))


class Text(AnswerKind):
    name, words = "text", "text, as it is printed in the picture"
    pattern, is_phrase = f"(?-x:{_PHRASE})", True

    def read(self, token: str) -> Answer | None:
        unquoted = re.sub(r"""[\s"'`\u2018\u2019\u201c\u201d{}]""", "", without_latex(token))
        return unquoted.strip("*").removesuffix(".").strip("*").casefold() or None


class Time(AnswerKind):
    name, words = "time", 'a time in quotes, such as "7:05"'
    pattern = f"(?-x:{re.sub(r'[(](?![?])', '(?:', _TIME)})"

    def read(self, token: str) -> Answer | None:
        found = re.fullmatch(_TIME, _undressed(token))
        if not found or int(found[1]) > (12 if found[4] else 23):
            return None
        hour = int(found[1]) % 12 + 12 * (found[4] == "p") if found[4] else int(found[1])
        return f"{hour}:{found[2]}" + (f":{found[3]}" if int(found[3] or 0) else "")


class List(AnswerKind):
    """Stored as JSON text. Items are equal as numbers, as times, or else as text."""

    name, words = "list", "a list, in the order that the question asks for"
    pattern, is_phrase = f"(?-x:{_PHRASE})", True

    def read(self, token: str) -> Answer | None:
        try:
            items = json.loads(token, parse_int=str, parse_float=str)
        except (ValueError, RecursionError):
            items = None
        if not isinstance(items, list):
            inner = without_latex(token).strip().strip("*`$. ").strip("[](){}")
            items = re.split(r",? and |[,;\u2192]|->", inner) if inner.strip() else [None]
        if not all(isinstance(item, str) for item in items):
            return None
        values = [NUMBER.read(item) or TIME.read(item) or TEXT.read(item) for item in items]
        return None if None in values else json.dumps(values, ensure_ascii=False)

    def in_json(self, answer: Answer) -> object:
        return json.loads(str(answer))


INTEGER, LETTER, NUMBER, TEXT, TIME, LIST = (
    Integer(),
    OptionLetter(),
    Number(),
    Text(),
    Time(),
    List(),
)
KINDS = {kind.name: kind for kind in (INTEGER, LETTER, NUMBER, TEXT, TIME, LIST)}


def _undressed(token: str) -> str:
    token = without_latex(token).strip(_DRESSING).lower()
    return token[1:-1] if token[:1] + token[-1:] == "<>" else token

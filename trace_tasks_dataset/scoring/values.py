"""How an integer or an option letter is written, as patterns and as values."""

import re

from ..core.types import Answer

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
PATTERNS = {"integer": f"(?-x:{_INTEGER})", "option_letter": f"(?-x:{_LETTER})"}
"""For use inside verbose patterns."""

_LATEX = re.compile(
    r"\\(?:text\w{0,2}|math\w{2,4}|boxed|displaystyle|left|right|[,;! ()\[\]])|\^\{?\\circ\}?"
)
_DRESSING = " \t\r\n*_`$\"'()[]{}.!:#°^\u201c\u201d\u2018\u2019"
_WHOLE = re.compile(r"[-+]?[0-9]{1,18}(?:\.0*)?")


def without_latex(text: str) -> str:
    if "\\" not in text:
        return text
    return _LATEX.sub(" ", text).replace("\\times", "*").replace("\\cdot", "*")


def value_of(token: str, answer_type: str) -> Answer | None:
    """The value of text that holds one value and nothing else but brackets, quotes and the like."""
    token = without_latex(token)
    if re.search(r"(?<![\w.])\.\d", token):
        return None
    token = token.strip(_DRESSING).lower()
    if token[:1] + token[-1:] == "<>":
        token = token[1:-1]
    if answer_type == "option_letter":
        return token.upper() if len(token) == 1 and "a" <= token <= "z" else None
    if _WHOLE.fullmatch(token):
        return int(token.partition(".")[0])
    if token in _WORDS:
        return _WORDS[token]
    tens, _, unit = token.replace("-", " ").partition(" ")
    if _WORDS.get(tens, 0) >= 20 and 0 < _WORDS.get(unit, 0) < 10:
        return _WORDS[tens] + _WORDS[unit]
    return None

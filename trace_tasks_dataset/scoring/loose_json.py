"""Find JSON-like objects in text, in one pass.

The standard parser takes none of what models write (single quotes, comments, tuples, a missing
end), and trying it at every brace is quadratic. Every pattern here is possessive, or stops at the
character that could start it again, so the time is linear. Groups are made atomic, never
possessive: Python before 3.11.5 matches possessive groups wrongly.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

_MAX_DEPTH = 24
# After this many objects the reply is a runaway, and only its tail is searched for more.
_MAX_OBJECTS = 2_000
_TAIL = 100_000

_COMMENT = r"(?://|\#)[^\n{}]*+|/\*[^*]*+\*/"
_KEY = r"""(?:["'“‘][^"'“”‘’\n{}]{0,60}+["'”’]|[A-Za-z_]\w{0,40}+(?:[ ]answer)?)"""  # noqa: RUF001
_STRING = r"""(?:"(?>(?:[^"\\]++|\\.)*)"|'(?>(?:[^'\\]++|\\.)*)'|[“‘][^“”‘’]*+[”’])"""  # noqa: RUF001
_START = re.compile(
    rf"""\{{(?!(?<=boxed\{{)\w)(?=(?>(?:\s++|{_COMMENT})*){_KEY}\s*+[:=])
      | [Aa]nnotations?["'*`]{{0,3}}[ ]?[:=][\s*`]{{0,20}}+(?:json\s*+)?(?=[\[(])""",
    re.VERBOSE,
)
_TOKEN = re.compile(
    rf"""(?>(?:[\s,]++|{_COMMENT})*)
    (?>(?P<key>{_KEY})\s*+[:=](?>(?:\s++|{_COMMENT})*)|)
    (?: [\[(](?P<numbers>[-+.,\deE\s]*+)[\])]
      | (?P<open>[\[({{])
      | (?P<close>[\])}}])
      | (?P<string>{_STRING})(?=[ \t\r]*+(?:[,\])}}\n"/\#]|\Z))
      | (?P<bare>(?:[^\s,\[\](){{}}"'“`/\#\\]|/(?![/*]))
            (?>(?:[^\n,\[\](){{}}"/\#]++|/(?![/*]))*)))""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_SAME_LINE_VALUE = re.compile(r"""[ ,]*+["']?\w{1,9}+["']?[ ]*+(?:[,}]|\Z)|[ ]*+[(/]""")


class Cut(str):
    """A bare value at the very end of the text, which may have lost its last characters."""


class Found(NamedTuple):
    """An object and its place. Keys are lower case; scalars are strings, and null is None."""

    start: int
    end: int
    fields: dict[str, Any]
    closed: bool


def objects_in(text: str) -> Iterator[Found]:
    """Each outermost object, and each list labelled as the annotation outside any object."""
    position = count = 0
    while start := _START.search(text, position):
        if start[0] == "{":
            fields: dict[str, Any] = {}
            position, closed = _fill(fields, text, start.end())
        else:
            fields = {"annotation": []}
            position, closed = _fill(fields["annotation"], text, start.end() + 1)
        yield Found(start.start(), position, fields, closed)
        count += 1
        if count == _MAX_OBJECTS:
            position = max(position, len(text) - _TAIL)


def list_in(text: str) -> list[Any]:
    """The comma-separated values at the start of the text, or one None."""
    items: list[Any] = []
    _fill(items, text + "]", 0)
    return items or [None]


def _fill(outermost: Any, text: str, position: int) -> tuple[int, bool]:
    """Read members into a container until it closes or stops making sense."""
    stack: list[tuple[Any, str | None]] = []
    top, last_key = outermost, None
    while token := _TOKEN.match(text, position):
        key, numbers, opening, closing, string, bare = token.groups()
        value: Any
        if closing:
            position = token.end()
            if not stack:
                return position, True
            top, last_key = stack.pop()
            continue
        if type(top) is dict and key is None:
            break
        # A quoted key shows that a list has lost its closing bracket.
        while type(top) is list and stack and key and key[0] == '"':
            top, last_key = stack.pop()
        if numbers is not None:
            value = numbers.replace(",", " ").split()
        elif opening:
            if len(stack) == _MAX_DEPTH:
                break
            value = {} if opening == "{" else []
        elif string:
            value = _ESCAPE.sub(_unescape, string[1:-1]) if "\\" in string else string[1:-1]
        elif token.end() == len(text):
            value = Cut(bare)
        else:
            value = None if (bare := bare.rstrip()) in ("null", "None") else bare
        position = token.end()
        if type(top) is dict:
            last_key = key.strip("\"'“”‘’ ").lower()  # noqa: RUF001
            top[last_key] = value
        else:
            top.append(value)
        if opening:
            stack.append((top, last_key))
            top, last_key = value, None
    if type(top) is dict and last_key and (extra := _SAME_LINE_VALUE.match(text, position)):
        # {"answer": 3, 4} gives two values, not the first.
        top[last_key] = [top[last_key], extra[0]]
    elif type(top) is list and not top:
        # A list that broke off at once does not say that there is nothing to mark.
        top.append(None)
    return position, False


def _unescape(escape: re.Match[str]) -> str:
    code = escape[1]
    if len(code) == 5:
        return chr(int(code[1:], 16))
    # \boxed and \text keep their backslash: models forget to double it.
    return {"n": "\n", '"': '"', "'": "'", "\\": "\\", "/": "/"}.get(code, escape[0])

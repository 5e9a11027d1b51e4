"""What a program says of each step for a worked solution. It knows no pixels and no frame."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter
from typing import Any

POINTER = re.compile("\0(?P<needed>!?)(?P<lead>[^:]*):(?P<entity>.*?)\0")
"""What `at` writes."""
_ALTERNATIVES = re.compile(r"<(?!\s)([^<>]*\|[^<>]*)>")
_COUNTED = re.compile(r"(?<![\d.])(\d[\d.]*)( [^\d(){}.]+?)\((e?s)\)")


@dataclass
class Passage:
    """One step, as it is told."""

    op: str
    say: str
    value: Any
    how: str = ""
    """The sum that gives the value, such as "3 + 5"."""
    parts: list[str | list[str]] = field(default_factory=list)
    """What follows the step's own sentence: further sentences, and lists of items."""


def at(entity: str, lead: str = "at", *, needed: bool = False) -> str:
    """Points at an entity: " at [x, y]" in the prompt's frame, or with another `lead`.

    It is left out once that entity has been pointed at, and where the prompt asks for no marks,
    unless it is `needed` because the thing has no name.
    """
    return f"\0{'!' * needed}{lead}:{entity}\0"


def spoken(text: str, choose: Callable[[Sequence[str]], str] = itemgetter(0)) -> str:
    """With one wording of each "<this|that>", and with "1 cell(s)" and "2 cell(s)" made right."""
    if "|" in text:
        text = _ALTERNATIVES.sub(lambda found: choose(found[1].split("|")), text)
    return (
        _COUNTED.sub(lambda n: n[1] + n[2] + n[3] * (n[1] != "1"), text) if "s)" in text else text
    )


@lru_cache(maxsize=4096)
def first_wording(say: str) -> str:
    """The one by which the trace and the audit know a step."""
    return spoken(say)

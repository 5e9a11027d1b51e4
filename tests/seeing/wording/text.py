"""What the readers of questions work with."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from .loaded_words import loaded_tokens

NAME = r'"([^"]+)"'
"""A quoted shape, series or category."""
_RANKS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh"
RANKS = {word: rank for rank, word in enumerate(_RANKS.split(), start=1)}
RANK = f"({'|'.join(RANKS)})"


class Text:
    """A passage that remembers which of its words a reader has taken into account."""

    def __init__(self, words):
        self.words, self._taken = words, set()

    def all(self, pattern):
        """The groups of each match. Case counts, but for the first letter of a sentence."""
        found = list(re.finditer(rf"(?<![\w-])(?:{pattern})(?!\w)", _lowered(self.words)))
        for match in found:
            self._taken.update(range(*match.span()))
        return [tuple(group for group in match.groups() if group is not None) for match in found]

    def has(self, pattern):
        return bool(self.all(pattern))

    def idioms(self, *patterns):
        """Turns of phrase whose loaded words ask nothing, such as "up" in "join up"."""
        for pattern in patterns:
            self.all(pattern)

    def says(self, *patterns):
        for pattern in patterns:
            assert self.has(pattern), f"{self.words!r} does not say {pattern!r}"

    def one(self, pattern):
        """The groups of a pattern that occurs, and always with the same ones."""
        groups = agreed(self.all(pattern), f"{pattern!r} in {self.words!r}")
        return groups[0] if len(groups) == 1 else groups

    def means(self, senses):
        """The sense, from a table of patterns, that the passage has. It must have just one."""
        found = [sense for pattern, sense in senses.items() if self.has(pattern)]
        return agreed(found, f"the sense of {self.words!r}")

    def unread(self):
        tokens = loaded_tokens(self.words)
        return [token[0] for token in tokens if not self._taken.issuperset(range(*token.span()))]


def _lowered(words):
    return re.sub(r"(?:^|(?<=[.?] ))[A-Z](?=[a-z ])", lambda first: first[0].lower(), words)


def agreed(readings, what="the question, its rule and its marks"):
    assert len(set(readings)) == 1, f"{what}: wanted one reading, found {readings}"
    return readings[0]


class Wording(NamedTuple):
    question: Text
    rule: Text
    marks: Text
    """What the prompt asks the annotation to mark."""

    def both(self, read):
        """What a function reads in the question, and alike in the description of the marks."""
        return agreed([read(self.question), read(self.marks)])


@dataclass
class Reading:
    """What the words ask for."""

    operands: dict = field(default_factory=dict)
    query_id: str = "single"
    marked: list | None = None
    """The entities got by doing as the words say, where they hold a comparison or direction."""
    answer: int | str | None = None

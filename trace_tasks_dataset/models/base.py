"""What every model provides. A model knows no question and no drawing."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, Self

from ..core.rng import Rng
from ..core.types import Edit


class Model(ABC):
    """Subclasses are frozen dataclasses."""

    @abstractmethod
    def content(self) -> object:
        """The meaning without names or style, as nested tuples of numbers and strings.

        Its hash picks the split, so what is one puzzle under other names should agree here.
        """

    def canonical(self) -> object:
        """The form in which the audit compares puzzles.

        It differs from `content` only where the forms are too few to share among the splits.
        """
        return self.content()

    @abstractmethod
    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """Candidate twins, in random order. Each can be drawn with this one's layout."""

    @abstractmethod
    def tallies(self) -> Mapping[str, float]:
        """Counts and sizes that a glance at the whole gives, for the audit."""

    def local(self, operand: Any) -> Mapping[str, float]:
        """The same for one thing that a question can name. Empty for any other value."""
        return {}

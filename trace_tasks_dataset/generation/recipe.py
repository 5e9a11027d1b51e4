"""Everything that decides one example, and the seeds and ids that follow from it."""

from dataclasses import dataclass
from typing import Any

from ..core.frames import PATCH
from ..core.ids import Series
from ..core.rng import Rng, hashed
from ..core.types import ROUGH, VARIED, Fields
from ..draw.wear import draw_wear
from ..programs.task import Task
from .choices import Choices, Pins, choices_for


@dataclass(frozen=True)
class Recipe:
    task: Task[Any]
    split: str
    index: int
    seed: int = 0
    level: int = 2
    query_id: str | None = None
    pins: Pins = ()
    twins: bool = False
    max_pixels: int | None = None
    patch: int = PATCH
    look: str = VARIED
    """No part of the seed, so that a row holds the same puzzle in every look that can draw it."""

    @property
    def choices(self) -> Choices:
        return choices_for(self.task, self.level, self.query_id, self.pins, self.look)

    @property
    def series(self) -> tuple[object, ...]:
        """Names the endless run of rows that this is one of."""
        return (self.task.task_id, self.seed, self.split, self.level, *self._variant)

    @property
    def draw_index(self) -> int:
        """Twins are made together, in one draw."""
        return self.index // 2 if self.twins else self.index

    @property
    def instance_seed(self) -> int:
        """Below 2**53, so that it survives JSON."""
        return hashed(*self.series, self.draw_index) >> 11

    @property
    def wear(self) -> Fields:
        """What is done to the finished picture. Empty unless the look is rough."""
        return draw_wear(Rng(self.instance_seed, "wear")) if self.look == ROUGH else {}

    @property
    def row_id(self) -> str:
        return f"{self.series_id}-{self.index}"

    @property
    def pair_id(self) -> str:
        return f"{self.series_id}-pair{self.draw_index}"

    def as_arguments(self) -> Fields:
        """The arguments with which `generate` makes this row."""
        size = {"max_pixels": self.max_pixels, "patch": self.patch} if self.max_pixels else {}
        return {
            "task": self.task.name,
            "index": self.index,
            "split": self.split,
            "seed": self.seed,
            "level": self.level,
            "query_id": self.query_id,
            "params": dict(self.pins),
            "twins": self.twins,
            **size,
            **({"look": self.look} if self.look != VARIED else {}),
        }

    @property
    def _variant(self) -> tuple[object, ...]:
        return self.query_id, self.pins, self.twins

    @property
    def series_id(self) -> Series:
        variant = f"{hashed(*self._variant) >> 24:010x}" if any(self._variant) else ""
        task, size = self.task, (self.max_pixels, self.patch)
        start = task.name, task.version, self.split, self.seed, self.level
        return Series(*start, variant, *size, self.look)

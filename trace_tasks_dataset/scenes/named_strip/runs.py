"""Runs: unbroken stretches of one shape. Finding them, and building a strip out of them."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ...core.errors import require
from ...core.rng import Rng
from ...core.types import Fields
from ..icon_sequence import Shapes

RUN_RULE = (
    "A run is a whole unbroken stretch of neighbouring cells that all hold this icon; a lone icon "
    "is a run too. Ignore colours and fills."
)


class Run(NamedTuple):
    start: int
    length: int

    def record(self) -> Fields:
        """For the trace. `end` is the run's last cell."""
        return {"start": self.start, "end": self.start + self.length - 1, "length": self.length}


def runs_of(shape: str, shapes: Sequence[str]) -> list[Run]:
    runs, start = [], 0
    for other, group in groupby(shapes):
        length = len(list(group))
        if other == shape:
            runs.append(Run(start, length))
        start += length
    return runs


def interleaved(rng: Rng, run_lengths: Mapping[str, Sequence[int]]) -> Shapes:
    """A strip with exactly these runs of each shape, in random order, or a rejection."""
    waiting = rng.shuffled((shape, n) for shape, lengths in run_lengths.items() for n in lengths)
    left = {shape: len(lengths) for shape, lengths in run_lengths.items()}
    require(2 * max(left.values()) <= len(waiting) + 1, "too few runs to keep a shape's apart")
    shapes: list[str] = []
    previous = None
    while waiting:
        # A shape that holds most of the waiting runs must go now, or two of them would merge.
        urgent = max(left, key=left.__getitem__)
        is_urgent = 2 * left[urgent] > len(waiting)
        for place, (shape, _) in enumerate(waiting):
            if shape == urgent if is_urgent else shape != previous:
                previous, length = waiting.pop(place)
                break
        left[shape] -= 1
        shapes += [shape] * length
    # Forced choices gather at the end, so either end may come first.
    return tuple(shapes[::-1] if rng.chance(0.5) else shapes)

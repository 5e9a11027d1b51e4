"""A shape made of squares, a mirror line, and look-alike options. Each fills out a square box."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, islice
from typing import Self

from ..core.errors import require
from ..core.rng import Rng
from ..core.types import Edit, Fields
from .base import Model
from .options import lettered
from .polygon import MIRRORS, POSES, ROTATIONS, Pose, posed
from .polyomino import Cells, carved_cells, outline, with_one_cell_moved


@lru_cache(maxsize=256)
def poses_of(cells: Cells) -> dict[Pose, Cells]:
    last = cells[-1][0]
    return {pose: tuple(sorted(posed(cells, pose, (last, last)))) for pose in POSES}


def reflected(cells: Cells, mirror: str) -> Cells:
    return poses_of(cells)[MIRRORS[mirror]]


@dataclass(frozen=True)
class MirrorLineup(Model):
    shape: Cells
    mirror: str
    options: tuple[Cells, ...]

    @property
    def side(self) -> int:
        return self.shape[-1][0] + 1

    @property
    def lettered(self) -> dict[str, Cells]:
        return lettered(self.options)

    def content(self) -> object:
        """Neither turning the whole picture nor shuffling the options makes a new puzzle."""
        shape, image = poses_of(self.shape), poses_of(reflected(self.shape, self.mirror))
        pose = min(POSES, key=shape.__getitem__)
        options = sorted(poses_of(option)[pose] for option in self.options)
        return shape[pose], image[pose], tuple(options)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One square of the shape first, then the mirror line, then the places of two options."""
        offered = {reflected(option, self.mirror) for option in self.options}
        for shape in rng.shuffled(sorted(offered)):
            old, new = set(self.shape) - set(shape), set(shape) - set(self.shape)
            if len(old) == 1:
                details = {"from": old.pop(), "to": new.pop()}
                yield Edit(replace(self, shape=shape), "move_square", details)
        for mirror in rng.shuffled(name for name in MIRRORS if name != self.mirror):
            turned = replace(self, mirror=mirror)
            yield Edit(turned, "turn_mirror", {"from": self.mirror, "to": mirror})
        for first, second in rng.shuffled(combinations(options := self.lettered, 2)):
            swapped = options | {first: options[second], second: options[first]}
            edited = replace(self, options=tuple(swapped.values()))
            yield Edit(edited, "swap_options", {"options": [first, second]})

    def tallies(self) -> Mapping[str, float]:
        counts = {"squares": len(self.shape), f"{self.mirror} mirror": 1}
        for letter, option in self.lettered.items():
            counts[f"more corners in {letter}"] = len(outline(option)) - len(outline(self.shape))
            counts[f"squares shared with {letter}"] = len({*option} & {*self.shape})
        return counts

    def option_traits(self) -> dict[str, Fields]:
        return {
            letter: {"corners": len(outline(cells)), **dict.fromkeys(map(str, cells), 1)}
            for letter, cells in self.lettered.items()
        }

    @classmethod
    def dealt(cls, rng: Rng, mirror: str, options: Sequence[Cells]) -> Self:
        """The shape mirrors any one option, so comparing the options tells nothing."""
        pose = rng.choice(POSES)
        turned = tuple(rng.shuffled(poses_of(option)[pose] for option in options))
        return cls(reflected(rng.choice(turned), mirror), mirror, turned)


def look_alikes(rng: Rng, side: int, shapes: int, count: int) -> list[Cells]:
    """So many shapes, a moved square apart and none symmetric, all facing in the same few ways.

    Several shapes are only rotated, so that it does not help to know which are mirror images.
    """
    first = carved_cells(rng, side, rng.between(side * side // 2, 7 * side * side // 10))
    kin = [first, *islice(with_one_cell_moved(rng, first), shapes - 1)]
    forms = {form for shape in kin for form in poses_of(shape).values()}
    require(len(forms) == shapes * len(POSES), "a shape is symmetric, or two are the same")
    poses = rng.sample(ROTATIONS if shapes > 1 else POSES, count // shapes)
    return [poses_of(shape)[pose] for shape in kin for pose in poses]

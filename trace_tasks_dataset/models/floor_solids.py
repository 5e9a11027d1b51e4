"""Solids that stand on the tiles of a square floor, and the cameras that see them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple, Self

from ..core.errors import Rejected
from ..core.rng import Rng
from ..core.types import Edit, Point
from .base import Model
from .options import lettered, replaced, traded

Tile = tuple[int, int]
"""Its column from the left and its row from the front, both from 1."""

KINDS = ("cylinder", "cone", "block", "pyramid")
POINTED = ("cone", "pyramid")
RADIUS = 0.33
"""Of a round solid's base, in tiles. A square one's corners reach a little further."""
CORNER_REACH = 0.38
_DISTANCE = 1.75  # from the middle of the floor, in sides of it
_TAG = 0.035  # half of a label's width at the most, in sides of the floor at that distance


class Solid(NamedTuple):
    tile: Tile
    kind: str
    height: float
    paint: int

    @property
    def label_height(self) -> float:
        return self.height * (0.2 if self.kind in POINTED else 0.42)


class Camera(NamedTuple):
    """It looks level through a shifted lens, so upright edges stay upright."""

    side: int
    yaw: float
    rise: float
    """In sides of the floor."""

    def seen(self, x: float, y: float) -> Point:
        """How far a point of the floor is to the right and ahead, in tiles."""
        middle = (self.side + 1) / 2
        cos, sin, x, y = math.cos(self.yaw), math.sin(self.yaw), x - middle, y - middle
        return x * cos - y * sin, x * sin + y * cos + _DISTANCE * self.side

    def project(self, x: float, y: float, height: float = 0) -> Point:
        right, ahead = self.seen(x, y)
        return right / ahead, (self.rise * self.side - height) / ahead

    def depth(self, solid: Solid) -> float:
        return self.seen(*solid.tile)[1]


@lru_cache(maxsize=512)
def _outline(camera: Camera, solid: Solid) -> tuple[float, ...]:
    """Its depth, and in the picture its middle, half width, top, label's foot and own foot."""
    right, ahead = camera.seen(*solid.tile)
    eye, reach = camera.rise * camera.side, 0 if solid.kind in POINTED else CORNER_REACH
    top, foot = (eye - solid.height) / (ahead + reach), eye / (ahead - RADIUS)
    half = 1.05 * CORNER_REACH / ahead
    return ahead, right / ahead, half, top, (eye - solid.label_height) / ahead + _TAG / 2, foot


def hides(camera: Camera, first: Solid, second: Solid) -> bool:
    """Whether either may cover the other's label, or the front of its foot."""
    far, near = sorted((_outline(camera, first), _outline(camera, second)), reverse=True)
    gap = abs(far[1] - near[1]) - near[2]
    return (gap < 0.25 * far[2] and near[3] < far[5] + 0.004) or (
        gap < 0.6 * _TAG and near[3] < far[4]
    )


def turned(solid: Solid, side: int, quarters: int) -> Solid:
    """As it stands when the floor has turned clockwise, seen from above."""
    x, y = solid.tile
    for _ in range(quarters):
        x, y = y, side + 1 - x
    return solid._replace(tile=(x, y))


def has_room(camera: Camera, others: Sequence[Solid], solid: Solid) -> bool:
    return not any(other.tile == solid.tile or hides(camera, other, solid) for other in others)


@dataclass(frozen=True)
class FloorSolids(Model):
    camera: Camera
    solids: tuple[Solid, ...]
    """Lettered."""
    second_camera: Camera | None = None
    second_view: tuple[Solid, ...] = ()
    """With tiles counted from that camera's left and front."""
    numbered: bool = False
    """Whether the second view's solids bear their numbers."""
    quarters: int = 0
    """The floor's turn between the views, which its chequer follows."""

    @property
    def side(self) -> int:
        return self.camera.side

    @property
    def lettered(self) -> dict[str, Solid]:
        return lettered(self.solids)

    def strays(self, quarters: int) -> list[str]:
        """The solids that the second view lacks, if the floor has turned so far."""
        there = set(self.second_view)
        return [
            k for k, one in self.lettered.items() if turned(one, self.side, quarters) not in there
        ]

    def content(self) -> object:
        return self.side, tuple(sorted(solid[:3] for solid in self.solids))

    def with_letters_traded(self, first: str, second: str) -> Self:
        return replace(self, solids=traded(self.solids, first, second))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """A solid on another tile, if there is one view; or two with each other's letters."""
        for pair in rng.shuffled(combinations(self.lettered, 2)):
            place, tile = (
                rng.below(len(self.solids)),
                (rng.between(1, self.side), rng.between(1, self.side)),
            )
            solid, others = (
                self.solids[place]._replace(tile=tile),
                self.solids[:place] + self.solids[place + 1 :],
            )
            if not self.second_view and has_room(self.camera, others, solid):
                edited = replace(self, solids=replaced(self.solids, place, solid))
                yield Edit(edited, "move_solid", {"solid": list(self.lettered)[place]})
            yield Edit(self.with_letters_traded(*pair), "swap_letters", {"letters": list(pair)})

    def tallies(self) -> Mapping[str, float]:
        return {"solids": len(self.solids), "kinds": len({solid.kind for solid in self.solids})}

    def local(self, operand: object) -> Mapping[str, float]:
        if not isinstance(operand, str) or not (solid := self.lettered.get(operand)):
            return {}
        return dict(zip(("across", "down"), self.camera.project(*solid.tile), strict=True))


def any_camera(rng: Rng, side: int, rise: float = 1.05) -> Camera:
    yaw = rng.choice((-1, 1)) * rng.uniform(0.1, 0.42)
    return Camera(side, round(yaw, 2), round(rise * rng.uniform(0.9, 1.1), 2))


def stood(rng: Rng, views: Mapping[int, Camera], solids: Sequence[Solid]) -> list[Solid]:
    """On free tiles, in plain sight of each camera, which is given by the floor's turn."""
    side = views[0].side
    tiles = list(product(range(1, side + 1), repeat=2))
    seen: dict[int, list[Solid]] = {quarters: [] for quarters in views}
    for solid in solids:
        for x, y in rng.shuffled(tiles):
            trial = {q: turned(solid._replace(tile=(x, y)), side, q) for q in views}
            if all(has_room(views[q], seen[q], trial[q]) for q in views):
                break
        else:
            raise Rejected("no tile is in plain sight")
        for quarters, one in trial.items():
            seen[quarters].append(one)
    return rng.shuffled(seen[0])

"""Where the shafts of a drive stand, so that only what is joined touches."""

import math
from itertools import pairwise, product

from ...core.errors import Rejected, require
from ...core.rng import Rng
from ...core.types import Point
from ...draw.geometry import distance_to_segment, polar, segments_cross
from ...models.machine_drive import MESH, Train

SCALE = 2.7
"""Pixels of radius for each tooth, or for each unit of diameter."""
ARROW_ROOM = 34
_GAP, _TRIES, _RESTARTS = 26, 14, 6


def place_shafts(rng: Rng, train: Train, width: int, height: int) -> list[Point]:
    """Their centres, within a box of this size from the origin."""
    for place, shaft in enumerate(train.shafts):
        if shaft.link == MESH:
            pairs = product(shaft.wheels, train.shafts[shaft.driver].wheels)
            reaches = [a.size + b.size for a, b in pairs if a.toothed and b.toothed]
            require(reaches.count(sum(train.sizes(place))) == 1, "two more gears seem to mesh")
    for _ in range(_RESTARTS):
        plan = _Plan(train, width, height)
        if all(plan.add(rng, place) for place in range(1, len(train.shafts))):
            left, top, right, foot = plan.box
            dx, dy = (width - left - right) / 2, (height - top - foot) / 2
            return [(x + dx, y + dy) for x, y in plan.centers]
    raise Rejected("the wheels do not fit")


def heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def widest_opening(headings: list[float]) -> float:
    """The heading that is furthest from all of these."""
    ring = sorted(one % math.tau for one in headings)
    first, last = max(pairwise([*ring, ring[0] + math.tau]), key=lambda pair: pair[1] - pair[0])
    return (first + last) / 2


class _Plan:
    def __init__(self, train: Train, width: int, height: int) -> None:
        self.train, self.width, self.height = train, width, height
        self.radii = [SCALE * shaft.wheels[0].size for shaft in train.shafts]
        self.radii[0] += ARROW_ROOM
        self.centers: list[Point] = [(0, 0)]
        self.box = -self.radii[0], -self.radii[0], self.radii[0], self.radii[0]
        self.belts: list[tuple[int, int, float]] = []
        """The two shafts of each, and its greater radius."""
        self.headings: list[list[tuple[float, bool]]] = [[] for _ in train.shafts]
        """Of the links at each shaft, and whether each is a mesh."""

    def add(self, rng: Rng, place: int) -> bool:
        shaft, radius = self.train.shafts[place], self.radii[place]
        driver, sizes = shaft.driver, self.train.sizes(place)
        bare = self.radii[driver] - ARROW_ROOM * (not driver)
        for _ in range(_TRIES):
            angle = rng.uniform(0, math.tau)
            is_mesh = shaft.link == MESH
            # Two belts on one shaft part at 120 degrees at least, and other links at 90.
            if any(
                math.cos(angle - other) > (0 if is_mesh or meshes else -0.5)
                for other, meshes in self.headings[driver]
            ):
                continue
            reach = SCALE * sum(sizes) if is_mesh else bare + radius + rng.uniform(70, 110)
            x, y = center = polar(self.centers[driver], reach, angle)
            left, top, right, foot = self.box
            box = (
                min(left, x - radius),
                min(top, y - radius),
                max(right, x + radius),
                max(foot, y + radius),
            )
            belt = 0 if is_mesh else SCALE * max(sizes)
            fits = box[2] - box[0] <= self.width and box[3] - box[1] <= self.height
            if fits and self._is_clear(place, center, belt):
                self.box = box
                self.centers.append(center)
                self.belts += [] if is_mesh else [(driver, place, belt)]
                self.headings[driver].append((angle, is_mesh))
                self.headings[place].append((angle + math.pi, is_mesh))
                return True
        return False

    def _is_clear(self, place: int, center: Point, belt: float) -> bool:
        """Belts may pass a gear in mesh with one of their own shafts, since they lead away."""
        shafts, centers, radius = self.train.shafts, self.centers, self.radii[place]
        driver = shafts[place].driver
        start = centers[driver]
        for other, at in enumerate(centers):
            if other == driver:
                continue
            if math.dist(at, center) < radius + self.radii[other] + _GAP:
                return False
            is_meshed = any(
                shafts[b].driver == a and shafts[b].link == MESH
                for a, b in ((other, driver), (driver, other))
            )
            if (
                belt
                and not is_meshed
                and distance_to_segment(at, start, center) < belt + self.radii[other] + 14
            ):
                return False
        for first, last, wide in self.belts:
            ends, is_shared = (centers[first], centers[last]), driver in (first, last)
            if (belt or not is_shared) and distance_to_segment(center, *ends) < wide + radius + 14:
                return False
            if belt and not is_shared and segments_cross(start, center, *ends):
                return False
        return True

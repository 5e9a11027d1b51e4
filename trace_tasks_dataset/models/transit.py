"""Metro lines on a lattice, their stations, and journeys between those."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model

Spot = tuple[int, int]


class Journey(NamedTuple):
    cost: int
    stations: tuple[str, ...]
    is_only: bool = True
    """Whether no other way through the stations costs as little."""


@dataclass(frozen=True)
class Transit(Model):
    size: Spot
    courses: tuple[tuple[Spot, ...], ...]
    """Of each line, from 1, by steps to any of the eight neighbouring points."""
    stations: tuple[tuple[Spot, str], ...]
    closed: tuple[Spot, ...] = ()
    minutes: tuple[int, ...] = ()
    """From one station to the next on each line."""
    change_minutes: int = 0

    @cached_property
    def places(self) -> dict[str, Spot]:
        return {name: spot for spot, name in self.stations}

    @cached_property
    def stops(self) -> dict[int, list[str]]:
        names = dict(self.stations)
        courses = enumerate(self.courses, start=1)
        return {line: [names[spot] for spot in course if spot in names] for line, course in courses}

    @cached_property
    def serving(self) -> dict[str, list[int]]:
        return {
            name: [k for k, stops in self.stops.items() if name in stops] for name in self.places
        }

    @cached_property
    def tracks(self) -> dict[str, list[tuple[str, int]]]:
        """From each station: the next one, and the line."""
        found = defaultdict(list)
        for line, stops in self.stops.items():
            for first, second in pairwise(stops):
                found[first].append((second, line))
                found[second].append((first, line))
        return found

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        return {name: list(dict(tracks)) for name, tracks in self.tracks.items()}

    @cached_property
    def open_neighbours(self) -> dict[str, list[str]]:
        closed = {name for spot, name in self.stations if spot in self.closed}
        ends = self.neighbours.items()
        return {name: [end for end in near if end not in closed] for name, near in ends}

    @cached_property
    def _direct(self) -> dict[str, list[str]]:
        return {
            name: list({other: 1 for line in lines for other in self.stops[line] if other != name})
            for name, lines in self.serving.items()
        }

    def one_ride_from(self, name: str) -> list[str]:
        return self._direct[name]

    def quickest(self, origin: str, goal: str) -> Journey:
        queue: list[tuple[int, tuple[str, ...], int]] = [(0, (origin,), 0)]
        best: Journey | None = None
        settled: dict[tuple[str, int], list[Journey]] = defaultdict(list)
        while queue:
            cost, stations, line = heapq.heappop(queue)
            here, journey = stations[-1], Journey(cost, stations)
            if best and cost > best.cost:
                break
            earlier = settled[here, line]
            # Two equal ways are enough to show a tie further on.
            if earlier and (len(earlier) > 1 or earlier[0].cost < cost or earlier[0] == journey):
                continue
            earlier.append(journey)
            if here == goal and best and best.stations != stations:
                return best._replace(is_only=False)
            best = journey if here == goal else best
            for there, onward in self.tracks[here]:
                if there not in stations:
                    step = self.minutes[onward - 1] + self.change_minutes * (
                        line not in (0, onward)
                    )
                    heapq.heappush(queue, (cost + step, (*stations, there), onward))
        assert best
        return best

    def content(self) -> object:
        return tuple(sorted(self.courses))

    def renamed(self, first: str, second: str) -> Edit[Self]:
        trade = {first: second, second: first}
        stations = tuple((spot, trade.get(name, name)) for spot, name in self.stations)
        return Edit(replace(self, stations=stations), "swap_names", {"names": [first, second]})

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        return (self.renamed(*pair) for pair in rng.shuffled(combinations(self.places, 2)))

    def tallies(self) -> Mapping[str, float]:
        lines = Counter(map(len, self.serving.values()))
        return {"stations": len(self.stations), "interchanges": len(self.stations) - lines[1]}

    def local(self, operand: object) -> Mapping[str, float]:
        if not isinstance(operand, str) or operand not in self.places:
            return {}
        x, y = self.places[operand]
        return {"column": x, "row": y, "lines": len(self.serving[operand])}

"""A direct-current circuit of ideal parts: where the current goes, and how much of it.

Resistances, currents and voltages that are worked out are exact, in whole hundredths.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations
from math import lcm
from typing import Any, NamedTuple, Self

from ..core.errors import require
from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .electric_network import Network

WIRE, BATTERY, LAMP, RESISTOR = "wire", "battery", "lamp", "resistor"
SWITCH, DIODE, AMMETER, POINT = "switch", "diode", "ammeter", "point"
SHORT, LOAD, BROKEN = range(3)
"""How a piece conducts. A series does so like its worst member, and a fork like its best."""
VOLTS = (3, 4, 5, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 30, 36, 40, 48, 60)
OHMS = (1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 30, 36, 40, 60)


class Part(NamedTuple):
    kind: str = WIRE
    value: int = 0
    """Volts or ohms; or 1 for a closed switch, and for a diode that lets the current by."""
    name: str = ""

    @property
    def grade(self) -> int:
        if self.kind in (SWITCH, DIODE):
            return SHORT if self.value else BROKEN
        return LOAD if self.kind in (LAMP, RESISTOR) else SHORT

    def flipped(self) -> "Part":
        return self._replace(value=1 - self.value)


class Flow(NamedTuple):
    """Of links and groups, by their numbers in the network."""

    grades: Sequence[int]
    looped: set[int]
    """Those on an unbroken loop through the battery."""
    live: set[int]
    """Those of them that no short circuit bypasses."""


@lru_cache(maxsize=32)
def flow_in(network: Network, link_grades: tuple[int, ...]) -> Flow:
    grades = list(link_grades)
    for parallel, members in network.groups:
        grades.append((min if parallel else max)(map(grades.__getitem__, members)))
    looped = set() if grades[-1] == BROKEN else {network.whole}
    live = set(looped)
    for piece, (parallel, members) in network.inward:
        if piece in looped:
            looped.update(
                [one for one in members if grades[one] != BROKEN] if parallel else members
            )
        if piece in live:
            best = grades[piece]
            live.update([one for one in members if grades[one] == best] if parallel else members)
    return Flow(grades, looped, live)


@dataclass(frozen=True)
class Wiring(Model):
    network: Network
    parts: tuple[Part, ...]
    """One for each link."""

    @cached_property
    def places(self) -> dict[str, int]:
        """The link of each named part, in the order of the names."""
        named = [(len(name), name, link) for link, (_, _, name) in enumerate(self.parts) if name]
        return {name: link for _, name, link in sorted(named)}

    @cached_property
    def _names(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for name, link in self.places.items():
            names[self.parts[link].kind].append(name)
        return names

    def names(self, kind: str) -> list[str]:
        return self._names.get(kind, [])[:]

    @cached_property
    def lit(self) -> list[str]:
        """No lamp is lit if the battery is shorted."""
        live = self._flow.live
        return [lamp for lamp in self.names(LAMP) if self.places[lamp] in live]

    def part(self, name: str) -> Part:
        return self.parts[self.places[name]]

    @cached_property
    def _flow(self) -> Flow:
        return flow_in(self.network, tuple(part.grade for part in self.parts))

    @cached_property
    def flow(self) -> Flow:
        """Rejects a circuit whose battery is shorted."""
        require(self._flow.grades[-1] != SHORT, "the battery is shorted")
        return self._flow

    def is_live(self, name: str) -> bool:
        return self.places[name] in self.flow.live

    def dependents(self, name: str) -> set[int]:
        """The links whose every loop runs through this live part."""
        network, grades, piece = self.network, self.flow.grades, self.places[name]
        while (holder := network.holders.get(piece)) is not None:
            parallel, members = network.group(holder)
            if parallel and any(one != piece and grades[one] != BROKEN for one in members):
                break
            piece = holder
        return network.links_in[piece]

    def flow_if_flipped(self, switch: str) -> Flow:
        return self.flow_with(switch, BROKEN if self.part(switch).value else SHORT)

    def flow_with(self, name: str, grade: int) -> Flow:
        grades = list(self.flow.grades[: len(self.parts)])
        grades[self.places[name]] = grade
        return flow_in(self.network, tuple(grades))

    @cached_property
    def lighting_switches(self) -> dict[str, str]:
        """For each dark lamp that one switch alone would light, that switch."""
        live, ways = self.flow.live, defaultdict(list)
        dark = {n: p.name for n, p in enumerate(self.parts) if p.kind == LAMP and n not in live}
        for switch in self.names(SWITCH) if dark else ():
            for link in dark.keys() & self.flow_if_flipped(switch).live:
                ways[dark[link]].append(switch)
        return {lamp: switches[0] for lamp, switches in ways.items() if len(switches) == 1}

    def loads(self, piece: int) -> list[int]:
        """The members of a group in which current meets resistance."""
        grades, _, live = self.flow
        members = self.network.group(piece).members
        return [one for one in members if one in live and grades[one] == LOAD]

    @cached_property
    def ohms(self) -> dict[int, int]:
        """Of each piece in which current meets resistance."""
        live, parts = self.flow.live, enumerate(self.parts)
        require(live, "no current flows")
        ohms = {n: 100 * part.value for n, part in parts if part.kind == RESISTOR and n in live}
        for piece, (parallel, members) in reversed(self.network.inward):
            if own := [ohms[member] for member in members if member in ohms]:
                ohms[piece] = _in_parallel(own) if parallel else sum(own)
        return ohms

    @cached_property
    def amperes(self) -> dict[int, int]:
        """In each live piece. Rejects a fork of two plain wires."""
        ohms, whole, live = self.ohms, self.network.whole, self.flow.live
        amperes = {whole: _exact(100 * 100 * self.parts[0].value, ohms[whole])}
        for piece, (parallel, members) in self.network.inward:
            ways = [one for one in members if one in live]
            if parallel and len(ways) > 1:
                require(piece in ohms, "two plain wires share a current")
                volts = _exact(amperes[piece] * ohms[piece], 100)
                amperes |= {one: _exact(100 * volts, ohms[one]) for one in ways}
            elif ways:
                amperes |= dict.fromkeys(ways, amperes[piece])
        return amperes

    def volts(self, load: int) -> int:
        return _exact(self.amperes[load] * self.ohms[load], 100)

    def upstream(self, link: int) -> list[int]:
        """The loads that current passes from the positive terminal to this link."""
        passed = []
        for piece, member in self.network.lineage(link):
            parallel, members = self.network.group(piece)
            before = () if parallel else members[: members.index(member)]
            passed += [one for one in before if one in self.ohms]
        return passed

    @cached_property
    def lost(self) -> dict[int, int]:
        """The volts from the positive terminal down to where each live piece begins."""
        amperes, ohms, lost = self.amperes, self.ohms, {self.network.whole: 0}
        for piece, (parallel, members) in self.network.inward:
            volts = lost.get(piece, 0)
            for member in filter(amperes.__contains__, members):
                lost[member] = volts
                if member in ohms and not parallel:
                    volts += self.volts(member)
        return lost

    def with_parts(self, changes: Mapping[int, Part]) -> Self:
        return replace(self, parts=tuple(changes.get(*pair) for pair in enumerate(self.parts)))

    def renamed(self, names: Mapping[str, str]) -> Self:
        parts = {self.places[old]: self.part(old)._replace(name=names[old]) for old in names}
        return self.with_parts(parts)

    def content(self) -> object:
        """Without values, so that a flipped switch keeps a twin in its split."""
        placed = zip(self.network.links, self.parts, strict=True)
        return tuple(sorted((link, part.kind) for link, part in placed))

    def canonical(self) -> object:
        placed = zip(self.network.links, self.parts, strict=True)
        return tuple(sorted((link, part.kind, part.value) for link, part in placed))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        parts, changes = self.parts, list[tuple[str, dict[int, Part]]]()
        for link, part in enumerate(parts):
            if part.kind in (SWITCH, DIODE):
                changes.append(("flip", {link: part.flipped()}))
            elif part.kind == RESISTOR or (part.kind == BATTERY and self.names(RESISTOR)):
                values = rng.sample(OHMS if link else VOLTS, 8 if link else 2)
                changes += [("revalue", {link: part._replace(value=v)}) for v in values]
        for first, second in combinations(range(1, len(parts)), 2):
            if {parts[first].kind, parts[second].kind} in _TRADED:
                changes.append(("move", {first: parts[second], second: parts[first]}))
        for pair in combinations(map(self.places.__getitem__, self.names(SWITCH)), 2):
            if parts[pair[0]].value != parts[pair[1]].value:
                changes.append(("move_gap", {link: parts[link].flipped() for link in pair}))
        for kind, change in rng.shuffled(changes):
            names = [part.name or part.kind for part in change.values()]
            yield Edit(self.with_parts(change), kind, {"parts": names})

    def tallies(self) -> Mapping[str, float]:
        switches = [part.value for part in self.parts if part.kind == SWITCH]
        return {
            "links": len(self.parts),
            "junctions": len(self.network.junctions),
            "lamps": len(self.names(LAMP)),
            "resistors": len(self.names(RESISTOR)),
            "open switches": switches.count(0),
            "closed switches": switches.count(1),
            "volts": self.parts[0].value,
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        if operand not in self.places:
            return {}
        link = self.places[operand]
        (x, y), (battery_x, battery_y) = self.network.links[link][0], self.network.links[0][0]
        touching = set(self.network.links[link]).intersection
        beside = zip(self.parts, self.network.links, strict=True)
        kinds = [part.kind for part, ends in beside if len(touching(ends)) == 1]
        return {
            "from the battery": abs(x - battery_x) + abs(y - battery_y),
            "wires beside it": len(kinds),
            "loads beside it": kinds.count(LAMP) + kinds.count(RESISTOR),
        }


def _in_parallel(ohms: Sequence[int]) -> int:
    unit = lcm(*ohms)
    return _exact(unit, sum(unit // one for one in ohms))


def _exact(above: int, below: int) -> int:
    require(above % below == 0, "two decimals do not hold a figure")
    return above // below


_TRADED = ({LAMP, SWITCH}, {AMMETER, WIRE}, {POINT, WIRE})
"""Kinds that can trade places and leave no branch bare."""

"""Circuits at random: of lamps and switches, or of resistors whose sums come out simply."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from math import gcd, lcm
from typing import TypeVar

from ..core.errors import Rejected, require
from ..core.rng import Rng
from .electric import (
    AMMETER,
    BATTERY,
    DIODE,
    LAMP,
    OHMS,
    POINT,
    RESISTOR,
    SWITCH,
    VOLTS,
    Part,
    Wiring,
)
from .electric_network import Network

W = TypeVar("W", bound=Wiring)

_PREFIXES = {LAMP: "LLLH", SWITCH: "SSSK", DIODE: "D", RESISTOR: "R", AMMETER: "A"}
_POINT_LETTERS = ("PQTUV", "WXYZU", "ABCDE", "JKMNP")
_LAMP_VOLTS = (3, 6, 9, 12, 24)
_TOTAL_OHMS = (3, 4, 5, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 30)
_MOST_OHMS, _MOST_RATIO = 120, 5


def with_lamps(rng: Rng, scene: type[W], network: Network, stock: Sequence[Part]) -> W:
    """These lamps, switches and diodes, anywhere, but with one at least on each branch."""
    battery = Part(BATTERY, rng.choice(_LAMP_VOLTS))
    return scene(network, _dealt(rng, network, battery, rng.shuffled(stock)))


def lamps_dealt_again(rng: Rng, circuit: W) -> W:
    """The same parts, shuffled among the links that hold one."""
    parts = list(circuit.parts)
    links = [link for link in circuit.network.in_reading_order if parts[link].name]
    stock = [parts[link] for link in links]
    names = {
        kind: [p.name for p in stock[::-1] if p.kind == kind] for kind in (LAMP, SWITCH, DIODE)
    }
    for link, (kind, value, _) in zip(links, rng.shuffled(stock), strict=True):
        parts[link] = Part(kind, value, names[kind].pop())
    return type(circuit)(circuit.network, tuple(parts))


def with_resistors(
    rng: Rng, scene: type[W], network: Network, stock: Sequence[Part], bypass: bool
) -> W:
    """Each branch has a resistor; or, if there is a `bypass`, one may have a switch instead."""
    order = (SWITCH,) * bypass + (RESISTOR,) * len(stock)
    first = [Part(kind, 1) for kind in order[: len(network.branches)]]
    rest = list(stock)
    for part in first:
        alike = [other for other in rest if other.kind == part.kind]
        require(alike, "too few parts for the branches")
        rest.remove(alike[0])
    return _valued(rng, scene(network, _dealt(rng, network, Part(BATTERY), [*first, *rest])))


def with_probes(rng: Rng, circuit: W, kind: str, least: int, most: int) -> W:
    """Ammeters on stretches of their own, or points at voltages of their own."""
    network, places = circuit.network, dict[object, int]()
    for link in rng.shuffled(link for link, part in enumerate(circuit.parts) if part == Part()):
        if kind == AMMETER:
            places[network.stretch(link)[0]] = link
        elif link in circuit.flow.live:
            places[circuit.lost[link]] = link
    require(len(places) >= least, "too few places for the probes")
    links = rng.sample(places.values(), min(most, len(places)))
    names = _names(rng, kind)
    links.sort(key=network.in_reading_order.index)
    return circuit.with_parts({link: Part(kind, 0, next(names)) for link in links})


def _dealt(rng: Rng, network: Network, battery: Part, stock: Sequence[Part]) -> tuple[Part, ...]:
    """The first of the stock go one to a branch. All are named in reading order."""
    links = [rng.choice(branch) for branch in rng.shuffled(network.branches)]
    free = [link for link in range(1, len(network.links)) if link not in links]
    require(0 <= len(stock) - len(links) <= len(free), "the parts do not fit the wires")
    links += rng.sample(free, len(stock) - len(links))
    parts = [battery, *[Part()] * (len(network.links) - 1)]
    names = {kind: _names(rng, kind) for kind in dict.fromkeys(p.kind for p in stock)}
    placed = dict(zip(links, stock, strict=True))
    for link in filter(placed.__contains__, network.in_reading_order):
        kind, value, _ = placed[link]
        parts[link] = Part(kind, value, next(names[kind]))
    return tuple(parts)


def _names(rng: Rng, kind: str) -> Iterator[str]:
    if kind == POINT:
        return iter(rng.choice(_POINT_LETTERS))
    prefix = rng.choice(_PREFIXES[kind])
    return (f"{prefix}{number}" for number in count(1))


def _valued(rng: Rng, circuit: W) -> W:
    """With a battery and resistors that make every current a multiple of 0.05 A."""
    resistors = circuit.names(RESISTOR)
    require(2 * sum(map(circuit.is_live, resistors)) > len(resistors), "most carry no current")
    groups = [(n, fork, circuit.loads(n)) for n, (fork, _) in circuit.network.inward]
    for total in rng.shuffled(_TOTAL_OHMS):
        ohms, step = _shared_out(rng, groups, total)
        if volts := [volts for volts in VOLTS if ohms and 20 * volts % step == 0]:
            links = (circuit.places[name] for name in resistors)
            values = {0: rng.choice(volts)} | {n: ohms.get(n) or rng.choice(OHMS) for n in links}
            parts = circuit.parts
            return circuit.with_parts({n: parts[n]._replace(value=values[n]) for n in values})
    raise Rejected("awkward figures")


def _shared_out(
    rng: Rng, groups: Sequence[tuple[int, bool, list[int]]], total: int
) -> tuple[dict[int, int], int]:
    """Whole ohms for every load, or for none; and the fewest volts that give whole amperes."""
    whole = groups[0][0]
    ohms, per_volt = {whole: total}, {whole: (1, total)}
    for piece, parallel, loads in groups:
        if loads:
            *others, last = rng.shuffled(loads)
            left, (above, below) = ohms[piece], per_volt[piece]
            for load in others:
                if not (ways := _forks(left) if parallel else _chains(left)):
                    return {}, 1
                ohms[load], left = rng.choice(ways)
            ohms[last] = left
            for load in loads:
                forked = above * ohms[piece], below * ohms[load]
                per_volt[load] = forked if parallel else per_volt[piece]
    return ohms, lcm(*(below // gcd(above, below) for above, below in per_volt.values()))


@cache
def _forks(ohms: int) -> list[tuple[int, int]]:
    """The pairs that make this resistance in parallel."""
    extras = (extra for extra in range(1, ohms * ohms + 1) if ohms * ohms % extra == 0)
    pairs = ((ohms + extra, ohms + ohms * ohms // extra) for extra in extras)
    return [pair for pair in pairs if max(pair) <= min(_MOST_OHMS, _MOST_RATIO * min(pair))]


@cache
def _chains(ohms: int) -> list[tuple[int, int]]:
    """The pairs that make it in series: usual values, if there are such."""
    pairs = [(first, ohms - first) for first in range(1, ohms)]
    return [pair for pair in pairs if pair[0] in OHMS and pair[1] in OHMS] or pairs

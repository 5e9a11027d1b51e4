"""Nodal analysis in exact fractions, which knows nothing of series and parallel.

An ideal conductor is a tiny resistance and a gap a huge one, and results are rounded.
"""

import re
from collections import defaultdict
from fractions import Fraction
from functools import lru_cache

import networkx as nx

from . import Scene

HUGE = 10**12
_LINE = re.compile(r"^\((\d+), (\d+)\) to \((\d+), (\d+)\): (\w+) ?(\w*)(.*)\.$", re.M)


def read_text(text):
    entities, wires = [], []
    for x0, y0, x1, y1, kind, name, state in _LINE.findall(text):
        ends = [[int(x0), int(y0)], [int(x1), int(y1)]]
        if kind == "wire":
            wires.append(ends)
            continue
        assert kind not in ("battery", "diode") or state.endswith(f"({x1}, {y1})")
        part = {"kind": kind, "name": name, "ends": ends, "closed": "closed" in state}
        if value := re.search(r"(\d+) (V|ohms)", state):
            part["volts" if value[2] == "V" else "ohms"] = int(value[1])
        entities.append(part)
    return Scene(entities, {"wires": wires})


def named(scene, name):
    (part,) = (one for one in scene.entities if one["name"] == name)
    return part


def conductance(part):
    if part["kind"] == "switch":
        return Fraction(HUGE) if part["closed"] else Fraction(1, HUGE)
    # Unlike lamps, so that no balance between two of them can leave a third dark.
    ohms = 10 + int(part["name"][1:]) if part["kind"] == "lamp" else part.get("ohms")
    return Fraction(1, ohms) if ohms else Fraction(HUGE)


class Solved:
    """The circuit, with the parts that are named in `changed` given other conductances."""

    def __init__(self, scene, changed=()):
        (battery,) = scene.of_kind("battery")
        self.nodes = nx.utils.UnionFind()
        for start, end in scene.relations["wires"]:
            self.nodes.union(tuple(start), tuple(end))
        parts = [part for part in scene.entities if part is not battery]
        self.siemens = {part["name"]: conductance(part) for part in parts} | dict(changed)
        minus, plus = self.ends(battery)
        assert minus != plus
        for _ in range(8):
            links = tuple((*self.ends(part), self.siemens[part["name"]]) for part in parts)
            self.potentials = _potentials(links, minus, plus, battery["volts"])
            wrong = [
                diode["name"]
                for diode in scene.of_kind("diode")
                if self.volts(diode) * (self.siemens[diode["name"]] - 1) < 0
            ]
            if not wrong:
                break
            self.siemens[wrong[0]] = 1 / self.siemens[wrong[0]]
        assert not wrong, "the diodes do not settle"
        self.is_shorted = any(self.amperes(part) > 10**6 for part in parts)

    def ends(self, part):
        return [self.nodes[tuple(end)] for end in part["ends"]]

    def volts(self, part):
        start, end = self.ends(part)
        return self.potentials[start] - self.potentials[end]

    def potential(self, part):
        return round(self.potentials[self.ends(part)[0]], 6)

    def amperes(self, part):
        return round(abs(self.volts(part)) * self.siemens[part["name"]], 6)

    def carrying(self, parts):
        return [] if self.is_shorted else [part for part in parts if self.amperes(part)]


@lru_cache(maxsize=64)
def _potentials(links, minus, plus, volts):
    """Each node in turn is eliminated, and is then the weighted mean of its neighbours."""
    near, means = defaultdict(lambda: defaultdict(int)), []
    for start, end, siemens in links:
        if start != end:
            near[start][end] = near[end][start] = near[start][end] + siemens
    while inner := [node for node in near if node not in (minus, plus)]:
        node = min(inner, key=lambda node: len(near[node]))
        star = near.pop(node)
        total = sum(star.values())
        means.append((node, star, total))
        for first in star:
            del near[first][node]
            for second in star.keys() - {first}:
                near[first][second] += star[first] * star[second] / total
    potentials = {minus: Fraction(0), plus: Fraction(volts)}
    for node, star, total in reversed(means):
        potentials[node] = sum(potentials[other] * star[other] for other in star) / total
    return potentials


def as_drawn(scene):
    solved = Solved(scene)
    assert not solved.is_shorted
    return solved


def lit(scene, changed=()):
    return Solved(scene, changed).carrying(scene.of_kind("lamp"))


def flipped(switch):
    return {switch["name"]: 1 / conductance(switch)}


def decimal(value):
    assert (value * 100).denominator == 1, "two decimals do not hold it"
    return f"{float(value):g}"


def physics_lit_lamps(scene, params, query_id):
    lamps = as_drawn(scene).carrying(scene.of_kind("lamp"))
    return len(lamps), lamps


def physics_lamps_going_out(scene, params, query_id):
    before = as_drawn(scene).carrying(scene.of_kind("lamp"))
    after = lit(scene, {params["lamp"]: Fraction(1, HUGE)})
    before.remove(named(scene, params["lamp"]))
    out = [lamp for lamp in before if lamp not in after]
    return len(out), out


def physics_lighting_switch(scene, params, query_id):
    lamp = named(scene, params["lamp"])
    assert not as_drawn(scene).amperes(lamp)
    (switch,) = (one for one in scene.of_kind("switch") if lamp in lit(scene, flipped(one)))
    return switch["name"], [switch]


def physics_ammeter_reading(scene, params, query_id):
    solved, meter = as_drawn(scene), named(scene, params["meter"])
    reading = solved.amperes(meter)
    assert meter["kind"] == "ammeter" and reading
    assert Solved(scene, {meter["name"]: Fraction(3 * HUGE)}).amperes(meter) == reading, "bypassed"
    return decimal(reading), solved.carrying(scene.of_kind("resistor"))


def physics_point_voltage(scene, params, query_id):
    solved, points = as_drawn(scene), [named(scene, params[key]) for key in ("first", "second")]
    assert all(point["kind"] == "point" for point in points)
    return decimal(abs(solved.potential(points[0]) - solved.potential(points[1]))), points

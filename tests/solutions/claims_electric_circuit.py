"""What solutions say of electric circuits."""

import re
from fractions import Fraction

from tests.oracles import Scene
from tests.oracles.electric_circuit import HUGE, Solved, conductance, flipped, lit, named

from .reading import AT, claim, items

SCENE = "electric_circuit"
_NAME, _FIGURE = r"\b([A-Z]\d*)", r"(\d+(?:\.\d+)?)"
_TIMES = f"{_FIGURE} A \u00d7 {_FIGURE} Ω"
_GROUP = rf"((?:[RG]\d+(?:, | and )?)+) are in (\w+): (.*?) = {_FIGURE} Ω \(call that (G\d+)\)"


def _measured(told, name):
    """The current through a resistor or a group, and its resistance, from the power in each."""
    groups = {found[4]: found for found in re.findall(_GROUP, told.text)}
    if name not in groups:
        return Solved(told).amperes(named(told, name)), named(told, name)["ohms"]
    members = [_measured(told, member) for member in items(groups[name][0])]
    amperes = members[0][0] if groups[name][1] == "series" else sum(i for i, _ in members)
    return amperes, sum(i * i * ohms for i, ohms in members) / amperes**2


def _evenly(told, gaps=()):
    """As if every part were a resistor, but for these gaps, so that no part bypasses another."""
    even = {"kind": "resistor", "ohms": 1}
    parts = [one if one["kind"] == "battery" else one | even for one in told.entities]
    return Solved(Scene(parts, told.relations), dict.fromkeys(gaps, Fraction(1, HUGE)))


def _blocks(told, part):
    if part["kind"] == "diode":
        return _evenly(told).volts(part) < 0
    return part["kind"] == "switch" and not part["closed"]


def _looped(told, parts):
    gaps = [part["name"] for part in told.entities if _blocks(told, part)]
    return _evenly(told, gaps).carrying(parts)


@claim(SCENE, r"\b([A-Z]\d*) at @(\d+)")
def pointed(told, name, mark):
    return told.points(mark, name=name)


@claim(SCENE, rf"{_NAME}{AT} (is open|points against the current)")
def gap(told, name, mark, state):
    part = named(told, name)
    return (part["kind"] == "switch") == (state == "is open") and _blocks(told, part)


@claim(SCENE, rf"{_NAME}{AT} is on no unbroken loop")
def cut_off(told, name, mark):
    return not _looped(told, [named(told, name)])


@claim(SCENE, rf"{_NAME}{AT} is bypassed through (.*?)\.")
def bypassed(told, name, mark, way):
    solved, part = Solved(told), named(told, name)
    through = [] if way == "plain wire" else [named(told, one) for one in items(way)]
    is_short = all(solved.siemens[one["name"]] == HUGE for one in through)
    # With every other switch and diode a resistor, that way alone still keeps the current from it.
    others = [one for one in told.of_kind("switch") + told.of_kind("diode") if one not in through]
    lossy = {one["name"]: Fraction(2) for one in others if solved.siemens[one["name"]] == HUGE}
    return is_short and _looped(told, [part]) and not Solved(told, lossy).amperes(part)


@claim(SCENE, r"unbroken loop through the battery: (.*?)\.")
def looped(told, lamps):
    return set(items(lamps)) == {lamp["name"] for lamp in _looped(told, told.of_kind("lamp"))}


@claim(SCENE, r"(?:that are lit now|that carry current): (.*?)\.")
def carrying(told, names):
    parts = Solved(told).carrying(told.of_kind("lamp") + told.of_kind("resistor"))
    said = set(re.findall(_NAME, names))
    return said == {part["name"] for part in parts} - {told.params.get("lamp")}


@claim(SCENE, rf"(Opening|Closing) {_NAME}{AT} (lights it|leaves it dark)")
def tried(told, move, name, mark, effect):
    switch, lamp = named(told, name), named(told, told.params["lamp"])
    lights = lamp in lit(told, flipped(switch))
    return (switch["closed"], lights) == (move == "Opening", effect == "lights it")


def _ohms_along(told, way):
    """Of a route, by its lamps: "then" is in series, and "or" in parallel."""
    lamps = {lamp["name"]: 1 / conductance(lamp) for lamp in told.of_kind("lamp")}

    def in_series(text):
        return sum((lamps.get(one, 0) for one in text.split(" then ")), Fraction(0))

    while fork := re.search(r"\(([^()]*)\)", way):
        branches = list(map(in_series, fork[1].split(", or ")))
        name = f"fork {len(lamps)}"
        lamps[name] = all(branches) and 1 / sum(1 / ohms for ohms in branches)
        way = way.replace(fork[0], name)
    return in_series(way)


@claim(
    SCENE,
    rf"(?:From the battery,|(Now)|Without {_NAME},) "
    r"the current (?:has no way round|passes (.*?))\.",
)
def flowing(told, is_flipped, broken, way):
    changed = flipped(named(told, told.row["answer"])) if is_flipped else {}
    solved = Solved(told, changed | ({broken: Fraction(1, HUGE)} if broken else {}))
    lamps = solved.carrying(told.of_kind("lamp"))
    if not way:
        return not lamps
    passed = [named(told, name) for name in re.findall(_NAME, way)]
    watts = sum(solved.volts(lamp) ** 2 * conductance(lamp) for lamp in lamps)
    ohms = told.the("battery")["volts"] ** 2 / watts
    is_all = all(lamp in passed for lamp in lamps) and solved.carrying(passed) == passed
    return is_all and abs(ohms - _ohms_along(told, way)) < 1e-6


@claim(SCENE, _GROUP)
def combined(told, members, how, terms, result, name):
    measured = [_measured(told, member) for member in items(members)]
    alike = {amperes if how == "series" else amperes * ohms for amperes, ohms in measured}
    written = re.findall(r"(?<![\d.])[\d.]+(?![\d./])", terms)
    is_sum = list(map(Fraction, written)) == [ohms for _, ohms in measured]
    return len(alike) == 1 and is_sum and _measured(told, name)[1] == Fraction(result)


@claim(SCENE, rf"It is {_FIGURE} V / {_FIGURE} Ω = {_FIGURE} A")
def supplied(told, *figures):
    (volts, ohms, amperes), solved = map(Fraction, figures), Solved(told)
    watts = sum(solved.amperes(one) ** 2 * one["ohms"] for one in told.of_kind("resistor"))
    return volts == told.the("battery")["volts"] == ohms * amperes and watts == volts * amperes


@claim(
    SCENE,
    rf"{_NAME} has {_TIMES} = {_FIGURE} V across it, so {_NAME} carries \4 V / {_FIGURE} Ω = "
    rf"{_FIGURE} A",
)
def shared(told, group, amperes, ohms, volts, member, own_ohms, own_amperes):
    whole, own = (Fraction(amperes), Fraction(ohms)), (Fraction(own_amperes), Fraction(own_ohms))
    is_measured = (whole, own) == (_measured(told, group), _measured(told, member))
    return is_measured and whole[0] * whole[1] == own[0] * own[1] == Fraction(volts)


@claim(SCENE, rf"way to ([A-Z]){AT} it passes (?:no resistor|(.*?): (.*?) = {_FIGURE} V)")
def lost(told, name, mark, loads, terms, volts):
    fall = told.the("battery")["volts"] - Solved(told).potential(named(told, name))
    if not loads:
        return fall == 0
    drops = [tuple(map(Fraction, pair)) for pair in re.findall(_TIMES, terms)]
    is_measured = drops == [_measured(told, load) for load in items(loads)]
    return is_measured and fall == Fraction(volts) == sum(i * ohms for i, ohms in drops)


@claim(SCENE, rf"{_FIGURE} V - {_FIGURE} V = {_FIGURE}")
def difference(told, *figures):
    (high, low, result), solved = map(Fraction, figures), Solved(told)
    points = (named(told, told.params[key]) for key in ("first", "second"))
    falls = {told.the("battery")["volts"] - solved.potential(point) for point in points}
    return falls == {high, low} and high - low == result

"""Instruments, read by interpolating between their printed numbers."""

import re
from fractions import Fraction

from . import Scene

_SCALE = r"numbered ([-\d., ]+), with (\d+) divisions"
_IN_BASE_UNITS = {"bar": 100, "kg": 1000, "L": 1000, "kW": 1000, "A": 1000, "V": 1000}


def _scale(numbers, parts):
    return {"numbers": numbers.split(", "), "parts": int(parts)}


def read_text(text):
    found = []
    gauge = rf'Instrument "(\w+)" is a .* in (\S+), {_SCALE}.* is (\d+) divisions from(.*)'
    for label, unit, numbers, parts, tick, rest in re.findall(gauge, text):
        times, plate = re.search(r"\u00d7(\d+)", rest), re.search('"(Safe.*)"', rest)
        face = {"multiplier": int(times[1]) if times else 1, "plate": plate[1] if plate else ""}
        face |= {"label": label, "unit": unit, **_scale(numbers, parts)}
        found.append({"kind": "instrument", **face})
        found.append({"kind": "indicator", "instrument": label, "tick": int(tick)})
    if rows := re.findall(f"One row is {_SCALE}", text):
        found.append({"kind": "meter", "rows": [_scale(*row) for row in rows]})
        found.append({"kind": "indicator", "tick": int(re.search(r"needle is (\d+)", text)[1])})
        found.append({"kind": "knob", "range": re.search(r"points at (.*)\.", text)[1]})
    found += ({"kind": "ruler", **_scale(*s)} for s in re.findall(f"A ruler .* {_SCALE}", text))
    for item, *ticks in re.findall(r"ends of the (\w+) are (\d+) and (\d+)", text):
        found += ({"kind": "end", "item": item, "tick": int(tick)} for tick in ticks)
    for worth, way, bearing in re.findall(
        r"headed (\d+) is numbered (\w+).* is ([\d.]+) deg", text
    ):
        found.append({"kind": "dial", "place_value": int(worth), "clockwise": way == "clockwise"})
        found.append({"kind": "indicator", "place_value": int(worth), "bearing": float(bearing)})
    return Scene(found)


def written(value):
    return f"{float(value):.8f}".rstrip("0").rstrip(".")


def divisions(scale):
    return scale["parts"] * (len(scale["numbers"]) - 1)


def value_at(scale, tick):
    assert 0 <= tick <= divisions(scale)
    first, last = Fraction(scale["numbers"][0]), Fraction(scale["numbers"][-1])
    return first + (last - first) * tick / divisions(scale)


def parts_of(scene, label):
    (instrument,) = (one for one in scene.of_kind("instrument") if one["label"] == label)
    (indicator,) = (one for one in scene.of_kind("indicator") if one["instrument"] == label)
    return instrument, indicator


def reading(scene, label):
    instrument, indicator = parts_of(scene, label)
    return value_at(instrument, indicator["tick"]) * instrument["multiplier"]


def physics_instrument_reading(scene, params, query_id):
    return written(reading(scene, params["instrument"])), [parts_of(scene, params["instrument"])[1]]


def units_of(scene):
    """The unit in which a change is asked for, and each unit's worth in it."""
    units = {one["unit"] for one in scene.of_kind("instrument")}
    worths = {unit: _IN_BASE_UNITS.get(unit, 1) if len(units) > 1 else 1 for unit in units}
    (smallest,) = (unit for unit in units if worths[unit] == 1)
    return smallest, worths


def converted(scene, label):
    return reading(scene, label) * units_of(scene)[1][parts_of(scene, label)[0]["unit"]]


def physics_reading_change(scene, params, query_id):
    start, end = params["start"], params["end"]
    change = converted(scene, end) - converted(scene, start)
    assert change
    return written(change), [parts_of(scene, label)[1] for label in (start, end)]


def limits(instrument):
    first, how, second = re.fullmatch(r"Safe: (\S+) (\S+) (\S+) \S+", instrument["plate"]).groups()
    first, second = Fraction(first), Fraction(second)
    return {"to": (first, second), "+/-": (first - second, first + second)}[how]


def physics_unsafe_gauges(scene, params, query_id):
    unsafe = []
    for instrument in scene.of_kind("instrument"):
        (low, high), value = limits(instrument), reading(scene, instrument["label"])
        assert low < high and value not in (low, high)
        if value < low or value > high:
            unsafe.append(parts_of(scene, instrument["label"])[1])
    return len(unsafe), unsafe


def full_scale(scene, unit):
    size, own_unit = scene.of_kind("knob")[0]["range"].split()
    return Fraction(size) / {unit: 1, f"m{unit}": 1000}[own_unit]


def physics_meter_range(scene, params, query_id):
    (meter,), (needle,), (knob,) = map(scene.of_kind, ("meter", "indicator", "knob"))
    (count,) = set(map(divisions, meter["rows"]))
    return written(full_scale(scene, params["unit"]) * needle["tick"] / count), [needle, knob]


def physics_ruler_length(scene, params, query_id):
    (ruler,) = scene.of_kind("ruler")
    ends = [end for end in scene.of_kind("end") if end["item"] == params["item"]]
    one, other = (value_at(ruler, end["tick"]) for end in ends)
    assert one and other
    return written(abs(one - other)), ends


def positions(scene):
    """By place value, from 0 up to 10."""
    senses = {one["place_value"]: 1 if one["clockwise"] else -1 for one in scene.of_kind("dial")}
    return {
        one["place_value"]: Fraction(str(one["bearing"])) * senses[one["place_value"]] / 36 % 10
        for one in scene.of_kind("indicator")
    }


def physics_dial_row(scene, params, query_id):
    """From the right, as the rule has it: what lies below settles a pointer near a digit."""
    total = 0
    for worth, position in sorted(positions(scene).items()):
        digit = position - Fraction(total, worth)
        assert digit.denominator == 1 and 0 <= digit <= 9, "the dials are out of gear"
        total += int(digit) * worth
    return total, scene.of_kind("indicator")

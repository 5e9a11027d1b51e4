"""What solutions say of instruments."""

from fractions import Fraction

from tests.oracles import instruments as oracle

from .reading import AT, claim

NAMED = r'(?:instrument |the ")(\w+)(?:" instrument)?'
N = r"(-?\d+(?:\.\d+)?)"
SUM = rf"(?:[-\d.]+ [+*] [\d. *]+ = )?{N}"
"""A value, perhaps with its sum, which a general claim checks."""
STANDS = rf"{AT} is (?:(\d+) divisions? past {N}, towards {N}|on {N})"
_DIVISION = rf"From {N} to {N} is (\d+) divisions?, so one is worth {N} / (\d+) = {N}"
_FORMS = {"edgewise": "sliding gauge"}


def _stands(told, scale, entity, mark, more, number, beyond, on):
    step = scale["numbers"].index(number or on)
    is_there = step * scale["parts"] + int(more or 0) == entity["tick"]
    return is_there and beyond in (None, scale["numbers"][step + 1]) and told.points(mark, **entity)


def _divides(scale, first, second, parts, step, again, worth):
    is_told = [first, second] == scale["numbers"][:2] and parts == again == str(scale["parts"])
    is_told = is_told and Fraction(step) == Fraction(second) - Fraction(first)
    return is_told and Fraction(worth) == oracle.value_at(scale, 1) - oracle.value_at(scale, 0)


def _on_scale(told, label):
    instrument, indicator = oracle.parts_of(told, label)
    return oracle.value_at(instrument, indicator["tick"])


def _row(told):
    """The one whose top has the digits of the selected range."""

    def digits(number):
        return number.replace(".", "").strip("0")

    size = told.the("knob")["range"].split()[0]
    (row,) = (r for r in told.the("meter")["rows"] if digits(r["numbers"][-1]) == digits(size))
    return row


@claim("instruments", rf"{NAMED}\. It is a ([a-z ]+), marked in (\S+)\.")
def form(told, label, called, unit):
    instrument = told.the("instrument", label=label)
    return (
        _FORMS.get(instrument["form"], instrument["form"]) in called and instrument["unit"] == unit
    )


@claim("instruments", rf"division of (?:{NAMED}|(the ruler)|that row) is worth\. {_DIVISION}")
def division(told, label, ruler, *told_of_it):
    if label:
        return _divides(told.the("instrument", label=label), *told_of_it)
    return _divides(told.the("ruler") if ruler else _row(told), *told_of_it)


@claim("instruments", rf"{NAMED}\. Its (?:indicator|liquid's surface){STANDS}")
def indicator(told, label, *place):
    return _stands(told, *oracle.parts_of(told, label), *place)


@claim("instruments", rf"on {NAMED}\. The scale gives {SUM}, to be multiplied by (\d+)")
def multiplier(told, label, value, times):
    is_so = told.the("instrument", label=label)["multiplier"] == int(times)
    return is_so and _on_scale(told, label) == Fraction(value)


@claim("instruments", rf"So {NAMED} reads {SUM} (\S+)\.")
def reads(told, label, value, unit):
    is_so = told.the("instrument", label=label)["unit"] == unit
    return is_so and oracle.reading(told, label) == Fraction(value)


@claim("instruments", rf"For {NAMED} that is {SUM}")
def converted(told, label, value):
    return oracle.converted(told, label) == Fraction(value)


@claim(
    "instruments",
    rf"On {NAMED} a division is {N}, and the pointer{STANDS}: that is {SUM}"
    rf"(?:, and with the multiplier {SUM})?",
)
def gauge(told, label, worth, *rest):
    (*place, on_scale, whole), (scale, pointer) = rest, oracle.parts_of(told, label)
    values = oracle.value_at(scale, 1) - oracle.value_at(scale, 0), _on_scale(told, label)
    is_read = Fraction(whole or on_scale) == oracle.reading(told, label)
    is_so = is_read and values == (Fraction(worth), Fraction(on_scale))
    return is_so and _stands(told, scale, pointer, *place)


@claim("instruments", rf"For {NAMED}, {N} is (inside|outside) {N} to {N}")
def verdict(told, label, value, side, low, high):
    value, low, high = map(Fraction, (value, low, high))
    is_so = (low, high) == oracle.limits(told.the("instrument", label=label))
    return (
        is_so
        and value == oracle.reading(told, label)
        and (low < value < high) == (side == "inside")
    )


@claim("instruments", rf"Its tip{AT} points at ([\d.]+ \w+)")
def knob(told, mark, setting):
    return told.the("knob")["range"] == setting and told.points(mark, kind="knob")


@claim("instruments", rf"the one that ends in {N}")
def row(told, top):
    return _row(told)["numbers"][-1] == top


@claim("instruments", rf"needle stands\. Its tip{STANDS}")
def needle(told, *place):
    return _stands(told, _row(told), told.the("indicator"), *place)


@claim("instruments", rf"The row gives {SUM}, and full scale is {N} (\w+)")
def scaled(told, value, full, unit):
    is_read = oracle.value_at(_row(told), told.the("indicator")["tick"]) == Fraction(value)
    return is_read and oracle.full_scale(told, unit) == Fraction(full)


@claim("instruments", rf"(smaller value|other end)\. That end{STANDS}, so it reads {SUM}")
def end(told, which, *rest):
    (*place, value), ruler = rest, told.the("ruler")
    ends = [one for one in told.of_kind("end") if one["item"] == told.params["item"]]
    meant = (max if which == "other end" else min)(ends, key=lambda one: one["tick"])
    is_read = oracle.value_at(ruler, meant["tick"]) == Fraction(value)
    return is_read and _stands(told, ruler, meant, *place)


@claim("instruments", r"From the left they run ([a-z, ]+)\.")
def ways(told, listed):
    dials = sorted(told.of_kind("dial"), key=lambda dial: dial["center"])
    return [way == "clockwise" for way in listed.split(", ")] == [d["clockwise"] for d in dials]


@claim(
    "instruments",
    rf"On the (\d+) dial the pointer{AT} is (?:between (\d) and (\d)|on (\d)"
    r"|close to (\d), and the next dial (has|has not) passed zero), so its digit is (\d)",
)
def dial(told, worth, mark, before, after, on, near, has, digit):
    places = oracle.positions(told)
    place = places[int(worth)]
    if near:
        has_passed = places[int(worth) // 10] < 5
        is_so = abs((place - int(near) + 5) % 10 - 5) <= 0.1 and has_passed == (has == "has")
    else:
        is_so = place == int(on) if on else (before, int(after)) == (digit, (int(digit) + 1) % 10)
    return is_so and int(place) == int(digit) and told.points(mark, place_value=int(worth))

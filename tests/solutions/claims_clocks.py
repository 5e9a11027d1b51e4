"""What solutions say of clocks."""

from datetime import datetime, timedelta

from tests.oracles import clocks as oracle

from .reading import AT, claim

CLOCK = r'(?:clock |the ")(\w+)(?:" clock)?'
TIME = r"(\d+:\d\d)"
_PLACE = r"(?:between (\d+) and (\d+)|on (\d+))"
_SIDES = "top, upper right, right, lower right, bottom, lower left, left, upper left"
_NUMERALS = {"Arabic": "arabic", "Roman": "roman", "at the quarters": "quarters", "no": "none"}


def _moved(time, minutes):
    return oracle.said(datetime.strptime(time, "%I:%M") + timedelta(minutes=minutes))


def _shown(told, label):
    return oracle.said(oracle.time_on(told, label))


def _true_time(told):
    return _moved(_shown(told, told.params["clock"]), -told.params["drift"])


def _hour_is(told, label, before, after, on):
    hours = 12 * oracle.turns(told, label)[0]
    if on:
        return hours == int(on) % 12
    return int(before) % 12 < hours < int(after) == int(before) % 12 + 1


def _minute(told, label):
    return 60 * oracle.turns(told, label)[1]


@claim("clocks", rf"{CLOCK}\. Its face{AT} has (?:numerals )?({'|'.join(_NUMERALS)})")
def numerals(told, label, mark, kind):
    is_so = oracle.face(told, label)["numerals"] == _NUMERALS[kind]
    return is_so and told.points(mark, label=label)


@claim("clocks", rf"On {CLOCK}, twelve is towards the ([a-z ]+) and the hours run (\w+)")
def orientation(told, label, side, way):
    clock = oracle.face(told, label)
    off = (45 * _SIDES.split(", ").index(side) - clock["twelve"] + 180) % 360 - 180
    return abs(off) < 22.5 and clock["clockwise"] == (way == "clockwise")


@claim("clocks", rf"from {CLOCK}\. The short hand, with its tip{AT}, is {_PLACE}")
def short_hand(told, label, mark, *place):
    return told.points(mark, clock=label, hand="short") and _hour_is(told, label, *place)


@claim(
    "clocks",
    rf"from {CLOCK}\. The long hand, with its tip{AT}, is (?:(\d) marks? past|on) the (\d+), "
    r"which is (\d+) minute",
)
def long_hand(told, label, mark, marks, numeral, minute):
    is_so = _minute(told, label) == int(minute) == int(numeral) % 12 * 5 + int(marks or 0)
    return is_so and told.points(mark, clock=label, hand="long")


@claim("clocks", rf"So {CLOCK} shows {TIME}")
def shows(told, label, time):
    return _shown(told, label) == time


@claim("clocks", rf"The true time is {TIME}")
def true_time(told, time):
    return _true_time(told) == time


@claim("clocks", rf"Moving by (\d+) hours? gives {TIME}, with (\d+) minutes? to go")
def halfway(told, hours, time, minutes):
    is_there = _moved(_true_time(told), told.params["sign"] * 60 * int(hours)) == time
    return is_there and 60 * int(hours) + int(minutes) == told.params["wait"]


@claim("clocks", rf"From {TIME} to {TIME} is (\d+) (hour|minute)")
def stretch(told, start, end, count, unit):
    if unit == "hour":
        return start == _shown(told, told.params["start"]) and _moved(start, 60 * int(count)) == end
    return end == _shown(told, told.params["end"]) == _moved(start, int(count))


def _asked_time(told):
    return _moved(_shown(told, told.params["clock"]), told.params["wait"])


@claim("clocks", rf"It will show {TIME}")
def later(told, time):
    return _asked_time(told) == time


@claim("clocks", r"hour hand's is (\d+) \* 30 \+ (\d+) / 2 .*? minute hand's is (\d+) \* 6")
def angles(told, hour, minute, again):
    return minute == again and _asked_time(told) == f"{int(hour) or 12}:{minute:0>2}"


@claim(
    "clocks",
    rf"On clock (\w){AT} the long hand shows (\d+) minutes?"
    r"(?:, and the short hand is about (?:(\d+) minutes' worth past|on) the (\d+))?",
)
def both_hands(told, label, mark, minute, past, hour):
    stated = 60 * int(hour or 0) + int(past or 0)
    off = (720 * oracle.turns(told, label)[0] - stated + 360) % 720 - 360
    is_so = _minute(told, label) == int(minute) and (hour is None or abs(off) <= 2.5)
    return is_so and told.points(mark, label=label)


@claim("clocks", rf"On clock (\w){AT} the short hand is {_PLACE}")
def hour(told, label, mark, *place):
    return told.points(mark, label=label) and _hour_is(told, label, *place)


@claim("clocks", rf"The display{AT} reads ([\d:]+(?: [AP]M)?), which is {TIME} on a dial")
def display(told, mark, text, time):
    is_so = told.the("display")["text"] == text and oracle.displayed(told) == time
    return is_so and told.points(mark, kind="display")

"""What solutions say of planners."""

import re

from tests.oracles.planner import (
    free_minutes,
    minute,
    minutes_in,
    named_booking,
    played,
    running,
    standing,
    taken,
)

from .reading import AT, claim, items

_TIME = r"\d+:\d\d"
_STRETCH = rf"({_TIME}) to ({_TIME})"
_BOOKING = rf"([A-Z]\w+) \(([\w ]+), {_STRETCH}\)"
_TASK = r"([A-Z]) \(([\w -]+), (?:day|week)s? (\d+)(?: to (\d+))?\)"


def _booking(told, title, lane, start, end):
    return told.the("booking", title=title, lane=lane, start=start, end=end)


@claim("planner", _BOOKING + AT)
def booking(told, *said):
    return told.points(said[-1], id=_booking(told, *said[:-1])["id"])


@claim("planner", r"That removes (.*?)\.")
def cancelled(told, listed):
    return all(_booking(told, *said)["cancelled"] for said in re.findall(_BOOKING, listed))


@claim("planner", rf"(They are|These are|That leaves) ({_TIME} to .*?)\.")
def gaps(told, lead, listed):
    free, least = free_minutes(told, told.params["party"]), told.params["minutes"]
    if lead == "That leaves":
        slots = (set(range(start, start + least)) for start in free)
        free = set().union(*(slot for slot in slots if slot <= free))
    return free == set().union(*(minutes_in(*gap) for gap in re.findall(_STRETCH, listed)))


@claim("planner", rf"(\d+) at ({_TIME})")
def load(told, count, time):
    return len(running(told, minute(time))) == int(count)


@claim("planner", rf"{_BOOKING} (?:gives {_STRETCH}|lies outside)")
def part(told, title, lane, start, end, early, late):
    inside = taken(_booking(told, title, lane, start, end)) & minutes_in(*told.params["period"])
    return inside == (minutes_in(early, late) if early else set())


@claim("planner", r"lengths in minutes: ([\d +]+) =")
def lengths(told, terms):
    period = minutes_in(*told.params["period"])
    parts = [len(taken(b) & period) for b in standing(told) if b["title"] == told.params["title"]]
    return list(map(int, terms.split(" + "))) == list(filter(None, parts))


@claim("planner", rf"It would run from {_STRETCH}")
def moved(told, start, end):
    before = taken(named_booking(told, *told.params["booking"]))
    return minutes_in(start, end) == {moment + told.params["shift"] for moment in before}


@claim("planner", r"no such booking: (.*?)\.")
def free_lanes(told, listed):
    return all(
        told.points(lane.partition(" at @")[2], name=lane.partition(" at @")[0])
        for lane in items(listed)
    )


def _played(told):
    return played(told, told.params["task"], told.params["overrun"])


@claim("planner", _TASK + AT)
def task(told, letter, name, first, last, mark):
    found = told.the("task", letter=letter, name=name, first=int(first), last=int(last or first))
    return told.points(mark, id=found["id"])


@claim("planner", r"([A-Z]) then finishes in \w+ (\d+)")
def overruns(told, letter, last):
    return _played(told)[letter][1] == int(last)


@claim(
    "planner",
    r"([A-Z]) \([^)]*\)(?: at @\d+)? waits for ([A-Z])(?:\+(\d))?, which now allows \w+ (\d+), so "
    r"it (?:moves to \w+ (\d+)(?: to (\d+))?|stays)",
)
def waits(told, letter, other, lag, ready, first, last):
    own, days = told.the("task", letter=letter), _played(told)
    assert own["after"][other] == int(lag or 0) == int(ready) - 1 - days[other][1]
    return days[letter] == (int(first or own["first"]), int(last or first or own["last"]))


@claim("planner", r"the new one: (\d+) - (\d+)")
def finishes(told, new, planned):
    last = told.of_kind("task")[-1]
    return (int(new), int(planned)) == (_played(told)[last["letter"]][1], last["last"])

"""Works minute by minute, and day by day."""

import json
import re

from . import Scene


def read_text(text):
    head, *lines = text.splitlines()
    entities = []
    if head.startswith("A Gantt"):
        for line in lines:
            letter, name, first, last, after = re.match(
                r'(\w) "(.*)": (\d+) to (\d+)(.*)', line
            ).groups()
            links = {job: int(lag or 0) for job, lag in re.findall(r"([A-Z])(?:\+(\d))?", after)}
            task = {"kind": "task", "letter": letter, "name": name, "after": links}
            entities.append(task | {"first": int(first), "last": int(last)})
        return Scene(entities)
    for line in lines:
        lane, listed = re.match(r'"(.*?)": (.*)', line).groups()
        entities.append({"kind": "lane", "name": lane})
        for title, start, end, off in re.findall(r'"(.*?)" (\S+) to (\d+:\d+)( \(canc)?', listed):
            booking = {"kind": "booking", "lane": lane, "title": title, "cancelled": bool(off)}
            entities.append(booking | {"start": start, "end": end})
    opens, closes = re.search(r"from (\S+) to (\d+:\d+)", head).groups()
    return Scene(entities, {"opens": opens, "closes": closes})


def minute(time):
    hours, minutes = time.split(":")
    return int(hours) * 60 + int(minutes)


def written(minutes):
    return "{}:{:02}".format(*divmod(minutes, 60))


def minutes_in(start, end):
    return set(range(minute(start), minute(end)))


def taken(booking):
    return minutes_in(booking["start"], booking["end"])


def standing(scene):
    return [booking for booking in scene.of_kind("booking") if not booking["cancelled"]]


def day_of(scene):
    return minutes_in(scene.relations["opens"], scene.relations["closes"])


def free_minutes(scene, lanes):
    return day_of(scene).difference(*(taken(b) for b in standing(scene) if b["lane"] in lanes))


def running(scene, moment):
    return [b for b in standing(scene) if minute(b["start"]) <= moment < minute(b["end"])]


def pages_earliest_slot(scene, params, query_id):
    free = free_minutes(scene, params["party"])
    start = min(t for t in free if free.issuperset(range(t, t + params["minutes"])))
    ending = [b for b in running(scene, start - 1) if b["lane"] in params["party"]]
    assert ending and len(set(params["party"])) == params["party_size"]
    return written(start), ending


def pages_peak_bookings(scene, params, query_id):
    period = minutes_in(*params["period"])
    assert period <= day_of(scene)
    busiest = max((running(scene, moment) for moment in sorted(period)), key=len)
    return len(busiest), busiest


def pages_booked_minutes(scene, params, query_id):
    period = minutes_in(*params["period"])
    counted = [b for b in standing(scene) if b["title"] == params["title"] and taken(b) & period]
    assert period <= day_of(scene) and len(counted) > 1
    assert any(taken(booking) - period for booking in counted)
    return sum(len(taken(booking) & period) for booking in counted), counted


def named_booking(scene, lane, title):
    (booking,) = (b for b in scene.of_kind("booking") if (b["lane"], b["title"]) == (lane, title))
    assert not booking["cancelled"]
    return booking


def pages_free_after_move(scene, params, query_id):
    moved = named_booking(scene, *params["booking"])
    others = [lane for lane in scene.of_kind("lane") if lane["name"] != moved["lane"]]

    def free_after(shift):
        needed = {moment + shift for moment in taken(moved)}
        return [lane for lane in others if needed <= free_minutes(scene, [lane["name"]])]

    free = free_after(params["shift"])
    assert free and free != free_after(0)
    return json.dumps([lane["name"] for lane in free]), free


def played(scene, name, overrun):
    """The first and the last day of each task, by letter, when the project is played out."""
    tasks, days = scene.of_kind("task"), {}
    for day in range(1, 60):
        for task in tasks:
            waits = task["after"].items()
            is_ready = all(other in days and days[other][1] + lag < day for other, lag in waits)
            if task["letter"] not in days and day >= task["first"] and is_ready:
                more = task["last"] - task["first"] + overrun * (task["name"] == name)
                days[task["letter"]] = day, day + more
    return days


def pages_project_delay(scene, params, query_id):
    tasks = scene.of_kind("task")
    assert [task["name"] for task in tasks].count(params["task"]) == 1
    planned, actual = played(scene, None, 0), played(scene, params["task"], params["overrun"])
    assert planned == {task["letter"]: (task["first"], task["last"]) for task in tasks}
    ends = [max(last for _, last in days.values()) for days in (planned, actual)]
    assert ends == [days[tasks[-1]["letter"]][1] for days in (planned, actual)]
    moved = [task for task in tasks if actual[task["letter"]][0] > task["first"]]
    assert moved
    return ends[1] - ends[0], moved

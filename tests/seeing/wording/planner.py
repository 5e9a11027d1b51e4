"""Readers of the questions about planners."""

from .text import NAME, Reading, agreed

_TIME = r"(\d+:\d+)"
_GRID = "bookings begin and finish on grid lines"
_TOUCHING = f"{_GRID}, and those that merely touch do not overlap"


def _rule(words, scene, *patterns):
    words.rule.says(*patterns)
    is_said = words.rule.has("ignore cancelled bookings, which are dashed")
    assert is_said == any(booking["cancelled"] for booking in scene.of_kind("booking"))
    return "uncancelled " * is_said


def _names(text):
    return tuple(name for (name,) in text.all(NAME))


def _period(words):
    return list(words.question.one(f"from {_TIME} to {_TIME}"))


def pages_earliest_slot(words, scene):
    words.question.says(
        "earliest|soonest|as early as", "free|nothing booked|clear|booking|block out|entry"
    )
    live = _rule(words, scene, _TOUCHING, "stay within the hours shown, and use the 24-hour clock")
    words.marks.says(f"each {live}booking of", "finishes just as that slot begins")
    minutes = int(words.question.one(r"(\d+)(?:-minute|(?: unbroken)? minutes)"))
    return Reading({"party": list(words.both(_names)), "minutes": minutes})


def pages_peak_bookings(words, scene):
    words.question.says("most bookings|(?:greatest|largest|highest|peak) number|its busiest")
    words.question.says("at once|at one moment|simultaneously|concurrent|each running booking")
    live, period = _rule(words, scene, _TOUCHING), _period(words)
    assert list(words.rule.one(f"nothing that finishes at {_TIME} or begins at {_TIME}")) == period
    words.marks.says(f"each {live}booking that is running when that number is first reached")
    return Reading({"period": period})


def pages_booked_minutes(words, scene):
    words.question.says("minutes", "total|combined|tally")
    _rule(words, scene, _GRID, "just the part of it that lies inside the period")
    words.marks.says("the whole of each", "that adds to the total")
    return Reading({"title": words.both(lambda text: text.one(NAME)), "period": _period(words)})


def pages_free_after_move(words, scene):
    title, lane = words.question.one(f"the {NAME} booking of {NAME}")
    minutes, way = words.question.one(r"(\d+) minutes (later|earlier)")
    words.question.says("free|nothing booked|clear|unbooked")
    nouns = words.question.one(r"(?:which|the) other (\w+)")
    _rule(words, scene, _TOUCHING, "it keeps its length", "in full, in the planner's order")
    words.marks.says(f"the printed name of each of those {nouns}")
    shift = int(minutes) * (1 if way == "later" else -1)
    return Reading({"booking": [lane, title], "shift": shift})


def pages_project_delay(words, scene):
    unit = scene.relations["unit"]
    overrun = words.question.one(rf"by (\d+) {unit}s|takes? (\d+) {unit}s longer")
    words.question.says("late|slip|delay(?:ed)?|loses")
    words.rule.says(
        "a task cannot begin until those in its After column have finished",
        "tasks keep their lengths, and move later just as far as they must",
        "the project ends when all are done",
    )
    if any(lag for task in scene.of_kind("task") for lag in task["after"].values()):
        agreed(
            words.rule.one(rf"C\+(\d) means that (\d) whole {unit}s must pass once C has finished")
        )
    words.marks.says("the bar, as drawn, of each task that has to begin later")
    return Reading({"task": words.question.one(NAME), "overrun": int(overrun)})

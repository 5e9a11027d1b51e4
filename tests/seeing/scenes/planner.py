"""Reads a planner: its scale from the labels and the grid, and its bars from their edges."""

from itertools import pairwise

import numpy as np

from tests.oracles.planner import minute
from tests.seeing.ink import page_ground, strength
from tests.seeing.planting import Canvas, rewrite, traded, wrap

_INK = 80  # more than a grid line inside a slot or a stripe, and less than any outline
_CORNER = 8


def check(seen):
    roles = {label["role"] for label in seen.texts} - {"title", "time"}
    if seen.of_kind("task"):
        columns = {
            f"{field}{end}" for field in ("letter", "name", "after") for end in ("", "_header")
        }
        assert roles == columns | {"axis_label"}
        _check_gantt(seen)
    else:
        assert roles - {"key"} == {"lane", "label"}
        _check_diary(seen)


def _labels(seen, role):
    return [label for label in seen.texts if label["role"] == role]


def _middle(thing, axis):
    return (thing["bbox"][axis] + thing["bbox"][axis + 2]) / 2


def _grid_lines(away, row, start, stop):
    """Where thin lines cross a row of pixels."""
    line = away[row].astype(int)
    return [x for x in range(start, stop) if line[x] - max(line[x - 1], line[x + 1]) > 12]


def _bars(away, side, lines):
    """The slots that whole outlines span, from and to; and each slot with a broken outline."""
    edge = away[side - 1 : side + 3].max(axis=0) > _INK
    shares = [edge[a + _CORNER : b - _CORNER + 1].mean() for a, b in pairwise(lines)]
    bars = []
    for slot in (slot for slot, share in enumerate(shares) if share == 1):
        if bars and bars[-1][1] == slot and edge[lines[slot] - 2 : lines[slot] + 3].all():
            bars[-1][1] += 1
        else:
            bars.append([slot, slot + 1])
    return bars, [slot for slot, share in enumerate(shares) if 0 < share < 1]


def _time_of(text):
    hour, _, half = text.partition(" ")
    return 60 * (int(hour) % 12 + 12 * (half == "pm")) if half else minute(text)


def _check_diary(seen):
    times, bookings = _labels(seen, "time"), seen.of_kind("booking")
    along = int(abs(_middle(times[0], 1) - _middle(times[-1], 1)) > 99)
    across, away = 1 - along, strength(seen.pixels, page_ground(seen.pixels))
    away = away.T if along else away
    opens, closes = (minute(seen.relations[end]) for end in ("opens", "closes"))
    step, figure = seen.relations["step"], seen.trace["render_spec"]["figure_bbox"]
    beside = min(booking["bbox"][across] for booking in bookings) - 4
    lines = _grid_lines(away, beside, int(_middle(times[0], along)) - 5, figure[along + 2] - 20)
    lines = lines[: (closes - opens) // step + 1 + (not along)]
    assert (len(lines) - 1) * step == closes - opens, (
        f"{seen.name}: the grid has {len(lines)} lines"
    )
    assert min(np.diff(lines)) == max(np.diff(lines)) >= 24 and len(times) >= (closes - opens) // 60
    for label in times:
        (place,) = (k for k, line in enumerate(lines) if abs(line - _middle(label, along)) <= 4)
        assert _time_of(label["text"]) == opens + place * step, f"{seen.name}: a time is misplaced"
    names = sorted(_labels(seen, "lane"), key=lambda label: _middle(label, across))
    lanes = [(lane["name"], lane["bbox"]) for lane in seen.of_kind("lane")]
    assert [(n["text"], n["bbox"]) for n in names] == lanes, f"{seen.name}: the lanes are misnamed"
    for name in names:
        own = [booking for booking in bookings if booking["lane"] == name["text"]]
        ((near, far),) = {(b["bbox"][across], b["bbox"][across + 2]) for b in own}
        assert near < _middle(name, across) < far
        slots = {
            b["id"]: [(minute(b[end]) - opens) // step for end in ("start", "end")] for b in own
        }
        whole = [slots[b["id"]] for b in own if not b["cancelled"]]
        broken = [slot for b in own if b["cancelled"] for slot in range(*slots[b["id"]])]
        drawn = _bars(away, near, lines)
        assert drawn == (whole, broken), f"{seen.name}: {name['text']} has the bars {drawn}"
        for booking in own:
            start, end = (lines[slot] for slot in slots[booking["id"]])
            assert 0 <= booking["bbox"][along] - start <= 2 >= end - booking["bbox"][along + 2] >= 0
            titles = [
                label["text"]
                for label in _labels(seen, "label")
                if start < _middle(label, along) < end and near < _middle(label, across) < far
            ]
            assert titles == [booking["title"]], f"{seen.name}: {booking['id']} bears {titles}"
    assert len(_labels(seen, "label")) == len(bookings)
    key = [label["text"] for label in _labels(seen, "key")]
    assert key == ["Cancelled"] * any(booking["cancelled"] for booking in bookings)


def _check_gantt(seen):
    numbers, tasks = _labels(seen, "time"), seen.of_kind("task")
    away, right = strength(seen.pixels, page_ground(seen.pixels)), numbers[-1]["bbox"][2] + 25
    right = min(right, seen.trace["render_spec"]["figure_bbox"][2] - 20)
    lines = _grid_lines(away, tasks[0]["bbox"][1] - 4, numbers[0]["bbox"][0] - 25, right)
    assert len(lines) == len(numbers) + 1 and min(np.diff(lines)) >= 28
    for number, (label, (left, end)) in enumerate(zip(numbers, pairwise(lines), strict=True), 1):
        is_placed = label["text"] == str(number) and left < _middle(label, 0) < end
        assert is_placed, f"{seen.name}: a time is misplaced"
    assert _labels(seen, "axis_label")[0]["text"].endswith(seen.relations["unit"])
    headers = {f: _labels(seen, f"{f}_header")[0] for f in ("letter", "name", "after")}
    assert [header["text"] for header in headers.values()] == ["ID", "Task", "After"]
    for task in tasks:
        _, top, _, foot = task["bbox"]
        drawn = _bars(away, top, lines)
        wanted = [[task["first"] - 1, task["last"]]], []
        assert drawn == wanted, f"{seen.name}: {task['name']} has the bars {drawn}"
        after = ",".join(f"{job}+{lag}" if lag else job for job, lag in task["after"].items())
        for field, header in headers.items():
            written = "".join(
                label["text"]
                for label in _labels(seen, field)
                if top < _middle(label, 1) < foot and abs(label["bbox"][0] - header["bbox"][0]) < 3
            )
            wanted = after if field == "after" else task[field]
            assert written == wanted, f"{seen.name}: the {field} of {task['id']} is {written!r}"


def bars_end_a_column_early(patch):
    def card(true, canvas, box, *args):
        return true(canvas, (*box[:2], box[2] - 28 * (box[2] - box[0] > 50), box[3]), *args)

    wrap(patch, Canvas, "card", card)


def cancelled_bookings_lose_their_dashes(patch):
    def rect(true, canvas, box, *args, **options):
        is_gap = 4 in (box[2] - box[0], box[3] - box[1]) and args == (canvas.theme.panel,)
        return box if is_gap else true(canvas, box, *args, **options)

    wrap(patch, Canvas, "rect", rect)


def ten_and_eleven_trade_places(patch):
    rewrite(patch, "time", lambda text: traded("10", "11")(text[:2]) + text[2:])


def titles_lose_a_letter(patch):
    rewrite(patch, "label", lambda text: text[1:])


def links_lose_their_lags(patch):
    rewrite(patch, "after", lambda text: text.replace("+1", "").replace("+2", ""))


FAULTS = [
    (bars_end_a_column_early, "pages_project_delay", "has the bars"),
    (links_lose_their_lags, "pages_project_delay", "the after of"),
    (cancelled_bookings_lose_their_dashes, "pages_peak_bookings", "has the bars"),
    (ten_and_eleven_trade_places, "pages_peak_bookings", "a time is misplaced"),
    (titles_lose_a_letter, "pages_booked_minutes", "bears"),
]

"""Suppose that a booking is moved, and list who else is free for the whole of its new time.

The move changes the list.
"""

import json
from collections import Counter

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.diary import Booking
from trace_tasks_dataset.programs import Groups, Sampler, Trail, at, question
from trace_tasks_dataset.scenes.planner import Planner

from . import _diary
from ._diary import called, every_booking, standing, stretch

PHRASINGS = (
    "Move {it} {shifted}. Which other {nouns} are free throughout it?",
    "Suppose {it} is moved {shifted}. Which other {nouns} then have nothing booked during it?",
    "If {it} took place {shifted}, which other {nouns} would be free for the whole of it?",
    "Imagine {it} shifted {shifted}. List the other {nouns} that are free for all of its new time.",
    "We are thinking of starting {it} {shifted} than the planner shows, and I want to know our "
    "options. Which other {nouns} would be free throughout the new time?",
)
HELD_OUT = (
    "Reschedule {it} to run {shifted}. Name the other {nouns} that stay clear while it runs.",
    "With {it} slid {shifted}, report the other {nouns} that are wholly unbooked during it.",
)
RULE = (
    f"It keeps its length, and may clash with its own neighbours. {_diary.RULE} List the names in "
    "full, in the planner's order."
)


def program(see: Trail, planner: Planner, booking: tuple[str, str], shift: int) -> Solution:
    bookings = every_booking(see, planner)
    moved = bookings.where("Find {it}.", lambda one: (one.lane, one.title) == booking).only()
    old, new = (moved.start, moved.end), (moved.start + shift, moved.end + shift)
    require(planner.hours.opens <= new[0] and new[1] <= planner.hours.closes, "it leaves the day")
    times = see.work("suppose", "Suppose that it is {shifted}.", new, unworked=old)
    see.tell(lambda: f"It would run from {stretch(new)}.")
    others = [one for one in bookings if one.lane != moved.lane]
    say = "Find the bookings of other {nouns} that overlap that time."
    clashing = see.look(
        say, (b for b in others if b.overlaps(*times)), Booking.id, "compare", called
    )
    busy = {one.lane for one in standing(clashing.listed(), planner)}
    before = {one.lane for one in others if one.overlaps(*old) and not one.cancelled}
    require(see.skip or busy != before, "the move changes nothing")
    lanes = [lane for lane in planner.subject.lanes if lane not in (*busy, moved.lane)]
    say = "Take the other {nouns} that have no such booking."
    free = see.look(say, lanes, planner.lane_id, "filter")
    free.listed(lambda lane: lane + at(planner.lane_id(lane)))
    return free.answer("name", "<So the answer is|That leaves> {result}.", json.dumps(lanes))


def nameable(planner: Planner) -> list[tuple[str, str]]:
    """Bookings that stand, and that their lane and title pick out."""
    counts = Counter((one.lane, one.title) for one in planner.bookings)
    standing = ((one.lane, one.title) for one in planner.bookings if not one.cancelled)
    return [key for key in standing if counts[key] == 1]


def words(planner: Planner, booking: tuple[str, str], shift: int) -> dict[str, str]:
    return _diary.words(planner) | {
        "it": f'the "{booking[1]}" booking of "{booking[0]}"',
        "shifted": f"{abs(shift)} minutes {'later' if shift > 0 else 'earlier'}",
    }


TASK = question(
    name="pages_free_after_move",
    scene=Planner,
    program=program,
    sampler=Sampler(_diary.prior),
    operands={"booking": nameable, "shift": lambda planner: range(-150, 151, 15)},
    words=words,
    answers=by_level(span(1, 4), span(1, 4), span(1, 4), span(1, 5), span(1, 5)),
    groups=Groups(
        lambda planner, answer: len(json.loads(str(answer))), ('["Kim", "Lee"]', '["Oak", "Elm"]')
    ),
    answer_type="list",
    annotation_type="point_set",
    marks="the printed name of each of those {nouns}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={
        **_diary.KNOBS,
        "lane_count": by_level((6,), (6, 7), (7, 8), (7, 8), (9,)),
        "shift": by_level(
            (-120, -60, 60, 120),
            *[(-150, -120, -90, -60, 60, 90, 120, 150)] * 2,
            *[(-105, -75, -45, 45, 75, 105)] * 2,
        ),
    },
    example_marks=lambda answer: 2,
)

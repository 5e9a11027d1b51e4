"""Add up the minutes that bookings of one title spend inside a period.

Two or more of them count, and the period cuts at least one short.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.diary import Booking, time_of
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.planner import Planner

from . import _diary
from ._diary import Period, called, every_booking, standing, stretch

PHRASINGS = (
    'Total minutes of "{title}" from {from} to {to}?',
    'How many minutes are booked for "{title}" from {from} to {to}, in total?',
    'Take every "{title}" booking. How many minutes do they total in the period from {from} to '
    "{to}?",
    'What is the total length, in minutes, of the "{title}" bookings from {from} to {to}?',
    'We charge for "{title}" by the minute, and I am checking the bill for the period from {from} '
    "to {to}. How many minutes does the planner show for it in total?",
)
HELD_OUT = (
    'State the combined duration of "{title}" from {from} to {to}, in minutes.',
    'Tally the minutes given to "{title}" anywhere on the planner from {from} to {to}.',
)
RULE = (
    "Count each booking separately, and just the part of it that lies inside the period. Bookings "
    "begin and finish on grid lines.{off}"
)


def program(see: Trail, planner: Planner, title: str, period: Period) -> Solution:
    start, end = map(time_of, period)
    named = every_booking(see, planner).where(
        'Keep those of "{title}".', lambda b: b.title == title
    )
    named = standing(named, planner)

    def cut(one: Booking) -> Booking:
        return one._replace(start=max(one.start, start), end=min(one.end, end))

    def why(one: Booking) -> str:
        _, a, b, *_ = cut(one)
        return f"{called(one)} " + (f"gives {stretch((a, b))}." if a < b else "lies outside.")

    say = "Keep the parts that lie from {from} to {to}."
    parts = named.then(
        "measure", say, lambda items: (cut(b) for b in items if b.overlaps(start, end)), why
    ).told(tuple)
    require(see.skip or (len(parts) > 1 and set(parts) - set(named)), "too little to work out")
    lengths = [one.end - one.start for one in parts]
    say = "Add their lengths in minutes: {result}."
    return parts.answer("compute", say, sum(lengths), how=lambda: summed(lengths))


TASK = question(
    name="pages_booked_minutes",
    scene=Planner,
    program=program,
    sampler=Sampler(_diary.prior, each_operand=True),
    operands={
        "title": lambda planner: planner.subject.titles,
        "period": lambda planner: _diary.periods(planner, (3, 4, 5)),
    },
    facts=_diary.period_hours,
    words=_diary.words,
    answers=by_level(
        *(tuple(range(90, most + 1, 30)) for most in (240, 360, 450)),
        *(tuple(range(75, most + 1, 15)) for most in (285, 345)),
    ),
    buckets=5,
    annotation_type="bbox_set",
    marks='the whole of each "{title}" booking that adds to the total',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={
        **_diary.KNOBS,
        "lane_count": by_level((4, 5), (6, 7), (7, 8), (6, 7), (8, 9)),
        "period_hours": by_level((3, 4), (4, 5), (4, 5), (3, 4), (4, 5)),
    },
    example_marks=lambda answer: 2,
)

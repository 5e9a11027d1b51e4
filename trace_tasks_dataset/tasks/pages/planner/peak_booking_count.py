"""Find the greatest number of bookings that run at once in a period."""

from functools import partial

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.diary import clock, time_of
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.planner import Planner

from . import _diary
from ._diary import Period, every_booking, standing

PHRASINGS = (
    "Most bookings running at once from {from} to {to}?",
    "What is the greatest number of bookings in progress at one moment from {from} to {to}?",
    "Take the period from {from} to {to}. At its busiest, how many bookings are running at once?",
    "From {from} to {to}, what is the largest number of bookings that run simultaneously?",
    "I have to arrange cover for the period from {from} to {to}, so I need to know how busy it "
    "gets. What is the highest number of bookings going on at once in that time?",
)
HELD_OUT = (
    "State the peak number of concurrent bookings from {from} to {to}.",
    "Each running booking needs one attendant. Give the peak number needed from {from} to {to}.",
)


def program(see: Trail, planner: Planner, period: Period) -> Solution:
    start, end = map(time_of, period)
    say = "Keep those that run at some time from {from} to {to}."
    near = every_booking(see, planner).where(say, lambda one: one.overlaps(start, end))
    near = standing(near.listed(pointing=False), planner)
    # The number can rise only where a booking begins.
    opening = planner.hours.opens if see.skip == say else start
    times = sorted({max(one.start, opening) for one in near})
    loads = {time: sum(one.start <= time < one.end for one in near) for time in times}
    see.work(
        "count",
        "Count those that are running at the start, and each time that another begins.",
        None,
    )
    see.tell(lambda: f"That gives {listing(f'{n} at {clock(t)}' for t, n in loads.items())}.")
    peak = max(loads, key=loads.__getitem__, default=start)
    say = "Keep those that are running when the number first peaks."
    return near.where(say, lambda one: one.start <= peak < one.end, "rank").count()


TASK = question(
    name="pages_peak_bookings",
    scene=Planner,
    program=program,
    sampler=Sampler(partial(_diary.prior, days=False), _diary.rescheduled, turns=8, spread=3),
    operands={"period": lambda planner: _diary.periods(planner, (2, 3))},
    facts=_diary.period_hours,
    words=_diary.words,
    answers=by_level(span(2, 5), span(2, 6), span(2, 7), span(2, 7), span(2, 7)),
    annotation_type="bbox_set",
    marks="each {live}booking that is running when that number is first reached in the period",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{_diary.RULE} Count nothing that finishes at {{from}} or begins at {{to}}.",
    knobs={
        **_diary.KNOBS,
        "lane_count": by_level((6,), (7, 8), (8, 9), (9,), (9,)),
        "period_hours": by_level((2,), (2, 3), (3,), (2,), (2, 3)),
    },
)

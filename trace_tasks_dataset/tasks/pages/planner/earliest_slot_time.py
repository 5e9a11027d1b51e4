"""Find the earliest time at which several people, rooms or days are all free for long enough.

The planner's first line is never the answer, so some booking of theirs ends just then. A slot of
some other length would begin at another time.
"""

from itertools import combinations

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import LEVELS, Answer, Fields, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.diary import Booking, clock, time_of
from trace_tasks_dataset.programs import Groups, Sampler, Things, Trail, question
from trace_tasks_dataset.programs.task import Plan
from trace_tasks_dataset.scenes.planner import Planner

from . import _diary
from ._diary import every_booking, standing, stretch

PHRASINGS = (
    "Earliest free {minutes}-minute slot shared by {names}: when does it begin?",
    "What is the earliest time at which {names} are free together for {minutes} minutes straight?",
    "Find the earliest stretch of {minutes} minutes with nothing booked for any of {names}. When "
    "does it begin?",
    "A new {minutes}-minute booking has to go in at one time for {names}. What is the earliest it "
    "can begin?",
    "I need to block out {minutes} unbroken minutes for {names} together, and I would like it as "
    "early as this planner allows. At what time should it begin?",
)
HELD_OUT = (
    "State the soonest time from which {names} stay clear for {minutes} minutes.",
    "Schedule a joint {minutes}-minute entry for {names} as early as possible. Give its time.",
)
LENGTHS = {30: (30, 60, 90, 120, 150), 15: (30, 45, 60, 75)}
"""By the minutes between grid lines."""
_GROUPS = 5


def program(see: Trail, planner: Planner, party: tuple[str, ...], minutes: int) -> Solution:
    theirs = every_booking(see, planner).where("Keep those of {names}.", lambda b: b.lane in party)
    theirs = standing(theirs, planner)
    say = "Find the stretches that none of them covers."
    gaps = see.work("measure", say, tuple(planner.hours.gaps(theirs)))
    see.tell(lambda: f"<They are|These are> {listing(map(stretch, gaps))}.")
    long = tuple(gap for gap in gaps if gap[1] - gap[0] >= minutes)
    long = see.work("filter", "Keep those of {minutes} minutes or more.", long, unworked=gaps)
    see.tell(lambda: f"That leaves {listing(map(stretch, long))}.")
    before = [one for one in theirs if long and one.end == long[0][0]]
    require(before, "there is no slot, or it is the first")
    say = "The earliest <begins|opens> at {result}."
    return Things(see, before, Booking.id).answer("rank", say, clock(long[0][0]))


def length_matters(planner: Planner, knobs: Fields, party: tuple[str, ...], minutes: int) -> bool:
    theirs = (one for one in planner.bookings if one.lane in party and not one.cancelled)
    gaps, opens = list(planner.hours.gaps(theirs)), planner.hours.opens
    lengths = LENGTHS[knobs["grid_minutes"]]
    starts = {next((a for a, b in gaps if b - a >= length), opens) for length in lengths}
    return len(starts - {opens}) > 1


def feasible(plan: Plan) -> bool:
    """Another length must begin elsewhere: earlier for the longest, and later for the shortest."""
    shortest, *_, longest = LENGTHS[plan["grid_minutes"]]
    return (plan["minutes"], plan.number) not in ((longest, 0), (shortest, _GROUPS - 1))


def part_of_day(planner: Planner, answer: Answer) -> int:
    """Of the times at which a slot of any length that is asked for could begin."""
    hours = planner.hours
    first, last = hours.opens + hours.shortest, hours.closes - 3 * hours.step
    return min(_GROUPS - 1, (time_of(str(answer)) - first) * _GROUPS // (last - first))


def words(planner: Planner, party: tuple[str, ...], minutes: int) -> dict[str, str]:
    return _diary.words(planner) | {"names": listing(f'"{name}"' for name in party)}


TASK = question(
    name="pages_earliest_slot",
    scene=Planner,
    program=program,
    sampler=Sampler(_diary.prior, spread=1),
    operands={
        "party": lambda p: [one for n in (2, 3, 4) for one in combinations(p.subject.lanes, n)],
        "minutes": lambda planner: range(30, 151, 15),
    },
    facts=lambda planner, party, minutes: {"party_size": len(party)},
    found=("minutes",),
    legal=length_matters,
    feasible=feasible,
    words=words,
    answers=dict.fromkeys(LEVELS, span(0, _GROUPS - 1)),
    groups=Groups(part_of_day, ("6:15", "6:45", "21:30")),
    answer_type="time",
    annotation_type="bbox_set",
    marks="each {live}booking of any of {names} that finishes just as that slot begins",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{_diary.RULE} Stay within the hours shown, and use the 24-hour clock.",
    knobs={
        **_diary.KNOBS,
        "lane_count": by_level((4,), (5, 6), (6, 7), (6, 7), (7, 8)),
        "party_size": by_level((2,), (2, 3), (3,), (3,), (3, 4)),
        "minutes": by_level(*[LENGTHS[30]] * 3, *[LENGTHS[15]] * 2),
    },
)

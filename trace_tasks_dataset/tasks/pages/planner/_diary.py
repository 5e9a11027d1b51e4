"""What the questions about a diary share: its prior, its rule, and how bookings are told."""

from collections.abc import Iterable

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.diary import Booking, Stretch, clock, time_of
from trace_tasks_dataset.programs import Setting, Things, Trail, at
from trace_tasks_dataset.scenes.planner import Planner

Period = tuple[str, str]

KNOBS = {
    "grid_minutes": by_level((30,), (30,), (30,), (15,), (15,)),
    "cancelled_percent": by_level((0,), (0,), (0,), (15,), (25,)),
}
RULE = "Bookings begin and finish on grid lines, and those that merely touch do not overlap.{off}"
_SLOTS = by_level(16, 20, 20, 28, 28)


def prior(rng: Rng, setting: Setting, *, days: bool = True) -> Planner:
    grid = _SLOTS[setting.level], setting["grid_minutes"]
    lanes, cancelled = setting["lane_count"], setting["cancelled_percent"]
    return Planner.at_random(rng, lanes, *grid, cancelled, days=days)


def rescheduled(rng: Rng, planner: Planner) -> Planner:
    return planner.rescheduled(rng)


def words(planner: Planner, period: Period = ("", ""), **operands: object) -> dict[str, str]:
    return {
        "off": " Ignore cancelled bookings, which are dashed." * planner.has_cancelled,
        "live": "uncancelled " * planner.has_cancelled,
        "nouns": planner.subject.nouns,
        "from": period[0],
        "to": period[1],
    }


def periods(planner: Planner, lengths: Iterable[int]) -> list[Period]:
    """Those of so many hours that begin on the hour."""
    opens, closes, _ = planner.hours
    return [
        (clock(start), clock(start + 60 * hours))
        for hours in lengths
        for start in range(opens, closes - 60 * hours + 1, 60)
    ]


def period_hours(planner: Planner, period: Period, **operands: object) -> dict[str, int]:
    return {"period_hours": (time_of(period[1]) - time_of(period[0])) // 60}


def stretch(times: Stretch) -> str:
    return f"{clock(times[0])} to {clock(times[1])}"


def called(booking: Booking) -> str:
    return f"{booking.title} ({booking.lane}, {stretch((booking.start, booking.end))})"


def every_booking(see: Trail, planner: Planner) -> Things[Booking]:
    say = "Look at the <bookings|bookings on the planner>."
    return see.look(say, planner.bookings, Booking.id, name=called)


def standing(bookings: Things[Booking], planner: Planner) -> Things[Booking]:
    """Without the cancelled ones, if the planner has any."""
    if not planner.has_cancelled:
        return bookings

    def dropped() -> str:
        off = [called(one) + at(one.id()) for one in bookings if one.cancelled]
        return f"That removes {listing(off)}." if off else "All of these stand."

    return bookings.where("Leave out any cancelled ones.", lambda b: not b.cancelled).told(dropped)

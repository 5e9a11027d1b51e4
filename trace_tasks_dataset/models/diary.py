"""Bookings on lanes: people, rooms or days. Times are minutes from midnight."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .diary_subjects import DAY, DIARIES, Subject

Stretch = tuple[int, int]


def clock(time: int) -> str:
    return f"{time // 60}:{time % 60:02}"


def time_of(text: str) -> int:
    hours, minutes = text.split(":")
    return 60 * int(hours) + int(minutes)


class Booking(NamedTuple):
    lane: str
    start: int
    end: int
    title: str
    cancelled: bool
    number: int

    def id(self) -> str:
        return f"booking_{self.number}"

    def overlaps(self, start: int, end: int) -> bool:
        """To touch is not to overlap."""
        return self.start < end and start < self.end


class Hours(NamedTuple):
    opens: int
    closes: int
    step: int
    """Between grid lines."""

    @property
    def ticks(self) -> range:
        return range(self.opens, self.closes + 1, self.step)

    @property
    def slots(self) -> int:
        return (self.closes - self.opens) // self.step

    @property
    def shortest(self) -> int:
        """The least length of a booking, which leaves room for its title."""
        return self.step * (2 if self.slots <= 20 else 3)

    def gaps(self, bookings: Iterable[Booking]) -> Iterator[Stretch]:
        """The stretches that none of them covers."""
        free = self.opens
        for start, end in sorted((one.start, one.end) for one in bookings):
            if start > free:
                yield free, start
            free = max(free, end)
        if free < self.closes:
            yield free, self.closes


@dataclass(frozen=True)
class Diary(Model):
    subject: Subject
    """With only the lanes and titles that are used."""
    hours: Hours
    bookings: tuple[Booking, ...]
    """By lane, then by time. Those of one lane never overlap."""

    @classmethod
    def at_random(
        cls, rng: Rng, lanes: int, slots: int, step: int, cancelled: int, *, days: bool = True
    ) -> Self:
        """`cancelled` is a percentage. Without `days`, the lanes share one day."""
        subject = _subject(rng, lanes, days)
        opens = 60 * rng.between(7, 10 if slots * step > 480 else 12)
        hours, bookings = Hours(opens, opens + slots * step, step), list[Booking]()
        least, load = hours.shortest // step, rng.uniform(0.25, 0.65)
        for lane in subject.lanes:
            wanted, lengths = slots * (load + rng.uniform(-0.12, 0.12)), list[int]()
            while sum(lengths) < wanted - least / 2 or not lengths:
                lengths.append(least + int((least + 2) * rng.random() ** 1.8))
            for start, end in _spread(rng, lengths, hours):
                title, off = rng.choice(subject.titles), rng.chance(cancelled / 100)
                bookings.append(Booking(lane, start, end, title, off, len(bookings)))
        return cls(subject, hours, tuple(bookings))

    @property
    def has_cancelled(self) -> bool:
        return any(one.cancelled for one in self.bookings)

    def of_lane(self, lane: str) -> list[Booking]:
        return [one for one in self.bookings if one.lane == lane]

    def rescheduled(self, rng: Rng) -> Self:
        """The same bookings in the same lanes, at other times."""
        moved = []
        for lane in self.subject.lanes:
            own = rng.shuffled(self.of_lane(lane))
            lengths = [(one.end - one.start) // self.hours.step for one in own]
            for one, (start, end) in zip(own, _spread(rng, lengths, self.hours), strict=True):
                moved.append(Booking(lane, start, end, *one[3:]))
        return replace(self, bookings=tuple(moved))

    def content(self) -> object:
        (opens, _, step), lanes = self.hours, self.subject.lanes
        return tuple(
            (lanes.index(b.lane), (b.start - opens) // step, (b.end - opens) // step, b.cancelled)
            for b in self.bookings
        )

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        hours, step = self.hours, self.hours.step
        moves = [(a * n, b * n) for a, b in ((1, 1), (1, 0), (0, 1)) for n in (-2, -1, 1, 2)]
        changes = [(place, move) for place in range(len(self.bookings)) for move in moves]
        for place, (early, late) in rng.shuffled(changes):
            old = self.bookings[place]
            new = old._replace(start=old.start + early * step, end=old.end + late * step)
            bookings = (*self.bookings[:place], new, *self.bookings[place + 1 :])
            times = [time for b in bookings if b.lane == old.lane for time in (b.start, b.end)]
            in_order = all(a <= b for a, b in pairwise((hours.opens, *times, hours.closes)))
            if in_order and new.end - new.start >= hours.shortest:
                kind = "move" if early == late else "resize"
                yield Edit(replace(self, bookings=bookings), kind, {"booking": old.id()})

    def tallies(self) -> Mapping[str, float]:
        return {"lanes": len(self.subject.lanes), **self._load(self.bookings)}

    def local(self, operand: Any) -> Mapping[str, float]:
        """Of a lane or a title."""
        named = [one for one in self.bookings if operand in (one.lane, one.title)]
        return self._load(named) if named else {}

    def _load(self, bookings: Iterable[Booking]) -> dict[str, float]:
        lengths = [(one.end - one.start) / self.hours.step for one in bookings]
        return {"bookings": len(lengths), "booked slots": sum(lengths)}


def _subject(rng: Rng, count: int, days: bool) -> Subject:
    subject = rng.choice(
        [one for one in DIARIES if len(one.lanes) >= count and (days or one.noun != DAY)]
    )
    in_order = subject.noun == DAY or subject.lanes[0][-1].isdigit()
    lanes = subject.lanes[:count] if in_order else tuple(rng.sample(subject.lanes, count))
    titles = tuple(rng.sample(subject.titles, rng.between(4, 6)))
    return subject._replace(lanes=lanes, titles=titles)


def _spread(rng: Rng, lengths: list[int], hours: Hours) -> Iterator[Stretch]:
    """Bookings of so many slots in this order, with the free slots shared out at random."""
    time, gaps = hours.opens, rng.partition(hours.slots - sum(lengths), len(lengths) + 1)
    for gap, length in zip(gaps, lengths, strict=False):
        start = time + gap * hours.step
        time = start + length * hours.step
        yield start, time

"""Clocks on a wall. A time is the minutes since twelve o'clock."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model

HALF_DAY = 720
LEAST_GAP = 18
"""The degrees between any two hands, so that neither hides the other."""
LEAST_FAULT = 20
"""The minutes by which the hands of a faulty clock disagree, whichever hour is meant."""


def written(time: int) -> str:
    return f"{time // 60 % 12 or 12}:{time % 60:02}"


def apart(first: float, second: float) -> float:
    """The smaller angle between two directions, in degrees."""
    return abs((first - second + 180) % 360 - 180)


class Clock(NamedTuple):
    label: str
    time: int
    """That at which the hour hand stands."""
    fault: int = 0
    """The minutes by which the minute hand is ahead of it."""
    numerals: str = "arabic"
    """Or "roman", "quarters" or "none"."""
    turn: int = 0
    """Where twelve is, in degrees clockwise from straight up."""
    backward: bool = False
    """Whether the hours run anticlockwise. With no numerals, it is seen in a mirror."""
    second: int | None = None

    @property
    def id(self) -> str:
        return f"clock_{self.label}"

    @property
    def minute(self) -> int:
        return (self.time + self.fault) % 60

    @property
    def is_upright(self) -> bool:
        return not self.turn and not self.backward

    @property
    def in_mirror(self) -> bool:
        return self.backward and self.numerals == "none"

    @property
    def hands(self) -> dict[str, float]:
        """Each hand's degrees past twelve."""
        hands = {"short": self.time / 2, "long": self.minute * 6.0}
        return hands if self.second is None else hands | {"thin": self.second * 6.0}

    @property
    def is_clear(self) -> bool:
        angles = list(self.hands.values())
        return all(apart(angles[k - 1], angles[k]) >= LEAST_GAP for k in range(len(angles)))

    @property
    def tips(self) -> list[str]:
        """The ids of the hour hand and the minute hand."""
        return [f"{self.id}_short", f"{self.id}_long"]

    def bearing(self, degrees: float) -> float:
        """Of a place so far past twelve: clockwise from straight up."""
        return (self.turn + (-degrees if self.backward else degrees)) % 360

    def as_if_upright(self) -> "Clock":
        """What a reader who paid no heed to the face would take it for."""
        hour, minute = (self.bearing(self.hands[hand]) for hand in ("short", "long"))
        return Clock(self.label, int(hour // 30) * 60 + round(minute / 6) % 60)

    def with_fault(self, fault: int) -> "Clock":
        """With the hour hand moved, and the minute hand where it was."""
        return self._replace(time=(self.time + self.fault - fault) % HALF_DAY, fault=fault)


class Display(NamedTuple):
    """A digital clock."""

    time: int
    afternoon: bool
    hours: int
    """12 or 24."""

    @property
    def text(self) -> str:
        if self.hours == 12:
            return f"{written(self.time)} {'PM' if self.afternoon else 'AM'}"
        return f"{self.time // 60 + 12 * self.afternoon:02}:{self.time % 60:02}"


@dataclass(frozen=True)
class Wall(Model):
    clocks: tuple[Clock, ...]
    grain: int = 1
    """Every time is a multiple of these minutes."""
    display: Display | None = None

    @property
    def labels(self) -> list[str]:
        return [clock.label for clock in self.clocks]

    def named(self, label: str) -> Clock:
        return self.clocks[self.labels.index(label)]

    def content(self) -> object:
        times = sorted((clock.time, clock.fault) for clock in self.clocks)
        return tuple(times), self.display.time if self.display else -1

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        if self.display:
            return self._displays(rng, self.display)
        faulty = [clock for clock in self.clocks if clock.fault]
        return self._faults(rng, faulty[0]) if faulty else self._times(rng)

    def _with(self, *changed: Clock) -> Self:
        new = {clock.label: clock for clock in changed}
        return replace(self, clocks=tuple(new.get(clock.label, clock) for clock in self.clocks))

    def _times(self, rng: Rng) -> Iterator[Edit[Self]]:
        shifts = [*range(self.grain, 31, self.grain), 60, 120, 180]
        moves = [(clock, way * by) for clock in self.clocks for by in shifts for way in (1, -1)]
        for clock, shift in rng.shuffled(moves):
            if (reset := clock._replace(time=(clock.time + shift) % HALF_DAY)).is_clear:
                yield Edit(self._with(reset), "reset", {"clock": clock.id, "minutes": shift})

    def _faults(self, rng: Rng, faulty: Clock) -> Iterator[Edit[Self]]:
        """Its hour hand is put right, and another clock's is put wrong."""
        faults = faulty.fault, -faulty.fault
        sound = [clock for clock in self.clocks if not clock.fault]
        hour = faulty.time // 60 * 60 + faulty.minute
        times = [(hour + shift) % HALF_DAY for shift in (-60, 0, 60)]
        near = [time for time in times if apart(time / 2, faulty.time / 2) < 30]
        mends = [faulty._replace(time=time, fault=0) for time in near]
        moves = [(mend, one.with_fault(by)) for mend in mends for one in sound for by in faults]
        for mended, broken in rng.shuffled(moves):
            if mended.is_clear and broken.is_clear:
                details = {"mended": mended.id, "broken": broken.id}
                yield Edit(self._with(mended, broken), "move_fault", details)

    def _displays(self, rng: Rng, display: Display) -> Iterator[Edit[Self]]:
        """It takes the hour of one clock, and the minute of the same or another."""
        times = (a.time // 60 * 60 + b.minute for a in self.clocks for b in self.clocks)
        for time in rng.shuffled(dict.fromkeys(times)):
            if time != display.time:
                reset = display._replace(time=time)
                yield Edit(replace(self, display=reset), "reset_display", {"text": reset.text})

    def tallies(self) -> dict[str, float]:
        """Each clock's by its place, as a letter may be the answer."""
        each = {
            f"{place} {name}": value
            for place, label in enumerate(self.labels)
            for name, value in self.local(label).items()
        }
        return {"clocks": len(self.clocks), **each}

    def local(self, operand: Any) -> dict[str, float]:
        if operand not in self.labels:
            return {}
        clock = self.named(operand)
        return {
            "place": self.labels.index(operand),
            "hands": len(clock.hands),
            "upright": clock.is_upright,
            clock.numerals: 1,
        }

"""Walls of clocks at random."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from ..core.errors import require
from ..core.knobs import by_level, letters
from ..core.rng import Rng
from .clock import HALF_DAY, LEAST_FAULT, Clock, Display

_PLACES = (
    "Kitchen Hall Study Attic Porch Bedroom Nursery Pantry Garage Landing Cellar Lounge",
    "Lobby Canteen Library Gym Office Studio Workshop Reception Archive Theatre Gallery Annex",
    "Platform Concourse Kiosk Depot Tower Ferry Harbour Market Museum Bakery Clinic Arcade",
)
_TURNS = range(30, 331, 15)


class Faces(NamedTuple):
    """What a level's clocks are like."""

    grain: int
    numerals: tuple[str, ...]
    seconds: float = 0
    """This and the rest are chances."""
    turned: float = 0
    backward: float = 0


_ANY = "arabic", "roman", "quarters", "none"
FACES = by_level(
    Faces(5, ("arabic",)),
    Faces(1, ("arabic", "arabic", "roman", "quarters")),
    Faces(1, _ANY, 0.5),
    Faces(1, _ANY, 0.5, 0.85),
    Faces(1, _ANY, 0.5, 0.85, 0.55),
)


def random_labels(rng: Rng, count: int) -> Sequence[str]:
    return letters(count) if rng.chance(0.4) else rng.sample(rng.choice(_PLACES).split(), count)


def random_clock(rng: Rng, faces: Faces, label: str, fault: int = 0, time: int = -1) -> Clock:
    """At any time whose hands stand clear of each other, unless one is given."""
    clock = Clock(label, time, fault)
    while time < 0 and not (clock.time >= 0 and clock.is_clear):
        clock = Clock(label, rng.below(HALF_DAY // faces.grain) * faces.grain, fault)
    if rng.chance(faces.seconds):
        while not (clock := clock._replace(second=rng.below(60))).is_clear:
            pass
    return clock._replace(
        numerals=rng.choice(faces.numerals),
        turn=rng.choice(_TURNS) if rng.chance(faces.turned) else 0,
        backward=rng.chance(faces.backward),
    )


def sound_clocks(rng: Rng, level: int, count: int) -> tuple[Clock, ...]:
    return tuple(random_clock(rng, FACES[level], label) for label in random_labels(rng, count))


def with_one_faulty(rng: Rng, level: int, count: int) -> tuple[Clock, ...]:
    """Half an hour is the plainest fault. Each level comes nearer to the least."""
    leeway = min(30 - LEAST_FAULT, 3 * (level - 1))
    faults = rng.shuffled([30 + rng.between(-leeway, leeway), *[0] * (count - 1)])
    pairs = zip(letters(count), faults, strict=True)
    return tuple(random_clock(rng, FACES[level], label, fault) for label, fault in pairs)


def look_alikes(rng: Rng, level: int, count: int) -> tuple[tuple[Clock, ...], Display]:
    """Clocks whose times are easily confused, and a display of one of them or of one more.

    They come from a grid of hours and minutes, so that the one on display is no more central than
    any other.
    """
    faces = FACES[level]
    hour, minute = divmod(rng.below(HALF_DAY // faces.grain) * faces.grain, 60)
    slips = (5, -5, 10, 30) if level < 3 else (5, -5, 2, -2)
    # The next hour, the hands taken for each other, and the face's mirror image.
    hours = [hour + 1, hour - 1, minute // 5, 11 - hour]
    minutes = [hour * 5 + minute % 5, 60 - minute, *(minute + slip for slip in slips)]
    across = rng.between(1, 2)
    grid = product([hour, *rng.sample(hours, across)], [minute, *rng.sample(minutes, 3 - across)])
    times = list(dict.fromkeys(h % 12 * 60 + m % 60 for h, m in grid))
    times = [time for time in times if Clock("", time).is_clear]
    require(len(times) > count, "too few times that look alike")
    times = rng.sample(times, count + 1)
    pairs = zip(letters(count), times, strict=False)
    clocks = tuple(random_clock(rng, faces, label, time=time) for label, time in pairs)
    day = 24 if level > 1 and rng.chance(0.6) else 12
    return clocks, Display(rng.choice(times), rng.chance(0.7), day)

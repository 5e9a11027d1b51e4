"""Jobs that wait for each other. Times count whole days or weeks from 0."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from ..core.errors import require
from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .diary_subjects import PROJECTS

MOST_COLUMNS = 28
_MOST_LINKS = 3
_LETTERS = "ABCDEFGHJKLM"  # "I+1" would be hard to read


class Link(NamedTuple):
    job: str
    """The letter of the one that is waited for."""
    lag: int = 0

    def __str__(self) -> str:
        return f"{self.job}+{self.lag}" if self.lag else self.job


class Job(NamedTuple):
    letter: str
    name: str
    start: int
    end: int
    after: tuple[Link, ...]

    def id(self) -> str:
        return f"task_{self.letter}"


@dataclass(frozen=True)
class Project(Model):
    heading: str
    unit: str
    columns: int
    jobs: tuple[Job, ...]
    """Each after all that it waits for. Every one leads to the last."""

    @classmethod
    def at_random(cls, rng: Rng, count: int, lags: bool) -> Self:
        heading = rng.choice(list(PROJECTS))
        *names, last = PROJECTS[heading]
        names = [*(names[k] for k in sorted(rng.sample(range(len(names)), count - 1))), last]
        keys, ends, jobs = _LETTERS[:count], dict[str, int](), list[Job]()
        for key, name, places in zip(keys, names, _network(rng, count), strict=True):
            lagged = rng.choice(places) if places and lags and rng.chance(0.4) else None
            after = tuple(Link(keys[k], rng.between(1, 2) * (k == lagged)) for k in places)
            ready = max((ends[link.job] + link.lag for link in after), default=0)
            start = ready + (rng.choice((0, 0, 0, 1, 1, 2)) if jobs else 0)
            ends[key] = start + rng.choice((1, 2, 2, 3, 3, 4, 5))
            jobs.append(Job(key, name, start, ends[key], after))
        require(jobs[-1].end <= MOST_COLUMNS, "the project is too long")
        columns = min(MOST_COLUMNS, max(14, jobs[-1].end + rng.between(1, 3)))
        return cls(heading, rng.choice(("day", "week")), columns, tuple(jobs))

    @property
    def has_lags(self) -> bool:
        return any(link.lag for job in self.jobs for link in job.after)

    def content(self) -> object:
        return tuple((job.start, job.end, tuple(map(tuple, job.after))) for job in self.jobs)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        moves = [(a * n, b * n) for a, b in ((1, 1), (1, 0), (0, 1)) for n in (-1, 1)]
        for old, (early, late) in rng.shuffled((job, move) for job in self.jobs for move in moves):
            new = old._replace(start=old.start + early, end=old.end + late)
            jobs = tuple(new if job is old else job for job in self.jobs)
            if 0 <= new.start < new.end <= self.columns and pushed(jobs) == list(jobs):
                kind = "move" if early == late else "resize"
                yield Edit(replace(self, jobs=jobs), kind, {"task": old.id()})

    def tallies(self) -> Mapping[str, float]:
        return {
            "tasks": len(self.jobs),
            "links": sum(len(job.after) for job in self.jobs),
            "length": self.jobs[-1].end,
            "work": sum(job.end - job.start for job in self.jobs),
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        for row, job in enumerate(self.jobs):
            if job.name == operand:
                return {"row": row, "start": job.start, "time left": self.jobs[-1].end - job.end}
        return {}


def pushed(jobs: Sequence[Job]) -> list[Job]:
    """With each moved later by as much as its links demand."""
    done: dict[str, Job] = {}
    for job in jobs:
        late = max((done[link.job].end + link.lag - job.start for link in job.after), default=0)
        moved = job._replace(start=job.start + late, end=job.end + late) if late > 0 else job
        done[job.letter] = moved
    return list(done.values())


def _network(rng: Rng, count: int) -> list[list[int]]:
    """For each job, the places of those that it waits for."""
    waits: list[list[int]] = [[]]
    for place in range(1, count):
        recent = range(max(0, place - 4), place)
        waits.append(rng.sample(recent, min(place, rng.choice((1, 1, 2)))))
    for place in range(count - 1):
        if not any(place in others for others in waits):
            later = [others for others in waits[place + 1 :] if len(others) < _MOST_LINKS]
            require(later, "a task leads nowhere")
            rng.choice(later).append(place)
    return list(map(sorted, waits))

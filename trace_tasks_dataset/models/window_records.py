"""A list of records in an application, with the same few buttons on each row."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple, Self, TypeVar

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model

R = TypeVar("R", bound="Records")

ACTIONS = ("delete", "edit", "download", "favourite", "lock", "email", "duplicate")


class Measure(NamedTuple):
    heading: str
    units: tuple[str, ...]
    most: int
    """In any unit. It is less than one of the next."""
    extremes: tuple[str, str]


_SIZE = Measure("Size", ("KB", "MB", "GB"), 900, ("largest", "smallest"))
_DURATION = Measure("Duration", ("sec", "min", "hr"), 58, ("longest", "shortest"))
_WEIGHT = Measure("Weight", ("g", "kg"), 950, ("greatest", "lowest"))
_DISTANCE = Measure("Distance", ("m", "km"), 950, ("longest", "shortest"))


class Subject(NamedTuple):
    app: str
    noun: str
    measure: Measure
    dated: str
    names: tuple[str, ...]
    columns: dict[str, tuple[str, ...]]
    """Two headings, each with its values."""


def _subject(
    app: str, noun: str, measure: Measure, dated: str, names: str, columns: str
) -> Subject:
    lists = (column.split() for column in columns.split("; "))
    values = {heading: tuple(rest) for heading, *rest in lists}
    return Subject(app, noun, measure, dated, tuple(names.split(", ")), values)


SUBJECTS = (
    _subject(
        "Team Drive",
        "file",
        _SIZE._replace(units=("KB", "MB")),
        "Modified",
        "Budget draft, Site survey, Brand kit, Roadmap, Price list, Floor plan, Press notes, "
        "Staff rota, Pitch deck, Field photos, Annual report, Style guide, Meeting notes, Test "
        "results",
        "Owner Amir Bea Chen Dara Ines Omar; Access Private Shared Public",
    ),
    _subject(
        "Backup Manager",
        "backup",
        _SIZE,
        "Created",
        "Mail store, Web root, Payroll, Wiki pages, Build cache, Photo vault, Ledger, User "
        "homes, Audit logs, Help desk, Calendar, Source code, Contacts, Map tiles",
        "Server Atlas Birch Comet Delta Ember; Status Verified Pending Failed",
    ),
    _subject(
        "Clip Library",
        "recording",
        _DURATION,
        "Added",
        "Harbour dawn, Team intro, Rain on glass, Street market, Studio tour, Night train, "
        "Choir warm-up, Forest walk, Product demo, Bird song, Interview, Town square, Workshop,"
        " Waterfall",
        "Author Farah Goran Hana Kiran Rosa; Stage Raw Trimmed Approved",
    ),
    _subject(
        "Job Monitor",
        "job",
        _DURATION,
        "Started",
        "Nightly build, Index rebuild, Log rotation, Data import, Link check, Image resize, "
        "Cache purge, Mail digest, Stock sync, Virus scan, Usage report, Disk cleanup, Price "
        "update, Unit tests",
        "Queue Batch Urgent Routine Weekend; Result Passed Failed Aborted",
    ),
    _subject(
        "Dispatch Desk",
        "shipment",
        _WEIGHT,
        "Booked",
        "Spare parts, Tea samples, Floor tiles, Seed packets, Lab glassware, Text books, Yarn "
        "cones, Bike frames, Candles, Phone cases, Paint tins, Spice jars, Tent poles, Picture "
        "frames",
        "Depot North South Harbour Central Airport; Status Packed Held Sent",
    ),
    _subject(
        "Route Planner",
        "route",
        _DISTANCE,
        "Saved",
        "Canal path, Ridge loop, Mill lane, Coast road, Orchard way, Quarry track, Park "
        "circuit, Ferry link, Old railway, Lake shore, Castle hill, Moor crossing, Vineyard "
        "trail, Market run",
        "Author Jonas Lena Mateo Priya Uma; Surface Paved Gravel Mixed",
    ),
)


class Record(NamedTuple):
    name: str
    values: tuple[str, ...]
    size: tuple[int, int]
    """The place of its unit, and its number of them."""
    day: date


def button_id(row: int, action: str) -> str:
    return f"row_{row + 1}_{action}"


@dataclass(frozen=True)
class Records(Model):
    subject: Subject
    rows: tuple[Record, ...]
    actions: tuple[str, ...]
    tags: tuple[int, ...]
    """The number on each button, row by row."""

    def tag(self, row: int, action: str) -> int:
        return self.tags[row * len(self.actions) + self.actions.index(action)]

    def measured(self, row: Record) -> str:
        return f"{row.size[1]} {self.subject.measure.units[row.size[0]]}"

    def with_tags_traded(self, first: str, second: str) -> Self:
        trade = {int(first): int(second), int(second): int(first)}
        return replace(self, tags=tuple(trade.get(tag, tag) for tag in self.tags))

    def content(self) -> object:
        return tuple((row.size, row.day.toordinal()) for row in self.rows)

    def tallies(self) -> Mapping[str, float]:
        return {"rows": len(self.rows), "buttons": len(self.tags)}

    def local(self, operand: object) -> Mapping[str, float]:
        count = sum(operand in row.values for row in self.rows)
        return {"rows": count} if count else {}

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for first, second in rng.shuffled((a, b) for a in range(len(self.rows)) for b in range(a)):
            for field in rng.shuffled(("size", "day")):
                rows = list(self.rows)
                for own, other in (first, second), (second, first):
                    rows[own] = rows[own]._replace(**{field: getattr(self.rows[other], field)})
                details = {"column": field, "rows": [second + 1, first + 1]}
                yield Edit(replace(self, rows=tuple(rows)), "trade_cells", details)


def random_records(rng: Rng, kind: type[R], count: int, buttons: int, mixed_units: bool) -> R:
    subject = rng.choice(SUBJECTS)
    pools = [rng.sample(values, 3) for values in subject.columns.values()]
    columns = [
        rng.shuffled([*pool, *pool, *map(rng.choice, [pool] * (count - 6))]) for pool in pools
    ]
    measure, today = subject.measure, date(2020, 1, 1) + timedelta(rng.below(2400))
    numbers = rng.sample(range(2, measure.most, 1 + measure.most // 150), count)
    unit, ages = rng.below(2), rng.sample(range(0, 420, 3), count)
    rows = []
    for name, number, age, *values in zip(
        rng.sample(subject.names, count), numbers, ages, *columns, strict=True
    ):
        unit = rng.below(len(measure.units)) if mixed_units else unit
        # The largest unit comes in small numbers, as it does in life.
        is_top = mixed_units and unit == len(measure.units) - 1
        size = unit, 2 + number % (measure.most // 10 + 4) if is_top else number
        rows.append(Record(name, tuple(values), size, today - timedelta(age)))
    tags = rng.shuffled(range(1, count * buttons + 1))
    return kind(subject, tuple(rows), tuple(rng.sample(ACTIONS, buttons)), tuple(tags))

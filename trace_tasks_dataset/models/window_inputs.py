"""The text fields of a dialog, each with a printed rule, which one of them breaks."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any, NamedTuple, Self, TypeVar

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model

D = TypeVar("D", bound="Inputs")


class Kind(NamedTuple):
    hint: str
    test: Callable[..., bool]
    """Of the entry, and the hint's terms."""


KINDS = {
    "length": Kind("{} to {} characters", lambda text, low, high: low <= len(text) <= high),
    "range": Kind("From {} to {}", lambda text, low, high: low <= int(text) <= high),
    "multiple": Kind("A multiple of {}", lambda text, step: int(text) % step == 0),
    "digits": Kind("Exactly {} digits", lambda text, count: len(text) == count),
    "ending": Kind("Must end in {}", str.endswith),
    "letters": Kind("Lower-case letters only", lambda text: text.isalpha() and text.islower()),
    "deadline": Kind("No later than {}", lambda text, day: text <= day),
    "stepped": Kind(
        "A multiple of {}, from {} to {}",
        lambda text, step, low, high: int(text) % step == 0 and low <= int(text) <= high,
    ),
    "under": Kind("Less than {}", lambda text, other: int(text) < int(other)),
    "after": Kind("Later than {}", lambda text, other: text > other),
}
REFERS_TO = {"under": "multiple", "after": "deadline"}
"""The kinds whose term is the label of another field, and the kind of that."""

# A title, and then a label for each of the kinds.
_DIALOGS = """
New user, Password, Session hours, Quota, Staff number, Key file, User name,
 Start date, Idle minutes, Warning level, Expiry date
Export report, Passphrase, Copies, Row limit, Cost centre, File name, Folder,
 From date, Image width, Rows per page, To date
Add event, Door code, Tables, Capacity, Booking number, Guest list, Short link,
 Opening day, Slot minutes, Seats held, Closing day
Add device, Network key, Channel, Buffer size, Pairing code, Config file, Host name,
 Install date, Poll seconds, Packet size, Service date
New product, Promo code, Shelf, Stock ceiling, Item number, Spec sheet, Web handle,
 Launch date, Pack size, Reorder level, Review date
"""
DIALOGS = {
    title: dict(zip(KINDS, labels, strict=True))
    for title, *labels in (
        line.split(", ") for line in _DIALOGS.replace("\n ", " ").strip().split("\n")
    )
}
_WORDS = ("fern", "otter", "comet", "heron", "amber", "cedar", "robin", "tango", "birch", "wren")
_ENDINGS = (".csv .cvs .tsv", ".txt .tex .text", ".json .jsn .jsonp", ".xml .xlm .xsl", ".dat .bat")


class Input(NamedTuple):
    label: str
    kind: str
    terms: tuple[Any, ...]
    entries: tuple[str, str]
    """One that keeps the rule, and one that just breaks it."""

    @property
    def hint(self) -> str:
        return KINDS[self.kind].hint.format(*self.terms)


def input_id(place: int) -> str:
    return f"input_{place + 1}"


@dataclass(frozen=True)
class Inputs(Model):
    title: str
    fields: tuple[Input, ...]
    spoilt: int
    """The place of the field that shows its second entry."""

    @property
    def labels(self) -> list[str]:
        return [one.label for one in self.fields]

    def entry(self, place: int) -> str:
        return self.fields[place].entries[place == self.spoilt]

    def terms(self, place: int) -> tuple[Any, ...]:
        """With another field's entry in place of its label."""
        one = self.fields[place]
        return (self.entry(self.labels.index(*one.terms)),) if one.kind in REFERS_TO else one.terms

    def is_valid(self, place: int) -> bool:
        return KINDS[self.fields[place].kind].test(self.entry(place), *self.terms(place))

    def content(self) -> object:
        return tuple(sorted((one.kind, one.entries) for one in self.fields))

    def tallies(self) -> Mapping[str, float]:
        return {f"length {place}": len(self.entry(place)) for place in range(len(self.fields))}

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for place in rng.shuffled(range(len(self.fields))):
            yield Edit(replace(self, spoilt=place), "spoil_another", {"input": input_id(place)})


def random_inputs(rng: Rng, kind: type[D], count: int, level: int) -> D:
    """A rule in two parts comes at level 3, and those that name another field at 4."""
    title, plain = rng.choice(list(DIALOGS)), list(KINDS)[:7]
    crossing = rng.sample(REFERS_TO, max(0, level - 3))
    chosen = [*(REFERS_TO[name] for name in crossing), *crossing, *["stepped"] * (level >= 3)]
    chosen += rng.sample((name for name in plain if name not in chosen), count - len(chosen))
    made: dict[str, Input] = {}
    for name in chosen:
        terms, *entries = (
            _crossing(rng, made[REFERS_TO[name]]) if name in REFERS_TO else _rule(rng, name)
        )
        made[name] = Input(DIALOGS[title][name], name, terms, (str(entries[0]), str(entries[1])))
    return kind(title, tuple(rng.shuffled(made.values())), rng.below(count))


_Made = tuple[tuple[Any, ...], object, object]
"""A rule's terms, an entry that keeps it, and one that breaks it."""


def _rule(rng: Rng, kind: str) -> _Made:
    word, side = rng.choice(_WORDS), rng.choice((-1, 1))

    def digits(count: int) -> str:
        return "".join(rng.choice("23456789") for _ in range(count))

    if kind == "length":
        low = rng.between(7, 9)
        high = low + rng.between(2, 3)
        sizes = rng.between(low, high), high + 1 if side > 0 else low - 1
        return (low, high), word + digits(sizes[0] - len(word)), word + digits(sizes[1] - len(word))
    if kind == "range":
        low, high = rng.between(4, 12), rng.choice((24, 32, 36, 48, 60, 64, 72))
        edge = high if side > 0 else low
        return (low, high), edge - side * rng.below(6), edge + side * rng.between(1, 3)
    if kind == "multiple":
        step = rng.choice((3, 4, 6, 8, 12, 15, 25))
        good = step * rng.between(9, 40)
        return (step,), good, good + side * (5 if step in (15, 25) else 2)
    if kind == "digits":
        count = rng.between(5, 8)
        return (count,), digits(count), digits(count + side)
    if kind == "ending":
        ending, *near = rng.choice(_ENDINGS).split()
        return (ending,), word + ending, word + rng.choice(near)
    if kind == "letters":
        other = rng.choice([one for one in _WORDS if one[0] in "fhartb" and one != word])
        return (), word + other, word + rng.choice((other.title(), f"-{other}", f"4{other}"))
    if kind == "deadline":
        day = date(2021, 1, 1) + timedelta(rng.below(2200))
        return (str(day),), day - timedelta(rng.below(40)), day + timedelta(rng.between(1, 40))
    step = rng.choice((4, 5, 6, 8))
    low, high = rng.between(3, 6), rng.between(14, 24)
    good = step * rng.between(low, high)
    inside = step * rng.between(low, high - 1) + rng.between(1, step - 1)
    beyond = step * (high + 1 if side > 0 else low - 1)
    return (step, step * low, step * high), good, rng.choice((inside, beyond))


def _crossing(rng: Rng, other: Input) -> _Made:
    """The first entry keeps the rule whichever of its own the other field shows."""
    gap = rng.between(1, 25)
    if other.kind == "multiple":
        numbers = list(map(int, other.entries))
        return (other.label,), max(2, min(numbers) - gap), numbers[0] + gap
    days = list(map(date.fromisoformat, other.entries))
    return (other.label,), max(days) + timedelta(gap), days[0] - timedelta(gap)

"""Shelves of goods with their price tags, and perhaps a shopping list."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import NamedTuple, Self

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .options import replaced
from .shop_goods import BADGES, COLOURS, DEPARTMENTS, Department

BUNDLES = {"3 for 2": 3, "4 for 3": 4}
"""Of so many, one is free."""
DISCOUNTS = {f"{percent}% off": percent for percent in (10, 20, 30, 50)}
_LARGER_UNITS = {"g": "kg", "ml": "L"}


class Pack(NamedTuple):
    """What an item looks like."""

    colour: str
    shape: str
    badge: str

    def __str__(self) -> str:
        return f"{self.colour} {self.shape} with {self.badge}"


class Section(NamedTuple):
    name: str
    size: int
    unit: str
    cents: int
    offer: str
    pack: Pack
    places: tuple[Pack | None, ...]
    """What stands in each, from the left."""

    @property
    def size_in_words(self) -> str:
        if self.size < 1000:
            return f"{self.size} {self.unit}"
        return f"{self.size / 1000:g} {_LARGER_UNITS[self.unit]}"

    def cost(self, count: int) -> int:
        free = count // BUNDLES[self.offer] if self.offer in BUNDLES else 0
        return (count - free) * self.cents * (100 - DISCOUNTS.get(self.offer, 0)) // 100

    @property
    def cents_a_kilo(self) -> Fraction:
        """Or a litre, with the offer taken in full."""
        count = BUNDLES.get(self.offer, 1)
        return Fraction(1000 * self.cost(count), count * self.size)


@dataclass(frozen=True)
class Shop(Model):
    columns: int
    sections: tuple[Section, ...]
    """In reading order."""
    basket: tuple[tuple[str, int], ...] = ()
    """The shopping list: each product, and how many."""

    @cached_property
    def named(self) -> dict[str, Section]:
        return {section.name: section for section in self.sections}

    @property
    def rows(self) -> int:
        return len(self.sections) // self.columns

    def shelf(self, number: int) -> tuple[Section, ...]:
        """Counted from 1 at the top."""
        return self.sections[(number - 1) * self.columns : number * self.columns]

    def place_of(self, name: str) -> tuple[int, int]:
        """Its row and column, from 0."""
        return divmod(list(self.named).index(name), self.columns)

    def having(self, place: int, section: Section) -> Self:
        return replace(self, sections=replaced(self.sections, place, section))

    def content(self) -> object:
        return tuple((one.size, one.cents, one.offer) for one in self.sections)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        for place, kind in rng.shuffled(product(range(len(self.sections)), range(3))):
            section = self.sections[place]
            about = {"product": section.name}
            if kind == 0:
                cents = max(30, section.cents + rng.choice((-1, 1)) * 10 * rng.between(2, 12))
                yield Edit(self.having(place, section._replace(cents=cents)), "reprice", about)
            elif kind == 1:
                other = place - place % self.columns + rng.below(self.columns)
                edited = self.having(place, self.sections[other]).having(other, section)
                yield Edit(edited, "swap_sections", about)
            elif section.places.count(section.pack) > 2:
                places = replaced(section.places, section.places.index(section.pack), None)
                yield Edit(self.having(place, section._replace(places=places)), "take_item", about)

    def tallies(self) -> Mapping[str, float]:
        return {
            "offers": sum(bool(section.offer) for section in self.sections),
            "gaps": sum(section.places.count(None) for section in self.sections),
            "items to buy": sum(count for _, count in self.basket),
        }

    def local(self, operand: object) -> Mapping[str, float]:
        if not isinstance(operand, str) or operand not in self.named:
            return {}
        return {"price": self.named[operand].cents, "size": self.named[operand].size}


def any_shop(rng: Rng, rows: int, columns: int, offers: float, colours: int = len(COLOURS)) -> Shop:
    """`offers` is the share of products with one. Fewer `colours` make the packs more alike."""
    palette, sections, sold = rng.sample(COLOURS, colours), list[Section](), rng.uniform(0.1, 0.9)
    for department in rng.sample(DEPARTMENTS, rows):
        taken = {section.pack for section in sections}
        packs = (Pack(*look) for look in product(palette, department.packs, BADGES))
        free = rng.sample([pack for pack in packs if pack not in taken], columns)
        for name, pack in zip(rng.sample(department.goods, columns), free, strict=True):
            sections.append(_section(rng, department, name, pack, offers, 4 + (columns > 4), sold))
    return Shop(columns, tuple(sections))


def _section(
    rng: Rng, department: Department, name: str, pack: Pack, offers: float, places: int, sold: float
) -> Section:
    size = rng.choice(department.sizes)
    offer = rng.choice((*BUNDLES, *BUNDLES, *DISCOUNTS)) if rng.chance(offers) else ""
    tens = max(5, round(department.cents_a_kilo * size * rng.uniform(0.7, 1.4) / 10_000))
    # A price that is reduced is round, so that the reduced one is whole cents.
    cents = 10 * tens - (0 if offer in DISCOUNTS else rng.choice((0, 1, 1, 5)))
    gaps = rng.sample(range(places), sum(rng.chance(sold) for _ in range(places - 2)))
    stock = tuple(None if place in gaps else pack for place in range(places))
    return Section(name, size, department.unit, cents, offer, pack, stock)

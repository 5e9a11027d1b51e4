"""A filled-in form: the same details for each of a few people, and some boxes to tick."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeVar

from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .paperwork_words import COMMON_CHOICES, DETAILS, PURPOSES, Purpose

F = TypeVar("F", bound="Filing")

DITTO = "See Part 1"


class Marking(NamedTuple):
    """How a form tells its required fields from the rest."""

    sign: str
    on_required: bool
    note: str


MARKINGS = (
    Marking("*", True, "Fields marked * are required."),
    Marking("*", True, "You must complete every field marked *."),
    Marking("(required)", True, "Please complete the required fields."),
    Marking("(optional)", False, "Complete every field that is not marked optional."),
    Marking("*", False, "Fields marked * may be left blank. All others are required."),
)


class Field(NamedTuple):
    part: int
    key: str
    label: str
    value: str = ""
    """What stands written, or the option that is ticked."""
    struck: str = ""
    """An entry that has been struck out."""
    struck_above: bool = False
    options: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return f"part_{self.part + 1}_{self.key}"


@dataclass(frozen=True)
class Filing(Model):
    """There is a part for each role, and a last one of choices."""

    purpose: Purpose
    roles: tuple[str, ...]
    fields: tuple[Field, ...]
    required: frozenset[int]
    """Places among the fields."""
    marking: Marking
    refers: bool = False
    """Whether entries may refer to Part 1, and the third part has boxes to tick in its stead."""
    same_as: int | None = None
    """The part that is ticked there."""

    def caption(self, place: int) -> str:
        is_signed = (place in self.required) == self.marking.on_required
        return self.fields[place].label + f" {self.marking.sign}" * is_signed

    def is_skipped(self, part: int) -> bool:
        return part == 2 and self.same_as is not None

    def field(self, part: int, key: str) -> Field | None:
        return next((one for one in self.fields if one.key == key and one.part == part), None)

    def content(self) -> object:
        states = ((one.key, one.value, one.struck) for one in self.fields)
        return tuple(states), tuple(sorted(self.required))

    def tallies(self) -> Mapping[str, float]:
        return {
            "fields": len(self.fields),
            "required": len(self.required),
            "empty": sum(not one.value for one in self.fields),
            "struck": sum(bool(one.struck) for one in self.fields),
        }

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        referred = {one.key for one in self.fields if one.value == DITTO}
        for place, empty in rng.shuffled((k, e) for k in range(len(self.fields)) for e in (0, 1)):
            old = self.fields[place]
            new = old._replace(value="" if empty else _entry(rng, old))
            if new != old and not self.is_skipped(old.part) and not (empty and old.key in referred):
                fields = (*self.fields[:place], new, *self.fields[place + 1 :])
                yield Edit(replace(self, fields=fields), "rewrite_field", {"field": old.id})


def _entry(rng: Rng, field: Field) -> str:
    """One that the field does not hold yet."""
    while True:
        value = rng.choice(field.options) if field.options else DETAILS[field.key].made(rng)
        if value not in (field.value, field.struck):
            return value


def random_filing(rng: Rng, kind: type[F], level: int) -> F:
    """A third person comes at level 3. References and misleading stars come at 4."""
    purpose = rng.choice(PURPOSES)
    marking = rng.choice(MARKINGS[(0, 0, 0, 2, 3)[level - 1] : (3, 4, 4, 5, 5)[level - 1]])
    roles = purpose.roles[: 2 + (level >= 3)]
    blank = kind(purpose, roles, (), frozenset(), marking, refers=level >= 4)
    return _filled(rng, blank, (4, 6, 6, 6, 9)[level - 1])


def refilled(rng: Rng, form: F) -> F:
    """Another form for the same purpose."""
    return _filled(rng, form, sum(one.part == 0 for one in form.fields))


def _filled(rng: Rng, form: F, size: int) -> F:
    keys = {"name", *rng.sample(list(DETAILS)[1:], size - 1)}
    labels = {key: rng.choice(detail.labels) for key, detail in DETAILS.items() if key in keys}
    parts = len(form.roles)
    fields = [Field(part, *named) for part in range(parts) for named in labels.items()]
    for number, (label, *options) in enumerate((form.purpose.choice, rng.choice(COMMON_CHOICES))):
        fields.append(Field(parts, f"choice_{number + 1}", label, options=tuple(options)))
    form = replace(form, same_as=rng.choice((None, 0, 1)) if form.refers else None)
    live = [place for place, one in enumerate(fields) if not form.is_skipped(one.part)]
    empty = rng.sample(live, max(4, len(live) // 3) + rng.below(2))
    for place in live:
        one = fields[place]
        if not one.options and rng.chance(0.15 if place in empty else 0.3):
            one = one._replace(struck=_entry(rng, one), struck_above=rng.chance(0.5))
        if place not in empty:
            may_refer = form.refers and 0 < one.part < parts and DETAILS[one.key].shared
            refers = may_refer and fields[place % size].value and rng.chance(0.5)
            one = one._replace(value=DITTO if refers else _entry(rng, one))
        fields[place] = one
    required = frozenset(range(len(fields) // 2 - rng.below(2)))
    return remarked(rng, replace(form, fields=tuple(fields), required=required))


def remarked(rng: Rng, form: F) -> F:
    """With as many fields required, but others. The first name always is."""
    others = rng.sample(range(1, len(form.fields)), len(form.required) - 1)
    return replace(form, required=frozenset((0, *others)))

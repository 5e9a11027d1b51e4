"""Icons that each have a shape and a named colour, wherever they stand."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from math import ceil
from typing import Any, NamedTuple, Self, TypeVar

from ..core.errors import Rejected
from ..core.rng import Rng
from ..core.types import Edit, Fields
from ..draw.icons import pick_shapes
from ..draw.named_colours import NAMED_COLOURS
from .base import Model
from .placed import standing
from .sequence import icon_id

Colored = TypeVar("Colored", bound="ColoredIcons")


class ColoredIcon(NamedTuple):
    shape: str
    color: str


@dataclass(frozen=True)
class ColoredIcons(Model):
    icons: tuple[ColoredIcon, ...]

    @cached_property
    def shape_counts(self) -> Counter[str]:
        return Counter([icon.shape for icon in self.icons])

    @cached_property
    def color_counts(self) -> Counter[str]:
        return Counter([icon.color for icon in self.icons])

    def totals(self, target_shape: str, target_color: str) -> Fields:
        shaped, colored = self.shape_counts[target_shape], self.color_counts[target_color]
        return {"shape_count": shaped, "color_count": colored}

    def matches(self, target_shape: str, target_color: str) -> Fields:
        """The ids of the icons, by which of the two they have."""
        groups: list[list[str]] = [[], [], [], []]
        for place, (shape, color) in enumerate(self.icons):
            groups[2 * (shape != target_shape) + (color != target_color)].append(icon_id(place))
        return dict(zip(("both", "shape_only", "color_only", "neither"), groups, strict=True))

    def near_miss(self, first: int, second: int) -> bool:
        """Whether the icons at two places share exactly one attribute."""
        a, b = self.icons[first], self.icons[second]
        return (a.shape == b.shape) != (a.color == b.color)

    def content(self) -> object:
        """The table of counts, with each colour known only by the counts that it has."""
        groups = Counter[tuple[str, str]](self.icons)
        rows = [[groups.get((s, c), 0) for c in NAMED_COLOURS] for s in self.shape_counts]
        colors = [tuple(sorted(column)) for column in zip(*rows, strict=True)]
        return tuple(sorted(tuple(sorted(zip(row, colors, strict=True))) for row in rows))

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One icon changes its colour or shape; failing that, two trade colours."""
        choices = {"color": NAMED_COLOURS, "shape": tuple(self.shape_counts)}
        changes = [
            (place, attribute, value)
            for place, icon in enumerate(self.icons)
            for attribute, values in choices.items()
            for value in values
            if value not in icon
        ]
        for place, attribute, value in rng.sample(changes, min(len(changes), 120)):
            icon = self.icons[place]
            details = {"icon": icon_id(place), "from": getattr(icon, attribute), "to": value}
            changed = self._with({place: icon._replace(**{attribute: value})})
            yield Edit(changed, f"change_{attribute}", details)
        yield from self.trades(rng)

    def trades(self, rng: Rng) -> Iterator[Edit[Self]]:
        """Two icons trade colours, which keeps every total."""
        for (first, a), (second, b) in rng.shuffled(combinations(enumerate(self.icons), 2)):
            if a.shape != b.shape and a.color != b.color:
                traded = {first: a._replace(color=b.color), second: b._replace(color=a.color)}
                yield Edit(self._with(traded), "swap_colors", {"icons": [*map(icon_id, traded)]})

    def _with(self, changed: Mapping[int, ColoredIcon]) -> Self:
        return replace(self, icons=tuple(changed.get(i, icon) for i, icon in enumerate(self.icons)))

    def tallies(self) -> Mapping[str, float]:
        return {"icons": len(self.icons), "shapes": len(self.shape_counts)}

    def local(self, operand: Any) -> Mapping[str, float]:
        return standing(self.shape_counts, operand) or standing(self.color_counts, operand)

    @classmethod
    def random(cls, rng: Rng, usual: Sequence[int], shape_count: int, color_count: int) -> Self:
        """Some shape and some colour have these totals, and the others `usual` ones."""
        for _ in range(100):
            of_shapes, of_colors = ([rng.choice(usual) for _ in range(3)] for _ in range(2))
            if sum(of_shapes) + shape_count == sum(of_colors) + color_count:
                shapes = zip(pick_shapes(rng, 4), [shape_count, *of_shapes], strict=True)
                colors = zip(rng.shuffled(NAMED_COLOURS), [color_count, *of_colors], strict=True)
                return cls(_in_groups(rng, dict(shapes), dict(colors)))
        raise Rejected("the shapes' totals and the colours' do not add up alike")


def recolored(rng: Rng, field: Colored) -> Colored:
    """As many icons of each shape and of each colour, paired anew."""
    return replace(field, icons=_in_groups(rng, dict(field.shape_counts), dict(field.color_counts)))


def _in_groups(rng: Rng, shapes: dict[str, int], colors: dict[str, int]) -> tuple[ColoredIcon, ...]:
    """Use up the totals in batches of equal icons: small in some fields, and large in others."""
    icons: list[ColoredIcon] = []
    largest = rng.uniform(0.5, 1)
    while shapes:
        shape, color = rng.choice(list(shapes)), rng.choice(list(colors))
        size = rng.between(1, ceil(largest * min(shapes[shape], colors[color])))
        icons += [ColoredIcon(shape, color)] * size
        for left, name in ((shapes, shape), (colors, color)):
            left[name] -= size
            if not left[name]:
                del left[name]
    return tuple(icons)

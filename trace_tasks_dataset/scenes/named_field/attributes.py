"""Coloured fields built around one shape and one colour."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...core.knobs import Knobs, by_level, span
from ...core.rng import Rng
from ...draw.icons import pick_shapes
from ...draw.named_colours import NAMED_COLOURS
from .colored import ColoredField, ColoredIcon
from .pieces import icon_id

CROWD_KNOBS: Knobs = {
    "icon_count": by_level(span(12, 14), span(18, 21), span(26, 29), span(36, 40), span(48, 52)),
    "shape_kinds": by_level((3,), (3, 4), (4, 5), (4, 5), (5, 6)),
}
"""Knobs that `overlapping` reads. A task adds its own `shape_count` and `color_count`."""


class Matches(NamedTuple):
    """The ids of the icons, by which of a shape and a colour they have."""

    both: list[str]
    shape_only: list[str]
    color_only: list[str]
    neither: list[str]

    @property
    def totals(self) -> dict[str, int]:
        return {
            "shape_count": len(self.both) + len(self.shape_only),
            "color_count": len(self.both) + len(self.color_only),
        }


def matches(field: ColoredField, operands: Mapping[str, str]) -> Matches:
    """Sort the icons by a query's `target_shape` and `target_color`."""
    found = Matches([], [], [], [])
    for place, (shape, color) in enumerate(field.icons):
        group = 2 * (shape != operands["target_shape"]) + (color != operands["target_color"])
        found[group].append(icon_id(place))
    return found


def can_overlap(counts: Mapping[str, int], both: int) -> bool:
    """Whether the totals allow so many icons to have both the shape and the colour."""
    shaped, colored = counts["shape_count"], counts["color_count"]
    return max(0, shaped + colored - counts["icon_count"]) <= both <= min(shaped, colored)


def overlapping(
    rng: Rng, counts: Mapping[str, int], both: int
) -> tuple[ColoredField, dict[str, str]]:
    """A field with the totals in `counts`, and the operands that name its shape and colour.

    The near misses mostly share one other colour or one other shape, so that the icons asked for
    are not the only large group of their kind.
    """
    shape, *shapes = pick_shapes(rng, counts["shape_kinds"])
    color, *colors = rng.shuffled(NAMED_COLOURS)
    icons = [ColoredIcon(shape, color)] * both
    icons += [ColoredIcon(shape, one) for one in _herded(rng, colors, counts["shape_count"], both)]
    icons += [ColoredIcon(one, color) for one in _herded(rng, shapes, counts["color_count"], both)]
    rest = counts["icon_count"] - len(icons)
    icons += [ColoredIcon(rng.choice(shapes), rng.choice(colors)) for _ in range(rest)]
    return ColoredField(tuple(rng.shuffled(icons))), {"target_shape": shape, "target_color": color}


def _herded(rng: Rng, values: Sequence[str], total: int, both: int) -> list[str]:
    """The other attribute of each near miss. The herd's size is drawn from the total alone."""
    favourite, *others = rng.shuffled(values)
    herd = min(total - both, rng.between(total // 3 + 1, 2 * total // 3))
    return [favourite] * herd + [rng.choice(others) for _ in range(total - both - herd)]

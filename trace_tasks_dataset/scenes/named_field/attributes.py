"""Coloured fields built around one shape and one colour."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ...core.errors import Rejected, require
from ...core.rng import Rng
from ...draw.icons import pick_shapes
from ...draw.named_colours import NAMED_COLOURS
from .colored import ColoredField, ColoredIcon
from .pieces import icon_id

_KEEP_TIE = 0.2
_TOTALS_TRIES = 200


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
    return both <= min(counts["shape_count"], counts["color_count"])


def overlapping(
    rng: Rng, counts: Mapping[str, int], both: int, usual: Sequence[int]
) -> tuple[ColoredField, dict[str, str]]:
    """A field with the totals in `counts`, and the operands that name its shape and colour.

    Every other shape and colour has one of the `usual` totals, so the named ones do not stand out.
    The near misses mostly share one other colour or one other shape, and the rest come in groups
    too, so that the icons asked for are not the only large group of their kind.
    """
    shape, *shapes = pick_shapes(rng, len(NAMED_COLOURS))
    color, *colors = rng.shuffled(NAMED_COLOURS)
    near_colors = _herded(rng, colors, counts["shape_count"], both)
    near_shapes = _herded(rng, shapes, counts["color_count"], both)
    icons = [ColoredIcon(shape, color)] * both
    icons += [ColoredIcon(shape, one) for one in near_colors]
    icons += [ColoredIcon(one, color) for one in near_shapes]
    for _ in range(_TOTALS_TRIES):
        more_shapes = {one: rng.choice(usual) - near_shapes.count(one) for one in shapes}
        more_colors = {one: rng.choice(usual) - near_colors.count(one) for one in colors}
        lacking = [*more_shapes.values()], [*more_colors.values()]
        if sum(lacking[0]) == sum(lacking[1]) and min(map(min, lacking)) >= 0:
            icons += _grouped(rng, more_shapes, more_colors)
            operands = {"target_shape": shape, "target_color": color}
            return ColoredField(tuple(rng.shuffled(icons))), operands
    raise Rejected("the shapes' totals and the colours' do not add up alike")


def thin_ties(
    rng: Rng, field: ColoredField, operands: Mapping[str, str], count: Callable[[int, int], int]
) -> None:
    """Mostly reject a field in which another shape, or another colour, gives the same answer.

    `count` makes the answer from how many icons have both, and the sum of the two totals.
    """
    shapes, colors, groups = field.shape_counts(), field.color_counts(), Counter(field.icons)
    asked = ColoredIcon(operands["target_shape"], operands["target_color"])
    answers = {
        icon: count(groups[icon], shapes[icon.shape] + colors[icon.color])
        for icon in [ColoredIcon(shape, asked.color) for shape in shapes]
        + [ColoredIcon(asked.shape, color) for color in colors]
    }
    answer = answers.pop(asked)
    ties = [*answers.values()].count(answer)
    require(rng.chance(_KEEP_TIE**ties), "another name gives the same answer")


def _grouped(rng: Rng, shapes: dict[str, int], colors: dict[str, int]) -> list[ColoredIcon]:
    """Use up so many of each shape and of each colour, in groups of equal icons."""
    icons: list[ColoredIcon] = []
    while any(shapes.values()):
        shape, color = (rng.choice([one for one in of if of[one]]) for of in (shapes, colors))
        size = rng.between(1, min(shapes[shape], colors[color]))
        icons += [ColoredIcon(shape, color)] * size
        shapes[shape] -= size
        colors[color] -= size
    return icons


def _herded(rng: Rng, values: Sequence[str], total: int, both: int) -> list[str]:
    """The other attribute of each near miss. The herd's size is drawn from the total alone."""
    favourite, *others = rng.shuffled(values)
    herd = min(total - both, rng.between(total // 3 + 1, 2 * total // 3))
    return [favourite] * herd + [rng.choice(others) for _ in range(total - both - herd)]

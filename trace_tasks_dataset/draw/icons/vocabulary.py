"""The icons' names, which of them look alike, and how to choose a set that cannot be confused."""

from collections.abc import Iterable

from ...core.errors import OptionError, unknown
from ...core.rng import Rng
from . import animals, food, home, nature, plain, tools, travel
from .parts import Icon

ICONS: dict[str, Icon] = {
    name: icon
    for family in (animals, food, home, nature, plain, tools, travel)
    for name, icon in family.ICONS.items()
}
SHAPES: tuple[str, ...] = tuple(sorted(ICONS))

# Within a group, one icon could be taken for another at a glance, or go by another's name.
_LOOK_ALIKES = (
    ("airplane", "rocket"),
    ("apple", "pear", "strawberry", "cherry"),
    ("banana", "moon"),
    ("bell", "tree", "triangle"),
    ("car", "truck", "train"),
    ("carrot", "pencil", "rocket", "ice cream"),
    ("cat", "owl", "rabbit"),
    ("circle", "clock", "cube", "cylinder", "hexagon"),
    ("circle", "clock", "gear", "sun"),
    ("circle", "clock", "hexagon", "pentagon"),
    ("circle", "moon"),
    ("cloud", "trapezoid"),
    ("cube", "gift", "square"),
    ("cylinder", "mug"),
    ("diamond", "square", "trapezoid"),
    ("fish", "whale"),
    ("flame", "leaf", "water drop"),
    ("flower", "gear", "sun"),
    ("ghost", "cylinder", "hexagon", "padlock"),
    ("hammer", "key", "wrench"),
    ("headphones", "magnet"),
    ("heart", "strawberry", "apple"),
    ("house", "pentagon", "shield"),
    ("hexagon", "owl", "shield"),
    ("ice cream", "pizza"),
    ("lamp", "light bulb"),
    ("lamp", "mushroom", "umbrella"),
    ("mug", "teapot", "trophy"),
    ("pear", "water drop"),
    ("snowflake", "star", "sun"),
    ("square", "book", "camera", "envelope", "television"),
    ("triangle", "diamond", "pizza", "trapezoid"),
)

_RULED_OUT_BY: dict[str, frozenset[str]] = {
    shape: frozenset([shape]).union(*(group for group in _LOOK_ALIKES if shape in group))
    for shape in SHAPES
}


def article(shape: str) -> str:
    """The indefinite article that goes before the shape's name."""
    return "an" if shape.startswith((*"aeiou", "hour")) else "a"


def look_alike(a: str, b: str) -> bool:
    """Whether two different shapes could be confused, and so must not share a picture."""
    return a != b and b in _ruled_out_by(a) & _ruled_out_by(b)


def pick_shapes(rng: Rng, count: int, beside: Iterable[str] = ()) -> list[str]:
    """Draw `count` shapes that are unlike each other and unlike every shape in `beside`.

    Each draw is uniform over the shapes that are still allowed.
    """
    ruled_out: set[str] = set()
    for shape in beside:
        ruled_out |= _ruled_out_by(shape)
    picked: list[str] = []
    while len(picked) < count:
        if len(ruled_out) == len(SHAPES):
            raise OptionError(
                f"Cannot pick {count} icon shapes that look different: ran out at {len(picked)}."
            )
        shape = rng.choice(SHAPES)
        if shape not in ruled_out:
            picked.append(shape)
            ruled_out |= _RULED_OUT_BY[shape]
    return picked


def _ruled_out_by(shape: str) -> frozenset[str]:
    if shape not in _RULED_OUT_BY:
        raise unknown("icon shape", shape, SHAPES)
    return _RULED_OUT_BY[shape]

"""The field in which position is meaning."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, combinations, islice
from typing import ClassVar, Self

from ...core.knobs import Knobs, by_level
from ...core.rng import Rng
from ...core.types import Pixel
from ...draw.themes import ACCENTS
from ..base import Drawing, Edit, Scene, Style
from ..icon_looks import LOOK_KNOBS, Look, pick_looks
from .distances import Rivals
from .drawing import draw_field
from .ground import Ground
from .pieces import Icon, Reference, icon_id
from .regions import Region

_MOVES_PER_ICON = 8
_MOVES_BEFORE_TRADES = 100


@dataclass(frozen=True)
class Field(Scene[tuple[Look, ...]]):
    """Icons scattered over one panel, in colours and fill styles that mean nothing.

    Reference icons are 100 px long and all others 56 px. Icons stand at least 14 px apart, and
    shapes that look alike never meet. An option's letter hangs on a tag just under its icon, far
    from any other.
    """

    domain = "icons"
    scene_id = "named_field"
    style_knobs: ClassVar[Knobs] = LOOK_KNOBS

    size: Pixel
    icons: tuple[Icon, ...]
    references: tuple[Reference, ...] = ()

    def content(self) -> object:
        icons = sorted((*icon.center, icon.shape, icon.label or "") for icon in self.icons)
        return tuple(icons), tuple(sorted((*one.center, one.shape) for one in self.references))

    def arrange(self, rng: Rng, style: Style) -> tuple[Look, ...]:
        return pick_looks(rng, len(self.references) + len(self.icons), style)

    def draw(self, layout: tuple[Look, ...], style: Style) -> Drawing:
        return draw_field(self.size, self.references, self.icons, layout, style)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """Two options trade letters; where there are none, one icon moves."""
        lettered = [place for place, icon in enumerate(self.icons) if icon.label]
        return self._trades(rng, "label", lettered) if lettered else self._moves(rng)

    def _trades(self, rng: Rng, attribute: str, places: Iterable[int]) -> Iterator[Edit[Self]]:
        for pair in rng.shuffled(combinations(places, 2)):
            icons = list(self.icons)
            for taker, giver in (pair, pair[::-1]):
                taken = {attribute: getattr(self.icons[giver], attribute)}
                icons[taker] = icons[taker]._replace(**taken)
            details = {"icons": [icon_id(place) for place in pair]}
            yield Edit(replace(self, icons=tuple(icons)), f"swap_{attribute}s", details)

    def _moves(self, rng: Rng) -> Iterator[Edit[Self]]:
        ground = Ground(self.size, [(one.center, one.room) for one in self.references + self.icons])
        for place in rng.shuffled([*range(len(self.icons))] * _MOVES_PER_ICON):
            if spot := ground.find(rng, self._allows):
                icons = list(self.icons)
                icons[place] = icons[place]._replace(center=spot)
                details = {"icon": icon_id(place), "from": self.icons[place].center, "to": spot}
                yield Edit(replace(self, icons=tuple(icons)), "move_icon", details)

    def _allows(self, spot: Pixel) -> bool:
        return True

    def describe(self) -> str:
        width, height = self.size
        lines = [
            f"Icons on a {width}x{height} canvas. Each is given with its centre (x, y), in pixels "
            "from the top left corner."
        ]
        lines += [f'Large "{one.shape}" icon at {one.center}.' for one in sorted(self.references)]
        for center, shape, label in sorted(self.icons):
            letter = f", lettered {label}" if label else ""
            lines.append(f'Small "{shape}" icon at {center}{letter}.')
        return "\n".join(lines)

    def tallies(self) -> Mapping[str, float]:
        return {"icons": len(self.icons), "shapes": len({icon.shape for icon in self.icons})}

    def ids_where(self, test: Callable[[Icon], bool]) -> list[str]:
        return [icon_id(place) for place, icon in enumerate(self.icons) if test(icon)]

    def count_spots(self, test: Callable[[Pixel], bool]) -> int:
        return sum(test(icon.center) for icon in self.icons)

    def rivals(self, key: str) -> Rivals:
        """The centres of the two references, the one with this key first."""
        own, other = sorted(self.references, key=lambda reference: reference.key != key)
        return Rivals(own.center, other.center)


@dataclass(frozen=True, kw_only=True)
class RegionField(Field):
    """Icons scattered over one panel, on which a closed line marks a region.

    Colours and fill styles mean nothing, and shapes that look alike never meet. Every icon stands
    at least 8 px from the line, so each is wholly inside or wholly outside. Most regions are not
    convex. At the higher levels they wind more, and are seldom or never shaded.
    """

    style_knobs: ClassVar[Knobs] = {
        **LOOK_KNOBS,
        "region_color": ACCENTS,
        "region_line": ("solid", "solid", "dashed"),
        "region_shaded": by_level(
            (True,), (True, False), (True, False), (True, False, False), (False,)
        ),
    }

    region: Region

    def content(self) -> object:
        return super().content(), self.region.corners

    def draw(self, layout: tuple[Look, ...], style: Style) -> Drawing:
        return draw_field(self.size, self.references, self.icons, layout, style, self.region)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """One icon moves; then two trade shapes, which keeps the number inside."""
        moves = islice(self._moves(rng), _MOVES_BEFORE_TRADES)
        return chain(moves, self._trades(rng, "shape", range(len(self.icons))))

    def _allows(self, spot: Pixel) -> bool:
        return self.region.clears(spot)

    def shapes_inside(self) -> Counter[str]:
        return Counter(icon.shape for icon in self.icons if self.region.contains(icon.center))

    def describe(self) -> str:
        corners = ", ".join(map(str, self.region.corners))
        return f"{super().describe()}\nA closed line marks a region. It joins, in order: {corners}."

    def tallies(self) -> Mapping[str, float]:
        return {
            **super().tallies(),
            "region area": self.region.area,
            "region corners": len(self.region.corners),
            "icons inside": self.count_spots(self.region.contains),
        }

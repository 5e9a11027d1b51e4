"""The path scene."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...draw.looks import SCHOOL_MEDIA
from ...models.sequence import LetteredSequence
from ..base import Drawing, Edit, Scene, Style
from ..icon_looks import LOOK_KNOBS
from .drawing import draw_path
from .layout import Layout, arrange
from .routes import ROUTES


@dataclass(frozen=True)
class IconPath(LetteredSequence, Scene[Layout]):
    """One smooth line winds from a START tag to an END tag, as a serpentine, spiral or meander.

    Each stop is an icon on an opaque card, and a letter is a tab of its icon's card. The line
    never crosses or nears itself and meets each card once, and cards stand apart. Colours and
    fill styles are decoration, and shapes that look alike never share a picture.
    """

    domain = "icons"
    scene_id = "named_path"
    version = "2"
    topics = ("Order and position", "Following routes", "Picture trails", "Reading maps")
    remarks = (
        "Board games often follow a winding track.",
        "A route puts places in order.",
        "Trail maps use symbols for sights along the way.",
        "Simple pictures are quick to recognise.",
        "Good icons stay clear even when they are small.",
    )
    media = SCHOOL_MEDIA
    takes_texture = True
    style_knobs: ClassVar[Knobs] = {
        "route": tuple(ROUTES),
        "label_side": ("left", "right"),
        "line_color": ("blue", "teal", "purple", "brown", "orange"),
        "line_width": (4, 5, 6),
        **LOOK_KNOBS,
    }

    backward: bool = False
    """Whether START lies at the far end of the layout, as in a twin whose ends were swapped."""

    def arrange(self, rng: Rng, style: Style) -> Layout:
        return arrange(self.labels, rng, style)

    def draw(self, layout: Layout, style: Style) -> Drawing:
        layout = layout.backward() if self.backward else layout
        return draw_path(self.shapes, self.labels, layout, style)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """Swapped ends and changed icons first: they change where the reasoning leads."""
        turned = replace(
            self, shapes=self.shapes[::-1], labels=self.labels[::-1], backward=not self.backward
        )
        yield Edit(turned, "swap_ends", {})
        yield from super().edits(rng)

    def describe(self) -> str:
        lines = ["One path runs from START to END, with an icon at each stop. In order:", "START"]
        for shape, label in zip(self.shapes, self.labels, strict=True):
            lines.append(f'"{shape}" icon' + (f", labelled {label}" if label else ""))
        return "\n".join([*lines, "END"])

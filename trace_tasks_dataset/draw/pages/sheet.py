"""A page while a medium furnishes it: the room round the figure, and ways to fill that."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from ...core.rng import Rng
from ...core.types import Box, Pixel
from ..canvas import STRAY, Align, Canvas
from ..colour import Colour, blend
from ..fonts import Face
from ..text import fitting_size, text_extent, wrapped
from . import prose

BODY = 17


@dataclass
class Sheet:
    canvas: Canvas
    figure: Box
    rng: Rng
    paper: Colour
    """The colour round the figure."""
    accent: str
    topic: str
    """A harmless name for what the figure shows."""
    remarks: tuple[str, ...]
    """Harmless sentences on its subject."""
    text_face: Face
    heading_face: Face

    @property
    def ink(self) -> Colour:
        return self.canvas.theme.legible_on(self.paper)

    @property
    def soft(self) -> Colour:
        """For lesser text."""
        return blend(self.paper, self.ink, 0.74)

    @property
    def colour(self) -> Colour:
        return self.canvas.theme.accents[self.accent]

    @property
    def band(self) -> Colour:
        """The colour of a large area: the accent, dimmed in a dark theme."""
        theme = self.canvas.theme
        return blend(theme.panel, self.colour, 0.25) if theme.dark else self.colour

    @property
    def margins(self) -> Pixel:
        """The left and right of text above or below the figure."""
        left, right = self.figure[0], self.canvas.width - self.figure[2]
        margin = min(left, right) + 12 if left and right else 32
        return margin, self.canvas.width - margin

    @property
    def above(self) -> Box:
        return self.margins[0], 0, self.margins[1], self.figure[1]

    @property
    def below(self) -> Box:
        return self.margins[0], self.figure[3], self.margins[1], self.canvas.height

    @property
    def beside(self) -> Box | None:
        """The column next to the figure, if there is room for one."""
        left, top, right, bottom = self.figure
        if left >= 180 and left > self.canvas.width - right:
            return 32, top + 16, left - 12, bottom - 16
        if self.canvas.width - right >= 180 and left < self.canvas.width - right:
            return right + 12, top + 16, self.canvas.width - 24, bottom - 16
        return None

    def write(
        self,
        text: str,
        at: Pixel,
        size: int = BODY,
        colour: Colour | None = None,
        *,
        heading: bool = False,
        align: Align = "left",
        room: int = 1000,
        angle: int = 0,
    ) -> Box:
        """One line on the baseline `at`, shrunk to fit in `room`. Turned, it is centred there."""
        face = self.heading_face if heading else self.text_face
        size = fitting_size([text], size, face, room)
        return self.canvas.text(
            text,
            at,
            size,
            colour or self.ink,
            face=face,
            align=align,
            baseline=not angle,
            angle=angle,
            role=STRAY,
        )

    def sentences(self, stock: tuple[str, ...]) -> Iterator[str]:
        """Each once, in random order, with those on the subject first."""
        return iter([*self.rng.shuffled(self.remarks)[:3], *self.rng.shuffled(stock)])

    def width_of(self, text: str, size: int = BODY, heading: bool = False) -> int:
        return text_extent(text, size, self.heading_face if heading else self.text_face)[0]

    def wrap(
        self,
        text: str,
        box: Box,
        size: int = BODY,
        colour: Colour | None = None,
        *,
        heading: bool = False,
        align: Align = "left",
    ) -> int:
        """All of the text, or none if it does not fit. Returns the y at which more could follow."""
        face = self.heading_face if heading else self.text_face
        size = fitting_size(text.split(), size, face, box[2] - box[0])
        lines = list(wrapped(text, size, face, box[2] - box[0]))
        if len(lines) * self.canvas.line_pitch(size) > box[3] - box[1]:
            return box[1]
        colour = colour or self.ink
        return self.canvas.paragraph(lines, box, size, colour, face=face, align=align, role=STRAY)

    def fill(self, stock: Iterable[str], box: Box, most: int = 5) -> int:
        """A paragraph of as many whole sentences as fit, up to `most`."""
        room, lines, text = (box[3] - box[1]) // self.canvas.line_pitch(BODY), [], ""
        for sentence in islice(stock, most):
            longer = list(wrapped(f"{text} {sentence}", BODY, self.text_face, box[2] - box[0]))
            if len(longer) > room:
                break
            lines, text = longer, f"{text} {sentence}"
        return self.canvas.paragraph(lines, box, BODY, self.ink, face=self.text_face, role=STRAY)

    def caption(self, label: str, box: Box, align: Align = "left") -> int:
        """A figure's number and topic, in the top of the box."""
        left, top, right, bottom = box
        rest = f"{self.topic}. {self.rng.choice(prose.CAPTION_ENDS) * self.rng.chance(0.7)}".strip()
        lead = self.width_of(label, heading=True) + 10
        whole = lead + self.width_of(rest)
        if whole > right - left:
            y = self.wrap(label, box, heading=True)
            return self.wrap(rest, (left, y, right, bottom))
        x = (left + right - whole) // 2 if align == "center" else left
        self.write(label, (x, top + BODY), heading=True)
        self.write(rest, (x + lead, top + BODY))
        return top + self.canvas.line_pitch(BODY)

    def level(self, left: int, right: int, y: int, colour: Colour, width: int = 1) -> None:
        self.canvas.rect((left, y, right, y + width), colour)

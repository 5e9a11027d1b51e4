"""One row's page: how large it is, and where its figure stands."""

from typing import NamedTuple

from ...core.rng import Rng
from ...core.types import Box, Pixel
from ..canvas import SIDE_STEP, Canvas, side_for
from ..fonts import Face
from ..geometry import grown
from ..pen import Pen
from ..themes import ACCENTS, Theme
from .frames import FRAME_INSET, draw_frame, lay_ground
from .media import MEDIA
from .sheet import Sheet

MOST_ASPECT = 4
"""Some processors fail on wider pictures."""
BUDGETS = (1_003_520, 1_605_632)
"""The usual pixel budgets of Qwen-VL processors. A page keeps to the first above its figure."""

_WHITE = 255, 255, 255


class Page(NamedTuple):
    medium: str = "bare"
    frame: str = "none"
    ground: str = "flat"
    paper: str = "panel"
    growth: tuple[int, int] = (0, 0)
    above: float = 0.5
    column: str = "none"
    text_face: Face = Face(bold=False)
    heading_face: Face = Face()
    topic: str = ""
    seed: int = 0
    """Of the stray text."""
    remarks: tuple[str, ...] = ()

    def canvas(
        self, width: int, height: int, theme: Theme, pen: Pen, accent: str | None = None
    ) -> Canvas:
        """The figure of this size, on a complete page whose headings take the figure's `accent`."""
        size, rng = self._size(width, height), Rng("page", self.seed)
        paper = {"page": theme.page, "white": theme.panel if theme.dark else _WHITE}
        ground = paper.get(self.paper, theme.panel)
        canvas = Canvas(*size, theme, pen=pen, ground=ground)
        figure, accent = self._figure(size, width, height), accent or rng.choice(ACCENTS)
        framed = grown(figure, -FRAME_INSET)
        is_seamless = self.frame == "none" and ground == theme.panel
        if is_seamless:
            lay_ground(canvas, (0, 0, *size), self.ground)
        else:
            draw_frame(canvas, framed, self.frame, theme.accents[accent], ground)
            lay_ground(canvas, grown(framed, -6), self.ground)
        faces = self.text_face, self.heading_face
        sheet = Sheet(canvas, figure, rng, ground, accent, self.topic, self.remarks, *faces)
        MEDIA[self.medium].furnish(sheet)
        return canvas.within(figure)

    def _size(self, width: int, height: int) -> Pixel:
        budget = next((most for most in BUDGETS if width * height < most), 0)
        across, down = self.growth
        # A strip needs the room below it more than the room beside it.
        across *= width <= 3 * height
        for dx, dy in (across, down), (0, down), (min(across, 1), 0), (0, min(down, 1)), (0, 0):
            size = width + dx * SIDE_STEP, height + dy * SIDE_STEP
            if size[0] * size[1] <= budget and (dx or dy):
                break
        least = side_for(size[0] / MOST_ASPECT)
        return size[0], max(size[1], least)

    def _figure(self, size: Pixel, width: int, height: int) -> Box:
        spare = size[0] - width
        # Margins alone would leave a page that is no higher than its figure empty.
        margin = spare // 2 if size[1] > height else 0
        left = {"left": spare, "right": 0, "none": margin}[self.column]
        top = round((size[1] - height) * self.above)
        return left, top, left + width, top + height

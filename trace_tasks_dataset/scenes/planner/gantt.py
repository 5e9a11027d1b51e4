"""A project, drawn as a Gantt chart."""

from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...draw.canvas import Canvas
from ...draw.colour import Colour
from ...draw.themes import ACCENTS
from ...models.project import Project
from ..base import Drawing, Entity, Scene, Style
from . import parts
from .parts import BAND, MARGIN, TOP

_COLUMNS = {"letter": MARGIN + 8, "name": MARGIN + 44, "after": MARGIN + 172}
_LEFT = MARGIN + 278
"""Of the grid."""

Hues = tuple[str, ...]


@dataclass(frozen=True)
class Gantt(Project, Scene[Hues]):
    """A project's tasks, each a bar over numbered days or weeks, with those that it waits for.

    The column "After" lists these by letter. At levels 4 and 5 some have a lag, as in "C+2". Bars
    fill whole columns, which are at least 28 px wide.
    """

    domain = "pages"
    scene_id = "planner"
    version = "1"
    topics = parts.TOPICS
    media = parts.MEDIA
    plain_knobs: ClassVar[Knobs] = parts.PLAIN_KNOBS
    style_knobs: ClassVar[Knobs] = {**parts.KNOBS, "color_by": ("phase", "nothing")}

    def arrange(self, rng: Rng, style: Style) -> Hues:
        """Each bar's hue."""
        count = len(self.jobs)
        phases = zip(rng.sample(ACCENTS, 3), rng.partition(count, 3, 1), strict=True)
        hues = tuple(hue for hue, size in phases for _ in range(size))
        return hues if style["color_by"] == "phase" else (style["accent"],) * count

    def draw(self, layout: Hues, style: Style) -> Drawing:
        count = len(self.jobs)
        canvas = style.canvas(896 if self.columns <= 18 else 1120, 448 if count <= 7 else 672)
        top, column = TOP + BAND, (canvas.width - MARGIN - _LEFT) // self.columns
        pitch, right = (canvas.height - MARGIN - 26 - top) // count, _LEFT + column * self.columns
        foot = top + pitch * count
        inks = parts.draw_frame(canvas, style, self.heading, ("Gantt", "Board", "List"), right + 1)
        for row in range(1, count, 2) if style["zebra"] else ():
            stripe = MARGIN, top + row * pitch, right, top + (row + 1) * pitch
            canvas.rect(stripe, style.theme.plate)
        for x in range(_LEFT, right + 1, column):
            canvas.rect((x, top, x + 1, foot), inks.major if x in (_LEFT, right) else inks.minor)
        for y in range(top, foot + 1, pitch):
            canvas.rect((MARGIN, y, right + 1, y + 1), inks.major)
        _write_row(canvas, ("ID", "Task", "After"), TOP + 25, inks.header, is_header=True)
        for number in range(1, self.columns + 1):
            at = _LEFT + (number - 0.5) * column, TOP + 25
            canvas.text(str(number), at, 16, inks.header, bold=False, baseline=True, role="time")
        caption = f"Project {self.unit}"
        canvas.text(caption, ((_LEFT + right) / 2, foot + 19), 16, bold=False, role="axis_label")
        entities = []
        for row, (job, hue) in enumerate(zip(self.jobs, layout, strict=True)):
            y, half = top + row * pitch + pitch // 2, min(14, pitch // 2 - 7)
            _write_row(canvas, (job.letter, job.name, ",".join(map(str, job.after))), y + 6)
            box = _LEFT + job.start * column + 2, y - half, _LEFT + job.end * column - 1, y + half
            parts.draw_bar(canvas, box, hue, style)
            fields = {"letter": job.letter, "name": job.name, "after": dict(job.after)}
            times = {"first": job.start + 1, "last": job.end}
            entities.append(Entity(job.id(), "task", box, fields | times))
        return Drawing(canvas, entities, {"unit": self.unit, "columns": self.columns})

    def describe(self) -> str:
        lines = [
            f'A Gantt chart, "{self.heading}". Each bar fills the {self.unit}s given, in full.'
        ]
        for job in self.jobs:
            after = f", after {', '.join(map(str, job.after))}" if job.after else ""
            lines.append(f'{job.letter} "{job.name}": {job.start + 1} to {job.end}{after}.')
        return "\n".join(lines)


def _write_row(
    canvas: Canvas,
    texts: tuple[str, str, str],
    y: int,
    ink: Colour | None = None,
    *,
    is_header: bool = False,
) -> None:
    for (field, x), text in zip(_COLUMNS.items(), texts, strict=True):
        role = f"{field}_header" if is_header else field
        canvas.text(text, (x, y), 16, ink, bold=is_header, align="left", baseline=True, role=role)

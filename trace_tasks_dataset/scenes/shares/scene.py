"""The shares scene."""

from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box, Fields
from ...draw.canvas import SIDE_STEP, side_for
from ...draw.colour import Colour
from ...models.shares import Breakdown, Whole
from ..base import Drawing, Entity, Scene, Style
from ..chart_frame import Chart
from ..chart_frame.lettering import draw_title
from .key import ROW, draw_key, part_colours
from .slices import CALLOUT_ROOM, Slices

_MARGIN, _TITLE_DEPTH = 26, 68
_KEY_DEPTH = 2 * ROW + 12
_LABEL_ROOM = 58
_MOST_RADIUS = 190


@dataclass(frozen=True)
class Shares(Breakdown, Scene[list[Colour]]):
    """One to three pies, rings or full-width bars, which split a total into five to eight parts.

    Shares are whole percentages of at least 4, drawn to scale, and add up to exactly 100. Parts are
    named by callouts, or by a legend whose order is that of the slices. From level 2 one share of
    each chart is a question mark. From level 4 a chart may state one part's amount in place of its
    total, and at level 5 each does. Every amount is a whole number.
    """

    domain = "charts"
    scene_id = "shares"
    version = "1"
    topics, remarks, media = Chart.topics, Chart.remarks, Chart.media
    style_knobs: ClassVar[Knobs] = {
        "chart_form": ("pie", "pie", "ring", "ring", "bar"),
        "share_labels": ("inside", "inside", "outside", "callouts", "callouts"),
        "legend": ("top", "bottom", "right"),
        "title_alignment": ("left", "center"),
    }
    plain_knobs: ClassVar[Knobs] = {"legend": ("bottom",), "title_alignment": ("center",)}

    def arrange(self, rng: Rng, style: Style) -> list[Colour]:
        return part_colours(rng, style.theme, len(self.parts))

    def draw(self, layout: list[Colour], style: Style) -> Drawing:
        count, is_bar, place = len(self.wholes), style["chart_form"] == "bar", style["legend"]
        if style["share_labels"] == "callouts" and count < 3 and not is_bar:
            place = None
            size = (2 + 2 * count) * SIDE_STEP, 3 * SIDE_STEP
        else:
            place = "bottom" if place == "right" and (is_bar or count > 2) else place
            width = SIDE_STEP * (max(3, 2 * count) + (place == "right"))
            size = (
                (5 * SIDE_STEP, side_for(190 + 125 * count)) if is_bar else (width, 3 * SIDE_STEP)
            )
        canvas = style.canvas(*size)
        left, top, right, bottom = _MARGIN, 22, canvas.width - _MARGIN, canvas.height - 22
        draw_title(canvas, self.title, (left, top, right, bottom), 24, style["title_alignment"])
        top = _TITLE_DEPTH
        swatches: dict[str, Box] = {}
        if place == "right":
            right -= SIDE_STEP - 40
            swatches = draw_key(canvas, self.parts, layout, (right + 90, (top + bottom) // 2), 1)
        elif place:
            y = top + _KEY_DEPTH // 2 if place == "top" else bottom - _KEY_DEPTH // 2
            columns = len(self.parts) if len(self.parts) * 164 < right else -(-len(self.parts) // 2)
            swatches = draw_key(canvas, self.parts, layout, (canvas.width // 2, y), columns)
            top, bottom = (
                (top + _KEY_DEPTH, bottom) if place == "top" else (top, bottom - _KEY_DEPTH)
            )
        entities, shapes = [], {}
        for turn, whole in enumerate(self.wholes):
            slices = Slices(canvas, whole, layout)
            if is_bar:
                y = top + (bottom - top) * (2 * turn + 1) // (2 * count)
                drawn, shape = self._draw_bar(slices, (left + 4, y - 22, right - 4, y + 50))
            else:
                x0, x1 = (left + (right - left) * k // count for k in (turn, turn + 1))
                drawn, shape = self._draw_disc(slices, (x0, top, x1, bottom), style, not place)
            entities += drawn
            shapes[whole.name] = shape
        return Drawing(canvas, entities, render_map={"charts": shapes, "swatches": swatches})

    def _draw_bar(self, slices: Slices, box: Box) -> tuple[list[Entity], Fields]:
        canvas, whole, y = slices.canvas, slices.whole, box[1] - 13
        canvas.text(
            whole.name, (box[0], y), 21, bold=True, align="left", baseline=True, role="chart"
        )
        note = canvas.text(
            self.note(whole), (box[2], y), 19, bold=False, align="right", baseline=True, role="note"
        )
        return self._entities(whole, slices.bar(box), note), {"bar": box}

    def _draw_disc(
        self, slices: Slices, box: Box, style: Style, has_callouts: bool
    ) -> tuple[list[Entity], Fields]:
        canvas, whole, (left, top, right, bottom) = slices.canvas, slices.whole, box
        x, y = center = (left + right) // 2, (top + bottom) // 2
        beside, above = (CALLOUT_ROOM, 66) if has_callouts else (_LABEL_ROOM, 46)
        radius = min(_MOST_RADIUS, x - left - beside, y - top - above - 28)
        slices.disc(center, radius, style["chart_form"] == "ring")
        if has_callouts:
            labels = slices.callouts(center, radius, self.parts)
        else:
            labels = slices.labels(center, radius, style["share_labels"] != "outside")
        heading = center if style["chart_form"] == "ring" else (x, y - radius - above - 10)
        canvas.text(whole.name, heading, 22, bold=True, role="chart")
        foot = x, y + radius + above + 18
        note = canvas.text(self.note(whole), foot, 19, bold=False, baseline=True, role="note")
        return self._entities(whole, labels, note), {"center": center, "radius": radius}

    def _entities(self, whole: Whole, labels: list[Box], note: Box) -> list[Entity]:
        """They hold what is printed, and nothing that must be worked out."""
        stated: Fields = {"part": None, "amount": whole.total}
        if whole.anchor is not None:
            stated = {"part": self.parts[whole.anchor], "amount": whole.amount(whole.anchor)}
        entities = [Entity(whole.note_id, "note", note, {"chart": whole.name, **stated})]
        for part, (name, box) in enumerate(zip(self.parts, labels, strict=True)):
            percent = None if part == whole.withheld else whole.shares[part]
            fields = {"chart": whole.name, "part": name, "percent": percent}
            entities.append(Entity(whole.label_id(part), "share", box, fields))
        return entities

    def note(self, whole: Whole) -> str:
        if whole.anchor is None:
            return f"Total: {whole.total:,} {self.unit}"
        return f"{self.parts[whole.anchor]} alone: {whole.amount(whole.anchor):,} {self.unit}"

    def describe(self) -> str:
        lines = [f'Charts of shares, titled "{self.title}".']
        for whole in self.wholes:
            shares = (f"{name} {whole.label(part)}" for part, name in enumerate(self.parts))
            lines.append(f'Chart "{whole.name}" ({self.note(whole)}): {", ".join(shares)}.')
        return "\n".join(lines)

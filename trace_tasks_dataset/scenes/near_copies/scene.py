"""The near copies scene."""

from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs, by_level
from ...core.rng import Rng
from ...core.types import Pixel
from ...draw.canvas import SIDE_STEP, Canvas
from ...draw.colour import blend
from ...draw.geometry import box_around
from ...draw.looks import SCHOOL_MEDIA
from ...models.near_copies import FILLS, SAMPLE, Badges, badge_id, written
from ..base import Drawing, Entity, Scene, Style
from ..chart_frame.inks import shade
from .badge import INLAID, RADIUS, SPOKED, draw_badge, reaches

_ROWS = {6: 2, 8: 2, 12: 3, 15: 3, 20: 4}
_FORMS = SPOKED + INLAID
_MARGIN, _HEADING = 16, 36
_FIRST_TILTED_LEVEL = 4
_MOST_TILT = 0.36  # of the angle between arms, so that one arm is plainly nearest to the top


@dataclass(frozen=True)
class NearCopies(Badges, Scene[list[int]]):
    """Six to twenty lettered badges that are nearly alike, perhaps beside a sample.

    A badge is about 190 px across. It has four to nine arms and two rings, or three at level 5, and
    each piece is solid, empty or coloured. It is drawn as beads, studs, a rosette, a tile or a
    flower. All the badges of a picture have the same number of each piece in each ring, so only the
    arrangement tells them apart. However two different designs are aligned, at least two whole
    pieces differ, which is over 700 pixels. From level 2 badges are turned by whole arms, and from
    level 4 by any angle.
    """

    domain = "icons"
    scene_id = "near_copies"
    version = "1"
    topics = ("Spot the difference", "Look-alikes", "Turning shapes", "Sharp eyes", "Badge puzzle")
    media = SCHOOL_MEDIA
    style_knobs: ClassVar[Knobs] = {
        "badge_form": by_level(_FORMS, _FORMS, _FORMS, _FORMS, INLAID),
        "badge_color": ("orange", "red", "green", "teal", "blue", "pink"),
        "cells": ("none", "cards"),
    }
    plain_knobs: ClassVar[Knobs] = {"badge_color": ("orange",), "cells": ("cards",)}

    def arrange(self, rng: Rng, style: Style) -> list[int]:
        """The tilt of each badge."""
        most = int(_MOST_TILT * 360 / len(self.badges[0])) * (style.level >= _FIRST_TILTED_LEVEL)
        return [rng.between(-most, most) for _ in self.shown]

    def draw(self, layout: list[int], style: Style) -> Drawing:
        rows, theme, form = _ROWS[len(self.badges)], style.theme, style["badge_form"]
        columns, first = len(self.badges) // rows, int(bool(self.sample))
        canvas = style.canvas(SIDE_STEP * (first + columns), SIDE_STEP * rows)
        width = (canvas.width - 2 * _MARGIN) // (first + columns)
        height = (canvas.height - 2 * _MARGIN) // rows
        centers = [(_MARGIN + width // 2, _MARGIN + _HEADING + height // 2)] * first + [
            (_MARGIN + width * column + width // 2, _MARGIN + height * row + height // 2)
            for row in range(rows)
            for column in range(first, first + columns)
        ]
        # Midway in lightness between the other two, so that it needs no colour vision.
        colour = shade(theme.marks[style["badge_color"]], theme.panel, 4.2 if theme.dark else 2.5)
        edge = blend(theme.panel, theme.ink, 0.62)
        fills = {"s": theme.ink, "e": theme.panel, "c": colour, "edge": edge}
        entities, tilts = [], {}
        for (label, badge), center, tilt in zip(self.shown.items(), centers, layout, strict=True):
            _draw_cell(canvas, label, center, (width - 4, height - 4), style["cells"] == "cards")
            box = draw_badge(canvas, badge, center, tilt, form, fills)
            entities.append(Entity(badge_id(label), "badge", box, {"label": label, "arms": badge}))
            tilts[badge_id(label)] = tilt
        drawn = {"tilts": tilts, "reaches": reaches(form, self.badges[0])}
        return Drawing(canvas, entities, render_map=drawn, pitch=min(width, height))

    def describe(self) -> str:
        key = ", ".join(f"{code} = {name}" for code, name in FILLS.items())
        lines = [
            "Round badges. The arms of each are listed clockwise from the top, each as its pieces "
            f"from the hub outward ({key})."
        ]
        lines += (f"Badge {label}: {written(badge)}." for label, badge in self.shown.items())
        return "\n".join(lines)


def _draw_cell(canvas: Canvas, label: str, center: Pixel, size: Pixel, has_card: bool) -> None:
    theme, (left, top, right, bottom) = canvas.theme, box_around(center, *size)
    if label == SAMPLE:
        canvas.card((left, top - _HEADING, right, bottom), None, theme.line, 2)
        canvas.text("Sample", (center[0], center[1] - RADIUS - 22), 22, bold=True)
        return
    if has_card:
        canvas.card((left, top, right, bottom), None, theme.faint, 1)
    canvas.text(label, (left + 19, top + 20), 20, bold=True)

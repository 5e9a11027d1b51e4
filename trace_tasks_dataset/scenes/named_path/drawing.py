"""Draws the line, then a card over it at each stop, and a tag at each end."""

from collections.abc import Sequence

import numpy as np

from ...core.errors import require
from ...core.types import Box, Pixel
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.geometry import box_around, box_center, grown
from ...draw.text import fitting_size
from ...models.sequence import icon_id
from ..base import Drawing, Style
from ..icon_looks import draw_icon, require_unlike
from .layout import PAGES, Layout
from .spacing import CARD, CLEAR, TAB, TAG, Points

_ICON = 60
_TITLES = ("Icon path", "The route", "Trail map", "From start to end", "The way through")


def draw_path(
    shapes: Sequence[str], labels: Sequence[str | None], layout: Layout, style: Style
) -> Drawing:
    require_unlike(shapes)
    page, theme = PAGES[style.level], style.theme
    canvas = style.canvas(page.width, page.height)
    canvas.title(_TITLES[style.page.seed % len(_TITLES)])
    line = layout.line.tolist()
    colour = blend(theme.line, theme.accents[style["line_color"]], 0.55)
    canvas.line(line, colour, style["line_width"])

    icons, cards = [], []
    stops = zip(shapes, labels, layout.stops, layout.looks, strict=True)
    for place, (shape, label, center, look) in enumerate(stops):
        cards.append(_draw_card(canvas, center, label, style))
        fields = {"position_index": place, "label": label}
        icons.append(draw_icon(canvas, icon_id(place), shape, center, _ICON, look, fields))
    tags, size = {}, fitting_size(["START"], 22, canvas.face(), TAG[0] - 16)
    for word, end, accent in (("START", line[0], "green"), ("END", line[-1], "red")):
        tags[word] = canvas.card(box_around(end, *TAG), theme.accents[accent])
        canvas.text(word, box_center(tags[word]), size, theme.panel, role="endpoint")
    _require_clear([*cards, *tags.values()], layout.line)

    render_map = {
        "path_points": layout.stops,
        "path_line": np.rint(layout.line).astype(int).tolist(),
        "card_bboxes": cards,
        "endpoint_bboxes": tags,
    }
    return Drawing(canvas, icons, {"path_order": [icon.id for icon in icons]}, render_map)


def _draw_card(canvas: Canvas, center: Pixel, label: str | None, style: Style) -> Box:
    """A label is a tab of its icon's own card. Returns the box of card and tab together."""
    theme = canvas.theme
    x0, y0, x1, y1 = card = box_around(center, CARD, CARD)
    if not label:
        return canvas.card(card, theme.plate, theme.faint)
    left = x0 - TAB if style["label_side"] == "left" else x1
    whole = canvas.card((min(x0, left), y0, max(x1, left + TAB), y1), theme.ink)
    face = grown(card, -3 if canvas.pen.freehand else -2)
    canvas.rounded(face, canvas.pen.corner - 2, theme.plate, ground=theme.ink)
    size = fitting_size("D", 24, canvas.face(), TAB - 10)
    canvas.text(label, (left + TAB / 2, center[1]), size, theme.panel, role="option_label")
    return whole


def _require_clear(boxes: Sequence[Box], line: Points) -> None:
    x0, y0, x1, y1 = np.array(boxes, float).T[:, :, None]
    left, top, right, bottom = x0 - CLEAR, y0 - CLEAR, x1 + CLEAR, y1 + CLEAR
    crowded = (left < x1.T) & (right > x0.T) & (top < y1.T) & (bottom > y0.T)
    require(np.count_nonzero(crowded) == len(boxes), "two cards are too close")
    x, y = line.T.copy()
    near = (left < x) & (x < right) & (top < y) & (y < bottom)
    visits = np.count_nonzero(near[:, 1:] > near[:, :-1]) + np.count_nonzero(near[:, 0])
    require(visits == len(boxes), "the line comes back to a card")

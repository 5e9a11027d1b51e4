"""A diary, drawn as a calendar or as a timeline."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box
from ...draw.canvas import Canvas
from ...draw.geometry import box_center
from ...draw.text import fitting_size, text_extent
from ...draw.themes import ACCENTS
from ...models.diary import Booking, Diary, Hours, clock
from ...models.diary_subjects import DAY
from ..base import Drawing, Entity, Scene, Style
from . import parts
from .parts import BAND, MARGIN, TOP, Inks

_NAMES_WIDTH, _TIMES_WIDTH = 122, 74
_KEY_HEIGHT = 34
_OVERHANG = 36
"""Of a timeline's last label, which is centred on its last line."""


class Board(NamedTuple):
    """Where times and lanes lie. Time runs down if it is `upright`, and else across."""

    size: tuple[int, int]
    upright: bool
    hours: Hours
    time_origin: int
    slot: int
    lane_origin: int
    lane: int
    lanes: int
    hues: tuple[str, ...]

    def along(self, time: int) -> int:
        return self.time_origin + (time - self.hours.opens) // self.hours.step * self.slot

    def across(self, lane: int) -> int:
        return self.lane_origin + lane * self.lane

    def box(self, early: int, late: int, near: int, far: int) -> Box:
        return (near, early, far, late) if self.upright else (early, near, late, far)


@dataclass(frozen=True)
class Planner(Diary, Scene[Board]):
    """Titled bookings for people, rooms or days, as a calendar's columns or a timeline's rows.

    Every booking starts and ends on a grid line. Lines are at least 24 px apart, and each hour's is
    darker and labelled. At levels 4 and 5 they mark quarter hours, and some bookings are cancelled:
    these are hollow and dashed, as a key shows.
    """

    domain = "pages"
    scene_id = "planner"
    version = "1"
    topics = parts.TOPICS
    media = parts.MEDIA
    plain_knobs: ClassVar[Knobs] = {**parts.PLAIN_KNOBS, "time_format": ("9:00",)}
    style_knobs: ClassVar[Knobs] = {
        **parts.KNOBS,
        "view": ("calendar", "timeline"),
        "color_by": ("title", "title", "lane", "nothing"),
        "time_format": ("9:00", "09:00", "09:00", "9 am"),
    }

    def arrange(self, rng: Rng, style: Style) -> Board:
        upright, lanes, slots = (
            style["view"] == "calendar",
            len(self.subject.lanes),
            self.hours.slots,
        )
        foot = MARGIN + _KEY_HEIGHT * self.has_cancelled
        if upright:
            size = 896 if lanes <= 6 else 1120, 672 if slots <= 20 and foot == MARGIN else 896
            origins = TOP + BAND + 16, MARGIN + _TIMES_WIDTH
            room = size[1] - foot - 6 - origins[0], size[0] - MARGIN - origins[1]
        else:
            size = 1120, 448 if lanes <= 5 else 672
            origins = MARGIN + _NAMES_WIDTH, TOP + BAND
            room = size[0] - MARGIN - _OVERHANG - 1 - origins[0], size[1] - foot - origins[1]
        slot, lane, hues = room[0] // slots, room[1] // lanes, tuple(rng.shuffled(ACCENTS))
        return Board(size, upright, self.hours, origins[0], slot, origins[1], lane, lanes, hues)

    def draw(self, layout: Board, style: Style) -> Drawing:
        canvas, subject, hours = style.canvas(*layout.size), self.subject, self.hours
        tabs = ("Week", "Month", "Year") if subject.noun == DAY else ("Day", "Week", "Month")
        end = layout.along(hours.closes) + _OVERHANG
        right = layout.across(layout.lanes) if layout.upright else end
        inks = parts.draw_frame(canvas, style, subject.heading, tabs, right + 1)
        _draw_grid(canvas, layout, style, inks)
        _draw_times(canvas, layout, style, inks)
        entities = self._draw_names(canvas, layout, inks)
        least = hours.shortest // hours.step * layout.slot
        room = layout.lane - 34 if layout.upright else least - 20
        size = fitting_size(subject.titles, 18, canvas.face(bold=False), room)
        entities += [self._draw_booking(canvas, b, layout, style, size) for b in self.bookings]
        if self.has_cancelled:
            y = canvas.height - MARGIN - 10
            parts.draw_dashed(canvas, (MARGIN + 2, y - 12, MARGIN + 52, y + 11))
            canvas.text("Cancelled", (MARGIN + 62, y), 16, bold=False, align="left", role="key")
        relations = {"opens": clock(hours.opens), "closes": clock(hours.closes), "step": hours.step}
        return Drawing(canvas, entities, relations, pitch=layout.lane)

    def describe(self) -> str:
        subject, hours = self.subject, self.hours
        lines = [
            f'A planner, "{subject.heading}", from {clock(hours.opens)} to {clock(hours.closes)}. '
            f"Its {subject.nouns}, in order, and their bookings:"
        ]
        for lane in subject.lanes:
            bookings = (
                f'"{b.title}" {clock(b.start)} to {clock(b.end)}' + " (cancelled)" * b.cancelled
                for b in self.of_lane(lane)
            )
            lines.append(f'"{lane}": {", ".join(bookings)}.')
        return "\n".join(lines)

    def lane_id(self, lane: str) -> str:
        return f"lane_{self.subject.lanes.index(lane)}"

    def _draw_names(self, canvas: Canvas, board: Board, inks: Inks) -> list[Entity]:
        face, lanes, entities = canvas.face(bold=True), self.subject.lanes, []
        size = fitting_size(lanes, 18, face, (board.lane if board.upright else _NAMES_WIDTH) - 20)
        for place, name in enumerate(lanes):
            middle = board.across(place) + board.lane // 2
            if board.upright:
                left, y = middle - text_extent(name, size, face)[0] // 2, TOP + 25
            else:
                left, y = MARGIN + 8, middle + 6
            ink = inks.header if board.upright else None
            box = canvas.text(
                name, (left, y), size, ink, face=face, align="left", baseline=True, role="lane"
            )
            entities.append(Entity(self.lane_id(name), "lane", box, {"name": name}))
        return entities

    def _draw_booking(
        self, canvas: Canvas, booking: Booking, board: Board, style: Style, size: int
    ) -> Entity:
        lane, title = self.subject.lanes.index(booking.lane), booking.title
        # The grid shows on both sides of a bar, and between two that touch.
        inset = 7 if board.upright else max(7, (board.lane - 44) // 2)
        sides = board.across(lane) + inset + 1, board.across(lane + 1) - inset
        box = board.box(board.along(booking.start) + 2, board.along(booking.end) - 1, *sides)
        if booking.cancelled:
            parts.draw_dashed(canvas, box)
            ink = style.theme.ink
        else:
            place = {"title": self.subject.titles.index(title), "lane": lane}.get(style["color_by"])
            hue = style["accent"] if place is None else board.hues[place % len(board.hues)]
            ink = parts.draw_bar(canvas, box, hue, style)
        x, y = box_center(box)
        if style["bar_style"] == "tabbed":
            at = box[0] + 10, box[1] + 24 if board.upright else y + 6
            canvas.text(title, at, size, ink, bold=False, align="left", baseline=True)
        else:
            canvas.text(title, (x, y + 6), size, ink, bold=False, baseline=True)
        fields = {"lane": booking.lane, "title": title, "cancelled": booking.cancelled}
        times = {"start": clock(booking.start), "end": clock(booking.end)}
        return Entity(booking.id(), "booking", box, fields | times)


def _draw_grid(canvas: Canvas, board: Board, style: Style, inks: Inks) -> None:
    hours, near, far = board.hours, board.across(0), board.across(board.lanes)
    early, late = board.along(hours.opens), board.along(hours.closes) + 1
    first = early if board.upright else MARGIN
    for lane in range(1, board.lanes, 2) if style["zebra"] else ():
        stripe = board.box(first, late, board.across(lane), board.across(lane + 1))
        canvas.rect(stripe, style.theme.plate)
    for time in hours.ticks:
        at, is_hour = board.along(time), time % 60 == 0
        line = board.box(at, at + 1, near - 5 * is_hour, far)
        canvas.rect(line, inks.major if is_hour else inks.minor)
    for side in map(board.across, range(board.lanes + 1)):
        canvas.rect(board.box(first, late, side, side + 1), inks.major)


def _draw_times(canvas: Canvas, board: Board, style: Style, inks: Inks) -> None:
    for time in range(board.hours.opens, board.hours.closes + 1, 60):
        hour, at = time // 60, board.along(time)
        text = {
            "9:00": f"{hour}:00",
            "09:00": f"{hour:02}:00",
            "9 am": f"{(hour - 1) % 12 + 1} {'am' if hour < 12 else 'pm'}",
        }[style["time_format"]]
        if board.upright:
            spot = board.lane_origin - 11, at + 6
            canvas.text(text, spot, 16, bold=False, align="right", baseline=True, role="time")
        else:
            spot = at, TOP + 23
            canvas.text(text, spot, 16, inks.header, bold=False, baseline=True, role="time")

"""One plot on a figure of its own, with a title and a legend."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic

from ...core.knobs import Knobs
from ...core.types import Box, Pixel, Point
from ...draw.canvas import SIDE_STEP, Canvas
from ...draw.geometry import grown
from ...models.numeric_axis import Axis
from ..base import Drawing, Entity, LayoutT, Scene, Style
from ..chart_frame.legend import Key, Legend
from ..chart_frame.lettering import draw_title
from .plot import Plot

_MARGIN_X, _MARGIN_Y = 26, 22
_TITLE_SIZE, _TITLE_DEPTH = 21, 32
_LEGEND_WIDTH, _INSET, _CLEARANCE = 230, 12, 26
_MOST_IN_A_ROW = 4


class NumericFigure(Scene[LayoutT], Generic[LayoutT]):
    """The looks that figures with two numeric axes have."""

    domain = "charts"
    media = ("paper", "paper", "paper", "paper", "textbook", "slide", "bare", "bare")
    topics = ("Results", "Experiments", "Evaluation", "Comparison", "Analysis", "Main findings")
    remarks = (
        "All measurements were made under the same conditions.",
        "The setup is described in the appendix.",
        "Each experiment was repeated with fresh samples.",
        "We leave a wider comparison to future work.",
        "Code and data accompany this report.",
    )
    style_knobs: ClassVar[Knobs] = {
        "grid": ("lines", "lines", "dotted", "tinted"),
        "plot_frame": ("boxed", "boxed", "open"),
        "tick_marks": ("outward", "inward"),
        "legend": ("inside", "inside", "inside", "top", "bottom", "right"),
        "title": ("center", "left", "none"),
        "markers": ("filled", "filled", "hollow"),
    }
    plain_knobs: ClassVar[Knobs] = {
        "grid": ("lines",),
        "plot_frame": ("boxed",),
        "tick_marks": ("outward",),
        "legend": ("top",),
        "title": ("center",),
        "markers": ("filled",),
    }


@dataclass(frozen=True)
class Sheet:
    """A plot and the place of its legend, ready for the data."""

    plot: Plot
    columns: Sequence[Legend]
    legend_box: Box
    is_boxed: bool

    @classmethod
    def laid_out(
        cls,
        style: Style,
        size: Pixel,
        title: str,
        axes: tuple[Axis, Axis],
        names: Sequence[str],
        key: Key,
        occupied: Callable[[Plot], Sequence[Point]],
    ) -> "Sheet":
        """A legend inside takes a corner that is not `occupied`, or else goes on top."""
        place = style["legend"]
        canvas = style.canvas(size[0] + SIDE_STEP * (place == "right"), size[1])
        left, top = _MARGIN_X, _MARGIN_Y
        right, bottom = canvas.width - _MARGIN_X, canvas.height - _MARGIN_Y
        if title:
            is_left = style["title"] == "left"
            box = left, top, right, bottom
            draw_title(canvas, title, box, _TITLE_SIZE, "left" if is_left else "center")
            top += _TITLE_DEPTH
        if place in ("inside", "right"):
            columns = _columns(canvas, names, key, len(names))
            width, height = columns[0].extent
            outer = left, top, right - (width + _INSET) * (place == "right"), bottom
            plot = Plot.within(canvas, outer, style, *axes)
            beside = right - width, plot.box[1], right, plot.box[1] + height
            spot = beside if place == "right" else _corner(plot.box, width, height, occupied(plot))
            if spot:
                return cls(plot, columns, spot, True)
        columns = _columns(canvas, names, key, 1 + (len(names) > _MOST_IN_A_ROW))
        width, height = sum(column.extent[0] for column in columns), columns[0].extent[1]
        below = place == "bottom"
        outer = left, top + height * (not below), right, bottom - height * below
        plot = Plot.within(canvas, outer, style, *axes)
        x = min((plot.box[0] + plot.box[2] - width) // 2, right - width)
        y = outer[3] + 4 if below else top
        return cls(plot, columns, (x, y, x + width, y + height), False)

    def drawing(self, entities: Sequence[Entity], pitch: int, **relations: object) -> Drawing:
        """Adds the axes and the legend to the data."""
        plot, (x, y, _, _), keys = self.plot, self.legend_box, []
        plot.draw_axes()
        for column in self.columns:
            keys += column.draw((x, y), self.is_boxed)
            x += column.extent[0]
        keys = [key._replace(id=f"series_{place}") for place, key in enumerate(keys)]
        relations |= {"x_axis": plot.x.fields(), "y_axis": plot.y.fields()}
        return Drawing(plot.canvas, [*entities, *keys], relations, {"plot_bbox": plot.box}, pitch)


def _columns(canvas: Canvas, names: Sequence[str], key: Key, depth: int) -> list[Legend]:
    def column(first: int) -> Legend:
        own = Key(key.width, lambda canvas, place, box: key.draw(canvas, first + place, box))
        return Legend.fitted(canvas, names[first : first + depth], own, False, _LEGEND_WIDTH)

    return list(map(column, range(0, len(names), depth)))


def _corner(plot: Box, width: int, height: int, occupied: Sequence[Point]) -> Box | None:
    left, top, right, bottom = grown(plot, -_INSET)
    for y in top, bottom - height:
        for x in right - width, left:
            box = x, y, x + width, y + height
            x0, y0, x1, y1 = grown(box, _CLEARANCE)
            if not any(x0 < px < x1 and y0 < py < y1 for px, py in occupied):
                return box
    return None

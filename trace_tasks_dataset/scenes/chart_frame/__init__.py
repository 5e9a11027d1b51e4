"""What charts share: axes in any box, legends, series colours and fills, and a whole figure."""

from .axes import Axes
from .chart import ASPECTS, AXIS_STEPS, BETWEEN, ON_GRID, PRINTED, Chart, has_usual_step
from .figure import draw_figure
from .readings import as_read, category_of, read_out

__all__ = [
    "ASPECTS",
    "AXIS_STEPS",
    "BETWEEN",
    "ON_GRID",
    "PRINTED",
    "Axes",
    "Chart",
    "as_read",
    "category_of",
    "draw_figure",
    "has_usual_step",
    "read_out",
]

"""What figures with two numeric axes share: the plot, its legend, and markers of any size."""

from .figure import NumericFigure, Sheet
from .markers import draw_marker, random_strokes
from .plot import Plot

__all__ = ["NumericFigure", "Plot", "Sheet", "draw_marker", "random_strokes"]

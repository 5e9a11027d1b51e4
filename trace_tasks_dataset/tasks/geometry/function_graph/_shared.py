"""What the questions about graphs of functions share."""

from collections.abc import Callable

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.models.function_plot import Curve, written
from trace_tasks_dataset.models.function_plot_priors import random_plot
from trace_tasks_dataset.programs import Setting, at
from trace_tasks_dataset.scenes.function_graph import FunctionGraph

DOTS = "A filled dot belongs to its graph, and a hollow dot does not."
ON_THE_GRID = "Dots and turning points lie on grid points."
FOUR_GROUPS = dict.fromkeys(LEVELS, span(0, 3))
PIECE_COUNTS = by_level((3,), (4,), (4, 5), (5,), (6,))
GRAPH_COUNTS = by_level((1,), (2,), (2,), (2,), (2,))


def prior(curved: float) -> Callable[[Rng, Setting], FunctionGraph]:
    def draw(rng: Rng, setting: Setting) -> FunctionGraph:
        graphs, pieces = setting["graph_count"], setting["piece_count"]
        plot = random_plot(rng, setting.level, graphs, pieces, curved)
        return FunctionGraph(plot.xs, plot.ys, plot.curves)

    return draw


def pointed(curve: Curve, spot: tuple[float, int]) -> str:
    return written(spot) + at(curve.id_of(spot))

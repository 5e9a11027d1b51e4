"""What the questions about composed charts share."""

from collections.abc import Sequence

from trace_tasks_dataset.core.knobs import Knobs, by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.models.table import Cell
from trace_tasks_dataset.programs import Setting, Things, Trail
from trace_tasks_dataset.scenes.chart_frame import ASPECTS, category_of
from trace_tasks_dataset.scenes.composed_chart import AREAS, STEPS, STYLES, ComposedChart

PERIODS = by_level(5, 7, 8, 10, 12)
SIZES: Knobs = {
    "period_count": {level: (count,) for level, count in PERIODS.items()},
    "series_count": by_level((2,), (3,), (3, 4), (4,), (4,)),
    "with_line": by_level((False,), (False, True), (False, True), (True,), (True,)),
    "chart_style": STYLES,
    "aspect": ASPECTS,
}
KNOBS: Knobs = {**SIZES, "axis_step": STEPS}
LINE_KNOBS: Knobs = {**KNOBS, "with_line": (True,)}
EXTREMES = {"highest": {"highest": True}, "lowest": {"highest": False}}
PERIOD_EXAMPLES = ("1988", "Q3 2011", "Jun 2016")
RULE = "The {part}s are stacked, and at each {period} their edges lie on grid lines."
LINE_RULE = f"{RULE} So do the line's points."


def prior(rng: Rng, setting: Setting) -> ComposedChart:
    return ComposedChart.random(rng, setting.level, setting.knobs)


def series(chart: ComposedChart) -> Sequence[str]:
    return chart.names.series


def words(chart: ComposedChart, highest: bool = True, **operands: object) -> dict[str, str]:
    return {
        "part": "band" if chart.form == AREAS else "segment",
        "period": chart.names.category_label.lower(),
        "line": chart.line.name if chart.line else "",
        "extreme": "highest" if highest else "lowest",
    }


def quarter_among(values: Sequence[int], amount: float) -> int:
    """Dealing these evenly keeps a series' highest, lowest or usual value from being the answer."""
    low, high = min(values), max(values)
    return max(0, min(3, int(4 * (amount - low) / (high - low)))) if high > low else 0


def find_series(see: Trail, chart: ComposedChart, name: str) -> Things[Cell]:
    """Until they are `measured`, its cells hold their upper edges, as a careless reader would."""
    row = chart.series_named(name)
    cells = see.look(
        'Find "{series}" in the legend.',
        [Cell(row, place, edge) for place, edge in enumerate(chart.edges[row + 1])],
        Cell.id,
        name=lambda cell: category_of(chart, cell.place),
    )
    see.tell(lambda: f"It is the {ORDINALS[row + 1]} {words(chart)['part']} from the bottom.")
    return cells


def measured(chart: ComposedChart, tops: Things[Cell]) -> Things[Cell]:
    def thickness(top: Cell) -> str:
        low = chart.edges[top.series][top.place]
        sum_ = f"{top.value} - {low} = " * bool(low)
        return f"For {category_of(chart, top.place)} it is {sum_}{top.value - low}."

    cells = tops.then(
        "measure",
        "Measure it from its lower edge to its upper edge.",
        lambda _: [Cell(row, place, chart.rows[row][place]) for row, place, _ in tops],
    )
    return cells.told(lambda: map(thickness, tops))

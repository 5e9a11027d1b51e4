"""Count the groups of a grouped bar chart in which a named series has the tallest bar.

Each group has one tallest bar. Groups stand at different heights, so a series can win with a short
bar and lose with a tall one. At levels 4 and 5 four series run close together, and most groups are
won narrowly. The segments of a stack share no baseline, so their values are printed.
"""

from dataclasses import replace

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.table import Cell
from trace_tasks_dataset.models.table_names import any_names
from trace_tasks_dataset.models.table_priors import one_leader_in_each_category
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.programs.task import Plan
from trace_tasks_dataset.scenes.bars import STACKED, STYLES, BarChart, series_words
from trace_tasks_dataset.scenes.chart_frame import (
    ASPECTS,
    AXIS_STEPS,
    BETWEEN,
    ON_GRID,
    PRINTED,
    category_of,
    has_usual_step,
)

PHRASINGS = (
    'In how many {group}s is the "{series}" {bar} the {tallest} of its {group}?',
    'Count the {group}s whose {tallest} {bar} is that of "{series}".',
    'In how many {group}s does "{series}" have the {tallest} {bar}?',
    'Compare the {bar}s within each {group}. How often is "{series}" the {tallest}?',
    'How many "{series}" {bar}s are the {tallest} in their own {group}?',
    'How often is the "{series}" {bar} {tallest} in its {group}?',
    'We are reporting these results, and I would like to say how well "{series}" did. In how many '
    '{group}s does "{series}" have the {tallest} {bar}?',
)
HELD_OUT = (
    'Tally the {group}s where the {tallest} {bar} belongs to "{series}".',
    'Each {group} has one {tallest} {bar}. State the number of times that it is "{series}".',
)
TOGETHER = by_level(1.5, 2.5, 2.5, 5, 7)


def program(see: Trail, chart: BarChart, series: str) -> Solution:
    groups = map(sorted, zip(*chart.rows, strict=True))
    require(all(group[-1] - group[-2] >= chart.margin for group in groups), "a lead is too slight")
    bars = see.look(
        "Look at the {group}s of {bar}s.",
        chart.read("order"),
        Cell.id,
        name=lambda bar: f"the one for {category_of(chart, bar.place)}",
    )
    tops = bars.top_of_each("Find each {group}'s {tallest}.", lambda b: b.place, lambda b: b.value)
    tops.told(lambda: (lead_of(chart, top) for top in tops))
    row = chart.series_named(series)
    return tops.where(
        'Keep those that belong to "{series}".', lambda bar: bar.series == row
    ).count()


def lead_of(chart: BarChart, top: Cell) -> str:
    lead = f'For {category_of(chart, top.place)} it is "{chart.names.series[top.series]}"'
    if chart.reading != PRINTED:
        return f"{lead}."
    others = (row[top.place] for series, row in enumerate(chart.rows) if series != top.series)
    return f"{lead}, with {top.value} against {listing(others)}."


def prior(rng: Rng, setting: Setting) -> BarChart:
    names = any_names(rng, setting["group_count"], setting["series_count"])
    least = 20 if setting["chart_style"] == STACKED else 10
    chart = BarChart.empty(
        rng, setting.level, setting.knobs, names, least_values=least, needs_grid=False
    )
    rows = chart.filled(rng, TOGETHER[setting.level]).rows
    chart = replace(chart, rows=one_leader_in_each_category(rng, rows, chart.allowed, chart.margin))
    require(chart.is_clear(), "a stack outgrows the axis")
    return chart


def feasible(plan: Plan) -> bool:
    is_exact = plan["chart_style"] != STACKED or plan["values"] == PRINTED
    return is_exact and has_usual_step(plan.knobs, plan.allowed)


def telling(chart: BarChart, series: str) -> tuple[float, ...]:
    glance = chart.local(series)
    not_lowest = len(chart.names.categories) - glance["times lowest"]
    ink = round((glance["share of the ink"] * len(chart.rows) - 1) * 9)
    return not_lowest, glance["series more often in the middle"], max(-1, min(1, ink))


def notes(chart: BarChart, solution: Solution, series: str) -> Notes:
    groups = zip(*chart.rows, strict=True)
    return Notes(execution={"winners": [chart.names.series[g.index(max(g))] for g in groups]})


TASK = question(
    name="charts_series_wins",
    scene=BarChart,
    program=program,
    sampler=Sampler(prior, telling=telling, passes=16),
    operands={"series": lambda chart: chart.names.series},
    words=series_words,
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 5), span(0, 6)),
    annotation_type="bbox_set",
    marks='each "{series}" {bar} that is the {tallest} of its {group}',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="The legend shows which {bar}s belong to which series.",
    knobs={
        "group_count": by_level((5,), (7, 8), (9, 10), (9,), (11, 12)),
        "series_count": by_level((3,), (3, 3, 4), (3, 3, 4), (4,), (4,)),
        "axis_step": AXIS_STEPS,
        "chart_style": (*STYLES, STACKED, STACKED),
        "values": (PRINTED, PRINTED, ON_GRID, BETWEEN, BETWEEN, BETWEEN),
        "aspect": ASPECTS,
    },
    feasible=feasible,
    edits=lambda rng, chart, query: chart.edits(rng, query["series"]),
    notes=notes,
)

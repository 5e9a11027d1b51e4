"""Count the groups of a grouped bar chart in which a named series has the tallest bar.

Each group has one tallest bar. Groups stand at different heights, so a series can win with a short
bar and lose with a tall one. At levels 4 and 5 four series run close together, and most groups are
won by one grid step.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.models.table import Cell, natural_heights, one_leader_in_each_category
from trace_tasks_dataset.models.table_names import any_names
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.bars import BarChart
from trace_tasks_dataset.scenes.chart_frame import AXIS_STEPS, random_scale

PHRASINGS = (
    'In how many groups is the "{series}" bar the tallest of its group?',
    'Count the groups of bars in which "{series}" has the highest value.',
    'In how many groups of bars is "{series}" higher than every other series?',
    'Compare the bars within each group. In how many groups does "{series}" come out on top?',
    'How many "{series}" bars are taller than all the other bars in their own group?',
)
TOGETHER = by_level(1.5, 2.5, 2.5, 5, 7)


def program(see: Trail, chart: BarChart, series: str) -> Solution:
    bars = see.look("Look at the groups of bars.", chart.read("order"), Cell.id)
    tops = bars.top_of_each("Find each group's tallest.", lambda b: b.place, lambda b: b.height)
    row = chart.series_named(series)
    return tops.where('Keep those of "{series}".', lambda bar: bar.series == row).count()


def prior(rng: Rng, setting: Setting) -> BarChart:
    names = any_names(rng, setting["group_count"], setting["series_count"])
    scale = random_scale(rng, setting.level, setting["axis_step"])
    heights = natural_heights(rng, names, scale.intervals, TOGETHER[setting.level])
    return BarChart(names, scale, one_leader_in_each_category(rng, heights))


def telling(chart: BarChart, series: str) -> tuple[float, int]:
    glance = chart.local(series)
    return glance["times lowest"], round(glance["share of the ink"] * 25)


def notes(chart: BarChart, solution: Solution, series: str) -> Notes:
    groups = zip(*chart.heights, strict=True)
    return Notes(execution={"winners": [chart.names.series[g.index(max(g))] for g in groups]})


TASK = question(
    name="charts_series_wins",
    scene=BarChart,
    program=program,
    sampler=Sampler(prior, telling=telling, passes=8),
    operands={"series": lambda chart: chart.names.series},
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 5), span(0, 6)),
    annotation_type="bbox_set",
    marks='each "{series}" bar that is the tallest of its group',
    phrasings=PHRASINGS,
    rule="The legend shows which bars belong to which series.",
    knobs={
        "group_count": by_level((5,), (7, 8), (9, 10), (9,), (11, 12)),
        "series_count": by_level((3,), (3,), (3,), (4,), (4,)),
        "axis_step": AXIS_STEPS,
    },
    edits=lambda rng, chart, query: chart.edits(rng, query["series"]),
    notes=notes,
)

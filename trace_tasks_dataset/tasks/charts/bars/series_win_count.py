"""Count the groups of a grouped bar chart in which a named series has the tallest bar.

Each group has one tallest bar. Groups stand at different heights and the margins vary, so a series
can win with a short bar and lose with a tall one. The named series often comes second, and no other
is given as many wins as it has.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes.bars import BarChart, heights_won_by, share_of_ink
from trace_tasks_dataset.scenes.chart_frame import AXIS_STEPS, any_names, mark_id, random_axis
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    'In how many groups is the "{series}" bar the tallest of its group?',
    'Count the groups of bars in which "{series}" has the highest value.',
    'In how many groups of bars is "{series}" higher than every other series?',
    'Compare the bars within each group. In how many groups does "{series}" come out on top?',
    'How many "{series}" bars are taller than all the other bars in their own group?',
)


def sample(rng: Rng, plan: Plan) -> tuple[BarChart, Query]:
    groups, count = plan["group_count"], plan["series_count"]
    wins = rng.partition(groups - plan.number, count - 1)
    require(plan.number not in wins, "another series wins as often")
    wins.insert(asked := rng.below(count), plan.number)
    axis = random_axis(rng, plan.level, plan["axis_step"])
    heights = heights_won_by(rng, wins, asked, axis.intervals)
    chart = BarChart(any_names(rng, groups, count), axis, heights)
    return chart, plan.ask(series=chart.names.series[asked])


def winners(chart: BarChart) -> list[int]:
    columns = list(zip(*chart.heights, strict=True))
    require(all(column.count(max(column)) == 1 for column in columns), "a group has a tie")
    return [column.index(max(column)) for column in columns]


def solve(chart: BarChart, query: Query) -> Solution:
    asked, best = chart.series_named(query["series"]), winners(chart)
    won = [mark_id(asked, place) for place, series in enumerate(best) if series == asked]
    return Solution(len(won), won, {"winners": [chart.names.series[series] for series in best]})


def count_the_wins_of_the_first_series(view: View[BarChart]) -> int:
    return winners(view.scene).count(0)


def count_the_wins_of_the_commonest_winner(view: View[BarChart]) -> int:
    best = winners(view.scene)
    return max(map(best.count, best))


def compare_with_one_other_series(view: View[BarChart]) -> int:
    asked, heights = view.scene.series_named(view.query["series"]), view.scene.heights
    return sum(own > other for own, other in zip(heights[asked], heights[asked - 1], strict=True))


def count_its_bars_in_the_top_third(view: View[BarChart]) -> int:
    own = view.scene.heights[view.scene.series_named(view.query["series"])]
    return sum(3 * height > 2 * view.scene.axis.intervals for height in own)


def tallies(chart: BarChart, query: Query) -> dict[str, float]:
    asked, heights = chart.series_named(query["series"]), chart.heights
    tallest = max(heights[asked]) == max(map(max, heights))
    return {"its share of the ink": share_of_ink(heights, asked), "has the tallest bar": tallest}


TASK = Task(
    name="charts_series_wins",
    module=__name__,
    scene=BarChart,
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 5), span(0, 6)),
    annotation_type="bbox_set",
    marks='each "{series}" bar that is the tallest of its group',
    phrasings={"single": PHRASINGS},
    rule="The legend shows which bars belong to which series.",
    knobs={
        "group_count": by_level((5,), (7, 8), (9, 10), (9,), (11, 12)),
        "series_count": by_level((3,), (3,), (3,), (4,), (4,)),
        "axis_step": AXIS_STEPS,
    },
    sample=sample,
    solve=solve,
    tallies=tallies,
    shortcuts=(
        count_the_wins_of_the_first_series,
        count_the_wins_of_the_commonest_winner,
        compare_with_one_other_series,
        count_its_bars_in_the_top_third,
    ),
)

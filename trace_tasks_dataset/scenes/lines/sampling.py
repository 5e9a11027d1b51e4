"""Random lines that keep clear of one another."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ...core.errors import Rejected
from ...core.rng import Rng
from ..chart_frame import random_axis, time_names
from .scene import LineChart
from .spacing import fits

Rule = Callable[[int, int], Iterable[int]]
"""From an interval's index and a line's height at its start, the heights allowed at its end."""

_STARTS = (0, 0, 2, 4, 5, 10)  # in steps


def blank_chart(
    rng: Rng, level: int, step: int, points: int, series: int, lettered: bool = False
) -> LineChart:
    """A chart with names and an axis, which need not start at zero, but no lines yet."""
    axis = random_axis(rng, level, step)._replace(start=step * rng.choice(_STARTS))
    return LineChart(time_names(rng, points, series), axis, (), lettered)


def with_line(rng: Rng, chart: LineChart, level: int, rule: Rule) -> LineChart:
    """The chart with one more line: a random walk under the rule, backing out of dead ends."""
    plot = chart.plot(level)
    taken = [chart.segments(interval) for interval in range(plot.slots - 1)]
    dead_ends = set()

    def walk(place: int, height: int) -> tuple[int, ...] | None:
        if place == len(taken):
            return (height,)
        ends = [
            end
            for end in rule(place, height)
            if 1 <= end <= plot.intervals and (place + 1, end) not in dead_ends
        ]
        while ends:
            end = ends.pop(rng.below(len(ends)))
            if fits(plot, (height, end), taken[place]) and (rest := walk(place + 1, end)):
                return (height, *rest)
        dead_ends.add((place, height))
        return None

    for start in rng.shuffled(range(1, plot.intervals + 1)):
        if line := walk(0, start):
            return replace(chart, heights=(*chart.heights, line))
    raise Rejected("no room for another line")

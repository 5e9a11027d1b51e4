"""Count the points that no other beats on both axes, perhaps after one group is withdrawn.

The prompt says which way is better on each axis. A withdrawal always changes the front.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.tradeoff import Item
from trace_tasks_dataset.programs import Sampler, Trail, at, question
from trace_tasks_dataset.scenes.scatter import Scatter

from . import _points

PHRASINGS = (
    "{proviso}How many points are Pareto-optimal?",
    "{proviso}How many points lie on the Pareto front?",
    "{proviso}Count the non-dominated points of this trade-off.",
    "{proviso}If I drew the Pareto frontier of this plot, how many points would be on it?",
    "{proviso}We are drawing a shortlist from this comparison, and will keep every design that is "
    "Pareto-optimal. How many designs will the shortlist hold?",
)
HELD_OUT = (
    "{proviso}State the size of the Pareto set.",
    "{proviso}Tally the entries that survive a test for Pareto dominance.",
)
RULE = (
    "Lower {x_title} is better, and {way} {y_title} is better. A point counts if no other is "
    "better on both."
)


def front(plot: Scatter, items: list[Item]) -> list[Item]:
    """The items are in order of cost."""
    kept = items[:1]
    for item in items[1:]:
        if not plot.beats(kept[-1], item):
            kept.append(item)
    return kept


def program(see: Trail, plot: Scatter, withdrawn: str | None) -> Solution:
    say = "Look at the points in order of {x_title}."
    points = _points.look(see, plot, say, sorted(plot.items, key=lambda item: item.x))
    if withdrawn:
        require(any(item.group == withdrawn for item in front(plot, points.items)), "no change")
        say = 'Leave out the group "{withdrawn}".'
        points = points.where(say, lambda item: item.group != withdrawn, "suppose")
        points.told(lambda: f"That removes {listing(one.name for one in plot.members(withdrawn))}.")
    best = front(plot, points.items)

    def why(item: Item) -> str:
        better = [other.name for other in best if plot.beats(other, item)]
        verdict = f"is beaten on both by {better[-1]}" if better else "is unbeaten"
        return f"{item.name}{at(item.id())} {verdict}."

    say = "Keep each whose {y_title} is {way} than that of all before it."
    return points.where(say, best.__contains__, "compare", why).count()


def words(plot: Scatter, withdrawn: str | None) -> dict[str, str]:
    proviso = f'Suppose that the "{withdrawn}" points are withdrawn. ' if withdrawn else ""
    way = "higher" if plot.sign > 0 else "lower"
    return _points.axis_words(plot) | {"proviso": proviso, "way": way}


TASK = question(
    name="charts_scatter_pareto_front",
    scene=Scatter,
    program=program,
    sampler=Sampler(_points.prior, spread=3, passes=3),
    operands={"withdrawn": lambda plot: (None, *plot.groups)},
    facts=lambda plot, withdrawn: {"withdraws": withdrawn is not None},
    words=words,
    answers=by_level(span(2, 6), span(2, 7), span(2, 8), span(2, 8), span(2, 9)),
    annotation_type="point_set",
    marks="the marker of each point that counts",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={
        **_points.KNOBS,
        "withdraws": by_level((False,), (False, True), (False, True), (True,), (True,)),
    },
)

"""Count the parts whose share and amount moved in opposite directions between two charts.

The totals differ, so a part can lose share and still grow, or gain share and still shrink.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.shares import Shares

from . import _reading as reading

PHRASINGS = (
    'From "{start}" to "{end}", for how many categories did share and amount move in opposite '
    "directions?",
    'How many shares moved against their amounts from "{start}" to "{end}"?',
    'Count the categories whose share fell while their amount rose, or the reverse, from "{start}" '
    'to "{end}".',
    'Going from "{start}" to "{end}", how many categories gained share but lost in amount, or lost '
    "share but gained in amount?",
    'Percentages can mislead when the total changes. From "{start}" to "{end}", for how many '
    "categories does the change in share point the opposite way to the change in amount?",
)
HELD_OUT = (
    'Tally the segments whose share and amount changed in contrary directions from "{start}" to '
    '"{end}".',
    'An editor flags each category whose share moved against its amount from "{start}" to "{end}". '
    "State the number of flags.",
)


def program(see: Trail, report: Shares) -> Solution:
    parts, (old, new) = reading.read_both(see, report)
    growth = new.total - old.total
    require(growth, "the total does not change")
    say = "Keep the parts whose share moved against the total, as only they can qualify."
    parts = parts.where(say, lambda k: (new.shares[k] - old.shares[k]) * growth < 0, "compare")
    parts = parts.where(
        "Keep those whose amount still moved with the total.",
        lambda k: (new.amount(k) - old.amount(k)) * growth > 0,
        "compute",
        lambda k: reading.amounts(report, k),
    )
    return parts.count(mark=new.label_id)


def prior(rng: Rng, setting: Setting) -> Shares:
    return reading.titled(rng, reading.wholes(rng, setting.level, 2))


TASK = question(
    name="charts_share_against_amount",
    scene=Shares,
    program=program,
    sampler=Sampler(prior),
    words=reading.both_charts,
    answers=by_level(span(0, 3), span(0, 3), span(0, 4), span(0, 4), span(0, 5)),
    annotation_type="point_set",
    marks=reading.LABEL + ' of each such category in the "{end}" chart',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=reading.EXACT + " An unchanged share or amount does not count.",
)

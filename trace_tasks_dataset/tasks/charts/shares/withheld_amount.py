"""Work out the amount that the slice with a question mark stands for.

Its share is what the others leave. From level 4 the total may have to be found too, from the amount
of another slice.
"""

from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.programs import Sampler, Setting, Things, Trail, by_range, question
from trace_tasks_dataset.scenes.shares import Shares

from . import _reading as reading

PHRASINGS = (
    'What amount does the slice with a question mark stand for in the "{chart}" chart?',
    'Amount of the "?" slice for "{chart}"?',
    'A percentage is missing from the "{chart}" chart. Work out the amount of that slice.',
    'In the "{chart}" chart, what amount belongs to the category whose percentage is withheld?',
    'I am quoting this report, and the "{chart}" chart has a question mark where a percentage '
    "should be. What amount should I give for that category?",
)
HELD_OUT = (
    'Recover the amount of the category whose share is withheld for "{chart}".',
    'An auditor queries the slice with a question mark in the "{chart}" chart. State its amount.',
)


def program(see: Trail, report: Shares, chart: str) -> Solution:
    whole = reading.find_chart(see, report, chart)
    assert whole.withheld is not None
    reading.read_shares(see, report, whole, "chart", [whole.withheld])
    total, share = reading.read_total(see, report, whole, "chart"), whole.shares[whole.withheld]
    return Things(see, [whole.withheld], whole.label_id).answer(
        "compute",
        "That share of the total is {result}.",
        total * share // 100,
        how=lambda: f"{total} * {share} / 100",
    )


def prior(rng: Rng, setting: Setting) -> Shares:
    count = setting["chart_count"]
    return reading.titled(rng, reading.wholes(rng, setting.level, count, always_withhold=True))


TASK = question(
    name="charts_withheld_amount",
    scene=Shares,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"chart": lambda report: report.names},
    words=lambda report, chart: {"unit": report.unit},
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=by_range((0, 180, 320, 560, 10_000), (96, 270, 432, 840)),
    annotation_type="point_set",
    marks='the question mark of the "{chart}" chart',
    example_marks=lambda answer: 1,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=reading.EXACT + " Answer in {unit}.",
    knobs={"chart_count": reading.CHART_COUNTS},
)

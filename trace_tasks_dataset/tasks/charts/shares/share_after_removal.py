"""Suppose that some slices are taken out, and give another's share of what remains.

One is taken out at levels 1 and 2, and two from level 3. No answer lies halfway between two tenths.
"""

from fractions import Fraction
from itertools import combinations

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.scale import decimal
from trace_tasks_dataset.programs import Sampler, Things, Trail, by_range, question
from trace_tasks_dataset.scenes.shares import Shares

from . import _reading as reading

PHRASINGS = (
    'If the "{chart}" chart were redrawn without {gone}, what percentage would "{part}" have?',
    'Share of "{part}" in "{chart}", without {gone}?',
    'Remove {gone} from the "{chart}" chart. What percentage of the remainder is "{part}"?',
    'For "{chart}", what share does "{part}" have of everything except {gone}?',
    'My editor wants the "{chart}" chart without {gone}, and the remaining slices rescaled to fill '
    'it. What percentage should I print for "{part}"?',
)
HELD_OUT = (
    'Exclude {gone} from the "{chart}" figures and restate the share of "{part}".',
    'An analyst rebases the "{chart}" chart without {gone}. Give the new share of "{part}".',
)


def program(
    see: Trail, report: Shares, chart: str, part: str, removed: tuple[str, ...]
) -> Solution:
    require(part not in removed, "the part itself is removed")
    whole = reading.find_chart(see, report, chart)
    kept, *gone = named = [report.parts.index(name) for name in (part, *removed)]
    reading.read_shares(see, report, whole, "chart", named)
    share, lost = whole.shares[kept], [whole.shares[place] for place in gone]
    say = "Take out {gone}, which leaves {result}% of the old whole."
    rest = see.work(
        "suppose",
        say,
        100 - sum(lost),
        map(whole.label_id, gone),
        unworked=100,
        how=lambda: " - ".join(map(str, (100, *lost))),
    )
    tenths = Fraction(1000 * share, rest)
    require(tenths.denominator != 2, "it could be rounded either way")
    see.work("compute", 'Take "{part}" as a share of that.', None, [whole.label_id(kept)])
    see.tell(lambda: f"That is {share} out of {rest}.")
    say = "As a percentage, to a tenth, it comes to {result}."
    rounded = decimal(Fraction(round(tenths), 10))
    return Things(see, named, whole.label_id).answer("compute", say, rounded)


def removals(report: Shares) -> list[tuple[str, ...]]:
    return list(combinations(report.parts, 1 + (len(report.parts) >= reading.PARTS[3])))


TASK = question(
    name="charts_share_after_removal",
    scene=Shares,
    program=program,
    sampler=Sampler(reading.prior),
    operands={
        "chart": lambda report: report.names,
        "part": lambda report: report.parts,
        "removed": removals,
    },
    words=lambda report, chart, part, removed: {"gone": listing(f'"{n}"' for n in removed)},
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=by_range((0, 11, 17, 28, 100), ("8.5", "14.3", "22.7", "41.2")),
    answer_type="number",
    annotation_type="point_set",
    marks=reading.LABEL + ' of "{part}", and of {gone}, in the "{chart}" chart',
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=reading.EXACT + " Give a percentage, rounded to one decimal place.",
    knobs={"chart_count": reading.CHART_COUNTS},
)

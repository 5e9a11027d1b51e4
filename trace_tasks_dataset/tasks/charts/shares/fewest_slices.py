"""Count the fewest slices of a chart that together exceed a stated amount.

The last slice that is needed is larger than any that is left, so only one set is the largest.
"""

from dataclasses import replace
from itertools import accumulate

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing, summed
from trace_tasks_dataset.models.shares_priors import reshared
from trace_tasks_dataset.programs import Sampler, Things, Trail, question
from trace_tasks_dataset.scenes.shares import Shares

from . import _reading as reading

PHRASINGS = (
    'What is the smallest number of slices of the "{chart}" chart that together make more than '
    "{limit} {unit}?",
    'Fewest slices to exceed {limit} {unit} in "{chart}"?',
    'In the "{chart}" chart, how few categories can account for more than {limit} {unit}?',
    'Find the minimum number of categories that together exceed {limit} {unit} in "{chart}".',
    'I want to write that a handful of categories made more than {limit} {unit} in "{chart}". '
    "What is the smallest number of them for which I could say so?",
)
HELD_OUT = (
    'State the least number of segments whose sum for "{chart}" is above {limit} {unit}.',
    'A summary must cover more than {limit} {unit} in "{chart}". How few segments can it name?',
)


def program(see: Trail, report: Shares, chart: str, limit: int) -> Solution:
    whole = reading.find_chart(see, report, chart)
    shares, places = whole.shares, tuple(range(len(report.parts)))
    reading.read_shares(see, report, whole, "chart", places)
    total = reading.read_total(see, report, whole, "chart")
    order = tuple(sorted(places, key=lambda part: -shares[part]))
    order = see.work("rank", "Sort the shares, largest first.", order, unworked=places)
    sizes = [shares[part] for part in order]
    see.tell(lambda: f"In order they are {listing(sizes)}.")
    needed = 1 + sum(total * so_far <= 100 * limit for so_far in accumulate(sizes))
    require(see.skip or sizes[needed - 1] > max(sizes[needed:], default=0), "two slices tie")
    parts = Things(see, list(order), whole.label_id, lambda part: f'"{report.parts[part]}"')
    say = "Take them in turn until they pass {limit} {unit}."
    taken = parts.then("compute", say, lambda items: items[:needed]).told(
        lambda: [_so_far(sizes[:count], total, limit) for count in (needed - 1, needed) if count]
    )
    return taken.listed().count()


def _so_far(sizes: list[int], total: int, limit: int) -> str:
    share = sum(sizes)
    amount, terms = total * share // 100, f"{summed(sizes)} = " * (len(sizes) > 1)
    verdict = "enough" if amount > limit else "not enough"
    return f"A share of {terms}{share}% is {total} * {share} / 100 = {amount}, which is {verdict}."


def limits(report: Shares) -> range:
    """Round amounts that suit every chart, so that an amount does not tell which is meant."""
    totals = [whole.total for whole in report.wholes]
    step = next(step for step in (10, 25, 50, 100, 250, 500) if min(totals) <= 70 * step)
    return range((max(totals) // 3 // step + 1) * step, min(totals) * 19 // 20, step)


def rearrange(rng: Rng, report: Shares) -> Shares:
    return replace(report, wholes=reshared(rng, report.wholes))


TASK = question(
    name="charts_fewest_slices",
    scene=Shares,
    program=program,
    sampler=Sampler(
        reading.prior, rearrange, turns=20, keep_question=True, each_operand=True, passes=3
    ),
    operands={"chart": lambda report: report.names, "limit": limits},
    words=lambda report, chart, limit: {"unit": report.unit},
    answers=by_level(span(1, 4), span(1, 5), span(1, 5), span(2, 6), span(2, 7)),
    annotation_type="point_set",
    marks=reading.LABEL + ' of each of the largest slices that are needed in the "{chart}" chart',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=reading.EXACT,
    knobs={"chart_count": reading.CHART_COUNTS},
)

"""The report's failures: a card for each, and the controls that filter them."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape

from ...core.frames import scale_to_pixels
from ...core.overlay import Layer, marked_image
from ...core.types import Fields
from ..evaluation import Evaluation, Result, Sample
from ..failures import WELL_GROUNDED, kind_of_failure
from ..geometry import to_pixels
from ..groups import GROUPINGS
from ..marks import read_marks
from ..tables import breakdowns

_TRUE, _PREDICTED = "#007a4d", "#d1006f"


def failures_section(
    evaluation: Evaluation, summary: Fields, pngs: Mapping[str, bytes], replies: Mapping[str, str]
) -> str:
    results = {result.id: result for result in evaluation.results}
    kinds = Counter(filter(None, map(kind_of_failure, evaluation.results)))
    cards = [
        _card(results[row_id], worst, pngs.get(row_id), reply, evaluation)
        for row_id, reply in replies.items()
        if (worst := results[row_id].tally.worst)
    ]
    choices = {"kind": sorted(kinds)} | {by: list(g) for by, g in breakdowns(summary).items()}
    # The map's squares filter by domain even where there is only one.
    choices |= {by: list(summary[f"by_{by}"]) for by in ("domain", "skill") if summary[f"by_{by}"]}
    selects = "".join(_select(name, values) for name, values in choices.items())
    more = " <code>--failures N</code> shows more." * (len(cards) < kinds.total())
    return (
        f'<section id="failures"><h2>Failures</h2><p>{len(cards):,} shown of {kinds.total():,} '
        f"rows with a wrong answer or grounding under {WELL_GROUNDED:.0%}.{more} "
        f'<b style="color:{_TRUE}">True marks are solid</b>, '
        f'<b style="color:{_PREDICTED}">predicted marks dashed</b>.</p>'
        f"{_counts('Rows', kinds)}{_counts('Not read in replies', summary['problems'])}"
        f'<form class="controls" hidden>{selects}<input name="text" type="search" '
        'placeholder="Search the cards" aria-label="Search the cards">'
        '<button type="reset">Clear</button><output></output></form>'
        f'<div class="cards">{"".join(cards)}</div></section>'
    )


def _select(name: str, values: Sequence[str]) -> str:
    options = "".join(f'<option value="{escape(v)}">{escape(v)}</option>' for v in values)
    first = f'<option value="">any {name}</option>'
    return f'<select name="{name}" aria-label="{name}">{first}{options}</select>'


def _counts(title: str, counts: Mapping[str, int]) -> str:
    items = " · ".join(f"{escape(name)} {count:,}" for name, count in counts.items())
    return f'<p class="quiet">{title}: {items}</p>' if items else ""


def _card(
    result: Result, sample: Sample, png: bytes | None, reply: str, evaluation: Evaluation
) -> str:
    truth, tally, (_, reading, score) = result.truth, result.tally, sample
    read = "nothing" if reading.answer is None else str(reading.answer)
    facts = [
        f"True answer <b>{escape(str(truth.answer))}</b>",
        f"read as <b>{escape(read[:200])}</b>",
        *([f"grounding {score.annotation:.0%}"] if truth.wants_annotation else []),
        *([f"{tally.answer:.0f} of {tally.count:,} samples right"] if tally.count > 1 else []),
        *([escape(score.problem)] if score.problem else []),
    ]
    groups = {by: list(names(result)) for by, names in GROUPINGS.items()}
    groups["kind"] = [kind_of_failure(result)]
    return (
        f'<article data-groups="{escape(json.dumps(groups))}"><h3>{escape(result.id)}</h3>'
        f"{_picture(result, sample, png, evaluation)}"
        f"<p>{escape(result.question)}</p><p>{' &middot; '.join(facts)}</p>"
        f"<pre>\n{escape(reply)}</pre></article>"
    )


def _picture(result: Result, sample: Sample, png: bytes | None, evaluation: Evaluation) -> str:
    if png is None:
        return '<p class="quiet">No picture: this version of the task is not installed.</p>'
    truth = result.truth
    frame, y_first = truth.written_as(evaluation.frame, evaluation.y_first)
    marks = read_marks(sample.reading.annotation, truth.annotation_type, y_first) or []
    predicted = to_pixels(marks, scale_to_pixels(frame, truth.width, truth.height)).tolist()
    layers = [Layer(truth.marks, _TRUE), Layer(predicted, _PREDICTED, dashed=True)]
    return marked_image(png, truth.width, truth.height, layers)

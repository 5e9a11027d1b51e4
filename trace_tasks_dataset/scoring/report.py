"""The report: one HTML page that needs no script and no other file."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import chain, zip_longest

from ..core.frames import scale_to_pixels
from ..core.overlay import Layer, marked_image
from ..core.types import Fields
from .evaluation import Evaluation, Result, Sample
from .geometry import to_pixels
from .marks import read_marks
from .predictions import Prediction
from .tables import FIGURES, GROUPINGS, ID_NOTES, columns, notes, overall, percent, sampling

WELL_GROUNDED = 0.5
_TRUE, _PREDICTED = "#007a4d", "#d1006f"
_MAX_REPLY = 4000
_CHANCE_OF = {"accuracy": "chance", "pair_accuracy": "pair_chance"}
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_STYLE = """
body{font:15px/1.45 system-ui,sans-serif;color:#1b1f24;background:#fff;max-width:1280px;
margin:0 auto;padding:16px 24px;overflow-wrap:anywhere}
h2{margin:28px 0 8px}h3{font:600 13px ui-monospace,monospace;margin:0 0 8px}
.scroll{overflow-x:auto}table{border-collapse:collapse;font-variant-numeric:tabular-nums}
th,td{text-align:left;padding:6px 20px 6px 0;border-bottom:1px solid #dde1e6;vertical-align:top}
td,thead th{white-space:nowrap}td.n{min-width:48px}
tbody th{font-weight:400;width:300px;min-width:200px}td svg{display:block;overflow:visible}
.note{background:#fff4d6;border-left:4px solid #c98a00;padding:8px 12px}
.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(480px,100%),1fr));gap:20px}
article{border:1px solid #dde1e6;border-radius:6px;padding:12px}article p{margin:8px 0}
pre{white-space:pre-wrap;background:#f4f5f7;padding:8px;margin:0;max-height:220px;overflow:auto}
"""


def failures(evaluation: Evaluation) -> list[Result]:
    """Wrong answers and then poorly grounded right ones, taking from each task in turn."""
    by_task = defaultdict(list)
    for result in sorted(evaluation.results, key=lambda result: result.tally.mean("answer")):
        if worst := result.tally.worst:
            ungrounded = result.truth.wants_annotation and worst.score.annotation < WELL_GROUNDED
            if ungrounded or not worst.score.answer:
                by_task[result.task].append(result)
    return [result for result in chain(*zip_longest(*by_task.values())) if result]


def excerpts(results: Iterable[Result], predictions: Iterable[Prediction]) -> dict[str, str]:
    """The worst reply to each of these rows, by id, from another pass over the file."""
    places = dict(result.tally.worst.place for result in results if result.tally.worst)
    return {
        prediction.id: _excerpt(prediction.samples[places[number]])
        for number, prediction in enumerate(predictions)
        if number in places
    }


def as_html(
    title: str,
    evaluation: Evaluation,
    summary: Fields,
    pngs: Mapping[str, bytes],
    replies: Mapping[str, str],
) -> str:
    """The page. It shows the failures whose images and replies are given, by id."""
    failed = failures(evaluation)
    cards = [
        _card(result, result.tally.worst, pngs[result.id], replies[result.id], evaluation)
        for result in failed
        if result.id in pngs and result.tally.worst
    ]
    names = columns(summary)
    parts = [
        '<!doctype html><html lang="en"><head><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width,initial-scale=1">',
        f"<title>Scores: {escape(title)}</title><style>{_STYLE}</style></head><body>",
        f"<h1>Scores: {escape(title)}</h1>",
        *(f'<p class="note">{escape(note)}</p>' for note in notes(summary)),
        "<p>Bars run from 0 to 100%. Brackets and black lines are 95% intervals; "
        "the orange tick is chance.</p>",
        _table("", overall(summary), names),
        *(f"<p>{line}</p>" for line in sampling(summary)),
        *(f"<h2>By {by}</h2>{_table(by, summary[f'by_{by}'], names)}" for by in GROUPINGS),
        _problems(summary["problems"]),
        *(_ids(meaning, summary[key]) for key, meaning in ID_NOTES.items() if summary[key]),
        f"<h2>Failures</h2><p>{len(cards):,} shown of {len(failed):,} replies with a wrong answer "
        f'or grounding under {WELL_GROUNDED:.0%}. <b style="color:{_TRUE}">True marks are solid'
        f'</b>, <b style="color:{_PREDICTED}">predicted marks dashed</b>.</p>',
        f'<div class="cards">{"".join(cards)}</div></body></html>',
    ]
    return "\n".join(parts)


def _table(title: str, groups: Fields, names: Sequence[str]) -> str:
    head = "".join(f"<th>{name}</th>" for name in (title, "n", *map(FIGURES.get, names)))
    body = "".join(
        f'<tr><th>{escape(label).replace("/", "/<wbr>")}</th><td class="n">{figures["n"]:,}</td>'
        + "".join(f"<td>{percent(figures, name)}{_bar(figures, name)}</td>" for name in names)
        + "</tr>"
        for label, figures in groups.items()
    )
    return f'<div class="scroll"><table><thead><tr>{head}</tr></thead>{body}</table></div>'


def _bar(figures: Fields, name: str) -> str:
    if not (interval := figures.get(f"{name}_interval")):
        return ""
    low, high = (f"{end:.1%}" for end in interval)
    chance = f"{figures[_CHANCE_OF[name]]:.1%}" if name in _CHANCE_OF else None
    tick = f'<line x1="{chance}" x2="{chance}" y1="-2" y2="16" stroke="#d95f02" stroke-width="3"/>'
    return (
        '<svg class="bar" width="150" height="14" aria-hidden="true">'
        '<rect width="100%" height="14" fill="#eceef1"/>'
        f'<rect width="{figures[name]:.1%}" height="14" fill="#7fb0e3"/>'
        f'<line x1="{low}" x2="{high}" y1="7" y2="7" stroke="#000" stroke-width="2"/>'
        f"{tick if chance else ''}</svg>"
    )


def _problems(counts: Mapping[str, int]) -> str:
    items = "".join(f"<li>{escape(problem)}: {count:,}</li>" for problem, count in counts.items())
    return f"<h2>Not read</h2><ul>{items}</ul>" if items else ""


def _ids(meaning: str, ids: Sequence[str]) -> str:
    listed = escape("\n".join(ids))
    return f"<details><summary>Every id that is {meaning}</summary><pre>{listed}</pre></details>"


def _card(result: Result, sample: Sample, png: bytes, reply: str, evaluation: Evaluation) -> str:
    truth, (_, reading, score) = result.truth, sample
    frame, y_first = truth.written_as(evaluation.frame, evaluation.y_first)
    marks = read_marks(reading.annotation, truth.annotation_type, y_first) or []
    scale = scale_to_pixels(frame, truth.width, truth.height)
    predicted = to_pixels(marks, scale).tolist()
    layers = [Layer(truth.marks, _TRUE), Layer(predicted, _PREDICTED, dashed=True)]
    read = "nothing" if reading.answer is None else str(reading.answer)
    facts = [
        f"True answer <b>{escape(str(truth.answer))}</b>",
        f"read as <b>{escape(read[:200])}</b>",
        *([f"grounding {score.annotation:.0%}"] if truth.wants_annotation else []),
        *([escape(score.problem)] if score.problem else []),
    ]
    return (
        f"<article><h3>{escape(result.id)}</h3>"
        f"{marked_image(png, truth.width, truth.height, layers)}"
        f"<p>{escape(result.question)}</p><p>{' &middot; '.join(facts)}</p>"
        f"<pre>\n{escape(reply)}</pre></article>"
    )


def _excerpt(reply: object) -> str:
    text = reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False, default=str)
    if len(text) <= _MAX_REPLY:
        return text
    half = _MAX_REPLY // 2
    return f"{text[:half]}\n[{len(text) - _MAX_REPLY:,} characters left out]\n{text[-half:]}"

"""The page, from its parts."""

import base64
import hashlib
from collections.abc import Mapping, Sequence
from html import escape
from importlib.resources import files

from ...core.types import Fields
from ..evaluation import Evaluation
from ..tables import ID_NOTES, notes
from .cards import failures_section
from .figures import overview, tables_section

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def as_html(
    title: str,
    evaluation: Evaluation,
    summary: Fields,
    pngs: Mapping[str, bytes],
    replies: Mapping[str, str],
) -> str:
    """It shows the failures whose replies are given, by id, with those pictures that are."""
    style, script = (
        files(__package__).joinpath(name).read_text("utf-8") for name in ("page.css", "page.js")
    )
    # Only this very script may run, whatever a reply holds.
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"{_POLICY}; script-src 'sha256-{digest}'"
    parts = [
        '<!doctype html><html lang="en"><head><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<meta name="viewport" content="width=device-width,initial-scale=1">',
        f"<title>Scores: {escape(title)}</title><style>{style}</style></head><body>",
        f"<h1>Scores: {escape(title)}</h1>",
        f'<p class="quiet">{escape(_extent(summary))}</p>',
        *(f'<p class="note">{escape(note)}</p>' for note in notes(summary, named=1)),
        *(_ids(meaning, summary[key]) for key, meaning in ID_NOTES.items() if summary[key]),
        overview(summary),
        tables_section(summary),
        failures_section(evaluation, summary, pngs, replies),
        f"<script>{script}</script></body></html>",
    ]
    return "\n".join(parts)


def _extent(summary: Fields) -> str:
    tasks = len(summary["by_task"])
    settings = (
        f"{name}: {value!s:.80}"
        for name, value in (summary["run"] or {}).items()
        if value is not False
    )
    return " · ".join([f"{summary['n']:,} rows of {tasks:,} task{'s' * (tasks > 1)}", *settings])


def _ids(meaning: str, ids: Sequence[str]) -> str:
    listed = escape("\n".join(ids))
    return f"<details><summary>Every id that is {meaning}</summary><pre>{listed}</pre></details>"

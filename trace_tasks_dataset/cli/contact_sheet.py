"""PNGs and an HTML contact sheet, to look at rows."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from ..core.errors import InputError
from ..core.fields import marks_of
from ..core.overlay import Layer, marked_image
from ..core.types import Fields
from ..generation.options import Options
from ..rows.row import encoded_row

_HEAD = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="generator" content="trace-tasks preview">
"""
_BODY = """<meta name="viewport" content="width=device-width"><title>Trace tasks preview</title>
<style>
body { font: 16px/1.45 system-ui, sans-serif; margin: 24px; color: #1b1e24; background: #f4f5f7 }
nav a { margin-right: 14px; white-space: nowrap }
section { display: flex; flex-wrap: wrap; gap: 20px; align-items: flex-start }
figure { margin: 0; padding: 12px; background: #fff; border-radius: 8px; box-sizing: border-box;
  max-width: 100% }
pre { white-space: pre-wrap; overflow-wrap: anywhere }
small { color: #5b6270 }
#reveal:not(:checked) ~ main :is(.marks, .answer) { visibility: hidden }
</style>
<h1>Trace tasks preview</h1>
<input type="checkbox" id="reveal" checked> <label for="reveal">Show answers and marks</label>
"""


def write_preview(configs: Sequence[Options], split: str, indexes: range, folder: Path) -> Path:
    """Write each row's PNG and `index.html`, and return the latter's path."""
    sheet = folder / "index.html"
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. --out needs a folder.")
    if sheet.exists() and not sheet.read_text("utf-8", errors="replace").startswith(_HEAD):
        raise InputError(f"{sheet} is not a preview, and would be overwritten. Pick another --out.")
    folder.mkdir(parents=True, exist_ok=True)
    links, sections = [], []
    for options in configs:
        figures = [_write_row(encoded_row(options, split, index), folder) for index in indexes]
        name = escape(options.config)
        links.append(f'<a href="#{name}">{name}</a>')
        sections.append(f'<h2 id="{name}">{name}</h2>\n<section>{"".join(figures)}</section>\n')
    body = f"<nav>{' '.join(links)}</nav>\n<main>{''.join(sections)}</main>\n"
    sheet.write_text(_HEAD + _BODY + body, "utf-8")
    return sheet


def _write_row(row: Fields, folder: Path) -> str:
    file = f"{row['id']}.png"
    (folder / file).write_bytes(row["image"]["bytes"])
    picture = marked_image(file, row["width"], row["height"], [Layer(marks_of(row), "#e6007a")])
    texts = "".join(
        f"<details><summary>{column}</summary><pre>{escape(row[column])}</pre></details>"
        for column in ("prompt", "scene_text")
        if column in row
    )
    return (
        f'<figure style="width:{row["width"] + 24}px"><a href="{escape(file)}">{picture}</a>'
        f"<figcaption><p>{escape(row['question'])}</p>"
        f'<p class="answer">Answer: <b>{escape(str(row["answer"]))}</b></p>'
        f"{texts}<small>{escape(row['id'])}</small></figcaption></figure>\n"
    )

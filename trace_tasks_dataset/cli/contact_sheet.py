"""PNGs and an HTML contact sheet, to look at rows."""

from collections.abc import Sequence
from html import escape
from itertools import product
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
body { font: 14px/1.4 system-ui, sans-serif; margin: 0; color: #1b1e24; background: #e9ebef }
header { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 8px 20px;
  align-items: center; padding: 10px 16px; background: #fff; box-shadow: 0 1px 4px #0003 }
h1 { font-size: 18px; margin: 0 }
select { max-width: 240px }
main { display: grid; gap: 14px; padding: 16px;
  grid-template-columns: repeat(auto-fill, minmax(min(var(--side, 320px), 100%), 1fr)) }
figure { margin: 0; background: #fff; border-radius: 8px; overflow: hidden }
figure > a { display: flex; align-items: center; justify-content: center; aspect-ratio: 5 / 4;
  min-height: 0; background: #d7dae0 }
figure svg { max-height: 100% }
figcaption { padding: 2px 12px 10px; overflow-wrap: anywhere }
p { margin: 6px 0 }
pre { white-space: pre-wrap }
small, output { color: #5b6270 }
body:has(#reveal:not(:checked)) :is(.marks, .answer) { visibility: hidden }
</style>
"""
_SWITCHES = """<label>Size <input type="range" id="side" min="200" max="1100" value="320"></label>
<label><input type="checkbox" id="reveal" checked> Show answers and marks</label> <output></output>
"""
_SCRIPT = """<script>
const filters = [...document.querySelectorAll("select")];
const figures = [...document.querySelectorAll("figure")];
function show() {
  for (const figure of figures)
    figure.hidden = filters.some(f => f.value && figure.dataset[f.name] !== f.value);
  const shown = figures.filter(figure => !figure.hidden).length;
  document.querySelector("output").value = `${shown} of ${figures.length} pictures`;
  document.body.style.setProperty("--side", document.querySelector("#side").value + "px");
}
document.addEventListener("input", show);
addEventListener("pageshow", show);
</script>
"""


def write_preview(configs: Sequence[Options], split: str, indexes: range, folder: Path) -> Path:
    """Write each row's PNG and `index.html`, and return the latter's path."""
    sheet = folder / "index.html"
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. --out needs a folder.")
    if sheet.exists() and not sheet.read_text("utf-8", errors="replace").startswith(_HEAD):
        raise InputError(f"{sheet} is not a preview, and would be overwritten. Pick another --out.")
    folder.mkdir(parents=True, exist_ok=True)
    figures, facets = [], []
    for options, index in product(configs, indexes):
        row, look = encoded_row(options, split, index), options.recipe(split, index).look
        facets.append({"domain": row["domain"], "task": row["task"], "level": row["level"]})
        facets[-1]["look"] = look
        figures.append(_write_row(row, facets[-1], folder))
    filters = "".join(_filter(name, {one[name] for one in facets}) for name in facets[0])
    header = f"<header><h1>Trace tasks preview</h1>\n{filters}{_SWITCHES}</header>\n"
    sheet.write_text(f"{_HEAD}{_BODY}{header}<main>{''.join(figures)}</main>\n{_SCRIPT}", "utf-8")
    return sheet


def _filter(name: str, values: set[str | int]) -> str:
    options = "".join(f"<option>{escape(str(value))}</option>" for value in sorted(values))
    menu = f'<select name="{name}"><option value="">all</option>{options}</select>'
    return f"<label>{name.capitalize()} {menu}</label>\n"


def _write_row(row: Fields, facets: Fields, folder: Path) -> str:
    file = f"{row['id']}.png"
    (folder / file).write_bytes(row["image"]["bytes"])
    picture = marked_image(file, row["width"], row["height"], [Layer(marks_of(row), "#e6007a")])
    texts = "".join(
        f'<details class="{"answer" * (column == "solution")}"><summary>{column}</summary>'
        f"<pre>{escape(row[column])}</pre></details>"
        for column in ("prompt", "scene_text", "solution")
        if column in row
    )
    data = "".join(f' data-{name}="{escape(str(value))}"' for name, value in facets.items())
    return (
        f'<figure{data}><a href="{escape(file)}">{picture}</a>'
        f"<figcaption><p>{escape(row['question'])}</p>"
        f'<p class="answer">Answer: <b>{escape(str(row["answer"]))}</b></p>'
        f"{texts}<small>{escape(row['id'])}</small></figcaption></figure>\n"
    )

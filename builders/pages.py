"""Writes everything that follows from the registry: the gallery, a page and a contact sheet for
each scene, and the marked blocks of the data set card and the README.

python builders/pages.py [--check]
"""

import argparse
import inspect
import json
import re
import sys
from io import BytesIO
from itertools import count, groupby
from pathlib import Path

from PIL import Image, ImageOps

import trace_tasks_dataset as ttd
from trace_tasks_dataset.core.knobs import at_level
from trace_tasks_dataset.core.skills import SKILLS
from trace_tasks_dataset.core.types import LEVELS, LOOKS
from trace_tasks_dataset.draw.fonts import Face
from trace_tasks_dataset.draw.icons import SHAPES
from trace_tasks_dataset.draw.looks import THEME
from trace_tasks_dataset.draw.text import set_line
from trace_tasks_dataset.generation.choices import params_of, target_of
from trace_tasks_dataset.generation.registry import get_task
from trace_tasks_dataset.generation.skills import skills_of
from trace_tasks_dataset.generation.suites import SUITES

ROOT = Path(__file__).parents[1]
NOTICE = "<!-- Written by builders/pages.py from the task registry. -->"
GUTTER, CAPTION, SHEET_GROUND = 16, 26, "#e4e4e4"
THUMBNAIL = 312, 224
LOOKS_EXAMPLE = "charts_series_wins"
README_EXAMPLES = ("graph_isolated_after_removal", "icons_path_neighbor", "charts_line_crossings")


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def own_tasks():
    tasks = [get_task(name) for name in ttd.list_tasks()]
    ours = [task for task in tasks if task.module.startswith(f"{ttd.__name__}.")]
    return sorted(ours, key=lambda task: (task.domain, task.scene_id, task.name))


def example(task):
    """The first row that has more than one thing to mark, or a single box."""
    rows = (ttd.generate(task.name, index, scene_text=True) for index in count())
    return next(row for tried, row in enumerate(rows) if len(row["annotation"]) > 1 or tried > 8)


def listed(values):
    values = list(dict.fromkeys(values))
    if values == list(SHAPES):
        return "any [icon](../pictures.md#icons)"
    numbers = all(type(value) is int for value in values)
    if numbers and len(values) > 2 and sorted(values) == list(range(min(values), max(values) + 1)):
        return f"{min(values)}..{max(values)}"
    if numbers and len(values) > 12:
        return f"{len(values)} values from {min(values)} to {max(values)}"
    return ", ".join(map(str, values))


def task_section(task, row):
    by_level = [at_level(task.knobs, level) for level in LEVELS]
    levels = [
        [f"`{target_of(task)}`", *(listed(task.answers[level]) for level in LEVELS)],
        *([f"`{knob}`", *(listed(knobs[knob]) for knobs in by_level)] for knob in task.knobs),
    ]
    queries = ", ".join(f"`{query_id}`" for query_id in task.query_ids)
    steps = " ".join(step["say"] for step in json.loads(row["trace"])["execution_trace"]["steps"])
    return f"""## {task.name}

{task.description}

> {row["question"]}

In the sheet above, the answer is **{row["answer"]}** and the annotation `{row["annotation"]}`.

| | |
|---|---|
| task id | `{task.task_id}` |
| version | {task.version} |
| answer, annotation | `{task.answer_type}`, `{task.annotation_type}` |
| query ids | {queries} |
| skills | {", ".join(skills_of(task))} |
| steps in the sheet above | {steps} |

{table(["param", *(f"level {level}" for level in LEVELS)], levels)}"""


def scene_section(scene, tasks, row):
    """A page may have several, as some pictures of one kind differ in what they hold."""
    looks = [
        [f"`{knob}`", listed(params_of(tasks[0], 2)[knob])] for knob in (THEME, *scene.style_knobs)
    ]
    return f"""## The picture of {", ".join(f"`{task.name}`" for task in tasks)}

{inspect.getdoc(scene)}

{table(["style param", "values at level 2"], looks)}

With `scene_text=True`, the picture of `{row["task"]}` is also given as:

```text
{row["scene_text"]}
```"""


def scene_page(tasks, rows):
    scene_id = tasks[0].scene_id
    parts = [
        f"{NOTICE}\n# {tasks[0].domain}: {scene_id}",
        f"![A level-2 row of each task](../gallery/{scene_id}.png)",
        *(task_section(task, rows[task.name]) for task in tasks),
    ]
    for scene in dict.fromkeys(task.scene for task in tasks):
        own = [task for task in tasks if task.scene is scene]
        parts.append(scene_section(scene, own, rows[own[0].name]))
    return "\n\n".join(parts) + "\n"


def sheet_of(pictures, across):
    """Each picture under its name."""
    width, height = map(max, zip(*(one.size for one in pictures.values()), strict=True))
    across = min(across, len(pictures))
    down = -(-len(pictures) // across)
    size = across * (width + GUTTER) + GUTTER, down * (height + CAPTION + GUTTER) + GUTTER
    sheet = Image.new("RGB", size, SHEET_GROUND)
    for place, (name, picture) in enumerate(pictures.items()):
        left = GUTTER + place % across * (width + GUTTER)
        top = GUTTER + place // across * (height + CAPTION + GUTTER)
        sheet.paste("black", (left, top), Image.fromarray(set_line(name, 18, Face()).mask))
        sheet.paste(picture, (left, top + CAPTION))
    return sheet


def contact_sheet(pictures):
    return sheet_of({name: picture.reduce(2) for name, picture in pictures.items()}, 2)


def overview(scenes, rows):
    """A thumbnail of each scene, cut down to its figure."""
    thumbnails = {}
    for scene_id, (task, *_) in scenes.items():
        row = rows[task.name]
        figure = row["image"].crop(json.loads(row["trace"])["render_spec"]["figure_bbox"])
        thumbnails[f"{task.domain}: {scene_id}"] = ImageOps.contain(figure, THUMBNAIL)
    return sheet_of(thumbnails, 6)


def looks_sheet():
    return contact_sheet({look: ttd.generate(LOOKS_EXAMPLE, look=look)["image"] for look in LOOKS})


def gallery(scenes):
    suites = ", ".join(f"`{name}` ({len(tasks)} tasks)" for name, tasks in SUITES.items())
    skills = ", ".join(f"`{skill}`" for skill in SKILLS.values())
    parts = [
        NOTICE,
        "# Tasks",
        "![A picture of each scene](gallery/overview.png)",
        "Tasks by domain and scene, with a level-2 row of each. The options `tasks` and `exclude` "
        f"take any of these names, the frozen suites {suites}, and the skills {skills}.",
    ]
    for scene_id, tasks in scenes.items():
        rows = [[f"[`{t.name}`](tasks/{scene_id}.md#{t.name})", t.summary] for t in tasks]
        parts += [
            f"## {tasks[0].domain}: [{scene_id}](tasks/{scene_id}.md)",
            f'<img src="gallery/{scene_id}.png" width="640" alt="">',
            table(["task", "asks"], rows),
        ]
    return "\n\n".join(parts) + "\n"


def card_tables(tasks):
    parts = []
    for domain, group in groupby(tasks, lambda task: task.domain):
        header = ["config", "task", "answers at level 2", "at level 5", "annotation"]
        rows = [
            [f"`{t.name}`", t.summary, t.answer_range(2), t.answer_range(5), t.annotation_type]
            for t in group
        ]
        parts += [f"### {domain}", table(header, rows)]
    return "\n\n".join(parts)


def readme_examples(rows):
    shown = [rows[name] for name in README_EXAMPLES]
    pictures = [f"![{row['task']}](docs/gallery/{row['task']}.png)" for row in shown]
    # Less the rule that follows every phrasing, to keep the README's first screen short.
    rules = [get_task(row["task"]).rule.partition("{")[0] for row in shown]
    asked = [row["question"].partition(rule)[0] for row, rule in zip(shown, rules, strict=True)]
    answers = [f"{text}**{row['answer']}**" for text, row in zip(asked, shown, strict=True)]
    return table(pictures, [answers])


def with_block(file, name, content):
    """The file's text, with new content between its two marks."""
    marks = rf"(<!-- {name} -->\n).*?(<!-- /{name} -->)"
    old = (ROOT / file).read_text("utf-8")
    new, found = re.subn(marks, lambda m: f"{m[1]}\n{content}\n\n{m[2]}", old, flags=re.DOTALL)
    if found != 1:
        sys.exit(f"{file} must have one <!-- {name} --> block.")
    return new


def wanted_files():
    """Text or a picture, by path from the root."""
    tasks = own_tasks()
    rows = {task.name: example(task) for task in tasks}
    blocks = (
        ("dataset_card.md", "tasks", card_tables(tasks)),
        ("README.md", "examples", readme_examples(rows)),
        ("docs/pictures.md", "icons", f"{len(SHAPES)} shapes: {', '.join(SHAPES)}."),
    )
    scenes = {key: list(group) for key, group in groupby(tasks, lambda task: task.scene_id)}
    pictures = {
        key: contact_sheet({task.name: rows[task.name]["image"] for task in group})
        for key, group in scenes.items()
    }
    pictures |= {name: rows[name]["image"] for name in README_EXAMPLES}
    pictures |= {"looks": looks_sheet(), "overview": overview(scenes, rows)}
    return {
        "docs/tasks.md": gallery(scenes),
        **{file: with_block(file, name, content) for file, name, content in blocks},
        **{f"docs/tasks/{key}.md": scene_page(group, rows) for key, group in scenes.items()},
        **{f"docs/gallery/{name}.png": picture for name, picture in pictures.items()},
    }


def is_current(path, content):
    if not path.exists():
        return False
    if isinstance(content, str):
        return path.read_text("utf-8") == content
    return Image.open(BytesIO(path.read_bytes())).tobytes() == content.tobytes()


def stale_files():
    """What each outdated file should hold: None if it should not exist."""
    wanted = {ROOT / file: content for file, content in wanted_files().items()}
    present = [*ROOT.glob("docs/tasks/*.md"), *ROOT.glob("docs/gallery/*.png")]
    outdated = {path: content for path, content in wanted.items() if not is_current(path, content)}
    return outdated | {path: None for path in present if path not in wanted}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only list what is stale")
    check, stale = parser.parse_args().check, stale_files()
    for path, content in stale.items():
        print(path.relative_to(ROOT))
        if check:
            continue
        path.parent.mkdir(exist_ok=True)
        if content is None:
            path.unlink()
        elif isinstance(content, str):
            path.write_text(content, "utf-8")
        else:
            content.save(path, optimize=True)
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())

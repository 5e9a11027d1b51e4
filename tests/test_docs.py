"""The docs say what is so."""

import re
import sys
from pathlib import Path

import pytest
from huggingface_hub import DatasetCard

import trace_tasks_dataset as ttd
from builders import pages

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def test_generated_pages_are_current():
    assert list(pages.stale_files()) == [], "run: python builders/pages.py"


@pytest.mark.slow
def test_a_changed_task_makes_its_pages_stale(monkeypatch):
    task = pages.get_task("icons_shape_run")
    monkeypatch.setattr(sys.modules[task.module], "__doc__", "Something else.")
    stale = {path.name for path in pages.stale_files()}
    assert stale == {"named_strip.md", "tasks.md", "dataset_card.md"}


def test_the_card_has_valid_metadata_and_every_column():
    card = DatasetCard.load(ROOT / "dataset_card.md")
    assert card.data.license == "apache-2.0" and card.data.task_categories
    row = ttd.generate("all", twins=True, scene_text=True, solution=True, y_first=True)
    assert [column for column in row if f"`{column}`" not in card.text] == []


def test_the_audit_table_has_every_task():
    text = (ROOT / "docs" / "audit-levels.md").read_text("utf-8")
    assert [name for name in ttd.list_tasks() if f"| `{name}` |" not in text] == []


def test_links_lead_somewhere():
    broken = [
        (page.name, target)
        for page in PAGES
        for target in re.findall(r'(?:\]\(|src=")([^)"#:]+)[)"#]', page.read_text("utf-8"))
        if not (page.parent / target).exists()
    ]
    assert broken == []


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest.*$", (ROOT / "README.md").read_text("utf-8"), re.M)
    assert command in (ROOT / ".ci" / "run").read_text().splitlines()


def test_the_examples_on_scoring_and_coordinates_run():
    for page in ("scoring.md", "coordinates.md"):
        (code,) = re.findall(
            r"```python\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S
        )
        names = {}
        exec(code, names)
        assert names["result"].format == 1


def test_the_example_on_rows_runs():
    code = re.search(r"```python\n(.*?)```", (ROOT / "docs" / "rows.md").read_text("utf-8"), re.S)[
        1
    ]
    names = {}
    exec(code, names)
    assert names["row"]["level"] == 3

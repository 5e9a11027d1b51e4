"""`trace-tasks list` and `trace-tasks preview`."""

import json
from html import escape

import pytest
from PIL import Image

import trace_tasks_dataset as ttd
from trace_tasks_dataset.cli import main

TASK = "symbolic_internal_output"


def test_list(capsys):
    assert main(["list"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ttd.list_tasks()
    assert main(["list", TASK, "--level", "5"]) == 0
    assert "gate_count: 12" in capsys.readouterr().out
    assert main(["list", TASK, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["params"]["target_answer"] == [0, 1, 2, 3, 4]


def test_preview_shows_each_row_with_its_marks(tmp_path):
    flags = ["--num-examples", "3", "--level", "3", "--params", "theme=plum,target_answer=2"]
    assert main(["preview", TASK, "--out", str(tmp_path), *flags]) == 0
    page = (tmp_path / "index.html").read_text()
    for index in range(3):
        row = ttd.generate(TASK, index, level=3, params={"theme": "plum", "target_answer": 2})
        assert Image.open(tmp_path / f"{row['id']}.png").tobytes() == row["image"].tobytes()
        assert escape(row["question"]) in page and escape(row["prompt"]) in page
        assert all(f'<rect x="{x}" y="{y}"' in page for x, y, _, _ in row["annotation"])
    assert page.count("Answer: <b>2</b>") == 3


def test_preview_covers_every_task_by_default_and_can_be_repeated(tmp_path):
    assert main(["preview", "--out", str(tmp_path), "--num-examples", "1"]) == 0
    assert sorted(png.name.split("-")[0] for png in tmp_path.glob("*.png")) == ttd.list_tasks()
    assert main(["preview", TASK, "--out", str(tmp_path)]) == 0


def test_preview_leaves_someone_elses_page_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["preview", TASK, "--out", str(tmp_path)]) == 2
    assert "would be overwritten" in capsys.readouterr().err
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("index.html", "mine")
    ]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["nope"], "Unknown config 'nope'"),
        (["--level", "9"], "Unknown level 9"),
        (["--tasks", "icons=x"], "weight of 'icons'"),
        (["--num-examples", "1000000"], "at most 5000"),
    ],
)
def test_bad_use_is_one_line_and_writes_nothing(tmp_path, capsys, words, message):
    assert main(["preview", "--out", str(tmp_path / "new"), *words]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line and not (tmp_path / "new").exists()


@pytest.mark.slow
def test_the_contact_sheet_in_a_browser(tmp_path, browser):
    flags = ["--level", "1,5", "--look", "plain,varied", "--num-examples", "4", "--solution"]
    assert main(["preview", TASK, "graph_bridges", "--out", str(tmp_path), *flags]) == 0
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    page.goto((tmp_path / "index.html").as_uri())
    shown = page.locator("figure:visible")
    assert len({figure.bounding_box()["x"] for figure in shown.all()}) == 4
    page.get_by_label("Domain").select_option("graph")
    assert page.locator("output").inner_text() == "4 of 8 pictures"
    for name, value, part in (("Level", "5", "-l5-"), ("Look", "plain", "-plain-")):
        page.get_by_label(name).select_option(value)
        ids = shown.locator("small").all_inner_texts()
        assert len(ids) == 2 and all(part in name and "graph" in name for name in ids)
        page.get_by_label(name).select_option("")
    assert page.locator(".answer:visible").count() == 8
    page.get_by_label("Show answers").uncheck()
    assert page.locator(".answer:visible, .marks:visible").count() == 0

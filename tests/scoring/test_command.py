import csv
import json
from html.parser import HTMLParser

import pyarrow.parquet as pq
import pytest

from trace_tasks_dataset import generate
from trace_tasks_dataset.cli import main

CONFIG = "symbolic_internal_output"
SIZES = ["--num-examples", "validation=2,test=6", "--seed", "5"]
MARKUP = '</pre><script>document.title="ran"</script><img src=x onerror=alert(1)> &lt; \ud83d'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def export(folder, *flags):
    assert main(["export", CONFIG, "--out", str(folder), *SIZES, "--workers", "1", *flags]) == 0
    return folder


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return export(tmp_path_factory.mktemp("export") / "data")


@pytest.fixture(scope="module")
def rows():
    return [generate(CONFIG, index, split="test", seed=5) for index in range(6)]


@pytest.fixture
def predictions(tmp_path, rows):
    """Three right, a wrong one, an unreadable one, one missing and one unknown."""
    replies = [json.dumps({key: row[key] for key in ("annotation", "answer")}) for row in rows[:3]]
    replies += ['{"annotation": [[100, 100, 400, 300]], "answer": 99}', MARKUP]
    records = [{"id": row["id"], "reply": r} for row, r in zip(rows, replies, strict=False)]
    path = tmp_path / "replies.jsonl"
    path.write_text("\n".join(map(json.dumps, [*records, {"id": "<b>x</b>", "reply": "1"}])))
    return path


@pytest.fixture
def run(capsys, predictions):
    def run(*words):
        capsys.readouterr()
        status = main(["score", str(predictions), *map(str, words)])
        return status, *capsys.readouterr()

    return run


def test_json(run, data, rows):
    status, out, err = run("--data", data, "--json")
    summary = json.loads(out)
    assert (status, summary["n"], summary["accuracy"], summary["grounding"]) == (0, 6, 0.5, 0.5)
    assert (summary["format"], summary["chance"]) == pytest.approx((4 / 6, 1 / 5))
    assert summary["missing_ids"] == [rows[5]["id"]]
    assert summary["unknown_ids"] == ["<b>x</b>"]
    assert summary["skipped_splits"] == ["validation"]
    assert rows[5]["id"] in err


def test_every_source_of_rows_gives_the_same(run, data, tmp_path):
    def outputs(*source):
        return run(*source, "--report", tmp_path / "r.html"), (tmp_path / "r.html").read_text()

    expected = outputs("--data", data)
    assert "50.0% [18.8, 81.2]" in expected[0][1]
    assert outputs("--config", CONFIG, *SIZES) == expected
    assert outputs("--data", export(tmp_path / "jsonl", "--format", "jsonl")) == expected
    assert outputs("--data", export(tmp_path / "verl", "--format", "verl")) == expected


def test_a_named_split_counts_even_with_no_predictions(run, data):
    summary = json.loads(run("--data", data, "--json", "--split", "validation,test")[1])
    assert (summary["n"], summary["accuracy"], summary["skipped_splits"]) == (8, 3 / 8, [])


def test_the_frame_flag(run, data, rows):
    size = f"{rows[0]['width'] * 2}x{rows[0]['height'] * 2}"
    _, out, err = run("--data", data, "--json", "--frame", size)
    assert json.loads(out)["grounding"] < 0.5
    assert "try --frame pixels" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--seed", "5"], "--seed goes with --config"),
        (["--split", "train"], "check --split"),
        (["--data", "DATA", "--seed", "0"], "--seed cannot go with --data"),
        (["--data", "DATA", "--split", "train"], "Valid choices: validation, test"),
        (["--data", "DATA", "--config", "all"], f"Valid choices: {CONFIG}"),
        (["--data", "DATA", "--report", "notes.txt"], "an .html file"),
        (["--data", "DATA", "--rows", "rows.xlsx"], ".jsonl, .csv or .parquet"),
        (["--data", "DATA", "--split", "validation"], "No id in"),
        (["--data", "no-such-folder"], "not a folder"),
        (["--config", CONFIG, "--seed", "6"], "Check the generation options"),
        (["--config", CONFIG, "--num-examples", "1e9"], "at most 1,000,000"),
        (["--config", "nope"], "Unknown config"),
    ],
)
def test_bad_use(run, data, words, cause):
    status, out, err = run(*(data if word == "DATA" else word for word in words))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_the_report_stands_alone_and_keeps_replies_as_text(run, data, tmp_path):
    run("--data", data, "--report", tmp_path / "r.html")
    page = Page((tmp_path / "r.html").read_text())
    assert page.tags.count("article") == 2
    assert [link[:22] for link in page.links] == ["data:image/png;base64,"] * 2
    assert not {"img", "link"} & set(page.tags) and page.tags.count("script") == 1
    assert MARKUP[:-1] in page.text
    assert "<b>x</b>" in page.text
    run("--data", data, "--report", tmp_path / "r.html", "--failures", 1)
    assert "1 shown of 2" in (tmp_path / "r.html").read_text()


def test_twins_get_a_pair_accuracy(run, predictions):
    twins = [generate(CONFIG, index, split="test", twins=True) for index in range(4)]
    # The second pair gets one answer twice, as from a model that does not look.
    answers = [twins[index]["answer"] for index in (0, 1, 2, 2)]
    lines = [f"{row['id']},{answer}\n" for row, answer in zip(twins, answers, strict=True)]
    predictions.write_text("id,reply\n" + "".join(lines))
    summary = json.loads(run("--config", CONFIG, "--twins", "--num-examples", 4, "--json")[1])
    assert (summary["accuracy"], summary["pairs"], summary["pair_accuracy"]) == (0.75, 2, 0.5)


def test_each_rows_scores(run, data, rows, predictions, tmp_path):
    for name in ("r.jsonl", "r.csv", "r.parquet"):
        summary = json.loads(run("--data", data, "--json", "--rows", tmp_path / name)[1])
    lines = list(map(json.loads, (tmp_path / "r.jsonl").read_text().splitlines()))
    assert pq.read_table(tmp_path / "r.parquet").to_pylist() == lines
    assert [line["id"] for line in lines] == [row["id"] for row in rows]
    assert [line["reward"] for line in lines] == [1, 1, 1, 0, 0, 0]
    assert [line["status"] for line in lines] == ["replied"] * 5 + ["missing"]
    assert (lines[3]["read_answer"], lines[3]["true_answer"]) == ("99", str(rows[3]["answer"]))
    assert lines[0]["skills"] == ["filtering", "counting", "tracing", "logic"]
    assert sorted(lines[0]["skills"]) == list(summary["by_skill"])
    cells = csv.DictReader((tmp_path / "r.csv").read_text().splitlines())
    assert [float(row["format"]) for row in cells] == [line["format"] for line in lines]
    assert "overwrite" in run("--rows", predictions)[2]

import csv
import json
import math
import random
import shutil
import subprocess

import pytest

from tests.harnesses.support import rows_of, true_reply, wrong_reply
from tests.scoring.runs import line, write
from trace_tasks_dataset.cli import main
from trace_tasks_dataset.scoring.cells import spreadsheet_cell
from trace_tasks_dataset.scoring.intervals import difference_interval

HOSTILE = r"[x]*\input{/nowhere}_%#$&~^|<b>"


@pytest.fixture
def compare(tmp_path, capsys):
    def compare(*flags, **runs):
        paths = [str(write(tmp_path / f"{name}.jsonl", lines)) for name, lines in runs.items()]
        capsys.readouterr()
        status = main(["compare", *paths, *flags])
        out, err = capsys.readouterr()
        return status if status else json.loads(out) if "--json" in flags else out, err

    return compare


def lines(marks, **more):
    return [line(i, {"1": True, "0": False, "-": None}[m], **more) for i, m in enumerate(marks)]


def width(estimate):
    return estimate["interval"][1] - estimate["interval"][0]


def test_lone_rows_get_bonett_and_prices_interval(compare):
    a, b = "1" * 20 + "0" * 12 + "1" * 3 + "0" * 15, "1" * 32 + "0" * 18
    overall = compare("--json", a=lines(a), b=lines(b))[0]["overall"]
    won, lost = 13 / 52, 4 / 52
    reach = 1.959964 * math.sqrt((won + lost - (won - lost) ** 2) / 52)
    difference = overall["differences"]["b"]
    assert difference["mean"] == pytest.approx(9 / 50)
    assert difference["interval"] == pytest.approx([won - lost - reach, won - lost + reach])
    assert [score["mean"] for score in overall["scores"].values()] == [23 / 50, 32 / 50]


def test_twins_and_samples_that_repeat_a_row_add_no_certainty(compare):
    marks = {"a": "1100101001", "b": "1110111011"}

    def overall(runs):
        figures = compare("--json", **{name: runs(marks[name]) for name in marks})[0]["overall"]
        return width(figures["differences"]["b"]), width(figures["scores"]["b"])

    def doubled(marks):
        return "".join(mark * 2 for mark in marks)

    lone = overall(lines)
    assert overall(lambda marks: lines(doubled(marks), twins=True)) == pytest.approx(lone)
    assert overall(lambda marks: lines(marks) + lines(marks, sample=1)) == pytest.approx(lone)
    assert overall(lambda marks: lines(doubled(marks)))[0] < 0.8 * lone[0]


def coverage(pairs, samples, gain, trials, seed):
    """Twins share a difficulty and a gain, which is `gain` on average."""
    rng, hits = random.Random(seed), 0

    def mean(chance):
        return sum(rng.random() < chance for _ in range(samples)) / samples

    for _ in range(trials):
        chances = [(rng.uniform(0.3, 0.5), gain + rng.choice((-0.3, 0.3))) for _ in range(pairs)]
        low, high = difference_interval([[mean(p + d) - mean(p) for _ in "ab"] for p, d in chances])
        hits += low <= gain <= high
    return hits / trials


@pytest.mark.parametrize(("pairs", "samples"), [(5, 1), (40, 1), (20, 4)])
def test_the_interval_holds_the_true_difference(pairs, samples):
    assert 0.92 <= coverage(pairs, samples, 0.1, trials=500, seed=1) < 1


def test_groups(compare):
    def run(first, second):
        other = {"domain": "e", "level": 4, "look": "plain", "skills": ["counting", "logic"]}
        return lines(first) + lines(second, task="u", **other)

    for by, expected in {
        "domain": {"d": 0.5, "e": -1},
        "skill": {"counting": 0, "logic": -1},
        "task": {"t": 0.5, "u": -1},
        "level": {"2": 0.5, "4": -1},
        "look": {"varied": 0.5, "plain": -1},
    }.items():
        groups = compare("--json", "--by", by, a=run("10", "1"), b=run("11", "0"))[0]["groups"]
        assert {name: one["differences"]["b"]["mean"] for name, one in groups.items()} == expected


def test_only_rows_that_every_run_replied_to_count(compare):
    result, err = compare("--json", a=lines("1101"), b=lines("0-1")[::-1], c=lines("0111"))
    assert result["overall"]["n"] == 2 and "a: 2 of its 4 rows are left out" in err
    assert [score["mean"] for score in result["overall"]["scores"].values()] == [0.5] * 3


def test_a_puzzle_pairs_with_itself_at_another_size(compare):
    result, err = compare("--json", a=lines("11"), b=lines("01", drawn="-px200704"))
    assert result["overall"]["differences"]["b"]["mean"] == -0.5 and "another look or size" in err


def test_and_in_another_look_which_adds_no_certainty_within_a_run(compare):
    rough = {"drawn": "-rough", "look": "rough"}
    lone = compare("--json", "--by", "look", a=lines("110"), b=lines("010", **rough))[0]
    a, b = (lines(marks) + lines(marks, **rough) for marks in ("110", "010"))
    twice = compare("--json", a=a, b=b)[0]["overall"]
    assert (list(lone["groups"]), twice["n"]) == (["varied / rough"], 6)
    assert width(twice["differences"]["b"]) == pytest.approx(
        width(lone["overall"]["differences"]["b"])
    )


def test_errors_split_into_seeing_and_reasoning(compare):
    runs = {
        "picture": lines("1110000000"),
        "text": lines("1101111100", run={"input": "text"}),
        "blind": lines("0000000001", run={"input": "none"}),
        "rival": lines("0000000000", run={"model": "other"}),
    }
    result, err = compare("--json", **runs)
    (errors,) = result["overall"]["errors"].values()
    kinds = ("failed_to_see", "failed_to_reason", "only_from_picture")
    assert [errors[kind]["mean"] for kind in kinds] == [0.5, 0.2, 0.1]
    assert errors["text_run"] == "text" and "rival: its errors are not split" in err
    assert "picture failed to see" in compare(**runs)[0]


def test_files_from_elsewhere(compare):
    rows = rows_of("symbolic_internal_output", 2)
    a, b = ([{"id": r["id"], "reply": f(r)} for r in rows] for f in (wrong_reply, true_reply))
    result, _ = compare("--json", "--inputs", "image,text", a=a, b=b)
    assert result["groups"]["symbolic"]["errors"]["a"]["failed_to_see"]["mean"] == 1


def test_tables(compare):
    runs = {"a": lines("0" * 10, domain=HOSTILE), "=b_1": lines("1" * 8 + "00", domain=HOSTILE)}
    head, rule, group, total = compare(**runs)[0].splitlines()
    assert [cell.strip() for cell in total.split("|")[1:-1]] == [
        *("all rows", "10", "0.0 [0.0, 27.8]", "80.0 [49.0, 94.3]", "**+80.0** [+31.4, +100.0]")
    ]
    assert r"\[x\]\*\\input" in group and group.replace(r"\|", "").count("|") == rule.count("|")
    head, group, total = csv.reader(compare("--table", "csv", **runs)[0].splitlines())
    assert head[5:9] == ["'=b_1", "'=b_1 low", "'=b_1 high", "'=b_1 - a"]
    assert (group[0], float(total[8])) == (HOSTILE, 0.8)
    latex = compare("--table", "latex", **runs)[0]
    assert r"{[}x{]}{*}\textbackslash{}input\{/nowhere\}\_\%\#\$\&" in latex
    assert r"$\mathbf{+80.0}$" in latex and r"=b\_1" in latex


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_latex_compiles_with_no_package(compare, tmp_path):
    run = lines("01", domain=HOSTILE) + lines("1", task="u", domain=f"*{HOSTILE}")
    table = compare("--table", "latex", "--names", f"a,{HOSTILE}", a=run, b=run)[0]
    text = f"\\documentclass{{article}}\\begin{{document}}\n{table}\\end{{document}}"
    (tmp_path / "t.tex").write_text(text)
    subprocess.run(["pdflatex", "-halt-on-error", "t.tex"], cwd=tmp_path, check=True, timeout=120)


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        *((text, f"'{text}") for text in ("=1+1", " +A1", "-2+3", "@SUM(A1)")),
        *((text, text) for text in ("-2", "-0.5", "a-b")),
        ("a;=1+1", "a;'=1+1"),
    ],
)
def test_no_cell_is_a_formula(text, cell):
    assert spreadsheet_cell(text) == cell


@pytest.mark.parametrize(
    ("flags", "other", "cause"),
    [
        ([], lines("1", task="u"), "No row has a reply in every run"),
        (["--metric", "grounding"], lines("1"), "asked for no annotation"),
        (["--names", "x"], lines("1"), "1 values for 2 files"),
        (["--names", "x,x"], lines("1"), "of its own"),
        (["--inputs", "image,text"], lines("1"), "had 'image'"),
    ],
)
def test_bad_use(compare, flags, other, cause):
    status, err = compare(*flags, a=lines("1"), b=other)
    assert status == 2 and cause in err

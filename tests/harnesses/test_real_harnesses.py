"""Each harness's real command, as docs/harnesses.md gives it, against a loopback server."""

import json

import pytest

from tests.harnesses.endpoint import Endpoint
from tests.harnesses.support import (
    QWEN_BUDGET,
    changed,
    qwen_reply,
    recipes,
    rough_reply,
    rows_of,
    shell,
    true_reply,
    wrong_reply,
)
from tests.scoring.rows import evaluate
from trace_tasks_dataset.generation.registry import get_task, list_tasks
from trace_tasks_dataset.scoring.summary import summarise

pytestmark = pytest.mark.slow
every_harness = pytest.mark.parametrize("harness", ["inspect", "lm-eval", "lmms-eval"])

TASK = "icons_shape_run"
FIGURES = ("accuracy", "grounding", "format", "reward")


def recipe(harness):
    if harness == "inspect":
        return recipes("harnesses.md", "Inspect")[0]
    return recipes("harnesses.md", "lm-eval and lmms-eval")[harness == "lmms-eval"]


def adapted(harness, name, **options):
    """The recipe for another task, or for the group if `name` is None, with other options."""
    if harness == "inspect":
        flags = " ".join(f"-T '{key}={json.dumps(value)}'" for key, value in options.items())
        script = changed(recipe(harness), "-T num_examples=20", flags)
        return changed(script, TASK, name or "suite")
    flags = " ".join(
        f"--{key.replace('_', '-')} {'' if value is True else repr(str(value))}"
        for key, value in options.items()
    )
    script = changed(recipe(harness), "--num-examples 20", flags)
    return changed(script, f"_{TASK}", f"_{name}" if name else "")


def run(harness, script, rows, reply, folder):
    """The server, and the figures that the harness wrote: by task, with the total under None."""
    with Endpoint(rows, reply) as endpoint:
        done = shell(harness, script, folder, INSPECT_LOG_FORMAT="json", **endpoint.variables)
    assert endpoint.given, done.log
    endpoint.assert_each_row_came_once()
    read = _inspect_figures if harness == "inspect" else _definition_figures
    return endpoint, read(folder)


def _inspect_figures(folder):
    [file] = folder.glob("logs/*.json")
    log = json.loads(file.read_text())
    assert log["status"] == "success"
    found = {None: {}}
    for score in log["results"]["scores"]:
        for name, metric in score["metrics"].items():
            if name == "mean":
                found[None][score["name"]] = metric["value"]
            elif name == "trace_tasks_dataset/pair_accuracy":
                found[None]["pair_accuracy"] = metric["value"]
            elif name.startswith("grouped_"):
                found[name.removeprefix("grouped_")] = {score["name"]: metric["value"]}
    return found


def _definition_figures(folder):
    [file] = folder.glob("results/**/*results*.json")
    keys = {f"{name},none": name for name in (*FIGURES, "pair_accuracy")}
    found = {
        task.removeprefix("trace_tasks_"): {keys[k]: v for k, v in figures.items() if k in keys}
        for task, figures in json.loads(file.read_text())["results"].items()
    }
    [total] = [found["trace_tasks"]] if "trace_tasks" in found else found.values()
    return found | {None: total}


@every_harness
def test_the_recipe_gives_true_replies_1(harness, tmp_path):
    _, found = run(harness, recipe(harness), rows_of(TASK, 20), true_reply, tmp_path)
    assert found[None] == dict.fromkeys(FIGURES, 1)
    prepared = [path.name for path in tmp_path.rglob("*.arrow")]
    assert all("-test" in name for name in prepared), "an unused split was generated"


@every_harness
def test_wrong_replies_get_0_in_the_mix(harness, tmp_path):
    options = {"mode": "answer_only", "seed": 3}
    script = adapted(harness, "all", num_examples=12, **options)
    _, found = run(harness, script, rows_of("all", 12, **options), wrong_reply, tmp_path)
    assert found[None] == {"accuracy": 0, "format": 0, "reward": 0}


@every_harness
def test_the_figures_of_every_task_equal_ours(harness, tmp_path):
    options = {"seed": 5, "level": [1, 3], "twins": True, "frame": "thousand", "y_first": True}
    rows = [row for name in list_tasks() for row in rows_of(name, 4, start=10, **options)]
    script = adapted(harness, None, num_examples=4, start_index=10, **options)
    endpoint, found = run(harness, script, rows, rough_reply, tmp_path)
    summary = summarise(evaluate(endpoint.given, rows))
    assert set(found[None]) == {*FIGURES, "pair_accuracy"}
    assert all(0.3 < value < 0.9 for value in found[None].values())
    for task, wanted in [(None, summary), *summary["by_task"].items()]:
        assert found[task] == pytest.approx({name: wanted[name] for name in found[task]}), task
        assert "accuracy" in found[task]


@every_harness
@pytest.mark.filterwarnings("ignore:max_pixels")
@pytest.mark.parametrize(
    "options",
    [
        {"frame": "hundred", "y_first": True},
        {"max_pixels": QWEN_BUDGET, "patch": 32},
        {"frame": f"qwen:{QWEN_BUDGET}"},
    ],
)
def test_a_perfect_model_gets_1_in_every_frame(harness, options, tmp_path):
    resizes = options.get("frame", "").startswith("qwen")
    rows = rows_of("all", 40, **({} if resizes else options))
    script = adapted(harness, "all", num_examples=40, **options)
    _, found = run(harness, script, rows, qwen_reply if resizes else true_reply, tmp_path)
    assert found[None] == dict.fromkeys(FIGURES, 1)


def test_lm_evals_own_log_scores_as_it_stands(tmp_path):
    script = adapted("lm-eval", "all", num_examples=8, frame="thousand").strip() + " --log_samples"
    script += "\ntrace-tasks score results/*/samples_*.jsonl --json > ours.json"
    _, found = run("lm-eval", script, rows_of("all", 8, frame="thousand"), true_reply, tmp_path)
    summary = json.loads((tmp_path / "ours.json").read_text())
    assert {name: summary[name] for name in FIGURES} == found[None] == dict.fromkeys(FIGURES, 1)


@pytest.mark.parametrize("harness", ["lm-eval", "lmms-eval"])
def test_a_domain_is_a_group(harness, tmp_path):
    names = [name for name in list_tasks() if get_task(name).domain == "symbolic"]
    rows = [row for name in names for row in rows_of(name, 2)]
    with Endpoint(rows, true_reply) as endpoint:
        script = adapted(harness, "symbolic", num_examples=2)
        shell(harness, script, tmp_path, **endpoint.variables)
    endpoint.assert_each_row_came_once()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"levle": 3}, "Did you mean 'level'"),
        ({"frame": "metres"}, "Unknown frame"),
        ({"num_examples": 10**9}, "limit is 100,000"),
    ],
)
def test_inspect_names_a_bad_option_before_any_request(options, message, tmp_path):
    with Endpoint([], true_reply) as endpoint:
        script = adapted("inspect", TASK, **options)
        done = shell("inspect", script, tmp_path, check=False, COLUMNS="500", **endpoint.variables)
    assert done.returncode != 0 and message in done.log
    assert endpoint.refused == []


def test_the_recipe_for_any_endpoint(tmp_path):
    program, command = recipes("harnesses.md", "Any OpenAI-compatible endpoint")
    (tmp_path / "ask.py").write_text(program)
    with Endpoint(rows_of("all", 20), true_reply) as endpoint:
        script = f"python ask.py\n{command.strip()} --json"
        done = shell("inspect", script, tmp_path, **endpoint.variables)
    endpoint.assert_each_row_came_once()
    summary = json.loads(done.stdout)
    assert (summary["n"], summary["reward"]) == (20, 1)
    assert (tmp_path / "report.html").exists()

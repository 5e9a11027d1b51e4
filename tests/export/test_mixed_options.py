"""Looks, solutions and lists of params, in a manifest and in rebuilding one."""

import json
from dataclasses import replace

import pytest

from tests.export.support import contents, edit_manifest, failures
from tests.hf.support import TASK, expected
from trace_tasks_dataset.export.claims import Origin, origin_of
from trace_tasks_dataset.export.manifest import read_manifest
from trace_tasks_dataset.export.plan import plan_export
from trace_tasks_dataset.export.reading import read_rows
from trace_tasks_dataset.export.recovery import with_options
from trace_tasks_dataset.generation.options import Options

PARAMS = {"target_answer": [0, 0, 2]}
OPTIONS = {"look": ["varied", "plain", "plain"], "params": PARAMS, "solution": True}
WORDS = ("--look", "plain,varied,plain", "--params", json.dumps(PARAMS), "--solution")
SIX = ("--num-examples", "train=6")


@pytest.mark.parametrize("format", ["parquet", "jsonl"])
def test_they_reach_the_rows_and_the_card_and_come_back_from_the_rows(export, verify, format):
    folder = export("--format", format, *WORDS, *SIX)
    whole, old = contents(folder), read_manifest(folder).configs[TASK]
    assert OPTIONS.items() <= old.options.items()
    for row, wanted in zip(read_rows(folder), expected(range(6), **OPTIONS), strict=True):
        assert row | {"image": row["image"]["bytes"]} == wanted | {
            "image": wanted["image"]["bytes"]
        }
    card = whole["README.md"].decode()
    assert '`look=["varied", "plain", "plain"]`' in card and "| `solution` |" in card
    (folder / "manifest.json").unlink()
    assert verify(folder, "--repair", "--sample", 1).status == 0
    assert contents(folder) == whole
    for name in ("manifest.json", "README.md"):
        (folder / name).unlink()
    assert verify(folder, "--repair", "--sample", 1).status == 0
    assert read_manifest(folder).configs[TASK] == replace(old, guessed=["library_versions"])


def test_a_manifest_with_other_shares_fails(export, verify):
    folder = export(*WORDS, *SIX)
    whole = (folder / "manifest.json").read_bytes()
    assert "other options: look" in export(*WORDS, *SIX, "--look", "plain", status=2)
    for name, value, message in (
        ("look", ["varied", "plain"], "the option look differs"),
        ("look", None, "the option look differs"),
        ("look", "shiny", "Unknown look"),
        ("params", {"target_answer": [0, 2]}, "the option params differs"),
        ("params", {"target_answer": []}, "empty list"),
        ("solution", None, "the option solution differs"),
    ):
        (folder / "manifest.json").write_bytes(whole)
        edit_manifest(folder, lambda config: config["options"].update({name: value}))  # noqa: B023
        assert message in failures(verify(folder, "--sample", 0))[0]


def recovered(config, indices, **given):
    """The planned config, and what its rows alone give back. No row is drawn."""
    options = Options.parse(config, **given)
    [plan] = plan_export([options]).configs.values()
    origins: list[Origin] = []
    for recipe in (options.recipe("train", index) for index in indices):
        trace = json.dumps({"query_spec": {"recipe": recipe.as_arguments()}})
        row = {"task": recipe.task.name, "task_version": "2", "query_id": "", "annotation": []}
        origins.append(origin_of(row | {"mode": options.mode, "trace": trace}))
    return plan, with_options(replace(plan, options={}), origins, [])


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"look": "rough"},
        {"look": ["heldout", "varied"], "twins": True, "level": [1, 2, 2], "seed": 4},
        {"look": ["plain"] * 3 + ["rough"], "params": {"phrasing": [0, 1, 1, 2]}},
        # Only the graph's rows have this one.
        {"params": {"node_count": [7, 7, 8], "phrasing": 0}, "max_pixels": 600_000},
    ],
)
def test_a_mixs_shares_are_dealt_again(options):
    tasks = {TASK: 2, "graph_isolated_after_removal": 1}
    plan, found = recovered("all", range(5, 90), tasks=tasks, **options)
    assert (list(found.options.items()), found.guessed) == (list(plan.options.items()), [])


def test_shares_that_few_rows_cannot_show_are_marked():
    many = {"look": ["plain"] * 5 + ["rough"] * 6, "params": {"target_answer": [0] * 6 + [2] * 7}}
    _, found = recovered(TASK, range(3, 9), **many)
    assert found.guessed == ["look", "params"]
    assert found.options["look"] == ["plain", "rough"]
    assert found.options["params"] == {"target_answer": [0, 2]}

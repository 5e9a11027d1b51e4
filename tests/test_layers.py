"""Imports run one way."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

import trace_tasks_dataset

PACKAGE = trace_tasks_dataset.__name__
ROOT = Path(trace_tasks_dataset.__file__).parent
LAYERS = ("core", "draw", "models", "scenes", "programs", "tasks", "generation", "rows")
MAY_IMPORT = {layer: set(LAYERS[: place + 1]) for place, layer in enumerate(LAYERS)}
MAY_IMPORT["scoring"] = {"core", "scoring"}


def imports(file):
    home = ".".join((PACKAGE, *file.relative_to(ROOT).parts[:-1]))
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), home)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    names = {name for file in (ROOT / layer).rglob("*.py") for name in imports(file)}
    ours = {name.split(".")[1] for name in names if name.startswith(f"{PACKAGE}.")}
    assert ours and ours <= MAY_IMPORT[layer]
    assert not any("pyplot" in name for name in names)


def test_a_task_imports_neither_another_task_nor_matplotlib():
    files = list(ROOT.glob("tasks/*/*/[!_]*.py"))
    assert len(files) == len(trace_tasks_dataset.list_tasks())
    for file in files:
        for name in imports(file):
            assert not name.startswith("matplotlib"), file
            shared = name.startswith(f"{PACKAGE}.tasks.base") or "._" in name
            assert shared or ".tasks." not in name, file


def test_no_module_lies_loose_at_the_top():
    assert {file.stem for file in ROOT.glob("*.py")} == {"__init__", "__main__"}

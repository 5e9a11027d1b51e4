"""Real installs into new virtual environments. These need a package index."""

import os
import shutil
import subprocess
import venv

import pytest

from tests.hf.support import ROOT, run_python

pytestmark = pytest.mark.slow

MAIN_JOB = """
from datasets import load_dataset
ds = load_dataset("trace_tasks", "graph_isolated_after_removal")
print(*ds.num_rows.values(), ds["test"][0]["image"].mode)
import trace_tasks_dataset
print(trace_tasks_dataset.__file__)
"""
SOURCE_HASH = "from trace_tasks_dataset.hf import fingerprint as f; print(f.loaded_source_hash())"


def call(*words, cwd=None):
    done = subprocess.run([*map(str, words)], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-3000:]
    return done.stdout


def new_environment(folder, *requirements):
    venv.create(folder, with_pip=True)
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    call(python, "-m", "pip", "install", "--no-compile", *requirements)
    return python


@pytest.fixture
def room(tmp_path):
    """Environments are large, so they do not wait for pytest to remove them."""
    yield tmp_path
    shutil.rmtree(tmp_path)


@pytest.fixture
def source(room):
    """A copy of the checkout."""
    litter = shutil.ignore_patterns(".git", ".venv*", ".*_cache", "__pycache__", "build", "dist")
    return shutil.copytree(ROOT, room / "source", ignore=litter)


@pytest.fixture(scope="module")
def torch_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("torch")
    pip = new_environment(folder / "installer", "pip")
    call(pip, "-m", "pip", "install", "--no-compile", "--target", folder / "lib", "torch==2.13.0")
    yield folder / "lib"
    shutil.rmtree(folder)


@pytest.mark.parametrize("release", ["datasets==3.6.0", "datasets==4.8.5", "datasets"])
def test_the_builder_and_exports_on_each_release_of_datasets(release, source, room, torch_folder):
    python = new_environment(room / "venv", release, "pytest", source)
    # Through a .pth file, so that torch's own dependencies come last on the path.
    packages = call(python, "-c", "import site; print(site.getsitepackages()[-1])").strip()
    (room / packages / "shared_torch.pth").write_text(f"{torch_folder}\n")
    call(python, "-c", "import torch")
    tests = ["tests/hf", "tests/export", "--ignore=tests/hf/test_installs.py"]
    tests += ["--ignore=tests/export/test_recovery.py"]  # It never touches datasets.
    print(call(python, "-m", "pytest", "-q", "--tb=short", "-m", "", *tests, cwd=source)[-200:])


@pytest.mark.parametrize("how", ["wheel", "git"])
def test_the_main_job_runs_in_an_empty_folder(how, source, room):
    if how == "wheel":
        builder = new_environment(room / "builder", "build")
        # By way of the source distribution, as a release is built.
        call(builder, "-m", "build", "--outdir", room / "dist", source)
        [requirement] = (room / "dist").glob("*.whl")
    else:
        call("git", "init", cwd=source)
        call("git", "add", ".", cwd=source)
        author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        call("git", *author, "commit", "--no-gpg-sign", "-m", "Snapshot", cwd=source)
        requirement = f"git+{source.as_uri()}"
    python, empty = new_environment(room / "venv", requirement), room / "empty"
    hash_of_the_checkout = run_python(SOURCE_HASH, source, python=python)
    shutil.rmtree(source)
    empty.mkdir()
    assert run_python(SOURCE_HASH, empty, python=python) == hash_of_the_checkout
    result, package = run_python(MAIN_JOB, empty, python=python).splitlines()
    assert result == "1000 200 200 RGB"
    assert package.startswith(str(room / "venv"))
    assert list(empty.iterdir()) == []

    command = python.with_name("trace-tasks")
    call(command, "export", "--out", "rows", "--num-examples", 3, cwd=empty)
    assert call(command, "verify", "rows", cwd=empty).startswith("OK: 9 rows")

    names = "import importlib.util as u; print(u.find_spec('trace_tasks'))"
    assert run_python(names, empty, python=python) == "None"
    call(python, "-m", "pip", "uninstall", "--yes", "trace-tasks-dataset")
    start = subprocess.run([python, "-c", "pass"], capture_output=True, text=True)
    assert (start.returncode, start.stderr) == (0, "")

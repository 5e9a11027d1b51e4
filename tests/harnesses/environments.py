"""A virtual environment for each harness and trainer, built once from a package index."""

import os
import subprocess
import sys
import tempfile
import tomllib
import venv
from functools import cache
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).resolve().parents[2]
HOME = Path(
    os.environ.get("TRACE_TASKS_TEST_ENVS", Path(tempfile.gettempdir(), "trace-tasks-envs"))
)

TORCH = ["torch==2.14.1", "torchvision==0.29.1"]
# Each extra stands alone, which shows that it names all that its harness needs.
REQUIREMENTS = {
    "torch": TORCH,
    "inspect": ["-e", f"{ROOT}[inspect]"],
    "lm-eval": ["-e", f"{ROOT}[lm-eval]"],
    "lmms-eval": ["-e", f"{ROOT}[lmms-eval]", *TORCH],
    "trl": ["-e", f"{ROOT}[trl]", *TORCH],
    "verl": ["-e", str(ROOT), "verl>=0.9.1", "qwen-vl-utils", *TORCH],
    # These two read exports, and get by without this package.
    "llamafactory": ["llamafactory>=0.9.5", *TORCH],
    "ms-swift": ["ms-swift>=4.6", "qwen-vl-utils", *TORCH],
}


@cache
def python_with(name):
    """The interpreter of the named environment, which is built or updated if need be."""
    folder = HOME / f"harness-{name}"
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = [project["dependencies"], project["optional-dependencies"].get(name)]
    wanted = repr([REQUIREMENTS[name], declared, project["entry-points"]])
    stamp = folder / "installed.txt"
    HOME.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not stamp.exists() or stamp.read_text() != wanted:
            venv.create(folder, with_pip=True)
            if name != "torch" and TORCH[0] in REQUIREMENTS[name]:
                # torch takes gigabytes, so the environments share one copy.
                shared = _packages(python_with("torch"))
                (_packages(python) / "shared_torch.pth").write_text(f"{shared}\n")
            _call(python, "-m", "pip", "install", "--no-compile", *REQUIREMENTS[name])
            stamp.write_text(wanted)
    return python


def _packages(python):
    return Path(_call(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"))


def _call(*words):
    done = subprocess.run(words, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout.strip()


if __name__ == "__main__":
    for name in sys.argv[1:] or REQUIREMENTS:
        print(python_with(name), flush=True)

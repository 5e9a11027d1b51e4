"""Rows, replies, the docs' recipes, and a shell in which a harness cannot leave the machine."""

import json
import os
import re
import subprocess
from pathlib import Path

from tests.harnesses.environments import ROOT, python_with
from tests.hf.support import expected, offline_environment
from trace_tasks_dataset import qwen_frame
from trace_tasks_dataset.core.fields import answer_of, marks_of

QWEN_BUDGET = 401408
HERE = Path(__file__).parent
PROGRAMS = HERE / "programs"
TINY_MODEL = f"python '{PROGRAMS}/tiny_model.py' model"
QUIET = {
    "HF_DATASETS_OFFLINE": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_UPDATE_DOWNLOAD_COUNTS": "0",
    "DO_NOT_TRACK": "1",
    "RAY_USAGE_STATS_ENABLED": "0",
    "WANDB_MODE": "disabled",
    "CUDA_VISIBLE_DEVICES": "",
    "INSPECT_DISPLAY": "plain",
    "no_proxy": "*",
    "NO_PROXY": "*",
}


def rows_of(config, count, start=0, **options):
    return expected(range(start, start + count), config, "test", **options)


def true_reply(row, size=None):
    """From a perfect model that knows the frame from the prompt's words alone.

    Given a `size`, it writes pixels of the picture as resized to that, whatever the prompt says.
    """
    prompt = row["prompt"] if isinstance(row["prompt"], str) else row["prompt"][0]["content"]
    scaled = re.search(r"to (\d+) at its right edge", prompt)
    across, down = size or ([int(scaled[1])] * 2 if scaled else (row["width"], row["height"]))
    decimals = 3 if "three decimals" in prompt else 1 if "one decimal" in prompt else None
    order = -1 if re.search(r"\[y0?, x", prompt) else 1

    def written(mark):
        points = zip(mark[::2], mark[1::2], strict=True)
        pairs = [(x * across / row["width"], y * down / row["height"])[::order] for x, y in points]
        return [round(value, decimals) for pair in pairs for value in pair]

    marks = [written(mark) for mark in marks_of(row)]
    final = {"annotation": marks[0] if row["annotation_type"] == "bbox" else marks}
    final = {} if row["mode"] == "answer_only" else final
    # The blank line is where a harness cuts a reply by default.
    return f"Let me look.\n\n{json.dumps(final | {'answer': answer_of(row)})}"


def qwen_reply(row):
    """From a perfect Qwen2.5-VL whose processor has a budget of `QWEN_BUDGET` pixels."""
    return true_reply(row, qwen_frame(row["width"], row["height"], max_pixels=QWEN_BUDGET))


def wrong_reply(row):
    answer = answer_of(row)
    other = answer + 1 if isinstance(answer, int) else "AB"[answer == "A"]
    return f"The answer is {other}."


def rough_reply(row):
    """Right, wrong or unreadable by the row, with marks a little off: y first, out of 1000."""
    kind = row["instance_seed"] // 7 + len(row["trace"])
    if kind % 4 == 0:
        return wrong_reply(row) if kind % 8 else f"<think>{true_reply(row)}"
    marks = [
        [
            value
            for x, y in zip(mark[::2], mark[1::2], strict=True)
            for value in (1000 * (y + 3) / row["height"], 1000 * (x + 5) / row["width"])
        ]
        for mark in marks_of(row)
    ]
    return json.dumps({"annotation": marks, "answer": answer_of(row)})


def recipes(page, heading):
    """The code blocks under a heading of a page in docs/."""
    text = (ROOT / "docs" / page).read_text("utf-8")
    section = text.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)


def changed(recipe, old, new):
    assert recipe.count(old) == 1, f"the recipe no longer has one {old!r}"
    return recipe.replace(old, new)


def shell(environment, script, folder, check=True, **variables):
    """Run a script in the folder, with the named virtual environment active."""
    refused, home = folder / "refused-hosts.txt", folder / "home"
    home.mkdir(exist_ok=True)
    own = {
        "PATH": f"{python_with(environment).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(HERE / "loopback_only"),
        "PYTHONDONTWRITEBYTECODE": "",
        "REFUSED_HOSTS": str(refused),
        "HOME": str(home),
    }
    done = subprocess.run(
        ["bash", "-ec", script],
        cwd=folder,
        env=offline_environment(home / "hf", **QUIET, **own, **variables),
        capture_output=True,
        text=True,
        timeout=1800,
    )
    done.log = done.stdout[-4000:] + done.stderr[-4000:]
    assert not refused.exists(), f"tried to reach {set(refused.read_text().split())}\n{done.log}"
    assert not check or done.returncode == 0, done.log
    return done

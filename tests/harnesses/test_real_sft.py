"""A `messages` export in the real TRL, LLaMA-Factory and ms-swift, by the recipes of the docs."""

import json

import pytest

from tests.harnesses.support import PROGRAMS, TINY_MODEL, changed, recipes, shell
from tests.hf.support import expected
from trace_tasks_dataset import score

pytestmark = pytest.mark.slow

SIZES = "train=4,validation=2 --shard-rows 2 --workers 1"
TWO_STEPS = "max_steps=2, use_cpu=True, bf16=False, per_device_train_batch_size=2"
SYSTEM = "You are a careful reader of diagrams."
PICTURE = "<|vision_end|>"


def exported(folder, thinking):
    """A tiny model and an export in the folder. Gives the rows of both splits."""
    if thinking:
        command = recipes("training.md", "A system prompt, and `<think>`")[0].strip()
        command, level = f"{command} --num-examples {SIZES}", 2
    else:
        command = recipes("training.md", "A supervised start")[0]
        command, level = changed(command, "train=20000,validation=200", SIZES), [1, 2, 3]
    shell("trl", f"{TINY_MODEL}\n{command}", folder)
    sizes = {"train": 4, "validation": 2}
    return [expected(range(n), "all", s, level=level, solution=True) for s, n in sizes.items()]


def check(seen, rows, thinking):
    """Each row is there once: its picture, then its prompt, and a reply that alone is learnt."""
    assert len(seen) == len(rows)
    for row in rows:
        [one] = [one for one in seen if PICTURE + row["prompt"] in one["text"]]
        steps, _, final = row["solution"].rpartition("\n")
        wanted = f"<think>\n{steps.strip()}\n</think>\n{final}" if thinking else row["solution"]
        assert one["learnt"].strip() == f"{wanted}<|im_end|>"
        assert score(wanted, row).reward == 1
        assert (SYSTEM in one["text"], "First reason" in one["text"]) == (thinking, thinking)
        assert "<image>" not in one["text"] and one.get("pictures", 1) == 1


@pytest.mark.parametrize("rows", ["as in the docs", "thinking, from a stream", "as they are"])
def test_two_sft_steps_in_trl(rows, tmp_path):
    thinking = rows.startswith("thinking")
    train, _ = exported(tmp_path, thinking)
    program = changed(recipes("training.md", "SFT in TRL")[0], "max_steps=1000", TWO_STEPS)
    if thinking:
        program = changed(program, 'split="train"', 'split="train", streaming=True')
    elif rows == "as they are":
        program = changed(program, "prompt_and_completion(rows)", "rows")
    (tmp_path / "train.py").write_text(program)
    shell("trl", f"python '{PROGRAMS}/after_sft.py' train.py", tmp_path, MODEL="model")
    facts = json.loads((tmp_path / "facts.json").read_text())

    assert facts["steps"] == 2 and any("visual" in name for name in facts["moved"])
    if rows == "as they are":
        for row in train:
            assert sum(row["solution"] in one["learnt"] for one in facts["seen"]) == 1
    else:
        check(facts["seen"], train, thinking)


@pytest.mark.parametrize("thinking", [False, True])
@pytest.mark.parametrize("trainer", ["llamafactory", "ms-swift"])
def test_a_trainers_own_loader_reads_an_export(trainer, thinking, tmp_path):
    splits = exported(tmp_path, thinking)
    if trainer == "llamafactory":
        (tmp_path / "train.yaml").write_text(recipes("training.md", "LLaMA-Factory")[0])
        script = f"python '{PROGRAMS}/through_llamafactory.py' train.yaml"
    else:
        script = f"python '{PROGRAMS}/through_swift.py' {recipes('training.md', 'ms-swift')[0]}"
    shell(trainer, script, tmp_path)
    for seen, rows in zip(json.loads((tmp_path / "facts.json").read_text()), splits, strict=True):
        check(seen, rows, thinking)

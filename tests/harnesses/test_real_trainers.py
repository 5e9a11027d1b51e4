"""The recipes of docs/training.md, in the real TRL, torch and verl."""

import json
from statistics import fmean

import pytest

from tests.harnesses.support import PROGRAMS, TINY_MODEL, changed, recipes, rough_reply, shell
from tests.hf.support import expected, ids
from trace_tasks_dataset import score
from trace_tasks_dataset.harnesses import verl

pytestmark = pytest.mark.slow

# Tokens 259 to 262 stand for images, which a trained model never writes.
TWO_STEPS = (
    "max_steps=2, use_cpu=True, bf16=False, logging_steps=1, learning_rate=1e-3, "
    "per_device_train_batch_size=32, num_generations=16, max_completion_length=48, "
    "generation_kwargs={'suppress_tokens': list(range(259, 263))}"
)


@pytest.mark.parametrize("data", ["mix", "one task", "stages"])
def test_two_grpo_steps(data, tmp_path):
    program = changed(recipes("training.md", "TRL")[0], "max_steps=1000", TWO_STEPS)
    stream = 'conversations("all", level=[1, 2])'
    if data == "mix":
        # So that some replies are right, each is one of the tiny model's, which suit these rows.
        first = expected(range(120), "all", level=[1, 2])
        suited = [row["answer"] in {*"0123456ABCDEF"} for row in first]
        start = next(k for k in range(len(first)) if all(suited[k : k + 4]))
        rows = first[start : start + 4]
        program = changed(changed(program, "length=48", "length=1"), "range(259, ", "range(")
        program = changed(program, stream, f"{stream[:-1]}, start_index={start})")
    elif data == "one task":
        # Typed columns, and some empty annotations.
        task = "symbolic_internal_output"
        start = [row["annotation"] for row in expected(range(20), task)].index([])
        rows = expected(range(start, start + 4), task)
        new = f'conversations("{task}", start_index={start})'
        program = changed(program, stream, new)
    else:
        rows = expected(range(4), "all", level=1)
        program = recipes("training.md", "Fixed stages")[0] + changed(
            program, stream, "train_dataset"
        )
    (tmp_path / "train.py").write_text(program)
    script = f"{TINY_MODEL}\npython '{PROGRAMS}/after_grpo.py' train.py"
    shell("trl", script, tmp_path, MODEL="model")
    facts = json.loads((tmp_path / "facts.json").read_text())

    rewarded = facts["rewarded"]
    assert facts["steps"] == 2
    assert ids(rewarded) == [row["id"] for row in rows for _ in range(16)]
    assert facts["first_group"] == [rows[0]["id"]] * 8
    scores = [score(given["reply"], rows[k // 16]) for k, given in enumerate(rewarded)]
    assert [given["reward"] for given in rewarded] == [result.reward for result in scores]
    for step, entry in enumerate(facts["log"][:2]):
        batch = scores[32 * step : 32 * step + 32]
        assert entry["reward"] == pytest.approx(fmean(result.reward for result in batch))
        assert entry["trace_tasks/accuracy"] == pytest.approx(fmean(r.answer for r in batch))
    # The vision tower learns only if it saw the images and rewards differed within a group.
    assert any("visual" in name for name in facts["moved"])


def test_a_data_loader_with_workers_gives_each_row_once(tmp_path):
    (tmp_path / "load.py").write_text(recipes("training.md", "A torch DataLoader")[0])
    printed = shell("trl", "python load.py", tmp_path).stdout.split()
    wanted = ids(expected(range(64), "all"))
    assert sorted(printed) == sorted(wanted)
    assert printed != wanted, "two workers take turns"


@pytest.mark.parametrize("path", ["package", "file"])
def test_verl_reads_an_export_and_rewards_replies(path, tmp_path):
    export, arguments = recipes("training.md", "verl")
    export = changed(export, "train=2000,validation=200", "train=40,validation=4 --shard-rows 20")
    export, arguments = f"{export.strip()} --frame thousand --y-first\n", arguments.strip()
    if path == "file":
        arguments = changed(arguments, f"pkg://{verl.__name__}", verl.__file__)
    frame = {"frame": "thousand", "y_first": True}
    rows = expected(range(40), "all", **frame) + expected(range(4), "all", "validation", **frame)
    replies = {row["id"]: rough_reply(row) for row in rows}
    (tmp_path / "replies.json").write_text(json.dumps(replies))
    script = f"{TINY_MODEL}\n{export}python '{PROGRAMS}/through_verl.py' {arguments}"
    shell("verl", script, tmp_path)
    facts = json.loads((tmp_path / "facts.json").read_text())

    assert facts.pop("gsm8k") == [1, 0]
    assert list(facts) == ids(rows)
    for row in rows:
        ours = score(replies[row["id"]], row)
        assert facts[row["id"]] == {
            "prompt": row["prompt"],
            "size": [row["width"], row["height"]],
            "rewards": pytest.approx([ours.reward] * 2),
            "acc": ours.answer,
        }
    assert 0.3 < fmean(fact["rewards"][0] for fact in facts.values()) < 0.9


def test_stages_outside_trl_give_workers_every_row_in_order(tmp_path):
    stages, loop = recipes("training.md", "Fixed stages")
    (tmp_path / "load.py").write_text(changed(stages, "20_000", "8") + loop)
    printed = shell("trl", "python load.py", tmp_path).stdout.split()
    assert sorted(int(row_id.rpartition("-")[2]) for row_id in printed) == list(range(40))
    assert all("-l1-" in row_id for row_id in printed[:8])
    assert all("-l4-" in row_id or "-l5-" in row_id for row_id in printed[-8:])

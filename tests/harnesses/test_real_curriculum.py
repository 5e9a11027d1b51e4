"""The curriculum in the real TRL: two processes on loopback, and a resumed run."""

import json
import socket

import pytest

from tests.harnesses.support import PROGRAMS, TINY_MODEL, changed, recipes, shell
from trace_tasks_dataset import Curriculum

pytestmark = pytest.mark.slow

TASKS = 'tasks=["graph_isolated_after_removal", "icons_shape_run"], window=1, easier=0.3'
# One group a step, half of it in each process. Tokens 259 to 262 stand for images.
STEPS = (
    "max_steps=14, save_steps=7, use_cpu=True, bf16=False, logging_steps=1, ddp_backend='gloo', "
    "per_device_train_batch_size=1, gradient_accumulation_steps=2, num_generations=4, "
    "max_completion_length=2, generation_kwargs={'suppress_tokens': list(range(259, 263))}, "
    "eval_strategy='steps', eval_steps=5, per_device_eval_batch_size=2, ddp_timeout=300"
)
# Evaluated on rows that the course deals too, whose results must not count.
ARGUMENTS = (
    "**curriculum_arguments(course, system='Be brief.'), "
    "eval_dataset=conversations('all', tasks=list(course.levels), start_index=5, level=2, "
    "num_examples=2)"
)


def two_processes(folder, name, **variables):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    script = f"""
        for rank in 0 1; do
            RANK=$rank LOCAL_RANK=$rank python '{PROGRAMS}/after_curriculum.py' train.py {name} &
            started="$started $!"
        done
        for one in $started; do wait $one || failed=1; done
        test -z "$failed"
    """
    meeting = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(port), "GLOO_SOCKET_IFNAME": "lo"}
    sizes = {"WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2"}
    shell("trl", script, folder, MODEL="model", **meeting, **sizes, **variables)
    return [json.loads((folder / f"{name}-{rank}.json").read_text()) for rank in (0, 1)]


def test_two_processes_see_the_same_prompts_and_resume_with_them(tmp_path):
    program = changed(recipes("training.md", "A curriculum")[0], "max_steps=1000", STEPS)
    program = changed(program, 'tasks="graph"', TASKS)
    program = changed(program, "**curriculum_arguments(course)", ARGUMENTS)
    program = changed(program, "import curriculum_", "import conversations, curriculum_")
    (tmp_path / "train.py").write_text(program)
    shell("trl", TINY_MODEL, tmp_path)
    first, second = two_processes(tmp_path, "whole")

    assert first["processes"] == 2
    assert first == second
    assert all(one == other for one, other in first["steps"])
    rows = [step[0] for step in first["steps"]]
    assert [int(row["id"].rpartition("-")[2]) for row in rows] == list(range(14))
    # At level 3 one process is always right and the other never: only their mean holds a task.
    assert list(first["state"]["levels"].values()) == [3, 3]
    assert {row["level"] for row in rows} == {1, 2, 3}
    assert (first["levels"][0], first["levels"][-1]) == (1, 3)
    alone = eval(f"Curriculum({TASKS})", {"Curriculum": Curriculum})
    for row in rows:
        alone.update(row, 0.5 if row["level"] == 3 else 1)
    assert first["state"]["recent"] == alone.state_dict()["recent"]

    for resumed in two_processes(tmp_path, "resumed", CHECKPOINT="checkpoints/checkpoint-7"):
        assert resumed["steps"] == first["steps"][7:]
        assert resumed["state"] == first["state"]

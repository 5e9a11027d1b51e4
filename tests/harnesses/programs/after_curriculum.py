"""Run the curriculum's recipe as one process of several, and write down what that one saw."""

import json
import os
import runpy
import sys
from pathlib import Path

from trl import GRPOTrainer

RANK = int(os.environ["RANK"])
steps = []
calculate = GRPOTrainer._calculate_rewards


def noting(self, inputs, prompts, completions, completion_ids):
    """A random model is never good, so stand in for it: with one that is better in process 0."""
    for row, completion in zip(inputs, completions, strict=True):
        is_right = row["level"] <= (3 if RANK == 0 else 2)
        completion[0]["content"] = json.dumps({"answer": row["answer"] if is_right else "none"})
    if self.model.training:
        steps.append([{name: row[name] for name in ("id", "task", "level")} for row in inputs])
        assert all(prompt[0]["role"] == "system" for prompt in prompts)
    return calculate(self, inputs, prompts, completions, completion_ids)


GRPOTrainer._calculate_rewards = noting
names = runpy.run_path(sys.argv[1])
trainer = names["trainer"]
facts = {
    "processes": trainer.accelerator.num_processes,
    "steps": steps,
    "state": names["course"].state_dict(),
    "levels": [e["trace_tasks/level"] for e in trainer.state.log_history if "reward" in e],
}
Path(f"{sys.argv[2]}-{RANK}.json").write_text(json.dumps(facts))
trainer.accelerator.end_training()

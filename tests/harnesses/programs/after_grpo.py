"""Run a TRL recipe, then write down what its trainer did."""

import json
import runpy
import sys
from pathlib import Path

import torch
from accelerate.data_loader import prepare_data_loader
from trl import GRPOTrainer
from trl.trainer.utils import repeat_iterable_dataset

rewarded = []
calculate = GRPOTrainer._calculate_rewards


def noting(self, inputs, prompts, completions, completion_ids):
    rewards = calculate(self, inputs, prompts, completions, completion_ids)
    for row, completion, reward in zip(inputs, completions, rewards[:, 0].tolist(), strict=True):
        rewarded.append({"id": row["id"], "reply": completion, "reward": reward})
    return rewards


GRPOTrainer._calculate_rewards = noting
trainer = runpy.run_path(sys.argv[1])["trainer"]

before = type(trainer.model).from_pretrained(trainer.model.name_or_path).state_dict()
moved = [name for name, now in trainer.model.state_dict().items() if not now.equal(before[name])]

# What two processes would be handed first, if a group of 8 spans them both.
repeated = repeat_iterable_dataset(trainer.train_dataset, mini_repeat_count=8)
loader = torch.utils.data.DataLoader(repeated, batch_size=4, collate_fn=list)
firsts = [next(iter(prepare_data_loader(loader, None, 2, rank))) for rank in (0, 1)]

facts = {
    "steps": trainer.state.global_step,
    "log": trainer.state.log_history,
    "rewarded": rewarded,
    "moved": moved,
    "first_group": [row["id"] for batch in firsts for row in batch],
}
Path("facts.json").write_text(json.dumps(facts))

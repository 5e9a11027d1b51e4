"""Read an export and reward replies with verl's own code, set up by verl's own arguments."""

import asyncio
import json
import sys
from pathlib import Path

import hydra
import torch
from transformers import AutoProcessor
from verl import DataProto
from verl.trainer.ppo.reward import get_custom_reward_fn, load_reward_manager
from verl.utils.dataset.rl_dataset import RLHFDataset, collate_fn
from verl.workers.reward_manager import NaiveRewardManager

with hydra.initialize_config_module("verl.trainer.config", version_base=None):
    config = hydra.compose("ppo_trainer", overrides=sys.argv[1:])
processor = AutoProcessor.from_pretrained("model")
tokenizer = processor.tokenizer
replies = json.loads(Path("replies.json").read_text())

files = [*config.data.train_files, *config.data.val_files]
rows = list(RLHFDataset(files, tokenizer, config.data, processor))
texts = [replies[row["extra_info"]["id"]] for row in rows]
tokens = tokenizer(texts, padding=True, padding_side="right", return_tensors="pt")
prompts = torch.ones(len(rows), 1, dtype=torch.long)
rollout = {
    "prompts": prompts,
    "responses": tokens["input_ids"],
    "attention_mask": torch.cat([prompts, tokens["attention_mask"]], dim=1),
}
batch = DataProto.from_single_dict(collate_fn(rows) | rollout)


async def in_the_reward_loop():
    manager = load_reward_manager(config, tokenizer, reward_router_address="unused")
    return await asyncio.gather(*(manager.run_single(batch[k : k + 1]) for k in range(len(rows))))


in_loop = asyncio.run(in_the_reward_loop())
in_driver = NaiveRewardManager(tokenizer, 0, get_custom_reward_fn(config))(batch).sum(dim=1)

reward = get_custom_reward_fn(config)
facts = {"gsm8k": [reward("openai/gsm8k", f"#### {n}", "42", {})["score"] for n in (42, 41)]}
for row, looped, driven in zip(rows, in_loop, in_driver.tolist(), strict=True):
    [message] = row["raw_prompt"]
    image, text = message["content"]
    [seen], _ = asyncio.run(RLHFDataset.process_vision_info([message], 14, config.data))
    facts[row["extra_info"]["id"]] = {
        "prompt": text["text"],
        "size": seen.size,
        "rewards": [looped["reward_score"], driven],
        "acc": looped["reward_extra_info"]["acc"],
    }
Path("facts.json").write_text(json.dumps(facts))

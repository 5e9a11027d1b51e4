"""Run the recipe for TRL's SFTTrainer, then write down what it trained on."""

import json
import runpy
import sys
from pathlib import Path

from trl import SFTTrainer

seen = []
step = SFTTrainer.training_step


def noting(self, model, inputs, *more):
    decode = self.processing_class.decode
    assert len(inputs["image_grid_thw"]) == len(inputs["input_ids"])
    for tokens, labels in zip(inputs["input_ids"], inputs["labels"], strict=True):
        seen.append({"text": decode(tokens), "learnt": decode(labels[labels >= 0])})
    return step(self, model, inputs, *more)


SFTTrainer.training_step = noting
trainer = runpy.run_path(sys.argv[1])["trainer"]
before = type(trainer.model).from_pretrained(trainer.model.name_or_path).state_dict()
moved = [name for name, now in trainer.model.state_dict().items() if not now.equal(before[name])]
facts = {"steps": trainer.state.global_step, "seen": seen, "moved": moved}
Path("facts.json").write_text(json.dumps(facts))

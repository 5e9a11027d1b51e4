"""Turn an export into tokens and pictures with LLaMA-Factory's own code, set up by its own YAML."""

import json
import sys
from pathlib import Path

import yaml
from llamafactory.data import get_dataset, get_template_and_fix_tokenizer
from llamafactory.hparams import get_train_args
from llamafactory.model import load_tokenizer

usual = {"model_name_or_path": "model", "template": "qwen2_vl", "stage": "sft", "do_train": True}
usual |= {"output_dir": "checkpoints", "use_cpu": True, "report_to": "none"}
model, data, training, *_ = get_train_args(usual | yaml.safe_load(Path(sys.argv[1]).read_text()))
loaded = load_tokenizer(model)
template = get_template_and_fix_tokenizer(loaded["tokenizer"], data)
splits = get_dataset(template, model, data, training, "sft", **loaded)


def described(row):
    decode, plugin = loaded["tokenizer"].decode, template.mm_plugin
    pictures = plugin._get_mm_inputs(row["images"], [], [], loaded["processor"])
    return {
        "text": decode(row["input_ids"]),
        "learnt": decode([label for label in row["labels"] if label >= 0]),
        "pictures": len(pictures["image_grid_thw"]),
    }


facts = [list(map(described, splits[name])) for name in ("train_dataset", "eval_dataset")]
Path("facts.json").write_text(json.dumps(facts))

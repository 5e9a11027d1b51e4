"""Turn an export into tokens and pictures with ms-swift's own code, set up by its own flags."""

import json
import sys
from pathlib import Path

from swift.pipelines.train.sft import SwiftSft

usual = "--model model --model_type qwen2_5_vl --template qwen2_5_vl --check_model false "
usual += "--use_cpu true --torch_dtype float32 --report_to none --strict true"
job = SwiftSft([*usual.split(), *sys.argv[1:]])


def described(row):
    decode = job.tokenizer.decode
    return {
        "text": decode(row["input_ids"]),
        "learnt": decode([label for label in row["labels"] if label >= 0]),
        "pictures": len(row["image_grid_thw"]),
    }


facts = [[described(split[k]) for k in range(len(split))] for split in job._prepare_dataset()]
Path("facts.json").write_text(json.dumps(facts))

"""Run SmolVLM-256M on the CPU and keep its raw replies, for `trace-tasks score`.

Needs torch, torchvision and transformers, and downloads the model (513 MB).
"""

import argparse
import json
import time
from pathlib import Path

import torch
from transformers import AutoModelForImageTextToText, AutoProcessor

import trace_tasks_dataset as ttd

MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
TASKS = (
    "graph_isolated_after_removal",
    "icons_path_neighbor",
    "symbolic_internal_output",
    "icons_shape_run",
    "icons_closer_to_reference",
)


def ask(model, processor, rows: list[dict], max_new_tokens: int) -> list[tuple[str, bool]]:
    """Each row's greedy reply, and whether the token limit cut it off."""
    contents = ([{"type": "image"}, {"type": "text", "text": row["prompt"]}] for row in rows)
    chats = [[{"role": "user", "content": content}] for content in contents]
    texts = processor.apply_chat_template(chats, add_generation_prompt=True)
    images = [[row["image"]] for row in rows]
    inputs = processor(text=texts, images=images, padding=True, return_tensors="pt")
    output = model.generate(**inputs, max_new_tokens=max_new_tokens, do_sample=False)
    new = output[:, inputs["input_ids"].shape[1] :]
    ended = torch.isin(new, torch.tensor(model.generation_config.eos_token_id)).any(dim=1)
    replies = processor.batch_decode(new, skip_special_tokens=True)
    return list(zip(replies, (~ended).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the JSONL file to write")
    parser.add_argument("--rows", type=int, default=20, help="of each task (default: 20)")
    parser.add_argument("--max-new-tokens", type=int, default=96)
    parser.add_argument("--split-images", action="store_true", help="sharper, and far slower")
    args = parser.parse_args()

    torch.set_num_threads(1)
    processor = AutoProcessor.from_pretrained(MODEL)
    processor.image_processor.do_image_splitting = args.split_images
    processor.tokenizer.padding_side = "left"
    model = AutoModelForImageTextToText.from_pretrained(MODEL, dtype=torch.float32)
    with args.out.open("w", encoding="utf-8") as out:
        for index in range(args.rows):
            rows = [ttd.generate(task, index, split="test") for task in TASKS]
            replies = ask(model, processor, rows, args.max_new_tokens)
            for row, (reply, cut_off) in zip(rows, replies, strict=True):
                line = {"id": row["id"], "reply": reply, "cut_off": cut_off}
                print(json.dumps(line), file=out, flush=True)
            print(f"{index + 1} of {args.rows}: {time.process_time():.0f} s of CPU", flush=True)
    print(f"trace-tasks score {args.out} --split test --num-examples {args.rows} --config", *TASKS)


if __name__ == "__main__":
    main()

"""`trace-tasks harness`: task definitions for lm-eval and lmms-eval."""

import argparse
import shlex
from pathlib import Path

from ..core.types import SPLITS
from ..generation.options import Options, indices_of
from ..generation.registry import ALL
from ..harnesses.definitions import GROUP, HARNESSES, Plan, write_definitions
from ..harnesses.figures import split_frame
from .flags import add_generation_flags, generation_options
from .frame_flags import FRAME_OPTIONS, add_frame_flags


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("harness", choices=HARNESSES)
    add("--out", type=Path, required=True, metavar="DIR", help="the folder for --include_path")
    add("--split", choices=SPLITS, default="test", help="default: test")
    add("--num-examples", type=int, metavar="N", help="rows of each task (default: the split's)")
    add("--start-index", type=int, default=0, metavar="N", help="default: 0")
    add_frame_flags(parser)
    add(
        "--image-placeholder",
        action="store_true",
        help="start prompts with <image>, as lm-eval's hf-multimodal and vllm-vlm models need",
    )
    add_generation_flags(parser, without=FRAME_OPTIONS)


def run(args: argparse.Namespace) -> int:
    row_options, scoring = split_frame(generation_options(args))
    options = Options.parse(ALL, **row_options)
    indices = indices_of(options, args.split, args.num_examples, args.start_index)
    plan = Plan(args.harness, options, args.split, indices, scoring, args.image_placeholder)
    write_definitions(plan, args.out)
    names = options.task_names
    print(f"Tasks: {len(names)}. Rows of each: {len(indices):,}, from the {args.split} split.")
    print(f"Give {args.harness}: --include_path {shlex.quote(str(args.out))} --tasks {GROUP}")
    print(f"One task goes by a name such as {GROUP}_{names[0]}.")
    return 0

"""`trace-tasks list`."""

import argparse
import json
from typing import Any

from ..core.types import LEVELS, LOOKS, Fields
from ..generation.choices import params_of
from ..generation.registry import ALL, get_task, is_task, list_tasks
from ..generation.skills import skills_of
from ..programs.task import Task


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "configs",
        nargs="*",
        metavar="CONFIG",
        help="show these tasks' query ids and params, or list a suite, domain or scene",
    )
    parser.add_argument("--level", type=int, choices=LEVELS, default=2, help="default: 2")
    parser.add_argument("--look", choices=LOOKS, default=LOOKS[0], help=f"default: {LOOKS[0]}")
    parser.add_argument("--json", action="store_true", help="print everything as JSON")


def run(args: argparse.Namespace) -> int:
    names = [name for key in args.configs or [ALL] for name in list_tasks(key)]
    tasks = [get_task(name) for name in dict.fromkeys(names)]
    if args.json:
        print(json.dumps([_facts(task, args.level, args.look) for task in tasks], indent=1))
    elif any(map(is_task, args.configs)):
        print("\n\n".join(_details(task, args.level, args.look) for task in tasks))
    else:
        width = max(len(task.name) for task in tasks)
        for task in tasks:
            answers = task.answer_range(args.level)
            print(f"{task.name:{width}}  {answers:10} {task.annotation_type:9}  {task.summary}")
    return 0


def _facts(task: Task[Any], level: int, look: str) -> Fields:
    names = ("task_id", "version", "domain", "scene_id", "answer_type", "annotation_type")
    return {
        "name": task.name,
        **{name: getattr(task, name) for name in (*names, "query_ids", "summary")},
        "skills": skills_of(task),
        "params": params_of(task, level, look),
    }


def _details(task: Task[Any], level: int, look: str) -> str:
    params = params_of(task, level, look)
    return "\n".join(
        [
            f"{task.name} (version {task.version}, {task.task_id})",
            task.description,
            f"answer: {task.answer_type} {task.answer_range(level)}",
            f"annotation: {task.annotation_type}",
            f"skills: {', '.join(skills_of(task)) or 'not traced'}",
            f"query ids: {', '.join(task.query_ids)}",
            f"params at level {level}:",
            *(f"  {name}: {', '.join(map(str, values))}" for name, values in params.items()),
        ]
    )

"""Puzzles that the samplers of release 0.1.0 drew, for today's audit to judge."""

import gzip
import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from trace_tasks_dataset.audit.checks import shortcut_checks
from trace_tasks_dataset.generation.pipeline import make_puzzle
from trace_tasks_dataset.generation.recipe import Recipe
from trace_tasks_dataset.generation.registry import get_task


@cache
def _records():
    return json.loads(
        gzip.decompress(Path(__file__).with_name("released_puzzles.json.gz").read_bytes())
    )


def misses_of(name, scene_of):
    """The checks that miss, by kind and name. `scene_of` builds today's scene from a record."""
    task, puzzles = get_task(name), []
    blank = make_puzzle(Recipe(task, "train", 0))
    for index, record in enumerate(_records()[name]):
        scene, params, query_id = scene_of(record), record["params"], record["query_id"]
        operands = task.program.queries[query_id] | {
            key: params[key] for key in task.program.operands
        }
        query = task.program.query(scene, query_id, operands)
        solution = task.solve(scene, query)
        assert solution.answer == record["answer"]
        plan = replace(
            blank.plan, knobs={key: params.get(key, v) for key, v in blank.plan.knobs.items()}
        )
        found = {"plan": plan, "scene": scene, "query": query, "solution": solution}
        puzzles.append(replace(blank, recipe=Recipe(task, "train", index), **found))
    return {(c.kind, c.name): c.value for c in shortcut_checks(puzzles) if not c.passed}

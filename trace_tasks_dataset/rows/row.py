"""Rows: an example as the columns of the data set."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any

import orjson
from PIL import Image

from ..core.errors import InputError
from ..core.types import Fields
from ..generation.options import Options, whole
from ..generation.pipeline import make_example
from ..generation.registry import ALL, get_task
from ..programs.task import Task
from .notation import Notation
from .picture import Picture
from .prompt import word
from .solution import worked_solution
from .trace import build_trace


def encoded_row(options: Options, split: str, index: int) -> Fields:
    """One row as `datasets` stores it, with the image as PNG bytes."""
    recipe = options.recipe(split, index)
    example = make_example(recipe)
    task, trace = recipe.task, build_trace(example)
    picture = Picture.within(example.drawing.canvas, options.max_pixels, options.patch)
    if options.max_pixels:
        trace["render_spec"] |= picture.resizing()
    answer, annotation = example.solution.answer, picture.placed(trace["annotation_gt"]["value"])
    notation = Notation(picture, options.frame, options.y_first)
    question, prompt = word(example, notation, options.mode)
    as_text = options.config == ALL
    row = {
        "id": recipe.row_id,
        "task": task.name,
        "task_id": task.task_id,
        "task_version": task.version,
        "domain": task.domain,
        "scene_id": task.scene_id,
        "query_id": example.query.id,
        "mode": options.mode,
        "level": recipe.level,
        "width": picture.width,
        "height": picture.height,
        "instance_seed": recipe.instance_seed,
        "image": {"bytes": picture.png(recipe.wear), "path": None},
        "question": question,
        "prompt": prompt,
        "answer_type": task.answer_type,
        "annotation_type": task.annotation_type,
        "answer": str(answer) if as_text else answer,
        "annotation": _json(annotation) if as_text else annotation,
        "trace": _json(trace),
    }
    if options.twins:
        row["pair_id"] = recipe.pair_id
    if options.scene_text:
        row["scene_text"] = example.scene.describe()
    if options.solution:
        row["solution"] = worked_solution(example, notation, annotation, options.mode)
    return row | options.frame_columns


def generate(
    task: str | Task[Any], index: int = 0, *, split: str = "train", **options: Any
) -> Fields:
    """Row `index` of a config, equal to the one that `load_dataset` gives; or of a `Task`.

    Takes every loading option but num_examples and start_index.
    """
    row = encoded_row(Options.parse(task, **options), str(split), whole("index", index))
    row["image"] = Image.open(BytesIO(row["image"]["bytes"]))
    return row


def replay(row: Mapping[str, Any]) -> Fields:
    """The same row again, from its trace and columns."""
    arguments = recipe_of(row)
    task = get_task(row["task"])
    if str(row["task_version"]) != task.version:
        raise InputError(
            f"This row was made by version {row['task_version']} of {task.name}, and version "
            f"{task.version} is installed. It still scores, but cannot be made again."
        )
    return generate(**arguments)


def recipe_of(row: Mapping[str, Any]) -> Fields:
    """The arguments with which `generate` makes this row, in the form that it has."""
    try:
        arguments: Fields = orjson.loads(row["trace"])["query_spec"]["recipe"]
        arguments.update(mode=row["mode"], scene_text=row.get("scene_text") is not None)
        if row.get("solution") is not None:
            arguments.update(solution=True)
        if row.get("frame") is not None:
            arguments.update(frame=row["frame"], y_first=bool(row["y_first"]))
        if isinstance(row["annotation"], str):
            arguments.update(task=ALL, tasks=[row["task"]])
        missing = [column for column in ("task", "task_version") if column not in row]
    except KeyError as error:
        missing = list(error.args)
    except (TypeError, ValueError) as error:
        raise InputError(f"This row's trace cannot be read: {error}") from error
    if missing:
        raise InputError(f"This row cannot be made again: it has no {missing[0]!r}.")
    return arguments


def _json(value: object) -> str:
    return orjson.dumps(value).decode()

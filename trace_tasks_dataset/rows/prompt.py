"""The question, and the prompt that adds format instructions and an example to it."""

import json
from itertools import cycle
from typing import Any, NamedTuple

from ..core.answers import KINDS
from ..core.frames import PIXELS, SCALED
from ..core.rng import Rng
from ..core.types import EXAMPLE_LABEL, MODES, Fields
from ..generation.pipeline import Example, Puzzle
from ..generation.wordings import PHRASING, wording_of
from .picture import Picture

_GEOMETRY = {
    "point_set": "a list of points {point} in any order, one centred on {marks}",
    "bbox_set": "a list of boxes {box} in any order, one tight around {marks}",
    "bbox": "the box {box} tight around {marks}",
}
_ORDERS = {
    False: {"point": "[x, y]", "box": "[x0, y0, x1, y1]"},
    True: {"point": "[y, x]", "box": "[y0, x0, y1, x1]"},
}
_PRECISIONS = {0: "whole numbers", 1: "numbers with one decimal", 3: "numbers with three decimals"}
_EXAMPLE_ANSWERS = 4  # the lowest few, which keep the example short


class Wording(NamedTuple):
    question: str
    prompt: str


def word(
    example: Example,
    picture: Picture,
    mode: str = MODES[0],
    frame: str = PIXELS,
    y_first: bool = False,
) -> Wording:
    """Drawn from a stream of its own, so the wording says nothing about the answer."""
    task = example.recipe.task
    rng = Rng(example.recipe.instance_seed, "prompt")
    question, marks = _asked(example)
    sample = _example_reply(rng, example)
    answer = f'"answer" is {KINDS[task.answer_type].words}.'
    if mode == "answer_only":
        del sample["annotation"]
        lines = [f'End your reply with a JSON object with the one key "answer". {answer}']
    else:
        sample["annotation"] = _written(
            picture.placed(sample["annotation"]), picture, frame, y_first
        )
        geometry = _GEOMETRY[task.annotation_type].format(marks=marks, **_ORDERS[y_first])
        may_be_empty = task.annotation_type != "bbox" and 0 in example.plan.support
        lines = [
            'End your reply with a JSON object with the keys "annotation" and "answer".',
            f'"annotation" is {geometry}{", or [] if there is none" if may_be_empty else ""}. '
            + _units(picture, frame, y_first),
            answer,
        ]
    shown = json.dumps(sample, separators=(",", ":"))
    return Wording(question, "\n".join([question, "", *lines, f"{EXAMPLE_LABEL} {shown}"]))


def own_words(puzzle: Puzzle) -> str:
    """All of the prompt that a task words, for the audit."""
    return " ".join(_asked(puzzle))


def _asked(puzzle: Puzzle) -> tuple[str, str]:
    """The question, and what the annotation marks."""
    task, query = puzzle.recipe.task, puzzle.query
    phrasing = task.phrasings[query.id][wording_of(puzzle.recipe, query.id)[PHRASING]]
    slots = {**query.operands, **query.words}
    question = f"{phrasing} {task.rule}".format(**slots).strip()
    return question, task.marks.format(**slots)


def _units(picture: Picture, frame: str, y_first: bool) -> str:
    order = " Write y, the distance from the top, before x." * y_first
    if frame not in SCALED:
        size = f"{picture.width}x{picture.height}"
        return f"Use pixels of the {size} image, from its top left corner.{order}"
    extent, decimals = SCALED[frame]
    return (
        f"Use {_PRECISIONS[decimals]} that run from 0 at the image's top left corner to {extent} "
        f"at its right edge for x, and to {extent} at its bottom edge for y.{order}"
    )


def _written(marks: list[Any], picture: Picture, frame: str, y_first: bool) -> list[Any]:
    """A mark in pixels, or a list of them, as the prompt asks for it."""
    if not marks or isinstance(marks[0], list):
        return [_written(mark, picture, frame, y_first) for mark in marks]
    if frame in SCALED:
        extent, decimals = SCALED[frame]
        sides = cycle((picture.width, picture.height))
        marks = [round(value * extent / next(sides), decimals or None) for value in marks]
    return [marks[axis ^ y_first] for axis in range(len(marks))]


def _example_reply(rng: Rng, example: Example) -> Fields:
    task, canvas, support = example.recipe.task, example.drawing.canvas, example.plan.support
    is_count = task.answer_type == "integer"
    shown = [a for a in support if a][:_EXAMPLE_ANSWERS] if is_count else support
    if is_count and task.buckets:  # Any measured answer may be shown, if its marks are as few.
        most = task.example_marks(int(shown[-1]))
        shown = [a for a in support if a and task.example_marks(int(a)) <= most]
    drawn = rng.choice(shown)
    answer = KINDS[task.answer_type].in_json(drawn)

    def mark() -> list[int]:
        x, y = rng.between(20, canvas.width - 80), rng.between(20, canvas.height - 80)
        if task.annotation_type == "point_set":
            return [x, y]
        return [x, y, x + rng.between(44, 60), y + rng.between(44, 60)]

    if task.annotation_type == "bbox":
        return {"annotation": mark(), "answer": answer}
    count = task.example_marks(int(drawn) if is_count else 1)
    return {"annotation": sorted(mark() for _ in range(count)), "answer": answer}

"""The question, and the prompt that adds format instructions and an example to it."""

import json
from typing import NamedTuple

from ..core.rng import Rng
from ..core.types import Fields
from ..generation.pipeline import Example

_GEOMETRY = {
    "point_set": "a list of points [x, y] in any order, one centred on {marks}",
    "bbox_set": "a list of boxes [x0, y0, x1, y1] in any order, one tight around {marks}",
    "bbox": "the box [x0, y0, x1, y1] tight around {marks}",
}
_ANSWERS = {"integer": "a whole number", "option_letter": "a single letter"}
_EXAMPLE_ANSWERS = 4  # the lowest few, which keep the example short


class Wording(NamedTuple):
    question: str
    prompt: str


def word(example: Example, mode: str) -> Wording:
    """Drawn from a stream of its own, so the wording says nothing about the answer."""
    task, query, canvas = example.recipe.task, example.query, example.drawing.canvas
    rng = Rng(example.recipe.instance_seed, "prompt")
    slots = {**query.operands, **query.words}
    question = f"{rng.choice(task.phrasings[query.id])} {task.rule}".format(**slots).strip()
    sample = _example_reply(rng, example)
    answer = f'"answer" is {_ANSWERS[task.answer_type]}.'
    if mode == "answer_only":
        del sample["annotation"]
        lines = [f'End your reply with a JSON object with the one key "answer". {answer}']
    else:
        geometry = _GEOMETRY[task.annotation_type].format(marks=task.marks.format(**slots))
        may_be_empty = task.annotation_type != "bbox" and 0 in example.plan.support
        lines = [
            'End your reply with a JSON object with the keys "annotation" and "answer".',
            f'"annotation" is {geometry}{", or [] if there is none" if may_be_empty else ""}. '
            f"Use pixels of the {canvas.width}x{canvas.height} image, from its top left corner.",
            answer,
        ]
    shown = json.dumps(sample, separators=(",", ":"))
    return Wording(question, "\n".join([question, "", *lines, f"Example of the format: {shown}"]))


def _example_reply(rng: Rng, example: Example) -> Fields:
    task, canvas, support = example.recipe.task, example.drawing.canvas, example.plan.support
    is_letter = task.answer_type == "option_letter"
    answer = rng.choice(support if is_letter else [a for a in support if a][:_EXAMPLE_ANSWERS])

    def mark() -> list[int]:
        x, y = rng.between(20, canvas.width - 80), rng.between(20, canvas.height - 80)
        if task.annotation_type == "point_set":
            return [x, y]
        return [x, y, x + rng.between(44, 60), y + rng.between(44, 60)]

    if task.annotation_type == "bbox":
        return {"annotation": mark(), "answer": answer}
    count = task.example_marks(1 if is_letter else int(answer))
    return {"annotation": sorted(mark() for _ in range(count)), "answer": answer}

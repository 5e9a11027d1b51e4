"""The question, and the prompt that adds format instructions and an example to it."""

import json
from typing import NamedTuple

from ..core.answers import KINDS
from ..core.rng import Rng
from ..core.types import EXAMPLE_LABEL, MODES, Fields
from ..generation.pipeline import Example, Puzzle
from ..generation.wordings import INSTRUCTIONS, PHRASING, phrasings_in, wording_of
from .instructions import WORDINGS
from .notation import Notation

_EXAMPLE_ANSWERS = 4  # the lowest few, which keep the example short


class Wording(NamedTuple):
    question: str
    prompt: str


def word(example: Example, notation: Notation, mode: str = MODES[0]) -> Wording:
    """Drawn from a stream of its own, so the wording says nothing about the answer."""
    task, wording = example.recipe.task, wording_of(example.recipe, example.query.id)
    question, marks = _asked(example, wording[PHRASING])
    sample = _example_reply(Rng(example.recipe.instance_seed, "prompt"), example)
    instructions, answer = WORDINGS[wording[INSTRUCTIONS]], KINDS[task.answer_type].words
    if mode == "answer_only":
        del sample["annotation"]
        how = instructions.answer_only.format(answer=answer)
    else:
        sample["annotation"] = notation.written(notation.picture.placed(sample["annotation"]))
        may_be_empty = task.may_mark_nothing or (not task.groups and 0 in example.plan.support)
        how = instructions.with_marks(answer, task.annotation_type, marks, may_be_empty, notation)
    return Wording(question, f"{question}\n\n{how}\n{EXAMPLE_LABEL} {as_reply(sample)}")


def as_reply(fields: Fields) -> str:
    return json.dumps(fields, separators=(",", ":"), ensure_ascii=False)


def own_words(puzzle: Puzzle) -> str:
    """All of the prompt that a task words, for the audit."""
    return " ".join(_asked(puzzle, wording_of(puzzle.recipe, puzzle.query.id)[PHRASING]))


def _asked(puzzle: Puzzle, place: int) -> tuple[str, str]:
    """The question, and what the annotation marks."""
    task, slots = puzzle.recipe.task, puzzle.query.slots
    phrasing = phrasings_in(task, puzzle.recipe.look)[puzzle.query.id][place]
    return f"{phrasing} {task.rule}".format(**slots).strip(), task.marks.format(**slots)


def _example_reply(rng: Rng, example: Example) -> Fields:
    task, canvas, support = example.recipe.task, example.drawing.canvas, example.plan.support
    support = task.groups.examples if task.groups else support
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

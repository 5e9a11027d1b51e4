"""The worked solution: a program's steps in plain sentences, with their marks, then the JSON."""

import re
from collections.abc import Sequence
from typing import Any

from ..core.answers import KINDS
from ..core.rng import Rng
from ..core.types import Fields
from ..core.words import listing
from ..generation.pipeline import Example
from ..programs.telling import POINTER, Passage, at, spoken
from .notation import Notation
from .prompt import as_reply
from .voices import Voice


def worked_solution(example: Example, notation: Notation, annotation: list[Any], mode: str) -> str:
    """`annotation` is the row's. The wording is drawn from a stream of its own."""
    task, query, has_marks = example.recipe.task, example.query, mode != "answer_only"
    voice = Voice(Rng(example.recipe.instance_seed, "solution"))
    passages = task.program.tell(example.scene, query) if task.program else _bare(example)
    answer = KINDS[task.answer_type].in_json(example.solution.answer)
    # A float would drop the last zero of a price.
    passages[-1].value = example.solution.answer if isinstance(answer, float) else answer
    pointer = _Pointer(example, notation, has_marks)
    steps = [_sentences(passage, query.slots, voice, pointer) for passage in passages]
    text = POINTER.sub(pointer, spoken(voice.laid_out(steps), voice.rng.choice))
    reply: Fields = {"annotation": notation.written(annotation)} if has_marks else {}
    return f"{text}\n\n{as_reply(reply | {'answer': answer})}"


def _bare(example: Example) -> Sequence[Passage]:
    """With no program there is no working to tell: only the marks, and then the answer."""
    marks = [f"the one{at(entity, needed=True)}" for entity in example.solution.witnesses]
    return [
        Passage("look", f"Find {example.recipe.task.marks}.", None, parts=[marks]),
        Passage("name", "<So the answer is|That gives> {result}.", example.solution.answer),
    ]


def _sentences(passage: Passage, slots: Fields, voice: Voice, pointer: "_Pointer") -> list[str]:
    """The step's own sentence, and those that follow it."""
    result = listing(passage.value) if isinstance(passage.value, list) else passage.value
    if passage.how and passage.how != str(result):
        result = f"{passage.how} = {result}"
    say = spoken(passage.say, voice.rng.choice).format_map(slots | {"result": result})
    sentences = [say]
    for place, part in enumerate(passage.parts):
        if isinstance(part, str):
            sentences.append(part)
            continue
        items = pointer.in_order(part)
        if not place:
            sentences[0] = f"{say.removesuffix('.')}: {_items(items, 'there are none')}."
        elif passage.op in ("rank", "look", "trace"):
            sentences.append(f"<That gives|This gives|So we have> {_items(items, 'none')}.")
        else:
            sentences.append(f"<That leaves|This leaves> {_items(items, 'none')}.")
    return sentences


def _items(items: list[str], empty: str) -> str:
    if len(items) > 1 and all(item.startswith("the one\0") for item in items):
        places = listing(item.removeprefix("the one") for item in items)
        return "the ones" + places.replace(" \0", "\0")  # A pointer brings its own space.
    has_lists = any(", " in item or " and " in item for item in items)
    return "; ".join(items) if has_lists else listing(items, empty)


class _Pointer:
    """Writes each place that a solution points at, as the annotation would mark it."""

    def __init__(self, example: Example, notation: Notation, has_marks: bool) -> None:
        self.entities = {entity.id: entity for entity in example.drawing.entities}
        self.as_points = example.recipe.task.annotation_type == "point_set"
        self.notation, self.has_marks = notation, has_marks
        self.shown: set[str] = set()

    def in_order(self, items: list[str]) -> list[str]:
        """Things known only by their places go from left to right, as a reader could list them."""
        found = [pointer for item in items if (pointer := POINTER.search(item))]
        centers = [self.entities[one["entity"]].center for one in found if one["needed"]]
        if len(centers) < len(items):
            return items
        return [item for _, item in sorted(zip(centers, items, strict=True))]

    def __call__(self, pointer: re.Match[str]) -> str:
        entity, picture = self.entities[pointer["entity"]], self.notation.picture
        if not pointer["needed"] and (entity.id in self.shown or not self.has_marks):
            return ""
        self.shown.add(entity.id)
        if not self.has_marks:  # The prompt has named no frame.
            (x, y), canvas = entity.center, picture.canvas
            return (
                f" {pointer['lead']} ({x / canvas.width:.0%} across, {y / canvas.height:.0%} down)"
            )
        drawn = entity.center if self.as_points else entity.bbox
        return f" {pointer['lead']} {self.notation.written(picture.placed(list(drawn)))}"

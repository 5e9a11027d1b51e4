"""What the audit keeps of a row."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..core.rng import hashed
from ..core.types import Answer, Fields
from ..generation.pipeline import OTHER_SPLIT, make_example
from ..generation.recipe import Recipe
from ..rows.picture import Picture
from ..rows.prompt import word
from ..tasks.base import View


@dataclass(frozen=True)
class Observation:
    answer: Answer
    guesses: Mapping[str, Answer | None]
    """By shortcut."""
    tallies: Fields
    prompt: str
    style: Fields
    puzzle: int
    rejections: Mapping[str, int]


def observe(recipe: Recipe) -> Observation:
    example = make_example(recipe)
    task, scene, query = recipe.task, example.scene, example.query
    canvas = example.drawing.canvas
    view = View(scene, query, {entity.id: entity.center for entity in example.drawing.entities})
    size = {"width": canvas.width, "height": canvas.height}
    numbers = {f"operand {k}": v for k, v in query.operands.items() if isinstance(v, int)}
    return Observation(
        answer=example.solution.answer,
        guesses={rule.__name__.replace("_", " "): rule(view) for rule in task.shortcuts},
        tallies={
            **scene.tallies(),
            **task.tallies(scene, query),
            **numbers,
            **size,
            "query": query.id,
        },
        prompt=word(example, Picture(canvas, **size)).prompt,
        style={**{name: str(value) for name, value in example.style.knobs.items()}, **size},
        # From the scene's text, not from the content hash that assigns splits, so as to check it.
        puzzle=hashed(scene.describe(), query.id, sorted(query.operands.items())),
        rejections={why: n for why, n in example.rejections.items() if why != OTHER_SPLIT},
    )

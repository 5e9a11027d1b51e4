"""Which of its wordings a row's prompt takes. Drawn apart, so it says nothing of the answer."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ..core.errors import OptionError
from ..core.rng import Rng
from ..core.types import HELDOUT, Fields
from ..programs.task import Task

if TYPE_CHECKING:
    from .recipe import Recipe

PHRASING, INSTRUCTIONS = "phrasing", "instructions"
_USUAL, _HELD_OUT = ("standard", "terse", "long", "bullets", "casual"), ("schema", "exam")


def phrasings_in(task: Task[Any], look: str) -> Mapping[str, Sequence[str]]:
    """The ways to ask in a look, by query id. Refuses a look that the task has none for."""
    if look != HELDOUT:
        return task.phrasings
    if not all(map(task.held_out.get, task.query_ids)):
        raise OptionError(
            f"{task.name} has no held-out phrasings, so it cannot be drawn in the look {HELDOUT}"
        )
    return task.held_out


def wording_params(task: Task[Any], look: str) -> dict[str, tuple[Any, ...]]:
    """What `params` can pin of the prompt."""
    fewest = min(map(len, phrasings_in(task, look).values()))
    return {PHRASING: tuple(range(fewest)), INSTRUCTIONS: _instructions_in(look)}


def wording_of(recipe: "Recipe", query_id: str) -> Fields:
    """A value for each of those params, for the prompt and the trace's `render_spec`."""
    rng, pins = Rng(recipe.instance_seed, "wording"), dict(recipe.pins)
    drawn = {
        PHRASING: rng.below(len(phrasings_in(recipe.task, recipe.look)[query_id])),
        INSTRUCTIONS: rng.choice(_instructions_in(recipe.look)),
    }
    return {name: pins.get(name, value) for name, value in drawn.items()}


def _instructions_in(look: str) -> tuple[str, ...]:
    return _HELD_OUT if look == HELDOUT else _USUAL

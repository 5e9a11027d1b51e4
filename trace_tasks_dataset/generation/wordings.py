"""Which of its wordings a row's prompt takes. Drawn apart, so it says nothing of the answer."""

from typing import TYPE_CHECKING, Any

from ..core.rng import Rng
from ..core.types import Fields
from ..programs.task import Task

if TYPE_CHECKING:
    from .recipe import Recipe

PHRASING = "phrasing"


def wording_params(task: Task[Any], look: str) -> dict[str, tuple[Any, ...]]:
    """What `params` can pin of the prompt."""
    return {PHRASING: tuple(range(min(map(len, task.phrasings.values()))))}


def wording_of(recipe: "Recipe", query_id: str) -> Fields:
    """A value for each of those params, for the prompt and the trace's `render_spec`."""
    drawn = Rng(recipe.instance_seed, "wording").below(len(recipe.task.phrasings[query_id]))
    return {PHRASING: dict(recipe.pins).get(PHRASING, drawn)}

"""Which icon of a shape a query means, and which way it looks from there."""

from trace_tasks_dataset.scenes.named_path import IconPath, places_of
from trace_tasks_dataset.tasks.base import Query

RANKS = {"first": 0, "last": -1, "second": 1}
STEPS = {"after": 1, "before": -1}


def occurrence(path: IconPath, query: Query, which: str | None = None) -> int:
    return places_of(query["target_shape"], path.shapes)[RANKS[which or query["occurrence"]]]

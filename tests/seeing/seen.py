"""Rows as the checks of this folder take them. Never cached, so a planted fault always shows."""

from functools import cached_property

import trace_tasks_dataset as ttd
from tests.pages import figure_pixels, labels_of
from tests.row_checks import traced_rows
from trace_tasks_dataset.generation.registry import get_task

BUILT_IN_TASKS = [
    name for name in ttd.list_tasks() if get_task(name).module.startswith(f"{ttd.__name__}.")
]


class Seen:
    def __init__(self, row, trace):
        self.row, self.trace, self.name = row, trace, row["id"]
        self.entities = trace["scene_ir"]["entities"]
        self.relations = trace["scene_ir"]["relations"]
        self.texts = labels_of(trace)

    @cached_property
    def pixels(self):
        return figure_pixels(self.row, self.trace)

    def of_kind(self, *kinds):
        return [entity for entity in self.entities if entity["kind"] in kinds]


def seen_rows(task, count, levels=(2, 5), **options):
    for level in levels:
        # A seed for each level, so that their looks differ.
        options = options or {"look": ["varied", "varied", "varied", "heldout"]}
        for row, trace in traced_rows(task, count, level=level, seed=level, **options):
            yield Seen(row, trace)

"""Shortcuts that only count leaves, which several graph tasks must withstand."""

from trace_tasks_dataset.scenes.node_link import Graph
from trace_tasks_dataset.tasks.base import View


def count_the_leaves(view: View[Graph]) -> int:
    return view.scene.degrees.count(1)


def count_nodes_that_are_not_leaves(view: View[Graph]) -> int:
    return sum(degree > 1 for degree in view.scene.degrees)

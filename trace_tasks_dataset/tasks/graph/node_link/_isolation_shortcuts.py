"""Ways to guess how many nodes a removal isolates, without looking at that node's neighbours."""

from trace_tasks_dataset.scenes.node_link import Graph
from trace_tasks_dataset.tasks.base import Query, View


def removed(graph: Graph, query: Query) -> int:
    return graph.node(query["removed_node_label"])


def _leaves_of(graph: Graph, node: int) -> int:
    return graph.neighbors.count([node])


def count_degree_one_nodes(view: View[Graph]) -> int:
    return view.scene.degrees.count(1)


def count_nodes_of_degree_zero_or_one(view: View[Graph]) -> int:
    return sum(degree <= 1 for degree in view.scene.degrees)


def take_the_removed_nodes_degree(view: View[Graph]) -> int:
    return view.scene.degrees[removed(view.scene, view.query)]


def count_nodes_isolated_already(view: View[Graph]) -> int:
    return view.scene.degrees.count(0)


def add_one_to_the_isolated(view: View[Graph]) -> int:
    return count_nodes_isolated_already(view) + 1


def add_the_removed_nodes_degree_to_the_isolated(view: View[Graph]) -> int:
    return count_nodes_isolated_already(view) + take_the_removed_nodes_degree(view)


def add_the_lesser_of_that_degree_and_the_leaves(view: View[Graph]) -> int:
    most = min(take_the_removed_nodes_degree(view), count_degree_one_nodes(view))
    return count_nodes_isolated_already(view) + most


def count_the_removed_nodes_leaves_alone(view: View[Graph]) -> int:
    return _leaves_of(view.scene, removed(view.scene, view.query))


def remove_the_hub_whichever_is_named(view: View[Graph]) -> int:
    degrees = view.scene.degrees
    return count_nodes_isolated_already(view) + _leaves_of(view.scene, degrees.index(max(degrees)))


def remove_the_node_with_most_leaves(view: View[Graph]) -> int:
    most = max(_leaves_of(view.scene, node) for node in view.scene.nodes)
    return count_nodes_isolated_already(view) + most


SHORTCUTS = (
    count_degree_one_nodes,
    count_nodes_of_degree_zero_or_one,
    take_the_removed_nodes_degree,
    count_nodes_isolated_already,
    add_one_to_the_isolated,
    add_the_removed_nodes_degree_to_the_isolated,
    add_the_lesser_of_that_degree_and_the_leaves,
    count_the_removed_nodes_leaves_alone,
    remove_the_hub_whichever_is_named,
    remove_the_node_with_most_leaves,
)

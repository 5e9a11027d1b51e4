"""Find how many nodes the largest connected component has.

The graph is undirected, and one component is strictly the largest. The number of edges is drawn
without regard to the answer. The node of highest degree and the cycles are more often than not in a
smaller component. The layout mixes the components, and makes the largest cross another.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes import node_link
from trace_tasks_dataset.scenes.node_link import Graph, glances, sampling
from trace_tasks_dataset.scenes.node_link.topology import distances
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View
from trace_tasks_dataset.tasks.graph.node_link._leaves import count_nodes_that_are_not_leaves

HUB_ELSEWHERE = 0.82
PHRASINGS = (
    "How many nodes are in the largest connected component of this graph?",
    "The graph falls into several connected components. How many nodes does the biggest have?",
    "Find the connected component with the most nodes. How many nodes does it have?",
    "Count the nodes in each connected component. What is the greatest count?",
    "What is the size, in nodes, of the graph's largest connected component?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Graph, Query]:
    count, size = plan["node_count"], plan.number
    rivals = range(min(4, size - 1), min(size, count - size + 1, 2 + count // 3))
    # A lone node left over would hint at a large answer.
    rival = rng.weighted(rivals, [1 if size + other == count - 1 else 6 for other in rivals])
    rest = sampling.random_sizes(rng, count - size - rival, size - 1)
    forest, (largest, second, *_) = sampling.random_forest(rng, [size, rival, *rest])
    elsewhere = rival > 3 and rng.chance(HUB_ELSEWHERE)
    busy, quiet = (second, largest) if elsewhere else (largest, second)
    hub = min(len(busy) - 1, rng.between(3, 4) if elsewhere else 4)
    caps = [hub - 1 if node in quiet else 4 for node in range(count)]
    edges = sampling.capped_tree(rng, busy, hub, hub=True)
    edges += sampling.capped_tree(rng, quiet, hub - 1)
    edges += [edge for edge in forest if edge[0] >= size + rival]
    # The largest component has most room for cycles, so its odds are cut, unless it is tiny.
    odds = [1 / size**2 if rival > 3 else 2.0] * size + [1.0] * (count - size)
    edges = sampling.with_capped_cycles(rng, edges, count - rng.between(0, 2), caps, odds)
    return node_link.labelled(rng, plan.knobs, edges, interleaved=True)[0], plan.ask()


def solve(graph: Graph, query: Query) -> Solution:
    largest, *others = pieces = graph.components()
    require(others and len(others[0]) < len(largest), "no single largest of several components")
    return node_link.counted(graph, largest, components=[graph.named(piece) for piece in pieces])


def take_the_largest_cluster_in_the_picture(view: View[Graph]) -> int:
    points = glances.places(view.scene, view.centers)
    return len(glances.clusters(points, len(view.scene.components()))[0])


def count_the_fuller_half_of_the_picture(view: View[Graph]) -> int:
    points = glances.places(view.scene, view.centers)
    return max(glances.on_the_same_side(points, node) for node in view.scene.nodes)


def count_the_hub_and_its_neighbors(view: View[Graph]) -> int:
    return max(view.scene.degrees) + 1


def trace_only_the_hubs_component(view: View[Graph]) -> int:
    graph = view.scene
    return len(distances(graph.neighbors, graph.degrees.index(max(graph.degrees))))


def trace_only_the_component_with_most_cycles(view: View[Graph]) -> int:
    graph = view.scene
    pieces = sorted(graph.components())  # so that size does not break ties
    return len(max(pieces, key=lambda piece: sum(graph.degrees[node] - 2 for node in piece)))


TASK = Task(
    name="graph_largest_component",
    module=__name__,
    scene=Graph,
    answers=by_level(span(4, 7), span(4, 8), span(5, 10), span(5, 12), span(6, 14)),
    annotation_type="point_set",
    marks="each node of the largest component",
    phrasings={"single": PHRASINGS},
    rule="Two nodes are in the same component if a path of edges joins them. Edges that merely "
    "cross are not joined.",
    knobs=node_link.graph_knobs(by_level((11, 12), (13, 14), (15, 16), (17, 18), (20, 21))),
    sample=sample,
    solve=solve,
    shortcuts=(
        take_the_largest_cluster_in_the_picture,
        count_the_fuller_half_of_the_picture,
        count_the_hub_and_its_neighbors,
        count_nodes_that_are_not_leaves,
        trace_only_the_hubs_component,
        trace_only_the_component_with_most_cycles,
    ),
)

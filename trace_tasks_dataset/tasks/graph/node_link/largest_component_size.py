"""Find how many nodes the largest connected component has.

The graph is undirected, and one component is strictly the largest. The number of edges is drawn
without regard to the answer. The layout mixes the components, and makes the largest cross another,
unless all the others are lone nodes.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes import node_link
from trace_tasks_dataset.scenes.node_link import Graph, glances, sampling
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "How many nodes are in the largest connected component of this graph?",
    "The graph falls into several connected components. How many nodes does the biggest have?",
    "Find the connected component with the most nodes. How many nodes does it have?",
    "Count the nodes in each connected component. What is the greatest count?",
    "What is the size, in nodes, of the graph's largest connected component?",
)


def sample(rng: Rng, plan: Plan) -> tuple[Graph, Query]:
    count = plan["node_count"]
    sizes = [plan.number, *sampling.random_sizes(rng, count - plan.number, plan.number - 1)]
    forest, _ = sampling.random_forest(rng, sizes)
    edges = sampling.with_cycles(rng, count, forest, count - rng.between(1, 2))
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


def count_nodes_that_are_not_leaves(view: View[Graph]) -> int:
    return sum(degree > 1 for degree in view.scene.degrees)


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
    knobs=node_link.graph_knobs(by_level((9, 10), (11, 12), (14, 15), (17, 18), (20, 21))),
    sample=sample,
    solve=solve,
    shortcuts=(
        take_the_largest_cluster_in_the_picture,
        count_the_fuller_half_of_the_picture,
        count_the_hub_and_its_neighbors,
        count_nodes_that_are_not_leaves,
    ),
)

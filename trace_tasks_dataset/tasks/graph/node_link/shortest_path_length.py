"""Find how many edges the shortest path between two named nodes has.

There is only one shortest path, and in a directed graph it follows the arrows. Every degree is
drawn before the wiring. The layout does not know the two nodes, and paths wind, so their distance
in pixels says little.
"""

import math

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.scenes import node_link
from trace_tasks_dataset.scenes.node_link import Graph, glances, rewiring
from trace_tasks_dataset.scenes.node_link.degrees import with_leaves
from trace_tasks_dataset.scenes.node_link.topology import (
    Edge,
    distances,
    links_of,
    route_counts,
)
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

PHRASINGS = (
    "How many edges are on the shortest path from node {start} to node {goal}?",
    "What is the smallest number of edges needed to get from node {start} to node {goal}?",
    "Find the path with the fewest edges from node {start} to node {goal}. How many does it have?",
    "At one edge per step, what is the least number of steps from node {start} to node {goal}?",
    "Counted in edges, how long is the shortest route from node {start} to node {goal}?",
)
HOW = {False: "in either direction", True: "only in the direction of its arrow"}


def sample(rng: Rng, plan: Plan) -> tuple[Graph, Query]:
    count, directed = plan["node_count"], plan["graph_directionality"] == "directed"
    # Mostly, going against the arrows would be shorter.
    tempting: bool = directed and rng.chance(0.8)

    def miss(edges: list[Edge]) -> float:
        links = links_of(count, edges, one_way=directed)
        steps = distances(links, 0)
        if 1 not in steps:
            return 2 * len(links) - len(steps)
        if steps[1] != plan.number:
            return 1 + abs(steps[1] - plan.number)
        either = distances(links_of(count, edges), 0) if directed else steps
        faults = route_counts(links, steps)[1] > 1, len(either) < count
        return (sum(faults) + (tempting and either[1] == plan.number)) / 2

    start = with_leaves(rng, count, count + 1 + count // 14, rng.between(1, count // 4))
    moves = [rewiring.swap_ends, *[rewiring.reverse_edge] * directed]
    edges = rewiring.rewired(rng, count, node_link.oriented(rng, start), moves, miss)
    graph, moved = node_link.labelled(rng, plan.knobs, edges)
    words, operands = node_link.naming(graph, start=moved[0], goal=moved[1])
    return graph, plan.ask({**words, "how": HOW[directed]}, **operands)


def ends(graph: Graph, query: Query) -> tuple[int, int]:
    return graph.node(query["start_label"]), graph.node(query["goal_label"])


def solve(graph: Graph, query: Query) -> Solution:
    start, goal = ends(graph, query)
    steps = distances(graph.successors, start)
    require(route_counts(graph.successors, steps).get(goal) == 1, "no single shortest path")
    path = [goal]
    for step in reversed(range(steps[goal])):
        path[:0] = [node for node in graph.predecessors[path[0]] if steps.get(node) == step]
    return Solution(steps[goal], list(map(graph.node_id, path)), {"path": graph.named(path)})


def end_degrees(graph: Graph, query: Query) -> dict[str, int]:
    start, goal = ends(graph, query)
    return {"start degree": graph.degrees[start], "goal degree": graph.degrees[goal]}


def measure_the_distance_in_pixels(view: View[Graph]) -> int:
    points = glances.places(view.scene, view.centers)
    apart = math.dist(*(points[node] for node in ends(view.scene, view.query)))
    lengths = glances.edge_lengths(view.scene, points)
    return 1 + round(1.5 * apart * len(lengths) / sum(lengths))


def ignore_the_arrowheads(view: View[Graph]) -> int | None:
    start, goal = ends(view.scene, view.query)
    return distances(view.scene.neighbors, start)[goal] if view.scene.directed else None


def guess_longer_when_the_ends_have_few_edges(view: View[Graph]) -> int:
    return 9 - sum(end_degrees(view.scene, view.query).values())


TASK = Task(
    name="graph_shortest_path_length",
    module=__name__,
    version="2",
    scene=Graph,
    answers=by_level(span(1, 4), span(2, 5), span(2, 6), span(3, 8), span(3, 9)),
    annotation_type="point_set",
    marks="each node on the route with the fewest edges, {start} and {goal} included",
    phrasings={"single": PHRASINGS},
    rule="An edge may be followed {how}, and counts as 1 however long it is drawn.",
    knobs={**node_link.EITHER_WAY, **node_link.graph_knobs()},
    sample=sample,
    solve=solve,
    tallies=end_degrees,
    example_marks=lambda answer: answer + 1,
    shortcuts=(
        measure_the_distance_in_pixels,
        ignore_the_arrowheads,
        guess_longer_when_the_ends_have_few_edges,
    ),
)

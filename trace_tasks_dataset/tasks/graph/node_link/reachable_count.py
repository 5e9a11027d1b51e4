"""Count the nodes that can be reached from a named node by following arrows.

The start does not count, even if a cycle leads back to it. The graph is in one piece, so only the
directions of its arrows decide the answer. Some node is at least `least_depth` steps away.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.models.graph_priors import turned, web
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.node_link import (
    CROSSINGS,
    Graph,
    graph_knobs,
    marked_labels,
    naming,
)

from ._nodes import called, look_at, spreading

PHRASINGS = (
    "How many other nodes can be reached from node {start}?",
    "Starting at node {start} and following the arrows, how many other nodes can you get to?",
    "Count the nodes, apart from {start}, to which a directed path leads from node {start}.",
    "A message spreads from node {start} along the arrows. How many other nodes does it reach?",
    "In this directed graph, how many other nodes are reachable from node {start}?",
    "Other nodes reachable from node {start}: how many?",
    "These are one-way streets, and I'm parked at a junction. Starting at node {start}, how many "
    "other nodes can you get to if you obey the arrows?",
)
HELD_OUT = (
    "Tally the descendants that lie downstream from node {start}.",
    "Dye is released from node {start} and flows where the arrows point. State the number of "
    "nodes downstream that it stains.",
)


def program(see: Trail, graph: Graph, start_label: str) -> Solution:
    start, say = graph.node(start_label), "Follow the arrows that leave node {start}."
    near = look_at(see, graph, say, graph.successors[start], "trace")
    see.tell(lambda: f"They lead to {called(graph, near, pointing=True)}.")
    say = "Go on along the arrows until no new node turns up."
    reached = near.then("trace", say, lambda _: sorted(graph.steps(start).keys() - {start}))
    reached.told(lambda: spreading(graph, graph.steps(start), least=2))
    return reached.listed(pointing=False).count()


def prior(rng: Rng, setting: Setting) -> Graph:
    count = setting["node_count"]
    edges = turned(rng, web(rng, count, 1 + count // 8 + rng.below(2)), rng.uniform(0.1, 0.4))
    return Graph.labelled(rng, setting.knobs, edges, directed=True)


def legal(graph: Graph, knobs: Fields, start_label: str) -> bool:
    return bool(max(graph.steps(graph.node(start_label)).values()) >= knobs["least_depth"])


def notes(graph: Graph, solution: Solution, start_label: str) -> Notes:
    steps = graph.steps(graph.node(start_label))
    by_label = {graph.labels[node]: step for node, step in steps.items() if step}
    return marked_labels(graph, solution, steps_by_label=by_label)


TASK = question(
    name="graph_reachable_count",
    scene=Graph,
    program=program,
    sampler=Sampler(prior, spread=3, passes=2),
    operands={"start_label": lambda graph: graph.labels},
    legal=legal,
    words=lambda graph, start_label: naming(start=start_label),
    answers=by_level(span(2, 5), span(2, 7), span(3, 9), span(3, 11), span(4, 13)),
    annotation_type="point_set",
    marks="each node other than {start} that can be reached from it",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="A path may take any number of edges, each in the direction of its arrow. Do not count "
    f"node {{start}} itself. {CROSSINGS}",
    knobs={**graph_knobs(), "least_depth": by_level((2,), (2,), (3,), (3,), (4,))},
    notes=notes,
)

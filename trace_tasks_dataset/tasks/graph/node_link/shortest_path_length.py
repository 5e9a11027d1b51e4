"""Find how many edges the shortest path between two named nodes has.

There is only one shortest path, and in a directed graph it follows the arrows. The layout does not
know the two nodes, so their distance in pixels says little. At levels 4 and 5, a path of four
edges or more has a rival that is just one edge longer, except in the edited one of two twins.
"""

from collections.abc import Iterator

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Edit, Fields, Notes, Solution
from trace_tasks_dataset.models.graph_algorithms import nearer
from trace_tasks_dataset.models.graph_priors import web
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.programs.task import Query
from trace_tasks_dataset.scenes.node_link import CROSSINGS, EITHER_WAY, Graph, graph_knobs, naming

from ._nodes import look_at, spreading

PHRASINGS = (
    "How many edges are on the shortest path from node {start} to node {goal}?",
    "What is the smallest number of edges needed to get from node {start} to node {goal}?",
    "Find the path with the fewest edges from node {start} to node {goal}. How many does it have?",
    "At one edge per step, what is the least number of steps from node {start} to node {goal}?",
    "Counted in edges, how long is the shortest route from node {start} to node {goal}?",
    "Fewest edges from node {start} to node {goal}?",
    "I need to send a packet from node {start} to node {goal}, and every hop costs time. Could "
    "you work out how many edges the shortest path has?",
)
HELD_OUT = (
    "State the minimum hop count from node {start} to node {goal}.",
    "Each edge carries a toll of one coin. Report the minimum number of coins that takes a "
    "traveller from node {start} to node {goal}.",
)
RIVALS_FROM = 16
"""The node count at which level 4 begins."""
HOW = {False: "in either direction", True: "only in the direction of its arrow"}


def program(see: Trail, graph: Graph, start_label: str, goal_label: str) -> Solution:
    start, goal = graph.node(start_label), graph.node(goal_label)
    require(start != goal and goal in graph.steps(start), "no path")
    if graph.directed:
        say = "Take each edge only in the direction of its arrow."
        graph = see.work("filter", say, graph, unworked=graph.without_arrows)
    steps, path = graph.steps(start), [goal]
    while path[0] != start:
        before = nearer(graph.predecessors, steps, path[0])
        require(len(before) == 1 or see.skip, "no single shortest path")
        path.insert(0, before[0])
    say = "Spread out from node {start}, one edge at a time, to find the first route to {goal}."
    route = look_at(see, graph, say, path, "trace")
    see.tell(spreading, graph, steps, 1, steps[goal])
    how = "Linking each node to the one that reached it"
    see.tell(lambda: f"{how}, the route is {', '.join(graph.named(path))}.")
    return route.answer("count", "<It has|That route uses> {result} edge(s).", len(path) - 1)


def prior(rng: Rng, setting: Setting) -> Graph:
    count = setting["node_count"]
    braid = 0.7 * (count >= RIVALS_FROM)
    cycles = 2 + count // 14 + rng.below(2)
    if setting["graph_directionality"] == "directed":
        # Only on a cycle is there a way round an arrow, so more of the graph is cycles.
        edges = web(rng, count, cycles + count // 16, loose=0.3, braid=braid)
    else:
        edges = web(rng, count, cycles, braid=braid)
    return Graph.labelled(rng, setting.knobs, edges)


def legal(graph: Graph, knobs: Fields, start_label: str, goal_label: str) -> bool:
    if len(graph.nodes) < RIVALS_FROM:
        return True
    there, goal = graph.steps(graph.node(start_label)), graph.node(goal_label)
    if there.get(goal, 0) < 4:
        return goal in there
    back = graph.steps(goal, backwards=True)
    return any(back.get(b) == there[goal] - there[a] for a in there for b in graph.successors[a])


def edits(rng: Rng, graph: Graph, query: Query) -> Iterator[Edit[Graph]]:
    """Only an edge of the shortest path, or one that would cut it short, changes the answer."""
    start, goal = graph.node(query["start_label"]), graph.node(query["goal_label"])
    there, back = graph.steps(start), graph.steps(goal, backwards=True)
    gains = {(a, b): there[goal] - there[a] - 1 - back[b] for a in there for b in back if a != b}
    pairs = [(a, b) for (a, b), gain in gains.items() if gain >= (b not in graph.successors[a])]
    for a, b in rng.shuffled(pairs):
        yield from graph.edits_between(rng, a, b)


def notes(graph: Graph, solution: Solution, **_: str) -> Notes:
    return Notes(execution={"path": [name.removeprefix("node_") for name in solution.witnesses]})


TASK = question(
    name="graph_shortest_path_length",
    scene=Graph,
    program=program,
    sampler=Sampler(prior, passes=1),
    operands={"start_label": lambda graph: graph.labels, "goal_label": lambda graph: graph.labels},
    legal=legal,
    words=lambda graph, start_label, goal_label: (
        naming(start=start_label, goal=goal_label) | {"how": HOW[graph.directed]}
    ),
    answers=by_level(span(1, 4), span(2, 5), span(2, 6), span(3, 8), span(3, 9)),
    annotation_type="point_set",
    marks="each node on the route with the fewest edges, {start} and {goal} included",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"An edge may be followed {{how}}, and counts as 1 however long it is drawn. {CROSSINGS}",
    knobs={**EITHER_WAY, **graph_knobs()},
    edits=edits,
    notes=notes,
    example_marks=lambda answer: answer + 1,
    # A twin that has lost its path takes the rival, and seldom has another, so it needs none.
    obeys=lambda graph, query, plan: True,
)

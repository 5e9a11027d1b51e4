"""What makes twins of unweighted graphs quick to find."""

from collections.abc import Iterator
from dataclasses import replace

from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.scenes.node_link import Graph, naming
from trace_tasks_dataset.tasks.base import Plan, Query


def relabellings(rng: Rng, graph: Graph, query: Query, plan: Plan) -> Iterator[tuple[Graph, Query]]:
    """The same puzzle with its labels dealt afresh, as the sampler's last step deals them."""
    named = {
        operand.removesuffix("_label"): graph.node(label)
        for operand, label in query.operands.items()
        if operand.endswith("_label")
    }
    while True:
        moved = rng.shuffled(graph.nodes)
        words, operands = naming(graph, **{role: moved[node] for role, node in named.items()})
        yield (
            graph.with_edges((moved[start], moved[end]) for start, end in graph.edges),
            replace(query, operands={**query.operands, **operands}, words={**query.words, **words}),
        )

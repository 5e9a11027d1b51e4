"""Flowcharts at random. Arrows join neighbouring cells, so none crosses another."""

from collections import defaultdict
from functools import partial
from graphlib import TopologicalSorter
from itertools import islice

from ..core.errors import require
from ..core.knobs import letters
from ..core.rng import Rng
from .flowchart import LARGEST, MINUS, TIMES, Cell, Flow, Formula, Node, State

_DECISIONS = 0.55


def _exits(rng: Rng, rows: int, columns: int, start: int, looped: bool) -> dict[Cell, list[Cell]]:
    """Arrows go down or sideways, and never both ways between two cells."""
    exits: dict[Cell, list[Cell]] = {(0, start): [(1, start)]}
    for row in range(1, rows + 1):
        # The arrow back comes in along the first row, from the left.
        first = start if looped and row == 1 else 0
        live = rng.shuffled(end for ends in exits.values() for end in ends if end[0] == row)
        for cell in live:
            beside = ((row, k) for k in (cell[1] - 1, cell[1] + 1) if first <= k < columns)
            sides = rng.shuffled(other for other in beside if cell not in exits.get(other, ()))
            ways = [(row + 1, cell[1]), *sides]
            ways = rng.shuffled(ways) if rng.chance(0.3) else ways
            exits[cell] = rng.shuffled(ways[: 1 + rng.chance(_DECISIONS + 0.3 * (len(live) < 2))])
            live += [end for end in exits[cell] if end[0] == row and end not in live]
    return exits


def _any_step(rng: Rng, states: list[State], looped: bool) -> Formula:
    """It makes no value negative on a first pass."""
    for _ in range(6):
        name, other = ("x", "y") if rng.chance(0.6) else ("y", "x")
        sign = rng.weighted(("+", MINUS, TIMES), (6, 1 if looped else 3, 0.6 if looped else 1.5))
        by: int | str = other if rng.chance(0.25) and sign != TIMES else rng.between(1, 9)
        step = Formula(name, sign, rng.choice((2, 2, 3)) if sign == TIMES else by)
        if all(step.value(state) >= 0 for state in states):
            return step
    return Formula("x", "+", rng.between(1, 9))


def _any_test(rng: Rng, states: list[State], looped: bool) -> Formula:
    """Mostly one that parts the inputs that get here."""
    for _ in range(1 if rng.chance(0.15) else 4):
        name, other = ("x", "y") if rng.chance(0.67) else ("y", "x")
        kind, state = rng.random(), rng.choice(states or [(9, 9)])
        if kind < 0.3 + 0.15 * looped:
            test = Formula(name, rng.choice(("even", "odd")))
        elif kind < 0.42 + 0.3 * looped:
            test = Formula(name, "mod", rng.between(3, 5))
        else:
            near = max(1, state[name == "y"] + rng.between(-1, 2 + 12 * looped))
            test = Formula(name, rng.choice("<>"), other if rng.chance(0.2) else near)
        if len({test.value(state) for state in states}) > 1:
            break
    return test


def any_flow(rng: Rng, rows: int, columns: int, inputs: int, rounds: int = 0) -> Flow:
    """With `rounds`, every way leads to a last decision, which goes round again or prints y.

    Its limit is set so that some input goes round about so often.
    """
    looped = rounds > 0
    start, first_y = rng.between(1, columns - 2), rng.between(1, 9)
    exits, nodes = _exits(rng, rows, columns, start, looped), dict[Cell, Node]()
    arriving: dict[Cell, list[State]] = defaultdict(list)
    arriving[1, start] = [(x, first_y) for x in range(1, inputs + 1)]
    top, *body = reversed([*TopologicalSorter(exits).static_order()])
    for cell in filter(exits.__contains__, body):
        ends, states = exits[cell], arriving[cell]
        if len(ends) > 1:
            asked = [node.formula for node in nodes.values() if cell in node.exits]
            tests = iter(partial(_any_test, rng, states, looped), None)
            formula = next(test for test in tests if test not in asked)
            for state in states:
                arriving[ends[not formula.value(state)]].append(state)
        else:
            formula = _any_step(rng, states, looped)
            arriving[ends[0]] += map(formula.assigned, states)
        ends = [(rows + 1, 0) if looped and end[0] > rows else end for end in ends]
        nodes[cell] = Node("decision" if len(ends) > 1 else "step", tuple(ends), formula)
    nodes[top] = Node("start", ((1, start),), words=f"Read x; y = {first_y}")
    feet = sorted(cell for cell in body if cell[0] > rows)
    if looped:
        again = Formula("x", "<", LARGEST)
        nodes[rows + 1, 0] = Node("decision", ((1, start), (rows + 2, 0)), again)
        nodes[rows + 2, 0] = Node("end", words="Print y")
    else:
        nodes |= {
            at: Node("end", words=f"End {k}")
            for at, k in zip(feet, letters(len(feet)), strict=True)
        }
    flow = Flow(tuple(sorted(nodes.items())), first_y, inputs)
    return _limited(rng, flow, rounds) if looped else flow


def _limited(rng: Rng, flow: Flow, rounds: int) -> Flow:
    assert flow.loop
    tested = (x for cell, (x, _) in flow.running(rng.between(1, flow.inputs)) if cell == flow.loop)
    limit = max(islice(tested, rounds)) - rng.below(3)
    require(limit > flow.inputs, "x does not grow")
    return flow.having(
        {flow.loop: flow.nodes[flow.loop]._replace(formula=Formula("x", "<", limit))}
    )

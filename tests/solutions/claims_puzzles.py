"""What solutions say of grids, mazes and circuits."""

import re
from collections import Counter

from tests.oracles.grid import regions
from tests.oracles.logic_gate_circuit import last_gate, shown_inputs, signal
from tests.oracles.maze import floor_plan, place

from .reading import AT, claim, items

CIRCUIT = "logic_gate_circuit"
_WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_BACKS = {"AND": "a flat back", "OR": "one curved", "XOR": "two curved", "NOT": "a triangular"}


@claim("grid", r"Row (\d+): (.*?)\.")
def filled(told, row, columns):
    cells = (cell for cell in told.of_kind("filled_cell") if cell["row"] == int(row))
    return re.findall(r"\d+", columns) == [str(cell["column"]) for cell in cells]


@claim("grid", rf"starts in row (\d+), column (\d+){AT}(?: has(?:,\D+([\d +]+) =)? (\d+) cell)?")
def region(told, row, column, mark, by_row, size):
    (cells,) = (one for one in regions(told) if place(one[0]) == (int(row), int(column)))
    widths = " + ".join(map(str, Counter(cell["row"] for cell in cells).values()))
    is_sized = size in (None, str(len(cells))) and by_row in (None, widths)
    return is_sized and told.points(mark, id=cells[0]["id"])


@claim("maze", r"\b([A-Z]) (?:is )?at @(\d+)")
def marker(told, letter, mark):
    kind = {"S": "start", "G": "goal"}.get(letter)
    return told.points(mark, **({"kind": kind} if kind else {"label": letter}))


@claim("maze", r"goes (\d.*?)(?:: ([\d +]+)|, and there it leaves)")
def route(told, moves, terms):
    plan, here = floor_plan(told), place(told.the("start"))
    legs = re.findall(rf"(\d+) cells? (up|down|left|right){AT}", moves)
    for count, way, mark in legs:
        for _ in range(int(count)):
            before, here = here, (here[0] + _WAYS[way][0], here[1] + _WAYS[way][1])
            assert plan.has_edge(before, here), f"a wall stands between {before} and {here}"
        assert told.points(mark or None, row=here[0], column=here[1])
    if terms is None:
        return here == place(told.the("exit", label=told.row["answer"]))
    return here == place(told.the("goal")) and terms.split()[::2] == [leg[0] for leg in legs]


def _signal(told, name):
    return told.the("gate", id=f"gate_{name[1:]}") if name[1:] else told.the("input", name=name)


def _hold(told, equations, inputs):
    said = (equation.split(" = ") for equation in items(equations))
    return all(signal(told, _signal(told, name), inputs) == int(bit) for name, bit in said)


@claim(
    CIRCUIT,
    r"The (\w+) gate at @(\d+) \(call it (\w+)\) (?:reads|gets|is fed by) (.*?)"
    r"(?:, so it \w+ ([01]))?\.( It drives OUT)?",
)
def gate(told, operator, mark, name, sources, output, drives):
    gate = told.at(mark, "gate")
    read = [_signal(told, source.split()[0])["id"] for source in items(sources)]
    assert (gate, gate["operator"], gate["inputs"]) == (_signal(told, name), operator, read)
    assert bool(drives) == (gate == last_gate(told))
    return output is None or _hold(told, f"{sources}, {name} = {output}", shown_inputs(told))


@claim(CIRCUIT, r"(G\d+) at @(\d+) has (.*?) and (a|no) bubble")
def symbol(told, name, mark, body, bubble):
    operator = told.at(mark, "gate")["operator"]
    plain = {"NAND": "AND", "NOR": "OR", "XNOR": "XOR"}.get(operator, operator)
    has_bubble = plain != operator or operator == "NOT"
    is_right = body.startswith(_BACKS[plain]) and (bubble == "a") == has_bubble
    return is_right and told.at(mark, "gate") == _signal(told, name)


@claim(CIRCUIT, r"\b([a-z]) at @(\d+)")
def tag(told, name, mark):
    return told.points(mark, name=name)


@claim(CIRCUIT, r"Setting (\w) to ([01]) changes (.*?), (so|but) OUT")
def flip(told, name, bit, changed, so):
    before, after = shown_inputs(told), shown_inputs(told) | {name: int(bit)}
    gates = [g for g in told.of_kind("gate") if signal(told, g, before) != signal(told, g, after)]
    is_listed = gates == [_signal(told, one) for one in items(changed)]
    return is_listed and (so == "so") == (last_gate(told) in gates)


@claim(CIRCUIT, r"(?:Setting|Flipping) (\w) [^.]*?: (G\d+ still [^.]*)\.")
def dies_out(told, name, gates):
    flipped = shown_inputs(told) | {name: 1 - shown_inputs(told)[name]}
    equations = gates.replace("still gives", "=")
    return _hold(told, equations, flipped) and _hold(told, equations, shown_inputs(told))


@claim(CIRCUIT, r"Card (\w) at @(\d+) \((.*?)\) gives (.*?), so OUT is ([01])")
def card(told, label, mark, given, gates, out):
    values = told.the("option", label=label)["values"]
    is_out = signal(told, last_gate(told), values) == int(out)
    return is_out and _hold(told, f"{given}, {gates}", values) and told.points(mark, label=label)

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, pairwise, product

import numpy as np
import pytest

from tests.pages import near, slack_of, theme_of
from tests.row_checks import overlap, traced_rows
from trace_tasks_dataset.core.errors import Rejected
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.draw.canvas import Canvas
from trace_tasks_dataset.draw.themes import THEMES
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.pipeline import make_example
from trace_tasks_dataset.rows.prompt import own_words
from trace_tasks_dataset.scenes.logic_gate_circuit import (
    OPERATORS,
    Circuit,
    Gate,
    Netlist,
    random_netlist,
)
from trace_tasks_dataset.scenes.logic_gate_circuit.symbols import draw_symbol, symbol

TASKS = (
    "symbolic_internal_output",
    "symbolic_gate_type_count",
    "symbolic_decisive_inputs",
    "symbolic_matching_assignment",
)
CLEAR = 8


def examples(task, count, **options):
    parsed = Options.parse(task, **options)
    return (make_example(parsed.recipe("train", index)) for index in range(count))


def padded(segment, margin):
    (x0, y0), (x1, y1) = segment
    assert x0 == x1 or (y0 == y1 and x1 > x0), "wires run upright or to the right"
    return min(x0, x1) - margin, min(y0, y1) - margin, x1 + margin, max(y0, y1) + margin


def crossing(first, second):
    """Where two segments cross, having checked that they do so squarely and far from any end."""
    upright, level = sorted((padded(first, 0), padded(second, 0)), key=lambda box: box[2] - box[0])
    x, y = upright[0], level[1]
    assert upright[2] == x and level[3] == y
    assert min(x - level[0], level[2] - x, y - upright[1], upright[3] - y) >= 3 * CLEAR
    return x, y


def check_geometry(drawing):
    """Returns the points at which the wires of different signals cross."""
    boxes = {entity.id: entity.bbox for entity in drawing.entities}
    assert not any(overlap(a, b) for a, b in combinations(boxes.values(), 2))
    segments = []
    for wire in drawing.render_map["wires"]:
        others = [box for name, box in boxes.items() if name not in (wire["from"], wire["to"])]
        for segment in pairwise(wire["points"]):
            near = padded(segment, CLEAR)
            assert not any(overlap(near, box) for box in others)
            segments.append((wire["from"], segment, near))
    return {
        crossing(a, b)
        for (one, a, near_a), (other, b, near_b) in combinations(segments, 2)
        if one != other and overlap(near_a, near_b)
    }


def follow(ink, start):
    """The ends of the wire that leaves this point rightwards, read from the pixels.

    It goes straight over whatever it meets, turns where it must, and branches only at a dot.
    """
    ends, todo = [], [(*start, 1, 0)]
    while todo:
        x, y, dx, dy = todo.pop()
        while True:
            x, y = x + dx, y + dy
            sides = [(u, v) for u, v in ((dy, dx), (-dy, -dx)) if ink[y + 9 * v, x + 9 * u]]
            at_dot = all(ink[y + v, x + u] for u, v in product((-4, 4), repeat=2))
            if at_dot and sides:
                sides += [(dx, dy)] * bool(ink[y + 9 * dy, x + 9 * dx])
                break
            if not ink[y + 2 * dy, x + 2 * dx]:
                break
        todo += [(x + 9 * u, y + 9 * v, u, v) for u, v in sides]
        ends += [] if sides else [(x, y)]
    return ends


def input_depths(netlist):
    depths = Counter()
    for signal, gate in reversed(list(enumerate(netlist.gates, start=netlist.input_count))):
        depths.update(dict.fromkeys(gate.sources, depths[signal] + 1))
    return tuple(depths[place] for place in range(netlist.input_count))


@pytest.mark.slow
def test_the_spec_over_two_thousand_seeds():
    seen, shapes, pairs = Counter(), Counter(), Counter()
    for example in examples(TASKS[0], 2000):
        assert not check_geometry(example.drawing)
        netlist = example.scene.netlist
        read = [source for gate in netlist.gates for source in gate.sources]
        assert len(netlist.gates) == 4 and len(read) == len(set(read))
        seen.update(gate.operator for gate in netlist.gates)
        shapes[tuple(sorted(netlist.heights())), input_depths(netlist)] += 1
        pairs[example.query.id, example.solution.answer] += 1
    assert set(seen) == set(OPERATORS) and min(seen.values()) > 400
    assert len(shapes) >= 20 and max(shapes.values()) < 300
    queries = ("internal_output_one_count", "internal_output_zero_count")
    assert pairs == dict.fromkeys(product(queries, range(5)), 200)


@pytest.mark.slow
@pytest.mark.parametrize(("task", "level"), list(product(TASKS, (1, 2, 3, 4, 5))))
def test_wires_keep_clear_and_cross_only_from_level_4(task, level):
    for example in examples(task, 15, level=level):
        crossings = check_geometry(example.drawing)
        told = "cross without a dot are not joined"
        assert bool(crossings) == bool(example.drawing.render_map["junctions"]) == (level >= 4)
        assert (told in own_words(example)) == (told in example.scene.describe()) == (level >= 4)


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize("count", [4, pytest.param(200, marks=pytest.mark.slow)])
def test_following_the_pixels_from_an_input_leads_to_the_gates_that_read_it(task, count):
    """On crisp wires. tests/seeing follows those of every look."""
    for example in examples(task, count, level=[4, 5], look="plain"):
        drawing = example.drawing
        ink = (drawing.canvas.pixels[:, :, :3] == example.style.theme.line).all(axis=2)
        gates = [entity for entity in drawing.entities if entity.kind == "gate"]
        for gate in gates:
            x0, y0, x1, y1 = gate.bbox
            ink[y0:y1, x0:x1] = False
        for tag in (entity for entity in drawing.entities if entity.kind == "input"):
            ends = follow(ink, (tag.bbox[2], tag.center[1]))
            reached = [
                g.id for x, y in ends for g in gates if overlap(g.bbox, (x, y, x + 4, y + 1))
            ]
            assert len(reached) == len(ends)
            assert sorted(reached) == sorted(g.id for g in gates if tag.id in g.fields["inputs"])


@pytest.mark.parametrize(("operator", "height"), list(product(OPERATORS, (52, 56, 60))))
def test_symbol_boxes_are_tight(operator, height):
    theme = THEMES["paper"]
    canvas = Canvas(224, 224, theme)
    box = draw_symbol(canvas, symbol(operator, height), (60, 112), theme.panel, theme.ink)
    rows, columns = np.nonzero(canvas.pixels[20:-20, 20:-20, 0] < 240)
    ink = columns.min() + 20, rows.min() + 20, columns.max() + 21, rows.max() + 21
    assert np.abs(np.subtract(box, ink)).max() <= 1


@pytest.mark.parametrize("operator", OPERATORS)
def test_symbols_are_the_standard_ones(operator):
    shape = symbol(operator, 56)
    assert bool(shape.bubble) == (operator in ("NOT", "NAND", "NOR", "XNOR"))
    assert bool(shape.extra_back) == (operator in ("XOR", "XNOR"))
    assert (len(shape.body) == 3) == (operator == "NOT")
    assert all(x == 0 for x, _ in shape.pins) == (operator in ("AND", "NAND", "NOT"))


def test_the_picture_shows_the_wires_and_values_that_were_solved():
    for row, trace in traced_rows(TASKS[0], 20):
        inked = ~near(np.asarray(row["image"]), theme_of(trace).panel, 90)
        entities = {entity["id"]: entity for entity in trace["scene_ir"]["entities"]}
        wires = trace["render_map"]["wires"]
        wired = {(s, name) for name, gate in entities.items() for s in gate.get("inputs", ())}
        assert {(wire["from"], wire["to"]) for wire in wires[:-1]} == wired
        for wire in wires:
            for end, (x, y) in (("from", wire["points"][0]), ("to", wire["points"][-1])):
                assert overlap(entities[wire[end]]["bbox"], (x - 1, y - 1, x + 1, y + 1))
            for (x0, y0), (x1, y1) in pairwise(wire["points"]):
                x, y, slack = (x0 + x1) // 2, (y0 + y1) // 2, slack_of(trace)
                assert inked[y - slack : y + slack + 1, x - slack : x + slack + 1].any()
        shown = {text["text"]: text["bbox"] for text in trace["render_spec"]["texts"]}
        for entity in entities.values():
            if entity["kind"] == "input":
                assert overlap(shown[f"{entity['name']}={entity['value']}"], entity["bbox"])


def test_mirror_images_are_one_puzzle():
    upper = Circuit(Netlist(3, (Gate("AND", (0, 1)), Gate("OR", (3, 2)))), (1, 0, 1))
    lower = Circuit(Netlist(3, (Gate("AND", (1, 2)), Gate("OR", (0, 3)))), (1, 0, 1))
    assert upper.content() == lower.content() != replace(upper, values=(1, 1, 0)).content()


def scrambled(rng, circuit):
    netlist = circuit.netlist
    names = rng.shuffled(range(netlist.input_count))
    signals = [*names, *range(len(names), len(names) + len(netlist.gates))]
    gates = [Gate(op, tuple(rng.shuffled(signals[k] for k in read))) for op, read in netlist.gates]
    values = tuple(circuit.values[names.index(place)] for place in range(len(names)))
    return Circuit(Netlist(len(names), tuple(gates)), values)


def test_shared_inputs_may_be_renamed_too():
    rng = Rng("content")
    for _ in range(200):
        with suppress(Rejected):
            netlist = random_netlist(rng, ["AND"] * 8, level=5)
            circuit = Circuit(netlist, (0,) * netlist.input_count)
            assert scrambled(rng, circuit).content() == circuit.content()


def test_which_gates_share_an_input_tells_puzzles_apart():
    def content(*pairs):
        first = [Gate(op, pair) for op, pair in zip(("AND", "OR", "XOR"), pairs, strict=True)]
        gates = *first, Gate("NOR", (5, 6)), Gate("NAND", (8, 7))
        return Circuit(Netlist(5, gates), (0,) * 5).content()

    assert content((0, 1), (0, 2), (3, 4)) != content((0, 1), (2, 3), (0, 4))


@pytest.mark.parametrize("operator", [name for name in OPERATORS if name != "NOT"])
def test_many_assignments_at_once_give_what_each_gives_alone(operator):
    netlist = Netlist(3, (Gate("NOT", (0,)), Gate(operator, (3, 1)), Gate("XOR", (4, 2))))
    assignments = list(product((0, 1), repeat=3))
    assert list(netlist.outs(assignments)) == list(map(netlist.out, assignments))

from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise, product

import numpy as np
import pytest

from tests.row_checks import overlap, traced_rows
from trace_tasks_dataset.draw.canvas import Canvas
from trace_tasks_dataset.draw.themes import THEMES
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.pipeline import make_example
from trace_tasks_dataset.scenes.logic_gate_circuit import OPERATORS, Circuit, Gate, Netlist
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


def padded_segments(wire, margin):
    for (x0, y0), (x1, y1) in pairwise(wire["points"]):
        assert x0 == x1 or (y0 == y1 and x1 > x0), "wires run upright or to the right"
        yield min(x0, x1) - margin, min(y0, y1) - margin, x1 + margin, max(y0, y1) + margin


def check_geometry(drawing):
    boxes = {entity.id: entity.bbox for entity in drawing.entities}
    assert not any(overlap(a, b) for a, b in combinations(boxes.values(), 2))
    wires = drawing.render_map["wires"]
    for wire in wires:
        others = [box for name, box in boxes.items() if name not in (wire["from"], wire["to"])]
        assert not any(overlap(s, box) for s in padded_segments(wire, CLEAR) for box in others)
    spans = [list(padded_segments(wire, CLEAR)) for wire in wires]
    for first, second in combinations(spans, 2):
        assert not any(overlap(a, b) for a, b in product(first, second))


def test_the_spec_over_two_thousand_seeds():
    seen, shapes, pairs = Counter(), Counter(), Counter()
    for example in examples(TASKS[0], 2000):
        check_geometry(example.drawing)
        netlist = example.scene.netlist
        assert len(netlist.gates) == 4
        seen.update(gate.operator for gate in netlist.gates)
        shapes[
            tuple(sorted(netlist.heights())), tuple(netlist.depths()[: netlist.input_count])
        ] += 1
        pairs[example.query.id, example.solution.answer] += 1
    assert set(seen) == set(OPERATORS) and min(seen.values()) > 400
    assert len(shapes) >= 20 and max(shapes.values()) < 300
    queries = ("internal_output_one_count", "internal_output_zero_count")
    assert pairs == dict.fromkeys(product(queries, range(5)), 200)


@pytest.mark.parametrize(("task", "level"), list(product(TASKS, (1, 2, 3, 4, 5))))
def test_wires_keep_clear(task, level):
    for example in examples(task, 15, level=level):
        check_geometry(example.drawing)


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
        pixels = np.asarray(row["image"])
        entities = {entity["id"]: entity for entity in trace["scene_ir"]["entities"]}
        wires = trace["render_map"]["wires"]
        wired = {(s, name) for name, gate in entities.items() for s in gate.get("inputs", ())}
        assert {(wire["from"], wire["to"]) for wire in wires[:-1]} == wired
        for wire in wires:
            for end, (x, y) in (("from", wire["points"][0]), ("to", wire["points"][-1])):
                assert overlap(entities[wire[end]]["bbox"], (x - 1, y - 1, x + 1, y + 1))
            for (x0, y0), (x1, y1) in pairwise(wire["points"]):
                assert (pixels[(y0 + y1) // 2, (x0 + x1) // 2] != pixels[20, 20]).any()
        shown = {text["text"]: text["bbox"] for text in trace["render_spec"]["texts"]}
        for entity in entities.values():
            if entity["kind"] == "input":
                assert overlap(shown[f"{entity['name']}={entity['value']}"], entity["bbox"])


def test_mirror_images_are_one_puzzle():
    upper = Circuit(Netlist(3, (Gate("AND", (0, 1)), Gate("OR", (3, 2)))), (1, 0, 1))
    lower = Circuit(Netlist(3, (Gate("AND", (1, 2)), Gate("OR", (0, 3)))), (1, 0, 1))
    assert upper.content() == lower.content() != replace(upper, values=(1, 1, 0)).content()


@pytest.mark.parametrize("operator", [name for name in OPERATORS if name != "NOT"])
def test_many_assignments_at_once_give_what_each_gives_alone(operator):
    netlist = Netlist(3, (Gate("NOT", (0,)), Gate(operator, (3, 1)), Gate("XOR", (4, 2))))
    assignments = list(product((0, 1), repeat=3))
    assert list(netlist.outs(assignments)) == list(map(netlist.out, assignments))

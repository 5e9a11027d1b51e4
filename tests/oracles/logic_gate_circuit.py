import re

from . import Scene

OPERATIONS = {
    "AND": lambda a, b: a and b,
    "OR": lambda a, b: a or b,
    "NOT": lambda a: not a,
    "NAND": lambda a, b: not (a and b),
    "NOR": lambda a, b: not (a or b),
    "XOR": lambda a, b: a != b,
    "XNOR": lambda a, b: a == b,
}


def read_text(text):
    def bits(line):
        return {name: int(bit) for name, bit in re.findall(r"(\w)=([01])", line)}

    listed = re.search(r"Inputs: (.*)\.", text)[1]
    entities = [
        {"id": part[0], "kind": "input", "name": part[0], "value": bits(listed).get(part[0])}
        for part in listed.split(", ")
    ]
    for name, operator, sources in re.findall(r"Gate (\w+) = (\w+)\((.*)\)", text):
        wired = {"operator": operator, "inputs": sources.split(", ")}
        entities.append({"id": name, "kind": "gate", **wired})
    branching = re.search(r"Wires branch at dots from (.*?)\.", text)
    assert set(branching[1].split(", ") if branching else ()) == shared(Scene(entities))
    for label, line in re.findall(r"Option (\w): (.*)", text):
        entities.append({"id": label, "kind": "option", "label": label, "values": bits(line)})
    return Scene(entities)


def signal(scene, entity, inputs):
    if entity["kind"] == "input":
        return inputs[entity["name"]]
    by_id = {other["id"]: other for other in scene.entities}
    sources = (signal(scene, by_id[source], inputs) for source in entity["inputs"])
    return int(OPERATIONS[entity["operator"]](*sources))


def shown_inputs(scene):
    return {entity["name"]: entity["value"] for entity in scene.of_kind("input")}


def shared(scene):
    read = [source for gate in scene.of_kind("gate") for source in gate["inputs"]]
    return {source for source in read if read.count(source) > 1}


def last_gate(scene):
    """Also checks that the gates form one tree, and that only large circuits share inputs."""
    gates = scene.of_kind("gate")
    read = [source for gate in gates for source in gate["inputs"]]
    assert all(len(set(gate["inputs"])) == len(gate["inputs"]) for gate in gates)
    assert shared(scene) <= {entity["id"] for entity in scene.of_kind("input")}
    assert len(gates) > 8 or not shared(scene)
    signals = scene.of_kind("input") + scene.of_kind("gate")
    (last,) = [entity for entity in signals if entity["id"] not in read]
    return last


def symbolic_internal_output(scene, params, query_id):
    last_gate(scene)
    wanted = {"internal_output_one_count": 1, "internal_output_zero_count": 0}[query_id]
    inputs = shown_inputs(scene)
    gates = [gate for gate in scene.of_kind("gate") if signal(scene, gate, inputs) == wanted]
    return len(gates), gates


def symbolic_gate_type_count(scene, params, query_id):
    gates = [gate for gate in scene.of_kind("gate") if gate["operator"] == params["operator"]]
    return len(gates), gates


def symbolic_decisive_inputs(scene, params, query_id):
    last, inputs = last_gate(scene), shown_inputs(scene)
    decisive = [
        entity
        for entity in scene.of_kind("input")
        if signal(scene, last, {**inputs, entity["name"]: 1 - entity["value"]})
        != signal(scene, last, inputs)
    ]
    return len(decisive), decisive


def symbolic_matching_assignment(scene, params, query_id):
    last, options = last_gate(scene), scene.of_kind("option")
    assert len({str(option["values"]) for option in options}) == len(options)
    (right,) = [o for o in options if signal(scene, last, o["values"]) == params["value"]]

    def oddness(option):
        return sum(
            bit != o["values"][name] for o in options for name, bit in option["values"].items()
        )

    below = sum(oddness(option) < oddness(right) for option in options)
    level = sum(oddness(option) == oddness(right) for option in options)
    assert below <= params["oddness_rank"] < below + level
    return right["label"], [right]

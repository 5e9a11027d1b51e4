"""Statics by solving every equation at once, and drives by the speed of each rim."""

import re
from fractions import Fraction

import networkx as nx
import numpy as np

from . import Scene


def read_text(text):
    readers = {"A level": _beam, "A mobile": _mobile, "Loads": _hoist, "Gears": _drive}
    (read,) = (reader for start, reader in readers.items() if text.startswith(start))
    return read(text)


def _amount(pattern, text):
    return sum(map(int, re.findall(pattern, text)))


def _beam(text):
    length, weight = _amount(r"(\d+) even steps", text), _amount(r"weighs (\d+)", text)
    entities = [{"kind": "beam", "length": length, "weight": weight}]
    for name, step in re.findall(r"(?:Support (\w)|The pivot) is at step (\d+)", text):
        entities.append({"kind": "support", "name": name, "step": int(step)})
    for size, way, step in re.findall(r"of (?:X|(\d+) \w+) pulls (\w+) at step (\d+)", text):
        down = int(size) * (1 if way == "down" else -1) if size else None
        entities.append({"kind": "load", "down": down, "step": int(step)})
    return Scene(entities)


def _mobile(text):
    entities = [{"kind": "bar", "id": "0", "from": None}]
    pattern = r"From bar (\d+), (\d+) to the (\w+) .*: (?:bar (\d+)|weight (\w)|a weight of (\d+))"
    for holder, steps, side, bar, name, amount in re.findall(pattern, text):
        piece = {"from": holder, "offset": int(steps) * (1 if side == "right" else -1)}
        weight = {"kind": "weight", "name": name, "amount": int(amount) if amount else None}
        entities.append(piece | ({"kind": "bar", "id": bar} if bar else weight))
    return Scene(entities)


def _hoist(text):
    entities = [
        {"kind": "load", "id": place, "name": name, "amount": int(amount) if amount else None}
        for place, amount, name in re.findall(r"Load (\d+) .* labelled (?:(\d+)|(\w))", text)
    ]
    for rope, route in re.findall(r"Rope (\d+): (.*)", text):
        for how, load in re.findall(r"(knotted to|pulley on) load (\d+)", route):
            strand = {"kind": "strand", "rope": rope, "load": load, "on_pulley": "pulley" in how}
            entities += [strand] * (1 + strand["on_pulley"])
    return Scene(entities, {"pulley": _amount(r"pulley weighs (\d+)", text)})


def _drive(text):
    entities = []
    for name, listed in re.findall(r"Shaft (\w) carries (.*)\.", text):
        found = re.findall(r"(gear|pulley) \w\d(?: (?:with|of diameter) (\d+))?", listed)
        wheels = [{"toothed": kind == "gear", "size": int(size or 1)} for kind, size in found]
        entities.append({"kind": "shaft", "name": name, "wheels": wheels})
    pattern = r"^(\w)(\d) (?:(mesh)es with|has an? (\w+) belt to) (\w)(\d)"
    links = [
        {"kind": mesh or belt, "wheels": [(a, int(i) - 1), (b, int(j) - 1)]}
        for a, i, mesh, belt, b, j in re.findall(pattern, text, re.M)
    ]
    first = {"clockwise": "A turns clockwise" in text, "turns": _amount(r"makes (\d+)", text)}
    return Scene(entities, first | {"links": links})


def whole(value):
    assert abs(value - round(value)) < 1e-6 and value > 0.5, "not a whole, positive amount"
    return round(value)


def given_loads(scene):
    return [load for load in scene.of_kind("load") if load["down"]]


def upward_forces(scene, steps):
    """Those at two steps that leave the beam with no net force and no net moment."""
    (beam,) = scene.of_kind("beam")
    downs = [(load["step"], load["down"]) for load in given_loads(scene)]
    downs.append((beam["length"] / 2, beam["weight"]))
    totals = sum(down for _, down in downs), sum(step * down for step, down in downs)
    return np.linalg.solve([[1, 1], steps], totals)


def physics_balancing_load(scene, params, query_id):
    (pivot,) = scene.of_kind("support")
    (unknown,) = (load for load in scene.of_kind("load") if load["down"] is None)
    on_pivot, on_unknown = upward_forces(scene, [pivot["step"], unknown["step"]])
    assert on_pivot > 0, "the beam lifts off its pivot"
    return whole(-on_unknown), given_loads(scene)


def physics_support_force(scene, params, query_id):
    supports = scene.of_kind("support")
    forces = map(whole, upward_forces(scene, [support["step"] for support in supports]))
    by_name = dict(zip((support["name"] for support in supports), forces, strict=True))
    return by_name[params["support"]], given_loads(scene)


def hung_from(scene, bar):
    pieces = (piece for piece in scene.entities if piece["from"] == bar["id"])
    return sorted(pieces, key=lambda piece: piece["offset"])


def weights_under(scene, piece):
    if piece["kind"] == "weight":
        return [piece]
    return [weight for one in hung_from(scene, piece) for weight in weights_under(scene, one)]


def solved_mobile(scene):
    """For each name, its amount and the bars whose equations go into it."""
    bars, names = scene.of_kind("bar"), [w["name"] for w in scene.of_kind("weight") if w["name"]]
    arms, given = np.zeros((len(bars), len(names))), np.zeros(len(bars))
    for row, bar in enumerate(bars):
        for piece in hung_from(scene, bar):
            for weight in weights_under(scene, piece):
                if weight["name"]:
                    arms[row, names.index(weight["name"])] = piece["offset"]
                else:
                    given[row] -= piece["offset"] * weight["amount"]
    return {
        name: (whole(row @ given), [bars[n] for n in np.flatnonzero(abs(row) > 1e-9)])
        for name, row in zip(names, np.linalg.inv(arms), strict=True)
    }


def physics_mobile_weight(scene, params, query_id):
    amount, bars = solved_mobile(scene)[params["weight"]]
    assert len(bars) > 1
    return amount, bars


def strands_of(scene, load):
    return [strand for strand in scene.of_kind("strand") if strand["load"] == load["id"]]


def pulleys_weight(scene, load):
    return scene.relations["pulley"] * sum(s["on_pulley"] for s in strands_of(scene, load)) // 2


def rope_tensions(scene):
    ropes = sorted({strand["rope"] for strand in scene.of_kind("strand")})
    given = [load for load in scene.of_kind("load") if load["amount"]]
    held = [[sum(s["rope"] == r for s in strands_of(scene, one)) for r in ropes] for one in given]
    pulls = np.linalg.solve(held, [one["amount"] + pulleys_weight(scene, one) for one in given])
    return dict(zip(ropes, map(whole, pulls), strict=True))


def physics_pulley_load(scene, params, query_id):
    (load,) = (one for one in scene.of_kind("load") if one["name"] == params["load"])
    strands, tensions = strands_of(scene, load), rope_tensions(scene)
    pull = sum(tensions[strand["rope"]] for strand in strands)
    return whole(pull - pulleys_weight(scene, load)), strands


def drive_graph(scene):
    """Each edge has the turns of its head for one turn of its tail."""
    shafts, graph = {one["name"]: one for one in scene.of_kind("shaft")}, nx.DiGraph()
    for link in scene.relations["links"]:
        (a, first), (b, second) = ((n, shafts[n]["wheels"][k]) for n, k in link["wheels"])
        assert first["toothed"] == second["toothed"] == (link["kind"] == "mesh")
        ratio = Fraction(first["size"], second["size"]) * (1 if link["kind"] == "open" else -1)
        graph.add_edge(a, b, ratio=ratio, kind=link["kind"], sizes=(first["size"], second["size"]))
        graph.add_edge(
            b, a, ratio=1 / ratio, kind=link["kind"], sizes=(second["size"], first["size"])
        )
    assert nx.is_tree(graph.to_undirected()) and set(graph) == set(shafts)
    return graph


def clockwise_turns(scene):
    graph, facts = drive_graph(scene), scene.relations
    turns = {"A": (facts["turns"] or 1) * (1 if facts["clockwise"] else -1)}
    for tail, head in nx.bfs_edges(graph, "A"):
        turns[head] = turns[tail] * graph[tail][head]["ratio"]
    return turns


def physics_turning_shafts(scene, params, query_id):
    turns, sign = clockwise_turns(scene), {"clockwise": 1, "anticlockwise": -1}[params["way"]]
    shafts = [shaft for shaft in scene.of_kind("shaft") if turns[shaft["name"]] * sign > 0]
    return len(shafts), shafts


def physics_shaft_turns(scene, params, query_id):
    route = nx.shortest_path(drive_graph(scene), "A", params["shaft"])
    assert scene.relations["turns"] and len(route) - 1 == params["link_count"] > 1
    shafts = [shaft for shaft in scene.of_kind("shaft") if shaft["name"] in route]
    return str(clockwise_turns(scene)[params["shaft"]]), shafts

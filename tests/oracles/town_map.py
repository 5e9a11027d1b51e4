"""Walks and drives the map, with places as complex numbers whose imaginary axis points down."""

import cmath
import re
from itertools import pairwise

import networkx as nx

from . import Scene

TURNS = {"left": -1j, "right": 1j}
PAGE = {"up": -1j, "right": 1, "down": 1j, "left": -1}
_BEARINGS = "north north-east east south-east south south-west west north-west"


def _spots(text):
    return [[int(x), int(y)] for x, y in re.findall(r"\((\d), (\d)\)", text)]


def read_text(text):
    parts = {
        name: said.split("; ") for name, said in re.findall(r"^([\w -]+): (.*)\.$", text, re.M)
    }
    legs = [
        _spots(street) for kind in ("Two", "One") for street in parts.get(f"{kind}-way streets", ())
    ]
    legs += [_spots(street)[::-1] for street in parts["Two-way streets"]]
    labels = {tuple(_spots(one)[0]): one[0] for one in parts.get("Lettered junctions", ())}
    junctions = {tuple(spot) for leg in legs for spot in leg}
    entities = [{"kind": "junction", "spot": at, "label": labels.get(at, "")} for at in junctions]
    for one in parts["Landmarks"]:
        entities.append({"kind": "landmark", "name": one.split(" (")[0], "block": _spots(one)[0]})
    metres, north = map(int, re.findall(r"\d+", text)[:2])
    route = _spots(" ".join(parts.get("Route from Start to End", ())))
    relations = {"legs": legs, "route": route, "note": parts.get("Directions")}
    return Scene(entities, relations | {"block_metres": metres, "north": north})


def streets(scene):
    return nx.DiGraph((complex(*start), complex(*end)) for start, end in scene.relations["legs"])


def junctions(scene):
    return {complex(*one["spot"]): one for one in scene.of_kind("junction")}


def lettered(scene, letter):
    (spot,) = (spot for spot, one in junctions(scene).items() if one["label"] == letter)
    return spot


def middles(scene):
    return {complex(*one["block"]) + 0.5 + 0.5j: one for one in scene.of_kind("landmark")}


def heading(scene, bearing):
    degrees = scene.relations["north"] + 45 * _BEARINGS.split().index(bearing)
    way = -1j * cmath.exp(1j * cmath.pi * degrees / 180)
    return complex(round(way.real), round(way.imag))


def route(scene):
    spots, graph = [complex(*spot) for spot in scene.relations["route"]], streets(scene)
    assert len(set(spots)) == len(spots) and nx.is_path(graph, spots)
    return spots


def beside(scene, spot, way, hand):
    return middles(scene).get(spot + way / 2 + way * TURNS[hand] / 2)


def walk(scene):
    """Where the walker sets out and turns, and the way that they then go."""
    (head, *turns), graph = scene.relations["note"], streets(scene)
    letter, bearing = re.fullmatch(r"From (\w), go (\w+)", head).groups()
    found = [(lettered(scene, letter), heading(scene, bearing))]
    for turn in turns:
        (spot, way), (_, count, hand) = found[-1], turn.split()
        left = int(count[0])
        while left:
            assert graph.has_edge(spot, spot + way)
            spot += way
            left -= graph.has_edge(spot, spot + way * TURNS[hand])
        found.append((spot, way * TURNS[hand]))
    return found


def illustrations_walker_directions(scene, params, query_id):
    landmark = beside(scene, *walk(scene)[-1], params["hand"])
    return landmark["name"], [landmark]


def trail(scene):
    (head, *hops), sites = scene.relations["note"], middles(scene)
    (spot,) = (spot for spot in sites if head == f"From: {sites[spot]['name']}")
    for hop in hops:
        offsets = {other: (other - spot) / heading(scene, hop.split()[1]) for other in sites}
        due = [other for other, z in offsets.items() if z.imag == 0 and z.real > 0]
        spot = min(due, key=lambda other: offsets[other].real)
        yield sites[spot]


def illustrations_compass_trail(scene, params, query_id):
    visited = list(trail(scene))
    return visited[-1]["name"], list({one["name"]: one for one in visited}.values())


def drive(scene, params):
    ends = lettered(scene, params["origin"]), lettered(scene, params["goal"])
    (path,) = nx.all_shortest_paths(streets(scene), *ends)
    assert nx.shortest_path_length(streets(scene).to_undirected(), *ends) < len(path) - 1
    return path


def illustrations_legal_drive(scene, params, query_id):
    _, *reached = drive(scene, params)
    return len(reached) * scene.relations["block_metres"], [*map(junctions(scene).get, reached)]


def illustrations_route_turns(scene, params, query_id):
    spots = route(scene)
    corners = zip(spots, spots[1:], spots[2:], strict=False)
    turns = [
        junctions(scene)[b] for a, b, c in corners if (c - b) / (b - a) == TURNS[params["hand"]]
    ]
    return len(turns), turns


def passed(scene, hand):
    sides = ((beside(scene, a, b - a, hand), b - a) for a, b in pairwise(route(scene)))
    return [(landmark, way) for landmark, way in sides if landmark]


def illustrations_passed_landmarks(scene, params, query_id):
    found = {landmark["name"]: landmark for landmark, _ in passed(scene, params["hand"])}
    return len(found), list(found.values())

"""Folds paper in space, by turning each square through a right angle about its crease."""

import json
import re

import networkx as nx
import numpy as np
from scipy.spatial.transform import Rotation

from . import Scene

SIDES = {"top": (0, 1, 0), "right": (1, 0, 0), "bottom": (0, -1, 0), "left": (-1, 0, 0)}
OUT = np.array((0, 0, 1))
TURNS = np.rint(Rotation.create_group("O").as_matrix()).astype(int)
_CORNER = {"top": (0, 0), "front": (0, 1), "right": (1, 1)}


def read_text(text):
    entities = []
    for caption, said in re.findall(r"^(Reference|Net \d+): (.*)\.$", text, re.M):
        name = caption.lower().replace(" ", "_")
        found = re.findall(r"\((\d), (\d)\) ?(\w*) ?(\w*)", said)
        squares = [[int(x), int(y), face, way or "top"] for x, y, face, way in found]
        entities.append(
            {"id": name, "kind": "net", "is_reference": name == "reference", "squares": squares}
        )
        entities += [{"kind": "face", "net": name, "letter": face} for _, _, face, _ in squares]
    for label, side, x, y in re.findall(r"Edge (\w+): the (\w+) of \((\d), (\d)\)", text):
        entities.append({"kind": "edge", "label": label, "side": side, "square": [int(x), int(y)]})
    for label, said in re.findall(r"Cube (\w): (.*)\.", text):
        squares = [[*_CORNER[at], *rest] for at, *rest in map(str.split, said.split("; "))]
        entities.append({"kind": "cube", "label": label, "squares": squares})
    return Scene(entities)


def poses(net):
    """By square, the rotation that takes it from the page to the cube."""
    places = [(x, y) for x, y, *_ in net["squares"]]
    paper = nx.grid_2d_graph(6, 6).subgraph(places)
    assert nx.is_connected(paper)
    found = {places[0]: np.eye(3, dtype=int)}
    for old, new in nx.bfs_edges(paper, places[0]):
        crease = np.cross(OUT, (new[0] - old[0], old[1] - new[1], 0))
        bend = Rotation.from_rotvec(90 * crease, degrees=True).as_matrix()
        found[new] = found[old] @ np.rint(bend).astype(int)
    return found


def printed(net):
    """By what a face bears: the ways that it looks, and that its top points."""
    placed = poses(net)
    return {
        face: (tuple(placed[x, y] @ OUT), tuple(placed[x, y] @ SIDES[top]))
        for x, y, face, top in net["squares"]
    }


def closes(net):
    return len({tuple(pose @ OUT) for pose in poses(net).values()}) == 6


def shows(part, whole):
    assert closes(whole)
    mine, theirs = printed(part), printed(whole)
    ways, wanted = np.array([*mine.values()]), np.array([theirs[face] for face in mine])
    return any((ways @ turn == wanted).all() for turn in TURNS)


def opposite(net, letter):
    assert closes(net)
    faces = printed(net)
    (found,) = (face for face in faces if np.dot(faces[face][0], faces[letter][0]) == -1)
    return found


def middle_of(net, edge):
    return tuple(poses(net)[tuple(edge["square"])] @ (OUT + SIDES[edge["side"]]))


def reference(scene):
    (found,) = (net for net in scene.of_kind("net") if net["is_reference"])
    return found


def three_d_opposite_face(scene, params, query_id):
    letter, marked = params["face"], []
    for net in sorted(scene.of_kind("net"), key=lambda net: net["id"]):
        letter = opposite(net, letter)
        marked += [
            f for f in scene.of_kind("face") if (f["net"], f["letter"]) == (net["id"], letter)
        ]
    return letter, marked


def three_d_folded_cube(scene, params, query_id):
    (cube,) = (cube for cube in scene.of_kind("cube") if shows(cube, reference(scene)))
    return cube["label"], [cube]


def three_d_closing_nets(scene, params, query_id):
    closing = list(filter(closes, scene.of_kind("net")))
    return len(closing), closing


def three_d_glued_edges(scene, params, query_id):
    net, edges, mates = reference(scene), scene.of_kind("edge"), []
    assert closes(net) and len(edges) == 14
    middles = {edge["label"]: middle_of(net, edge) for edge in edges}
    for number in sorted(filter(str.isdigit, middles)):
        (mate,) = (
            e for e in edges if e["label"].isalpha() and middles[e["label"]] == middles[number]
        )
        mates.append(mate)
    return json.dumps([mate["label"] for mate in mates]), mates


def three_d_matching_nets(scene, params, query_id):
    others = [net for net in scene.of_kind("net") if not net["is_reference"]]
    assert all(map(closes, others))
    same = [net for net in others if shows(net, reference(scene))]
    return len(same), same

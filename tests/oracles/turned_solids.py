"""Solids compared under every matrix that keeps a cube in place."""

import json
import re
from ast import literal_eval
from itertools import permutations, product

import numpy as np

from . import Scene

_SIGNED = [np.diag(s)[list(p)] for p in permutations(range(3)) for s in product((1, -1), repeat=3)]
ROTATIONS = [matrix for matrix in _SIGNED if np.linalg.det(matrix) > 0]
REFLECTION = np.diag((-1, 1, 1))
NORMALS = {"right": (1, 0, 0), "top": (0, 1, 0), "front": (0, 0, 1)}


def cubes_in(text):
    return [list(literal_eval(cube)) for cube in re.findall(r"\(\d, \d, \d\)", text)]


def read_text(text):
    entities = [
        {"kind": "solid", "label": label, "cubes": cubes_in(cubes)}
        for label, cubes in re.findall(r"^(\w+): (.*)", text, re.M)
    ]
    for side, cube, name in re.findall(r"The (\w+) face of (.*) is (\w+)\.", text):
        mark = {"label" if name.isupper() else "color": name}
        entities.append({"kind": "face", "cube": cubes_in(cube)[0], "side": side, **mark})
    block = re.search(r"(\d) wide, (\d) high and (\d) deep", text)
    return Scene(entities, {"block": list(map(int, block.groups()))} if block else {})


def cubes_of(scene, label):
    (found,) = (solid for solid in scene.of_kind("solid") if solid["label"] == label)
    return found["cubes"]


def settled(cubes, *matrices):
    """After each matrix in turn, and moved to the origin."""
    cubes = np.array(list(cubes))
    for matrix in matrices:
        cubes = cubes @ matrix.T
    return set(map(tuple, (cubes - cubes.min(axis=0)).tolist()))


def rotations(cubes, others):
    wanted = settled(others)
    return [matrix for matrix in ROTATIONS if settled(cubes, matrix) == wanted]


def quarter_turn(axis, anticlockwise):
    """Rodrigues' formula. Seen from the axis's tip, anticlockwise is the right-handed sense."""
    unit = np.eye(3, dtype=int)["xyz".index(axis)] * (1 if anticlockwise else -1)
    return np.outer(unit, unit) + np.cross(unit, np.eye(3, dtype=int)).T


def options(scene):
    solids = sorted(scene.of_kind("solid"), key=lambda solid: solid["label"])
    lettered = [solid for solid in solids if len(solid["label"]) == 1]
    assert len({len(solid["cubes"]) for solid in lettered}) == 1
    return lettered


def _the_one(scene, fits):
    (found,) = (solid for solid in options(scene) if fits(solid["cubes"]))
    return found["label"], [found]


def three_d_same_solid(scene, params, query_id):
    return _the_one(scene, lambda cubes: rotations(cubes, cubes_of(scene, "Reference")))


def gap(scene):
    whole, left = set(np.ndindex(*scene.relations["block"])), settled(cubes_of(scene, "Block"))
    assert left < whole and all((x, y - 1, z) in left for x, y, z in left if y)
    assert all(cube in left for cube in whole if not cube[1])
    return whole - left


def three_d_missing_piece(scene, params, query_id):
    assert all(settled(one["cubes"]) != settled(gap(scene)) for one in options(scene)), "no turn"
    return _the_one(scene, lambda cubes: rotations(cubes, gap(scene)))


def three_d_after_turns(scene, params, query_id):
    turns = [quarter_turn(axis, way == "+") for axis, way in params["turns"].split()]
    result = settled(cubes_of(scene, "Reference"), *turns)
    return _the_one(scene, lambda cubes: settled(cubes) == result)


def three_d_different_solids(scene, params, query_id):
    firsts = []
    for solid in options(scene):
        if not any(rotations(solid["cubes"], first["cubes"]) for first in firsts):
            firsts.append(solid)
    return len(firsts), firsts


def image_of(scene, colour):
    """The lettered face whose middle lies where the turn takes the coloured one's."""
    before, after = cubes_of(scene, "Reference"), cubes_of(scene, "Turned")
    (matrix,) = rotations(before, after)

    def middle(face, cubes):
        return face["cube"] + np.array(NORMALS[face["side"]]) / 2 - np.mean(cubes, axis=0)

    faces = scene.of_kind("face")
    (goal,) = (matrix @ middle(face, before) for face in faces if face.get("color") == colour)
    (found,) = (f for f in faces if "label" in f and np.allclose(middle(f, after), goal))
    return found


def followed(scene, colours):
    faces = [image_of(scene, colour) for colour in colours]
    return json.dumps([face["label"] for face in faces]), faces


def three_d_moved_faces(scene, params, query_id):
    used = {face.get("color") for face in scene.of_kind("face")}
    return followed(scene, [colour for colour in ("red", "blue", "orange") if colour in used])

"""Stacks as sets of single cubes, each of which is visited."""

import re
from itertools import count, product

from . import Scene

STEPS = [step for step in product((-1, 0, 1), repeat=3) if sum(map(abs, step)) == 1]


def read_text(text):
    entities = []
    for row, cells in re.findall(r"Row (\d+): (.*)\.", text):
        for place, cell in enumerate(cells.split(", "), start=1):
            height, _, colour = cell.partition(" ")
            facts = {"row": int(row), "place": place, "height": int(height), "color": colour}
            entities.append({"kind": "column", **facts})
    for label, strips in re.findall(r"View (\w): (.*)\.", text):
        strips = [strip.replace("empty", "").split() for strip in strips.split("; ")]
        entities.append({"kind": "view", "label": label, "strips": strips})
    return Scene(entities)


def cubes_of(scene):
    """The column of each cube, by its row, place and level."""
    columns = scene.of_kind("column")
    return {(c["row"], c["place"], level): c for c in columns for level in range(c["height"])}


def next_to(cube):
    return [tuple(a + b for a, b in zip(cube, step, strict=True)) for step in STEPS]


def _counted(scene, cubes):
    squares = {cube[:2] for cube in cubes}
    return len(cubes), [c for c in scene.of_kind("column") if (c["row"], c["place"]) in squares]


def three_d_cube_count(scene, params, query_id):
    return _counted(scene, cubes_of(scene))


def open_faces(cubes, cube):
    return sum(other not in cubes and other[2] >= 0 for other in next_to(cube))


def three_d_sprayed_cubes(scene, params, query_id):
    cubes = cubes_of(scene)
    return _counted(scene, [cube for cube in cubes if open_faces(cubes, cube) == params["faces"]])


def touching(scene, colour):
    cubes = cubes_of(scene)
    own = {cube for cube, column in cubes.items() if column["color"] == colour}
    assert own
    return {other for cube in own for other in next_to(cube) if other in cubes} - own


def three_d_touching_cubes(scene, params, query_id):
    return _counted(scene, touching(scene, params["color"]))


def _shadows(cube):
    return {(axis, *cube[:axis], *cube[axis + 1 :]) for axis in range(3)}


def additions(scene):
    """Cubes are piled on each square until one would cast a new shadow."""
    cast, added = set().union(*map(_shadows, cubes_of(scene))), []
    for column in scene.of_kind("column"):
        for level in count(column["height"]):
            if not _shadows(cube := (column["row"], column["place"], level)) <= cast:
                break
            added.append(cube)
    return added


def three_d_unseen_additions(scene, params, query_id):
    return _counted(scene, additions(scene))


def lanes(scene, side):
    """Each from near to far. Seen from the right, the board's front is on the left."""
    columns = scene.of_kind("column")
    across, away = ("place", "row") if side == "front" else ("row", "place")
    order = sorted({column[across] for column in columns}, reverse=side == "right")
    columns = sorted(columns, key=lambda column: -column[away])
    return [[column for column in columns if column[across] == lane] for lane in order]


def view(scene, side):
    return [
        [
            next(column["color"] for column in lane if column["height"] > level)
            for level in range(max(column["height"] for column in lane))
        ]
        for lane in lanes(scene, side)
    ]


def three_d_side_view(scene, params, query_id):
    (found,) = (
        one for one in scene.of_kind("view") if one["strips"] == view(scene, params["side"])
    )
    return found["label"], [found]

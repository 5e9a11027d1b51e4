"""Works on the plan of the floor, in whole numbers."""

import re

from . import Scene

_SOLID = r"(\w*) ?\b(cylinder|cone|block|pyramid) ([\d.]+) high on \((\d), (\d)\)"


def read_text(text):
    solids = [
        {"kind": "solid", "view": int(view), "label": label, "shape": shape}
        | {"height": float(height), "tile": [int(x), int(y)]}
        for view, said in re.findall(r"^View (\d): (.*)$", text, re.M)
        for label, shape, height, x, y in re.findall(_SOLID, said)
    ]
    return Scene(solids, {"side": int(re.search(r"\d+", text)[0])})


def in_view(scene, view):
    solids = [solid for solid in scene.of_kind("solid") if solid["view"] == view]
    assert len({tuple(solid["tile"]) for solid in solids}) == len(solids)
    return solids


def called(scene, label):
    (solid,) = (one for one in scene.of_kind("solid") if one["label"] == label)
    return solid


def spot(solid):
    return complex(*solid["tile"])


def _ranked(solids, size, rank, clear):
    order = sorted(solids, key=size)
    found = order[rank - 1]
    assert all(clear(size(found), size(other)) for other in order if other is not found)
    return found["label"], [found]


def three_d_true_height(scene, params, query_id):
    sign = {"tallest": -1, "shortest": 1}[query_id]
    return _ranked(
        in_view(scene, 1),
        lambda solid: sign * solid["height"],
        params["rank"],
        lambda a, b: max(a / b, b / a) > 1.249,
    )


def three_d_floor_distance(scene, params, query_id):
    origin = called(scene, params["origin"])
    return _ranked(
        [solid for solid in in_view(scene, 1) if solid is not origin],
        lambda solid: abs(spot(solid) - spot(origin)),
        params["rank"],
        lambda a, b: abs(a - b) > 0.4,
    )


def ahead_and_left(scene, params, solid):
    (x, y), (aim_x, aim_y) = (called(scene, params[key])["tile"] for key in ("origin", "aim"))
    dx, dy, px, py = aim_x - x, aim_y - y, solid["tile"][0] - x, solid["tile"][1] - y
    length = (dx * dx + dy * dy) ** 0.5
    return (dx * px + dy * py) / length, (dx * py - dy * px) / length


def three_d_solids_in_view(scene, params, query_id):
    found = []
    for solid in in_view(scene, 1):
        if solid["label"] not in (params["origin"], params["aim"]):
            ahead, left = ahead_and_left(scene, params, solid)
            depth = min(
                ahead if params["half"] == "ahead of you" else -ahead,
                left if params["hand"] == "left" else -left,
            )
            assert abs(depth) > 0.299
            found += [solid] * (depth > 0)
    return len(found), found


def matches(scene, quarters):
    """By letter, what the second view has in its place once the floor has turned clockwise."""
    middle = (scene.relations["side"] + 1) * (0.5 + 0.5j)
    there = {(spot(solid), solid["shape"]): solid for solid in in_view(scene, 2)}
    return {
        one["label"]: there.get((middle + (spot(one) - middle) * (-1j) ** quarters, one["shape"]))
        for one in in_view(scene, 1)
    }


def _only_match(scene, strays):
    assert len(in_view(scene, 1)) == len(in_view(scene, 2))
    trials = (matches(scene, quarters) for quarters in range(4))
    (found,) = (trial for trial in trials if [*trial.values()].count(None) <= strays)
    return found


def three_d_other_view(scene, params, query_id):
    solid = _only_match(scene, 0)[params["letter"]]
    return int(solid["label"]), [solid]


def three_d_moved_solid(scene, params, query_id):
    (letter,) = (letter for letter, match in _only_match(scene, 1).items() if not match)
    return letter, [called(scene, letter)]

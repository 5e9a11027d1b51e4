"""Tries every rule of the stated kinds, and insists that those which fit agree."""

import re
from itertools import pairwise, product

from . import Scene

WAYS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
ROUNDS = {"dot": WAYS, "bar": WAYS[::2]}
FEATURES = ("shape", "number", "shading", "dot", "bar")
ENDS = dict(zip(WAYS, (1j, 1 + 1j, 1, 1 - 1j, -1j, -1 - 1j, -1, -1 + 1j), strict=True))
TURNS = [lambda z, k=k: z * (-1j) ** k for k in range(4)]
FLIPS = [lambda z, k=k: -z.conjugate() * (-1j) ** k for k in range(4)]


def read_text(text):
    entities = []
    for kind, name, said in re.findall(r"^(Panel|Option) (\w+): (.*)\.$", text, re.M):
        named = {"place": int(name)} if kind == "Panel" else {"label": name}
        features = dict(item.split(" ", 1) for item in said.split(", "))
        entities.append({"kind": kind.lower(), **named, **features})
    return Scene(entities)


def panels(scene):
    return sorted(scene.of_kind("panel"), key=lambda panel: panel["place"])


def column(scene, feature):
    return [panel[feature] for panel in panels(scene)]


def features(scene, names=FEATURES):
    return [name for name in names if name in panels(scene)[0]]


def the_option(scene, fits):
    (option,) = filter(fits, scene.of_kind("option"))
    return option["label"], [option]


def steps(feature, row):
    if feature == "number":
        return {int(b) - int(a) for a, b in pairwise(row)}
    places = [ROUNDS[feature].index(value) for value in row]
    return {(b - a) % len(ROUNDS[feature]) for a, b in pairwise(places)}


def obeys_a_rule(feature, nine):
    rows = nine[:3], nine[3:6], nine[6:]
    stepped = feature in ("number", *ROUNDS) and len(
        set().union(*(steps(feature, r) for r in rows))
    )
    shared = len(set(nine)) == 3 and all(len(set(row)) == 3 for row in rows)
    return stepped == 1 or shared or all(len(set(row)) == 1 for row in rows)


def puzzles_missing_panel(scene, params, query_id):
    def fits(option):
        return all(obeys_a_rule(f, [*column(scene, f), option[f]]) for f in features(scene))

    return the_option(scene, fits)


def is_regular(feature, known, longest):
    """`known` has a feature's values by place."""
    if feature in ROUNDS:
        size, index = len(ROUNDS[feature]), ROUNDS[feature].index
        starts = ({(index(v) - step * k) % size for k, v in known.items()} for step in range(size))
        return any(len(found) == 1 for found in starts)
    return any(
        len({(k % period, v) for k, v in known.items()}) == len({k % period for k in known})
        for period in range(1, longest + 1)
    )


def _are_regular(scene, params, by_place):
    return all(
        is_regular(f, {k: panel[f] for k, panel in by_place.items()}, params["longest_cycle"])
        for f in features(scene)
    )


def puzzles_rule_breaker(scene, params, query_id):
    def without(odd):
        return {panel["place"]: panel for panel in panels(scene) if panel is not odd}

    assert not _are_regular(scene, params, without(None))
    (odd,) = (panel for panel in panels(scene) if _are_regular(scene, params, without(panel)))
    return odd["place"], [odd]


def puzzles_later_panel(scene, params, query_id):
    shown = {panel["place"]: panel for panel in panels(scene)}
    assert params["place"] not in shown
    return the_option(
        scene, lambda one: _are_regular(scene, params, shown | {params["place"]: one})
    )


def points(names, move=TURNS[0]):
    """A part is known by the sum of its ends."""
    return {move(sum(ENDS[end] for end in name.split("-")) + 0j) for name in names.split()}


def follows_from_two(nine, turn):
    outcomes = {(False, False): {False}}
    for row in (nine[:3], nine[3:6], nine[6:]):
        left, middle, right = points(row[0]), points(row[1], turn), points(row[2])
        for part in left | middle | right:
            outcomes.setdefault((part in left, part in middle), set()).add(part in right)
    return all(len(outcome) == 1 for outcome in outcomes.values())


def puzzles_combined_panel(scene, params, query_id):
    layers = features(scene, ("lines", "dots"))

    def fits(option):
        return any(
            all(follows_from_two([*column(scene, one), option[one]], turn) for one in layers)
            for turn in TURNS[: 4 if params["turned"] else 1]
        )

    return the_option(scene, fits)


def puzzles_panel_analogy(scene, params, query_id):
    layers, (first, second, third) = features(scene, ("lines", "dots")), panels(scene)

    def fits(option):
        return any(
            all(
                points(before[layer], move) == points(after[layer])
                for layer, move in zip(layers, moves, strict=True)
                for before, after in ((first, second), (third, option))
            )
            for moves in product(TURNS + FLIPS, repeat=len(layers))
        )

    return the_option(scene, fits)

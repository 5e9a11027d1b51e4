"""Shaded shapes: labels solved as linear equations, and outlines walked edge by edge."""

import re
from fractions import Fraction
from itertools import chain as chained
from json import dumps

import numpy as np

from . import Scene

SIDES = ("top", "right", "bottom", "left")


def read_text(text):
    entities = [
        {"kind": "part", "id": name, "form": form, "side": SIDES.index(side or "top")}
        for name, form, side in re.findall(r"(part\d) is a (.*) (?:inside|on the (\w+) side)", text)
    ]
    for name, label in re.findall(r"(\w+_\w+) = (\w+)", text):
        entities.append({"kind": "label", "id": name, "text": label})
    for note in re.findall(r"Shaded area = .*", text):
        entities.append({"kind": "note", "id": "area_note", "text": note})
    sides = [chain.split(", ") for chain in re.findall(r"The \w+ side: (.*)\.", text)]
    return Scene(entities, {"sides": sides})


def is_round(part):
    return bool(re.search("circ|round", part["form"]))


def numbers(scene):
    return [label for label in scene.of_kind("label") if label["text"].isdigit()]


def lettered(scene):
    (label,) = (one for one in scene.of_kind("label") if one["text"].isalpha())
    return label


class Lengths:
    """Every solution of the labels and of what holds in any such figure."""

    def __init__(self, scene, given):
        facts = [{"top_overall": 1, "bottom_overall": -1}, {"left_overall": 1, "right_overall": -1}]
        for side, chain in zip(SIDES, scene.relations["sides"], strict=True):
            facts.append({f"{side}_overall": -1} | dict.fromkeys(chain, 1))
        for part in filter(is_round, scene.of_kind("part")):
            depths = 2 if "semi" in part["form"] else 1
            facts.append({f"{part['id']}_width": 1, f"{part['id']}_depth": -depths})
        rows = [{label["id"]: 1} for label in given] + facts
        self.names = sorted({name for row in rows for name in row})
        matrix = np.array([[row.get(name, 0) for name in self.names] for row in rows], float)
        self.inverse = np.linalg.pinv(matrix)
        assert np.allclose(matrix @ self.inverse, np.eye(len(rows))), "a label is redundant"
        free = np.eye(len(self.names)) - self.inverse @ matrix
        self.slack = free @ np.sin(range(len(free)))

    def given(self, values, loose=0):
        """`loose` picks among the solutions, where the labels leave some lengths open."""
        sizes = self.inverse[:, : len(values)] @ values + loose * self.slack
        return dict(zip(self.names, sizes.tolist(), strict=True))


def rings(scene, size):
    """The outline, and any hole at the origin, as (start, end, radius, degrees turned right)."""
    parts, edges, here = {one["id"]: one for one in scene.of_kind("part")}, [], 0j

    def go(step, radius=0, turn=0):
        nonlocal here
        edges.append((here, here + step, radius, turn))
        here += step

    for side, chain in enumerate(scene.relations["sides"]):
        ahead, inward = 1j**side, 1j ** (side + 1)
        for name in chain:
            if "_run" in name:
                go(ahead * size[name])
            elif name.endswith("width"):
                form, width = parts[name[:-6]]["form"], size[name]
                depth = size[name.replace("width", "depth")]
                if "corner" in form or "quarter" in form:
                    if not edges:
                        here = inward * depth
                    _round_a_corner(go, form, ahead * width, -inward * depth)
                else:
                    sign = -1 if re.search("tab|peak|bulge", form) else 1
                    _along_a_side(go, form, ahead * width, sign * inward * depth, -180 * sign)
    assert abs(here - edges[0][0]) < 1e-6, "the outline does not close"
    outline, edges, here = edges, [], 0j
    for hole in (part for part in parts.values() if "hole" in part["form"]):
        width, depth = (size[f"{hole['id']}_{name}"] for name in ("width", "depth"))
        for step in (width, -width) if is_round(hole) else (1j * depth, width, -1j * depth, -width):
            go(step, *(width / 2, -180) * is_round(hole))
    return outline, edges


def _round_a_corner(go, form, ahead, outward):
    if form == "rectangular corner cut":
        go(ahead)
        go(outward)
    else:
        turn = {"quarter-circle cut": -90, "rounded corner": 90}.get(form, 0)
        go(ahead + outward, abs(ahead) * bool(turn), turn)


def _along_a_side(go, form, ahead, aside, turn):
    if "semi" in form:
        go(ahead, abs(ahead) / 2, turn)
        return
    is_square = "rect" in form
    for step in (aside, ahead, -aside) if is_square else (ahead / 2 + aside, ahead / 2 - aside):
        go(step)


def area(scene, size):
    """The plain part and the multiple of pi: the shoelace sum, and the segments beyond chords."""
    plain = pi = 0
    for start, end, radius, turn in chained(*rings(scene, size)):
        plain += (start.conjugate() * end).imag / 2 - radius**2 * np.sin(np.radians(turn)) / 2
        pi += radius**2 * turn / 360
    return np.array([plain, pi])


def boundary(scene, size):
    edges = list(chained(*rings(scene, size)))
    straight = sum(abs(end - start) for start, end, _, turn in edges if not turn)
    return np.array([straight, sum(radius * abs(turn) / 180 for _, _, radius, turn in edges)])


def exact(value):
    assert abs(4 * value - round(4 * value)) < 1e-6
    return Fraction(round(4 * value), 4)


def solved(scene, measure, letter=None):
    """A measure of the lengths, which the labels must fix, and the numbers that it depends on."""
    given = numbers(scene) + ([] if letter is None else [lettered(scene)])
    values = np.array([int(one["text"]) if one["text"].isdigit() else letter for one in given])
    lengths = Lengths(scene, given)
    found = measure(lengths.given(values))
    assert np.allclose(found, measure(lengths.given(values, 0.1))), "the labels do not fix it"
    # Away from whole numbers, where a dependence could cancel by chance.
    general = values + np.sqrt(np.arange(2, len(values) + 2) + 0.1) / 50
    usual, nudges = measure(lengths.given(general)), np.eye(len(values)) / 4
    changes = (measure(lengths.given(general + nudge)) - usual for nudge in nudges)
    needed = [one for one, by in zip(given, changes, strict=True) if np.abs(by).max() > 1e-7]
    return found, [one for one in needed if one["text"].isdigit()]


def _pair(sizes):
    return dumps([int(n) if n.denominator == 1 else float(n) for n in map(exact, sizes)])


def geometry_shaded_area(scene, params, query_id):
    sizes, needed = solved(scene, lambda size: area(scene, size))
    return _pair(sizes), needed


def geometry_shaded_boundary(scene, params, query_id):
    sizes, _ = solved(scene, lambda size: boundary(scene, size))
    return _pair(sizes), list(filter(is_round, scene.of_kind("part")))


def geometry_shaded_missing_length(scene, params, query_id):
    size, needed = solved(scene, lambda size: size[lettered(scene)["id"]])
    assert exact(size).denominator == 1 and size > 0
    return int(exact(size)), needed


def stated_area(scene):
    (note,) = (one for one in scene.of_kind("note") if one["id"] == "area_note")
    return Fraction(note["text"].split()[3])


def geometry_shaded_length_from_area(scene, params, query_id):
    (at_0, _), (at_1, needed) = (solved(scene, lambda size: area(scene, size), x) for x in (0, 1))
    size = (stated_area(scene) - exact(at_0[0])) / exact(at_1[0] - at_0[0])
    assert size.denominator == 1 and size > 0 and not exact(at_1[1])
    return int(size), needed


def extent(scene, size):
    corners = np.array([start for start, _, _, _ in rings(scene, size)[0]])
    return np.array([np.ptp(corners.real), np.ptp(corners.imag)])


def geometry_shaded_fraction(scene, params, query_id):
    assert not any(map(is_round, scene.of_kind("part")))
    (shaded, _), needed = solved(scene, lambda size: area(scene, size))
    share = exact(shaded) / exact(solved(scene, lambda size: extent(scene, size))[0].prod())
    return str({"shaded": share, "unshaded": 1 - share}[query_id]), needed

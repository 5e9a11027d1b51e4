"""Solves the school-book facts as a linear system. It uses no coordinates."""

import re
from itertools import combinations, permutations

import numpy as np
from scipy.linalg import null_space

from . import Scene


def read_text(text):
    def paths(listed):
        return [path.split("-") for path in listed.split(", ")]

    angles = [
        {"kind": "angle", "points": path.split("-"), "degrees": int(number) if number else None}
        for path, number in re.findall(r"Angle (\S+) is labelled (?:x|(\d+)°)", text)
    ]
    lines = paths(re.search(r"in order: (.*)\.", text)[1])
    parallels = [paths(listed) for listed in re.findall(r"same direction: (.*)\.", text)]
    return Scene(angles, {"lines": lines, "parallels": parallels})


class Facts:
    """One unknown for each two lines that meet: the angle between their forward directions.

    A vertical angle is equal to it and an angle beside it is 180 less, so those facts are built in.
    A row holds the unknowns' coefficients and then a constant, and stands for an angle.
    """

    def __init__(self, lines):
        self.lines = lines
        pairs = combinations(range(len(lines)), 2)
        self.meetings = {(a, b): set(lines[a]) & set(lines[b]) for a, b in pairs}
        self.unknowns = [pair for pair, shared in self.meetings.items() if shared]
        self.one = np.eye(len(self.unknowns) + 1)[-1]

    def ray(self, start, end):
        (line,) = [i for i, points in enumerate(self.lines) if start in points and end in points]
        return line, self.lines[line].index(start) < self.lines[line].index(end)

    def between(self, *rays):
        (a, a_forward), (b, b_forward) = sorted(rays)
        row = np.eye(len(self.one))[self.unknowns.index((a, b))]
        return row if a_forward == b_forward else 180 * self.one - row

    def angle(self, first, vertex, second):
        return self.between(self.ray(vertex, first), self.ray(vertex, second))

    def triangle_sums(self):
        for trio in combinations(range(len(self.lines)), 3):
            shared = [self.meetings[pair] for pair in combinations(trio, 2)]
            if all(shared) and len(corners := set.union(*shared)) == 3:
                a, b, c = corners
                inside = self.angle(a, b, c) + self.angle(b, c, a) + self.angle(c, a, b)
                yield inside - 180 * self.one

    def corresponding_angles(self, parallels):
        for family in parallels:
            for first, second in permutations([self.ray(*ends) for ends in family], 2):
                for line in range(len(self.lines)):
                    if all(
                        tuple(sorted((line, ray[0]))) in self.unknowns for ray in (first, second)
                    ):
                        yield self.between((line, True), first) - self.between((line, True), second)


def value_of(wanted, equations):
    """None if the equations, each a row that equals zero, leave it open."""
    table = np.array(equations)
    solution = np.linalg.lstsq(table[:, :-1], -table[:, -1], rcond=None)[0]
    assert np.allclose(table @ [*solution, 1], 0, atol=1e-6), "the facts contradict each other"
    if np.allclose(wanted[:-1] @ null_space(table[:, :-1]), 0, atol=1e-6):
        return wanted @ [*solution, 1]
    return None


def geometry_missing_angle(scene, params, query_id):
    facts = Facts(scene.relations["lines"])
    known = [*facts.triangle_sums(), *facts.corresponding_angles(scene.relations["parallels"])]
    (asked,) = [angle for angle in scene.of_kind("angle") if angle["degrees"] is None]
    given = [angle for angle in scene.of_kind("angle") if angle is not asked]

    def x_from(angles):
        stated = [facts.angle(*angle["points"]) - angle["degrees"] * facts.one for angle in angles]
        return value_of(facts.angle(*asked["points"]), known + stated)

    needed = [angle for angle in given if x_from([a for a in given if a is not angle]) is None]
    # The angles that cannot be spared are enough, so they are the only least set.
    x = x_from(needed)
    assert x is not None, "the facts leave x open"
    assert abs(x - round(x)) < 1e-6 and abs(x - x_from(given)) < 1e-6
    shown = [angle["degrees"] for angle in given]
    simple = {*shown, *(a + sign * b for a, b in permutations(shown, 2) for sign in (1, -1))}
    assert round(x) not in simple and 180 - round(x) not in simple
    return round(x), needed

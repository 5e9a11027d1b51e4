"""Builds a lettered figure to scale, and measures it. It knows no theorem.

Every mark and number is an equation in the points' coordinates. Newton's method solves them from
the sketch, and their Jacobian shows what is fixed, and by which labels.
"""

import re
from fractions import Fraction
from itertools import pairwise

import numpy as np

from . import Scene

_NUDGE, _ZERO = 1e-6, 1e-6
_HUB = "hub"


def read_text(text):
    def listed(pattern):
        return [name for found in re.findall(pattern, text) for name in found.split(", ")]

    points = [
        {"kind": "point", "name": name, "center": (int(x), int(y))}
        for name, x, y in re.findall(r"([A-Z]) \((-?\d+), (-?\d+)\)", text)
    ]
    labels = [
        {"kind": "label", "measures": kind, "of": name, "text": label}
        for kind, name, label in re.findall(r'The (\w+) (\w+) is labelled "(.*)"', text)
    ]
    relations = {
        "lines": listed(r"in order: (.*)\."),
        "right_angles": listed(r"Angle (\w+) is marked as a right angle"),
        "parallels": re.findall(r"(\w+) and (\w+) are marked as parallel", text),
        "equals": re.findall(r"(\w+) and (\w+) are marked as equal", text),
        "circle": "".join(listed(r"clockwise through (.*)\.")),
        "tangents": listed(r"(\w+) touches the circle"),
    }
    return Scene(points + labels, relations)


def length(at, ends):
    return abs(at[ends[0]] - at[ends[1]])


def angle(at, corner):
    first, vertex, last = (at[name] for name in corner)
    return abs(np.angle((last - vertex) / (first - vertex), deg=True))


def area(at, corners):
    return abs(sum((at[a].conjugate() * at[b]).imag for a, b in pairwise(corners + corners[0]))) / 2


def hub(at):
    return at["O"] if "O" in at else at[_HUB]


def arc(at, path):
    """In degrees, clockwise on the page from its first point to its last."""
    return np.angle((at[path[-1]] - hub(at)) / (at[path[0]] - hub(at)), deg=True) % 360


def bend(at, first, second):
    """In radians, from one segment's direction to another's."""
    return np.angle((at[second[1]] - at[second[0]]) / (at[first[1]] - at[first[0]]))


MEASURES = {"length": length, "angle": angle, "area": area, "arc": arc}


def number_on(label):
    found = re.fullmatch(r"(?:Area )?(\d+)°?", label["text"])
    return int(found[1]) if found else None


def exactly(value):
    fraction = Fraction(value).limit_denominator(1000)
    assert abs(fraction - value) < 1e-8, f"{value} is not rational"
    return fraction


class Built:
    def __init__(self, scene):
        self.marks = scene.relations
        self.numbers = [label for label in scene.of_kind("label") if number_on(label)]
        at = {point["name"]: complex(*point["center"]) for point in scene.of_kind("point")}
        if self.marks["circle"] and "O" not in at:
            rim = np.array([at[name] for name in self.marks["circle"]])
            fit = np.linalg.lstsq(np.c_[rim.real, rim.imag, np.ones(len(rim))], abs(rim) ** 2)[0]
            at[_HUB] = complex(*fit[:2]) / 2
        sides = [label for label in self.numbers if label["measures"] == "length"]
        scale = np.median([number_on(one) / length(at, one["of"]) for one in sides] or [1])
        places = np.array([*at.values()]) * scale
        self.names, self.unit = [*at], abs(places - places.mean()).max()
        self.state = ((places - places.mean()) / self.unit).view(float)
        self._solve()
        self.at = dict(zip(self.names, self.state.view(complex) * self.unit, strict=True))
        rank = np.linalg.matrix_rank(self.jacobian, _ZERO)
        unlabelled = np.linalg.matrix_rank(self.jacobian[len(self.numbers) :], _ZERO)
        assert rank == unlabelled + len(self.numbers), "a number follows from the others"

    def _errors(self, at):
        marks = self.marks
        for label in self.numbers:
            yield np.log(MEASURES[label["measures"]](at, label["of"]) / number_on(label))
        for line in marks["lines"]:
            yield from (bend(at, *pair) for pair in pairwise(pairwise(line)))
        yield from (np.radians(angle(at, corner) - 90) for corner in marks["right_angles"])
        yield from (bend(at, *pair) for pair in marks["parallels"])
        yield from (np.log(length(at, a) / length(at, b)) for a, b in marks["equals"])
        for a, b in pairwise(marks["circle"]):
            yield np.log(abs(at[a] - hub(at)) / abs(at[b] - hub(at)))
        for touch, other in marks["tangents"]:
            yield abs(np.angle((at[other] - at[touch]) / (hub(at) - at[touch]))) - np.pi / 2

    def _slopes(self, functions):
        """The value of each, and its derivative by each coordinate."""
        nudges = _NUDGE * np.eye(len(self.state))
        states = np.vstack([self.state, self.state + nudges, self.state - nudges])
        at = dict(zip(self.names, states.view(complex).T * self.unit, strict=True))
        values = np.array([*functions(at)])
        up, down = np.split(values[:, 1:], 2, axis=1)
        return values[:, 0], (up - down) / (2 * _NUDGE)

    def _solve(self):
        for _ in range(300):
            errors, self.jacobian = self._slopes(self._errors)
            if abs(errors).max() < 1e-12:
                return
            step = np.linalg.lstsq(self.jacobian, -errors, rcond=1e-7)[0]
            self.state = self.state + step * min(1, 0.08 / abs(step).max())
        raise AssertionError("no figure has these marks and numbers")

    def weights(self, measure):
        """Its value, and how much each number bears on it: None if it is left open."""
        (value,), (slope,) = self._slopes(lambda at: [measure(at)])
        weights = np.linalg.lstsq(self.jacobian.T, slope, rcond=1e-7)[0]
        is_fixed = abs(weights @ self.jacobian - slope).max() < 1e-5 * max(1, abs(value))
        return value, weights[: len(self.numbers)] if is_fixed else None

    def fixed(self, measure):
        """Its value, and the labels without any one of which it would be left open."""
        value, weights = self.weights(measure)
        assert weights is not None, "the figure leaves it open"
        pairs = zip(self.numbers, weights, strict=True)
        return value, [label for label, weight in pairs if abs(weight) > 1e-5 * value]

    def whole(self, measure):
        value, needed = self.fixed(measure)
        assert exactly(value).denominator == 1
        return round(value), needed

    def fraction(self, measure):
        value, needed = self.fixed(measure)
        return str(exactly(value)), needed

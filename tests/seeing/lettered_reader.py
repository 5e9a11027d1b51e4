"""Reads a lettered figure from the pixels: its lines, circle, marks, letters and labels."""

from itertools import combinations, pairwise, permutations

import numpy as np
from scipy.ndimage import maximum_filter

from .ink import page_ground, run_count, sampled, strength
from .track_reader import middle

_INK = 60


def _between(start, end, margin=0):
    size = abs(end - start)
    return start + (end - start) * np.arange(margin, size - margin, 1.0) / size


def _box_gap(label, points):
    x0, y0, x1, y1 = label["bbox"]
    across, down = np.clip(points.real, x0, x1), np.clip(points.imag, y0, y1)
    return abs(points - across - 1j * down).min()


class Figure:
    def __init__(self, seen):
        self.seen, self.marks = seen, seen.relations
        self.at = {point["name"]: complex(*point["center"]) for point in seen.of_kind("point")}
        x0, y0, x1, y1 = seen.trace["render_spec"]["figure_bbox"]
        ground = page_ground(seen.pixels[y0:y1, x0:x1])
        self.ink = strength(seen.pixels, ground) > _INK
        for label in seen.texts:
            x0, y0, x1, y1 = label["bbox"]
            self.ink[y0:y1, x0:x1] = False
        self.near_ink = maximum_filter(self.ink, 5)
        self.circle = self._fitted_circle() if self.marks["circle"] else None
        self.segments = [a + b for a, b in combinations(sorted(self.at), 2) if self._is_drawn(a, b)]

    def course(self, ends, margin=0):
        return _between(self.at[ends[0]], self.at[ends[1]], margin)

    def _is_drawn(self, a, b):
        course = self.course(a + b)
        if self.circle and abs(abs(course - self.circle[0]) - self.circle[1]).max() < 7:
            return False  # The ink of a short arc is no chord.
        if not sampled(self.near_ink, course).all():
            return False
        return all(abs(course - z).min() > 4 for name, z in self.at.items() if name not in a + b)

    def rays(self, vertex):
        return [ends.replace(vertex, "") for ends in self.segments if vertex in ends]

    def turn(self, corner):
        first, vertex, last = (self.at[name] for name in corner)
        return np.angle((last - vertex) / (first - vertex), deg=True)

    def check_lines(self):
        traced = {"".join(sorted(pair)) for line in self.marks["lines"] for pair in pairwise(line)}
        assert set(self.segments) == traced, f"the lines differ in {set(self.segments) ^ traced}"
        for line in self.marks["lines"]:
            assert all(abs(self.turn(line[k : k + 3])) > 177.5 for k in range(len(line) - 2))

    def check_letters(self):
        letters = [label for label in self.seen.texts if label["role"] == "letter"]
        assert sorted(label["text"] for label in letters) == sorted(self.at)
        for label in letters:
            (near, name), (far, _), *_ = sorted(
                (abs(middle(label) - z), k) for k, z in self.at.items()
            )
            assert name == label["text"], f"point {name} is lettered {label['text']}"
            assert near < 56 and far - near > 15

    def check_right_angles(self):
        found = set()
        for vertex, place in self.at.items():
            rays = sorted(self.rays(vertex), key=lambda end: np.angle(self.at[end] - place))
            for a, b in pairwise(rays + rays[:1]):
                u, v = (14 * (z := self.at[end] - place) / abs(z) for end in (a, b))
                sides = np.r_[_between(u, u + v), _between(v, u + v)] + place
                # Signed, since a gap of 270 degrees has other lines where the square would be.
                if abs(self.turn(a + vertex + b) - 90) < 2 and sampled(self.near_ink, sides).all():
                    found.add(min(a + vertex + b, b + vertex + a))
        traced = {self._nearest_arms(corner) for corner in self.marks["right_angles"]}
        assert found == traced, f"the right angles differ in {found ^ traced}"

    def _nearest_arms(self, corner):
        first, vertex, last = corner
        a, b = (
            min(self.rays(vertex), key=lambda ray: abs(self.turn(end + vertex + ray)))
            for end in (first, last)
        )
        return min(a + vertex + b, b + vertex + a)

    def check_ticks_and_arrowheads(self):
        """A tick crosses its line squarely, and the barbs of an arrowhead slant."""
        found = {}
        for ends in self.segments:
            way = (z := self.at[ends[1]] - self.at[ends[0]]) / abs(z)
            steps = np.arange(-1, 1, 0.01) * min(22, abs(z) / 2 - 22)
            course = self.at[ends[0]] + z / 2 + way * steps + 0.5 + 0.5j
            near, far = (
                [sampled(self.ink, course + side * 1j * way * out) for side in (1, -1)]
                for out in (5.5, 9)
            )
            if count := min(map(run_count, far)):
                slant = np.mean([steps[one].mean() for one in near]) - np.mean(
                    [steps[one].mean() for one in far]
                )
                found.setdefault(("parallels" if abs(slant) > 1.8 else "equals", count), []).append(
                    ends
                )
        for kind in ("parallels", "equals"):
            marked = sorted(sides for (key, _), sides in found.items() if key == kind)
            traced = sorted(sorted("".join(sorted(s)) for s in pair) for pair in self.marks[kind])
            assert marked == traced, f"the {kind} are marked as {marked}, not {traced}"

    def check_labels(self):
        written = [label for label in self.seen.texts if label["role"] != "letter"]
        entities = {tuple(entity["bbox"]): entity for entity in self.seen.of_kind("label")}
        assert sorted(tuple(label["bbox"]) for label in written) == sorted(entities)
        for label in written:
            entity = entities[tuple(label["bbox"])]
            assert label["text"] == entity["text"], f"{entity['id']} reads {label['text']}"
            getattr(self, f"_check_{entity['measures']}")(label, entity["of"])

    def _check_length(self, label, ends):
        (near, own), (far, _), *_ = sorted(
            (_box_gap(label, self.course(s)), s) for s in self.segments
        )
        assert own == ends and far - near > 7, f"the label of {ends} stands by {own}"
        assert near < 22

    def _check_area(self, label, corners):
        ring = np.array([self.at[name] for name in corners + corners[0]]) - middle(label)
        assert abs(np.angle(ring[1:] / ring[:-1]).sum()) > 6, f"the area is outside {corners}"
        edges = set(map("".join, permutations(corners, 2))) & set(self.segments)
        assert len(edges) <= len(corners), "a line divides the shape"

    def _check_angle(self, label, corner):
        """Just one angle that no line divides holds the label, with an arc right behind it."""
        found = []
        for vertex, place in self.at.items():
            toward, radius = middle(label) - place, _box_gap(label, np.array([place])) - 7
            turns = sorted(
                (np.angle((self.at[end] - place) / toward), end) for end in self.rays(vertex)
            )
            for (start, a), (end, b) in pairwise(turns):
                if start < 0 < end and 20 < radius < 140:
                    arc = place + radius * toward / abs(toward) * np.exp(
                        1j * np.linspace(start, end)
                    )
                    found += [min(a + vertex + b, b + vertex + a)] * sampled(
                        self.near_ink, arc
                    ).all().item()
        assert found == [corner], f"the label of angle {corner} marks {found}"

    def _fitted_circle(self):
        rim = np.array([self.at[name] for name in self.marks["circle"]])
        fit = np.linalg.lstsq(np.c_[rim.real, rim.imag, np.ones(len(rim))], abs(rim) ** 2)[0]
        centre = complex(*fit[:2]) / 2
        return centre, abs(rim - centre).mean()

    def check_circle(self):
        centre, radius = self.circle
        ring = centre + radius * np.exp(1j * np.linspace(0, 2 * np.pi, 400))
        assert sampled(self.near_ink, ring).mean() > 0.9, "no circle joins its points"
        for name, place in self.at.items():
            off = abs(abs(place - centre) - radius)
            assert off < 3 if name in self.marks["circle"] else off > 20, (
                f"{name} is near the circle"
            )
        assert abs(self.at.get("O", centre) - centre) < 8, "O is not the centre"
        touching = {
            name
            for name in self.marks["circle"]
            for end in self.rays(name)
            if abs(
                abs(np.angle((self.at[end] - self.at[name]) / (centre - self.at[name]), deg=True))
                - 90
            )
            < 12
        }
        assert touching == {ends[0] for ends in self.marks["tangents"]}, "the tangents differ"

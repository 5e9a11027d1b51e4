"""Reads beams, mobiles, pulleys and drives: where each thing hangs, and what is joined to what."""

from itertools import combinations, pairwise

import numpy as np

from tests.pages import near, theme_of
from tests.seeing.ink import page_ground, sampled, strength
from tests.seeing.planting import rewrite, scene_module, wrap

_RING = np.exp(1j * np.linspace(0, 2 * np.pi, 360, endpoint=False))


class Picture:
    """Its labels are taken as they are accounted for."""

    def __init__(self, seen):
        self.seen, self.labels, self.ground = seen, list(seen.texts), page_ground(seen.pixels)

    def inked(self, points, least=80):
        return strength(sampled(self.seen.pixels, np.asarray(points)), self.ground) > least

    def has_line(self, start, end, slack=3):
        """Whether ink runs all the way, or no further aside than a hand would stray."""
        aside = 1j * (end - start) / abs(end - start) * np.arange(-slack, slack + 1)
        return bool(self.inked(np.linspace(start, end, 24)[:, None] + aside).any(axis=1).all())

    def crossings(self, y, left, right):
        """The middle and the width of each run of ink along a row."""
        edges = np.flatnonzero(np.diff(np.r_[0, self.inked(np.arange(left, right) + 1j * y), 0]))
        return [(left + (a + b) / 2, b - a) for a, b in edges.reshape(-1, 2)]

    def has_uprights(self, y, left, right, xs):
        found = [x for x, _ in self.crossings(y, left, right)]
        return len(found) == len(xs) and np.allclose(found, sorted(xs), atol=3)

    def take(self, text, point, away=0, outside=()):
        """The one label that stands at a point, or so far `away` from it, and on no such wheel."""
        there = [
            one
            for one in self.labels
            if abs(abs((at := _middle(one["bbox"])) - point) - away) <= 4
            and all(abs(at - center) > radius for center, radius, _ in outside)
        ]
        written = [label["text"] for label in there]
        assert written == [text], f"{self.seen.name}: {point} bears {written}, not {text!r}"
        self.labels.remove(there[0])

    def take_caption(self, text):
        captions = [label for label in self.labels if label["role"] == "caption"]
        assert [label["text"] for label in captions] == [text] * bool(text), "the caption"
        self.labels = [label for label in self.labels if label not in captions]

    def amount(self, amount):
        return f"{amount} {self.seen.relations['unit']}"


def _middle(box):
    return complex(box[0] + box[2], box[1] + box[3]) / 2


def check(seen):
    readers = {"beam": _beam, "mobile": _mobile, "hoist": _hoist, "drive": _drive}
    picture = Picture(seen)
    readers[seen.relations["machine"]](picture, seen)
    assert not picture.labels, f"{seen.name}: nothing accounts for {picture.labels}"


def _beam(picture, seen):
    (beam,), steps = seen.of_kind("beam"), [complex(*s) for s in seen.trace["render_map"]["steps"]]
    (left, top, right, foot), own = beam["bbox"], picture.amount(beam["weight"])
    picture.take_caption(f"The beam is uniform and weighs {own}." * bool(beam["weight"]))
    assert len(steps) == beam["length"] + 1 and len(set(np.diff(steps))) == 1
    assert abs(_middle(beam["bbox"]) - np.mean(steps)) < 1
    marks, xs = seen.trace["render_spec"]["beam_marks"], [step.real for step in steps]
    y = top + 4 if marks == "ruler" else (top + foot) // 2
    lines = near(seen.pixels[y, left - 1 : right + 1], theme_of(seen.trace).ink, 70)
    found = left - 1 + np.flatnonzero(np.diff(np.r_[0, lines, 0])).reshape(-1, 2).mean(axis=1)
    found = found if marks == "stripes" else found[1:-1]
    assert len(found) == len(xs) and np.allclose(found, xs, atol=2), "the beam's marks"
    for number, step in enumerate(steps if marks == "ruler" else ()):
        picture.take(str(number), step)
    below = picture.crossings(foot + 20, left - 24, right + 24)
    for number, step in enumerate(steps):
        ink = [x for x, _ in below if abs(x - step.real) < 16]
        is_support = picture.has_line(step + 56j - 18, step + 56j + 18) and bool(ink)
        down = len(ink) == 1 and not is_support
        read = (
            "support" * is_support + "down" * down + "up" * picture.has_line(step - 24j, step - 50j)
        )
        there = [one for one in seen.entities if one.get("step") == number]
        wanted = "".join(_role(one) for one in there)
        assert read == wanted, f"{seen.name}: step {number} has {read!r}, not {wanted!r}"
    for support in (one for one in seen.of_kind("support") if one["name"]):
        picture.take(support["name"], steps[support["step"]] + 85j)
    for load in seen.of_kind("load"):
        step, end = steps[load["step"]], load["bbox"][3 if _role(load) == "up" else 1]
        way = np.sign(end - step.imag)
        assert picture.has_line(step + 24j * way, complex(step.real, end - 16 * way)), (
            f"{load['id']} does not hang from its mark"
        )
        label = picture.amount(abs(load["down"])) if load["down"] else "X"
        picture.take(label, complex(step.real, load["center"][1]))


def _role(entity):
    if entity["kind"] == "support":
        return "support"
    return "up" if (entity["down"] or 0) < 0 else "down"


def _mobile(picture, seen):
    step = seen.trace["render_spec"]["half_distance"]
    for bar in seen.of_kind("bar"):
        pivot, pieces = (
            complex(*bar["center"]),
            [p for p in seen.entities if p["from"] == bar["id"]],
        )
        stops = sorted([0, *(piece["offset"] for piece in pieces)])
        xs = [pivot.real + step * piece["offset"] for piece in pieces]
        left, right, y = int(min(xs)), int(max(xs)), pivot.imag
        assert picture.has_line(left + 1j * y, right + 1j * y), f"{bar['id']} is broken"
        assert not picture.inked([left - 12 + 1j * y, right + 12 + 1j * y]).any()
        assert picture.has_uprights(y + 20, left - 12, right + 12, xs), (
            f"the strings of {bar['id']}"
        )
        assert picture.has_uprights(y - 40, pivot.real - 12, pivot.real + 12, [pivot.real])
        if seen.trace["render_spec"]["arm_marks"] == "ticks":
            ticks = np.arange(left, right + 1, step)
            assert picture.has_uprights(y - 8, left - 12, right + 12, ticks), "the ticks"
        else:
            for first, last in pairwise(stops):
                picture.take(str(last - first), pivot + step * (first + last) / 2 - 19j)
        for x, piece in zip(xs, pieces, strict=True):
            assert abs(piece["center"][0] - x) <= 1
            assert picture.has_line(complex(x, y), complex(x, piece["bbox"][1]))
    for weight in seen.of_kind("weight"):
        picture.take(weight["name"] or picture.amount(weight["amount"]), _middle(weight["bbox"]))


def _hoist(picture, seen):
    each, strands = seen.relations["pulley"], seen.of_kind("strand")
    picture.take_caption(f"Each pulley weighs {picture.amount(each)}." * bool(each))
    left, top, right, _ = seen.trace["render_spec"]["figure_bbox"]
    xs = [strand["center"][0] for strand in strands]
    assert picture.has_uprights(top + 300, left + 20, right - 20, xs), "the strands"

    def is_turned(first, second, end):
        """Whether a half circle of rope joins two strands at their heads (1) or feet (3)."""
        a, b = (complex(one["center"][0], first["bbox"][end]) for one in (first, second))
        half = _RING[190:350:8] if end == 1 else _RING[10:170:8]
        points = (a + b) / 2 + half[:, None] * (abs(a - b) / 2 + np.arange(-0.5, 2))
        return picture.inked(points).any(axis=1).all()

    over, under = set(), set()
    for first, second in pairwise(strands):
        turns = [is_turned(first, second, end) for end in (1, 3)]
        assert any(turns) == (first["rope"] == second["rope"]), f"the rope after {first['id']}"
        for joined, is_joined in zip((over, under), turns, strict=True):
            joined.update([first["id"], second["id"]] * int(is_joined))
    loads = {load["id"]: load["bbox"] for load in seen.of_kind("load")}
    for place, strand in enumerate(strands):
        x, (_, head, _, foot), (x0, y0, x1, _) = xs[place], strand["bbox"], loads[strand["load"]]
        head = head if strand["id"] in over else top + 98
        assert picture.has_line(complex(x, head), complex(x, foot)), f"{strand['id']} is broken"
        assert (strand["id"] in under) == strand["on_pulley"], f"the pulley at {strand['id']}"
        fixings = [x - 23, x + 23] if strand["on_pulley"] else [x]
        down = (picture.has_line(complex(at, foot - 2), complex(at, y0 + 1)) for at in fixings)
        assert x0 < x < x1 and any(down), f"{strand['id']} does not reach its load"
    for load in seen.of_kind("load"):
        picture.take(load["name"] or picture.amount(load["amount"]), _middle(load["bbox"]))


def _drive(picture, seen):
    turns, scale = seen.relations["turns"], seen.trace["render_map"]["scale"]
    picture.take_caption(f"A makes {turns} turns in the direction of the arrow." * bool(turns))
    ink, wheels = theme_of(seen.trace).ink, {}

    def on_outline(center, radius):
        rings = center + _RING[:, None] * (radius + np.array([-0.8, 0, 0.8]))
        return near(sampled(seen.pixels, rings), ink, 90).any(axis=1)

    for shaft in seen.of_kind("shaft"):
        center = _middle(shaft["bbox"])
        picture.take(shaft["name"], center - 10j * bool(turns))
        for place, wheel in list(enumerate(shaft["wheels"]))[::-1]:
            radius, what = scale * wheel["size"], f"{seen.name}: wheel {place} of {shaft['name']}"
            teeth = abs(np.fft.rfft(on_outline(center, radius + 4.5)))[8:40].argmax() + 8
            is_smooth = on_outline(center, radius).mean() > 0.66 and not wheel["toothed"]
            assert is_smooth or (wheel["toothed"] and teeth == wheel["size"]), f"{what} has {teeth}"
            wheels[shaft["name"], place] = center, radius, wheel["toothed"]
        if turns:
            picture.take(str(shaft["wheels"][-1]["size"]), center + 9j)
    traced = {frozenset(map(tuple, one["wheels"])): one["kind"] for one in seen.relations["links"]}
    for shaft in seen.of_kind("shaft") if turns else ():
        own = shaft["name"], 1
        in_front = [wheels[one] for pair in traced if own in pair for one in pair]
        for back, front in pairwise(wheel["size"] for wheel in shaft["wheels"]):
            picture.take(str(back), _middle(shaft["bbox"]), scale * (back + front) / 2, in_front)
    for pair in (pair for pair in combinations(wheels, 2) if pair[0][0] != pair[1][0]):
        read, wanted = _link(picture, *map(wheels.get, pair), wheels), traced.get(frozenset(pair))
        assert read == wanted, f"{seen.name}: {pair} are joined by {read}, not {wanted}"
    center, radius, _ = wheels["A", 0]
    assert _arrow_is_clockwise(picture, center, radius + 21) == seen.relations["clockwise"], "arrow"


def _link(picture, first, second, wheels):
    (a, own, is_gear), (b, other, also) = first, second
    if is_gear or also:
        return "mesh" if is_gear and also and abs(abs(b - a) - own - other) < 2 else None
    ink = theme_of(picture.seen.trace).ink
    for kind, sign in ("open", 1), ("crossed", -1):
        turn = np.arccos(np.clip((own + 2 - sign * (other + 2)) / abs(b - a), -1, 1))
        normals = (b - a) / abs(b - a) * np.exp(1j * turn * np.array([-1, 1]))
        strands = np.linspace(a + normals * (own + 2), b + sign * normals * (other + 2), 40).ravel()
        spots = strands[:, None] + np.r_[0, 2 * _RING[::90]]
        is_drawn = near(sampled(picture.seen.pixels, spots), ink, 60).any(axis=1)
        # Two belts in a row could pass for one.
        others = [wheel for wheel in wheels.values() if wheel[0] not in (a, b)]
        if is_drawn.all() and not any(_cuts(a, b, at, radius) for at, radius, _ in others):
            return kind
    return None


def _cuts(start, end, center, radius):
    return abs(np.linspace(start, end, 60) - center).min() < radius - 8


def _arrow_is_clockwise(picture, center, radius):
    """The head is at the end of the arc where the ink is widest."""
    on_arc = picture.inked(center + _RING[:, None] * (radius + np.arange(-1, 2))).any(axis=1)
    start = np.flatnonzero(~on_arc)[0]
    runs = np.flatnonzero(np.diff(np.r_[0, np.roll(on_arc, -start), 0])).reshape(-1, 2)
    # Of the things that cross this circle, only the arrow runs along it.
    angles = [np.arange(first, last) + start for first, last in runs]
    rings = [center + _RING[run % 360, None] * (radius + np.arange(-10, 11)) for run in angles]
    widths = max((picture.inked(ring).sum(axis=1) for ring in rings), key=lambda w: (w < 8).sum())
    return widths.argmax() > len(widths) / 2


def loads_hang_off_their_marks(patch):
    def draw(true, beam, canvas, load, x, tier, style):
        return true(beam, canvas, load, x + 9, tier, style)

    wrap(patch, scene_module("physics_support_force").Beam, "_draw_load", draw)


def given_weights_are_written_as_sevens(patch):
    rewrite(patch, "load", lambda words: "7" + words[1:] if words[0].isdigit() else words)


def ropes_pass_no_pulley_on_the_ceiling(patch):
    def pulley(true, canvas, sides, y, way, style):
        return true(canvas, sides, y, way, style) if way > 0 else []

    wrap(patch, scene_module("physics_pulley_load"), "_pulley", pulley)


def no_belt_is_drawn_crossed(patch):
    drive = scene_module("physics_turning_shafts")
    wrap(patch, drive, "_belt", lambda true, ends, sizes, crossed: true(ends, sizes, False))


def the_arrow_is_drawn_backwards(patch):
    def draw(true, drive, *arguments):
        return true(type(drive)(drive.shafts, not drive.clockwise, drive.turns), *arguments)

    wrap(patch, scene_module("physics_shaft_turns").Drive, "_draw_arrow", draw)


FAULTS = [
    (loads_hang_off_their_marks, "physics_support_force", "does not hang"),
    (given_weights_are_written_as_sevens, "physics_mobile_weight", "bears"),
    (ropes_pass_no_pulley_on_the_ceiling, "physics_pulley_load", "the rope after"),
    (no_belt_is_drawn_crossed, "physics_turning_shafts", "joined by open, not crossed"),
    (the_arrow_is_drawn_backwards, "physics_shaft_turns", "arrow"),
]

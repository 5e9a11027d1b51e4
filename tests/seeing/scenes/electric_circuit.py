"""Reads a circuit diagram: what lies between each two corners of its lattice, and its labels."""

from itertools import product

import numpy as np

from tests.seeing.ink import page_ground, sampled, strength
from tests.seeing.planting import rewrite, scene_module, traded, wrap

_RING = np.exp(1j * np.linspace(0, 2 * np.pi, 24, endpoint=False))


def check(seen):
    pixels, places = seen.pixels, seen.trace["render_map"]
    ground = page_ground(pixels)

    def inked(points):
        return strength(sampled(pixels, np.asarray(points)), ground) > 70

    lines = product(enumerate(places["columns"]), enumerate(places["rows"]))
    corners = {(i, j): complex(column["x"], row["y"]) for (i, column), (j, row) in lines}
    traced = {frozenset(map(tuple, ends)): "wire" for ends in seen.relations["wires"]}
    traced |= {frozenset(map(tuple, part["ends"])): _as_traced(part) for part in seen.entities}
    for (i, j), start in corners.items():
        for other in {(i + 1, j), (i, j + 1)} & corners.keys():
            read, wanted = (
                _read(inked, start, corners[other]),
                traced.get(frozenset([(i, j), other])),
            )
            assert read == wanted, f"{seen.name}: {wanted} from {i, j} is drawn as {read}"
        has_dot = inked(start + 4.6 * _RING[3::6]).all()
        assert has_dot == (sum((i, j) in ends for ends in traced) > 2), f"the dot at {i, j}"
    for part in seen.entities:
        middle = sum(corners[tuple(end)] for end in part["ends"]) / 2
        assert abs(middle - complex(*part["center"])) < 1.5
    _check_labels(seen)


def _as_traced(part):
    if part["kind"] == "switch":
        return "closed switch" if part["closed"] else "open switch"
    way = "onwards" if part["ends"][0] < part["ends"][1] else "backwards"
    return f"{part['kind']} {way}" if part["kind"] in ("battery", "diode") else part["kind"]


def _read(inked, start, end):
    """By the ink along the link and across it. A battery runs towards its long plate."""
    middle, reach = (start + end) / 2, abs(end - start) / 2
    along = (end - start) / (2 * reach)

    def across(at, half):
        offsets = np.arange(-half, half + 1)
        return offsets[inked(middle + along * (at + 1j * offsets))]

    def width(at):
        return max((np.ptp(ink) for k in (-1, 0, 1) if len(ink := across(at + k, 25))), default=0)

    def is_ring(radius):
        return np.any([inked(middle + (radius + k) * _RING) for k in (-1, 0, 1)], axis=0).all()

    leads = [
        len(across(side * at, 4)) > 0 for side in (-1, 1) for at in range(36, int(reach) - 12, 4)
    ]
    if not all(leads):
        return "a broken wire" if any(leads) else None
    if is_ring(25):
        return "ammeter"
    if is_ring(20):
        return "lamp" if inked(middle + 10 * _RING).any() else "an empty ring"
    # The outermost plates: those of a second cell, if there is one.
    outer = 18 if min(width(-18), width(18)) > 16 else 6
    for sign, way in (1, "onwards"), (-1, "backwards"):
        if width(outer * sign) > 40 and 16 < width(-outer * sign) < 30 and not len(across(0, 8)):
            return f"battery {way}"
        if len(across(-10 * sign, 16)) > 20 and len(across(5 * sign, 16)) < 14 < width(14 * sign):
            return f"diode {way}"
    if all(len(across(at, 14)) and abs(across(at, 14)).max() > 7 for at in range(-25, 26, 10)):
        return "resistor"
    if all(np.ptp(across(at, 8)) > 8 for at in (-22, 22)):
        return "closed switch" if len(across(5, 4)) else "open switch"
    if is_ring(7):
        return "point"
    return "wire" if all(0 < len(across(at, 8)) < 7 for at in range(-34, 35, 2)) else "a blot"


def _check_labels(seen):
    """Each belongs to the part that is by far the nearest."""
    borne = {part["id"]: [] for part in seen.entities}
    for label in sorted(seen.texts, key=lambda label: label["bbox"][1]):
        gaps = sorted((_gap(label["bbox"], part["bbox"]), part["id"]) for part in seen.entities)
        assert gaps[0][0] < 22 and gaps[1][0] > gaps[0][0] + 8, f"whose is {label['text']!r}?"
        borne[gaps[0][1]].append(label["text"])
    for part in seen.entities:
        units = {"volts": "V", "ohms": "Ω"}.items()
        wanted = [part["name"], *(f"{part[key]} {unit}" for key, unit in units if key in part)]
        found = borne[part["id"]]
        assert found == list(filter(None, wanted)), f"{seen.name}: {part['id']} bears {found}"


def _gap(first, second):
    return np.hypot(*(max(0, first[i] - second[i + 2], second[i] - first[i + 2]) for i in (0, 1)))


def _redraw(patch, change):
    """`change` takes a part and its spot, and gives those that are drawn instead."""

    def draw(true, strokes, part, spot, style):
        return true(strokes, *change(part, spot), style)

    wrap(patch, scene_module("physics_lit_lamps"), "draw_symbol", draw)


def switches_are_all_drawn_closed(patch):
    _redraw(patch, lambda part, spot: (part._replace(value=1), spot))


def lamps_are_drawn_as_resistors(patch):
    kind = traded("lamp", "resistor")
    _redraw(patch, lambda part, spot: (part._replace(kind=kind(part.kind)), spot))


def batteries_are_drawn_backwards(patch):
    def turn(part, spot):
        back = -spot.along[0], -spot.along[1]
        return part, spot._replace(along=back) if part.kind == "battery" else spot

    _redraw(patch, turn)


def junction_dots_are_left_out(patch):
    def dot(true, strokes, center, radius, colour):
        return true(strokes, center, 1 if radius == 6 else radius, colour)

    wrap(patch, scene_module("physics_lit_lamps").Strokes, "dot", dot)


def twos_are_written_as_threes(patch):
    rewrite(patch, "name", lambda words: words.replace("2", "3"))


FAULTS = [
    (switches_are_all_drawn_closed, "physics_lit_lamps", "is drawn as closed switch"),
    (lamps_are_drawn_as_resistors, "physics_lit_lamps", "is drawn as resistor"),
    (junction_dots_are_left_out, "physics_lit_lamps", "the dot at"),
    (batteries_are_drawn_backwards, "physics_ammeter_reading", "is drawn as battery"),
    (twos_are_written_as_threes, "physics_ammeter_reading", "bears"),
]

"""Reads gates by the shape of their outlines, and the netlist by following the ink."""

import numpy as np
from scipy import ndimage
from scipy.cluster.hierarchy import DisjointSet

from .ink import coverage, page_ground, run_count, strength

_OPERATORS = {
    # body, whether a second curve stands behind it, whether it has a bubble
    ("triangle", False, True): "NOT",
    ("D", False, False): "AND",
    ("D", False, True): "NAND",
    ("shield", False, False): "OR",
    ("shield", False, True): "NOR",
    ("shield", True, False): "XOR",
    ("shield", True, True): "XNOR",
}
_FAINTEST_WIRE = 90  # from the ground, in levels of one channel
_ARM = 12  # a wire runs this far from where it meets another, which is beyond any dot
_CUT = 3  # more than half a wire's width
_DOT = 4  # half the side of a square that a plain dot covers


def read_gate(pixels, box):
    """The operator whose standard symbol is in the box, or None."""
    ink = np.pad(coverage(pixels, box) > 0.45, 1)
    spaces, count = ndimage.label(~ink)
    enclosed = [spaces == space for space in range(2, count + 1)]  # the first is the outside
    enclosed = sorted((hole for hole in enclosed if hole.sum() > 8), key=np.sum, reverse=True)
    if len(enclosed) not in (1, 2):
        return None
    body, *bubbles = enclosed
    axis = round(ndimage.center_of_mass(body)[0])
    back, nose = np.flatnonzero(body[axis])[[0, -1]]
    if bubbles and not (_is_round(bubbles[0]) and bubbles[0][axis, nose:].any()):
        return None
    return _OPERATORS.get((_body_shape(body), run_count(ink[axis, :back]) == 2, bool(bubbles)))


def _cropped(mask):
    return mask[ndimage.find_objects(mask.astype(int))[0]]


def _is_round(hole):
    hole = _cropped(hole)
    return abs(hole.shape[0] - hole.shape[1]) <= 2 and 0.64 < hole.mean() < 0.92


def _body_shape(body):
    """By its back, and by how much of its height is left near the front. It must point right."""
    body = _cropped(body)
    height, length = body.shape
    if (body != body[::-1]).mean() > 0.06:
        return None
    backs = body.argmax(axis=1) / height
    hollow = backs[height // 2] - backs[height // 12]
    halfway, near_nose = (body[:, round(share * length)].mean() for share in (0.5, 0.85))
    if abs(hollow) < 0.03 and 0.42 < halfway < 0.58 and near_nose < 0.25:
        return "triangle"
    if abs(hollow) < 0.03 and halfway > 0.95 and 0.65 < near_nose < 0.85:
        return "D"
    if hollow > 0.1 and halfway > 0.65 and near_nose < 0.55:
        return "shield"
    return None


def read_wires(pixels, parts):
    """For each net of wires, the parts whose outputs it joins and those whose inputs it does."""
    ink = strength(pixels, page_ground(pixels)) > _FAINTEST_WIRE
    outside = ink.copy()
    # A soft edge may lie just outside its box, and would join the wires that arrive there.
    boxes = {part["id"]: np.add(part["bbox"], (-2, -2, 2, 2)) for part in parts}
    for x0, y0, x1, y1 in boxes.values():
        outside[y0:y1, x0:x1] = False
    pins = []
    for name, (x0, y0, x1, y1) in boxes.items():
        outline = _outline(ink[y0:y1, x0:x1])
        for end, beyond, within in ((0, x1, -1), (1, x0 - 1, 0)):
            arriving = outside[y0:y1, beyond] & outline[:, within]
            firsts = np.flatnonzero(np.diff(arriving.astype(int), prepend=0) == 1)
            pins += [(name, end, (y0 + row, beyond)) for row in firsts]
    nets, wires = _nets(outside, [spot for _, _, spot in pins]), {}
    for (name, end, _), net in zip(pins, nets, strict=True):
        wires.setdefault(net, ([], []))[end].append(name)
    return [(sorted(sources), sorted(readers)) for sources, readers in wires.values()]


def _nets(ink, spots):
    """A name for the net at each spot. Wires join at a dot, and cross where there is none."""
    pieces, count = ndimage.label(ink)
    is_wire = np.zeros(count + 1, bool)  # unlike the frame and the cards
    is_wire[[pieces[spot] for spot in spots]] = True
    wires, through = is_wire[pieces], []
    for y, x in _bare_crossings(wires):
        wires[y - _CUT : y + _CUT + 1, x - _CUT : x + _CUT + 1] = False
        through += [((y, x - _ARM), (y, x + _ARM)), ((y - _ARM, x), (y + _ARM, x))]
    stretches, count = ndimage.label(wires)
    nets = DisjointSet(range(count + 1))
    for before, after in through:
        nets.merge(stretches[before], stretches[after])
    return [nets[stretches[spot]] for spot in spots]


def _bare_crossings(wires):
    """Where four arms meet with no dot. Three that do so could be read either way, and fail."""
    ys, xs = np.nonzero(wires)
    steps = np.arange(1, _ARM + 1)[:, None]
    arms = sum(
        wires[ys + dy * steps, xs + dx * steps].all(axis=0)
        for dy, dx in ((0, 1), (0, -1), (1, 0), (-1, 0))
    )
    spots, arms = np.c_[ys, xs][arms > 2], arms[arms > 2]
    together = abs(spots[:, None] - spots).max(axis=2) <= _CUT
    meetings = {(*map(round, spots[near].mean(axis=0)), arms[near].max()) for near in together}
    for y, x, count in sorted(meetings):
        # A thin or wavering wire need not run through the middle of its dot.
        around = wires[y - _DOT - 2 : y + _DOT + 3, x - _DOT - 2 : x + _DOT + 3]
        if not ndimage.binary_erosion(around, np.ones((2 * _DOT + 1,) * 2)).any():
            assert count == 4, f"a wire forks at {x, y} with no dot"
            yield y, x


def _outline(ink):
    """The ink that hangs together with a tall stroke, which a wire that stops short does not."""
    pieces, _ = ndimage.label(ink)
    spans = enumerate(ndimage.find_objects(pieces), start=1)
    return np.isin(pieces, [i for i, (rows, _) in spans if rows.stop - rows.start > len(ink) / 2])


def check_gates(seen):
    for gate in seen.of_kind("gate"):
        read = read_gate(seen.pixels, gate["bbox"])
        assert read == gate["operator"], f"{seen.name}: {gate['operator']} is drawn as {read}"


def check_wires(seen):
    gates, (out,) = seen.of_kind("gate"), seen.of_kind("output")
    readers = {seen.relations["output_gate"]: [out["id"]]}
    for gate in gates:
        for source in gate["inputs"]:
            readers.setdefault(source, []).append(gate["id"])
    wanted = [([source], sorted(names)) for source, names in readers.items()]
    read = read_wires(seen.pixels, seen.of_kind("input", "gate", "output"))
    assert sorted(read) == sorted(wanted), f"{seen.name}: the wires join {sorted(read)}"

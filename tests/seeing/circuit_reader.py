"""Reads gates by the shape of their outlines, and the netlist by following the ink."""

import numpy as np
from scipy import ndimage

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
    return abs(hole.shape[0] - hole.shape[1]) <= 2 and 0.68 < hole.mean() < 0.92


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
    """For each stretch of wire, the parts whose outputs it joins and those whose inputs it does."""
    ink = strength(pixels, page_ground(pixels)) > _FAINTEST_WIRE
    outside = ink.copy()
    # A soft edge may lie just outside its box, and would join the wires that arrive there.
    boxes = {part["id"]: np.add(part["bbox"], (-2, -2, 2, 2)) for part in parts}
    for x0, y0, x1, y1 in boxes.values():
        outside[y0:y1, x0:x1] = False
    stretches, _ = ndimage.label(outside)
    wires = {}
    for name, (x0, y0, x1, y1) in boxes.items():
        outline = _outline(ink[y0:y1, x0:x1])
        for end, beyond, within in ((0, x1, -1), (1, x0 - 1, 0)):
            arriving = stretches[y0:y1, beyond] * outline[:, within]
            for stretch in set(arriving.tolist()) - {0}:
                wires.setdefault(stretch, ([], []))[end].append(name)
    return list(wires.values())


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
    wanted = [([source], [gate["id"]]) for gate in gates for source in gate["inputs"]]
    wanted.append(([seen.relations["output_gate"]], [out["id"]]))
    read = read_wires(seen.pixels, seen.of_kind("input", "gate", "output"))
    assert sorted(read) == sorted(wanted), f"{seen.name}: the wires join {sorted(read)}"

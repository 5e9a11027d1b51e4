"""Tells solid lines from dashed ones, for the lines that a question speaks of."""

import numpy as np

from .ink import along, page_ground, run_count, sampled, strength


def read_stroke(pixels, corners):
    """Either "solid" or "dashed", or None if the line is not there all the way."""
    points, ground = along(corners, 1), page_ground(pixels)
    across = 1j * np.gradient(points)
    away = np.max([strength(sampled(pixels, points + k * across), ground) for k in (-1, 0, 1)], 0)
    inked = away > max(0.75 * away.max(), 60)
    longest_gap = np.diff(np.flatnonzero(np.r_[True, inked, True])).max() - 1
    if longest_gap <= 1:
        return "solid"
    return "dashed" if longest_gap < 20 and run_count(inked) > 4 else None


def check_mirror_is_dashed(seen):
    read = read_stroke(seen.pixels, seen.trace["render_map"]["mirror_line"])
    assert read == "dashed", f"{seen.name}: the mirror line is {read}"


def check_region_is_outlined(seen):
    (region,) = seen.of_kind("region")
    read = read_stroke(seen.pixels, [*region["corners"], region["corners"][0]])
    wanted = seen.trace["render_spec"]["region_line"]
    assert read == wanted, f"{seen.name}: the region's {wanted} outline is {read}"


def check_edges_are_marked_halfway(seen):
    ground = page_ground(seen.pixels)
    courses = {(c["from"], c["to"]): c["points"] for c in seen.trace["render_map"]["edges"]}
    assert seen.of_kind("edge"), f"{seen.name} has no edges to mark"
    for edge in seen.of_kind("edge"):
        (x, y), points = edge["center"], along(courses[tuple(edge["ends"])], 0.5)
        is_on_ink = strength(seen.pixels[y - 1 : y + 1, x - 1 : x + 1], ground).max() > 60
        off = abs(points[len(points) // 2] - complex(x, y))
        assert is_on_ink and off <= 3, f"{seen.name}: {edge['id']} is not marked halfway along it"

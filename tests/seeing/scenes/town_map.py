"""Reads every street, arrow and leg of the route, the signs, the compass and the scale."""

import numpy as np

from tests.oracles.town_map import junctions

from ..ink import sampled, strength
from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import apart, bearing_of, middle, take

_TASK = "illustrations_legal_drive"
_ACROSS = np.arange(-11, 12)


def _read_streets(seen, centers):
    """The legs that may be driven, and the streets that the route runs along."""
    legs, routed = set(), set()
    paving = sampled(seen.pixels, centers[0] - 11 + 44j)
    for spot, way in ((spot, way) for spot in centers for way in (1, 1j) if spot + way in centers):
        halfway = (centers[spot] + centers[spot + way]) / 2
        ahead, mid, behind = (
            strength(sampled(seen.pixels, halfway + way * (along + 1j * _ACROSS)), paving)
            for along in (11, 30, -11)
        )
        if mid[0] > 8:
            continue
        if mid[11] > 60:
            routed.add(frozenset((spot, spot + way)))
        lean = (ahead > 90).sum() - (behind > 90).sum()
        legs |= {
            leg
            for leg, fits in (((spot, spot + way), lean > -4), ((spot + way, spot), lean < 4))
            if fits
        }
    return legs, routed


def check(seen):
    labels, facts, places = list(seen.texts), seen.relations, seen.trace["render_map"]
    centers = {
        spot: np.complex128(complex(*one["center"])) for spot, one in junctions(seen).items()
    }
    pitch = (centers[1] - centers[0]).real
    assert all(center == centers[0] + pitch * spot for spot, center in centers.items())
    legs, routed = _read_streets(seen, centers)
    assert legs == {(complex(*a), complex(*b)) for a, b in facts["legs"]}, "the streets differ"
    route = [complex(*spot) for spot in facts["route"]]
    assert routed == {frozenset(route[k : k + 2]) for k in range(len(route) - 1)}, (
        "the route differs"
    )
    assert [junctions(seen)[spot]["label"] for spot in route[:1] + route[-1:]] in (
        [],
        ["Start", "End"],
    )
    for one in seen.of_kind("junction", "landmark"):
        written = "".join(label["text"] for label in take(labels, one["kind"], one["bbox"]))
        assert written == one.get("name", one.get("label")), f"{one['id']} bears {written!r}"
    for one in seen.of_kind("landmark"):
        assert complex(*one["center"]) == centers[complex(*one["block"])] + pitch * (0.5 + 0.5j)
    by_role = {
        role: [one for one in labels if one["role"] == role]
        for role in ("compass", "scale", "note")
    }
    (north,), pivot = by_role["compass"], complex(*places["compass"])
    assert apart(bearing_of(middle(north) - pivot), facts["north"]) < 3, "the compass is astray"
    needle = sampled(seen.pixels, pivot + (middle(north) - pivot) * np.array([0.36, -0.36]))
    red, other = needle.astype(int) @ (1, -1, 0)
    assert red > other + 10, "the compass is astray"
    x0, y0, x1, _ = places["scale_bar"]
    assert x1 - x0 == pitch and np.ptp(seen.pixels[y0, x0:x1], axis=0).max() == 0
    assert [one["text"] for one in by_role["scale"]] == ["0", f"{facts['block_metres']} m"], (
        "the scale"
    )
    assert [one["text"] for one in by_role["note"]] == facts["note"], "the note differs"
    assert len(labels) == sum(map(len, by_role.values()))


def arrows_point_backwards(patch):
    def head(true, tip, heading, length):
        back = complex(*tip) - 56 * np.exp(1j * heading)
        return true((back.real, back.imag), heading + np.pi, length)

    wrap(patch, scene_module(_TASK), "arrowhead", head)


def north_is_always_up(patch):
    wrap(
        patch,
        scene_module(_TASK),
        "draw_compass",
        lambda true, on, at, _, ink: true(on, at, 0, ink),
    )


def start_and_end_trade_places(patch):
    def draw(true, canvas, at, name, colour):
        true(canvas, at, traded("Start", "End")(name), colour)

    wrap(patch, scene_module(_TASK), "_draw_pin", draw)


def the_scale_is_in_feet(patch):
    rewrite(patch, "scale", lambda text: text.replace("m", "ft"))


def the_note_trades_hands(patch):
    rewrite(patch, "note", lambda line: " ".join(map(traded("left", "right"), line.split())))


FAULTS = [
    (arrows_point_backwards, _TASK, "the streets differ"),
    (north_is_always_up, "illustrations_compass_trail", "the compass is astray"),
    (start_and_end_trade_places, "illustrations_route_turns", "bears"),
    (the_scale_is_in_feet, _TASK, "the scale"),
    (the_note_trades_hands, "illustrations_walker_directions", "the note differs"),
]

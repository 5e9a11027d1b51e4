"""Reads each piece of each badge, and lays the badges on one another pixel by pixel."""

from itertools import combinations

import numpy as np

from tests.oracles import near_copies as oracle

from ..ink import sampled
from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import heading, middle

LEAST_DIFFERENCE = 700
"""Pixels between two designs, at the turn that aligns them best."""
MOST_NOISE = 60
"""Pixels between two copies."""

_RADII = np.arange(1, 98, 2)
_SPOKES = 280  # about as many as there are pixels in half the rim


def check(seen):
    badges, drawn = seen.of_kind("badge"), seen.trace["render_map"]
    _check_labels(seen, badges)
    pieces = {badge["id"]: _pieces(seen, badge, drawn) for badge in badges}
    fills = _fills(seen, badges[0], {colour for one in pieces.values() for colour in one})
    for badge in badges:
        read = "".join(map(fills.get, pieces[badge["id"]]))
        assert read == "".join(badge["arms"]), f"{seen.name}: {badge['id']} reads {read}"
    faces = {one["id"]: _face(seen, one, drawn["tilts"][one["id"]], fills) for one in badges}
    for first, second in combinations(badges, 2):
        apart = _difference(faces[first["id"]], faces[second["id"]])
        is_right = apart < MOST_NOISE if oracle.match(first, second) else apart > LEAST_DIFFERENCE
        assert is_right, f"{seen.name}: {first['id']} and {second['id']} differ by {apart:.0f} px"


def _check_labels(seen, badges):
    """Each is far nearer to its own badge than to any other."""
    assert len(seen.texts) == len(badges)
    for label in seen.texts:
        away = sorted(
            (abs(complex(*one["center"]) - middle(label)), one["label"]) for one in badges
        )
        assert away[0][1].capitalize() == label["text"], f"{away[0][1]} bears {label['text']}"
        assert away[1][0] > 1.1 * away[0][0]


def _pieces(seen, badge, drawn):
    """The colour at the middle of each, arm by arm, having checked that it is flat there."""
    count, reaches = len(badge["arms"]), drawn["reaches"]
    ways = heading(drawn["tilts"][badge["id"]] + 360 * np.arange(count) / count)
    middles = complex(*badge["center"]) + np.outer(ways, list(reaches.values()))
    patches = sampled(seen.pixels, middles.reshape(-1, 1) + np.array([0, 4, -4, 4j, -4j]))
    assert (patches == patches[:, :1]).all(), f"{seen.name}: a piece of {badge['id']} is not flat"
    return list(map(tuple, patches[:, 0].tolist()))


def _fills(seen, badge, colours):
    """Empty is the ground, solid is furthest from it in lightness, and coloured is in between."""
    x, y = badge["center"]
    ground = tuple(seen.pixels[y + 84, x + 84].tolist())
    assert len(colours) == 3 and ground in colours, f"{seen.name}: the fills are {colours}"
    away = {one: abs(np.subtract(one, ground) @ (0.3, 0.59, 0.11)) for one in colours}
    assert np.diff(sorted(away.values())).min() > 50, f"{seen.name}: fills are alike: {away}"
    return dict(zip(sorted(colours, key=away.get), "ecs", strict=True))


def _face(seen, badge, tilt, fills):
    """By arm, bearing and radius, the fill of each pixel, or 0 on an outline or a blurred edge."""
    count = len(badge["arms"])
    bearings = tilt + np.linspace(0, 360, _SPOKES // count * count, endpoint=False)
    points = complex(*badge["center"]) + np.outer(heading(bearings), _RADII)
    near = sampled(seen.pixels, points[..., None] + np.array([1, -1, 1j, -1j]))
    numbered = sum(
        number * (near == colour).all(axis=(-1, -2)) for number, colour in enumerate(fills, start=1)
    )
    return numbered.reshape(count, -1, len(_RADII)).astype(np.int8)


def _difference(first, second):
    """The area in pixels that has another fill, at the best of the turns that align the arms."""
    areas = 2 * 2 * np.pi * _RADII / (first.shape[0] * first.shape[1])
    turns = np.stack([np.roll(second, steps, axis=0) for steps in range(len(second))])
    return (((turns != first) & (turns * first > 0)).sum(axis=(1, 2)) @ areas).min()


def _redrawn(patch, change):
    def draw(true, canvas, badge, *rest):
        return true(canvas, change(badge), *rest)

    wrap(patch, scene_module("icons_copy_count"), "draw_badge", draw)


def arms_run_anticlockwise(patch):
    _redrawn(patch, lambda badge: badge[:1] + badge[:0:-1])


def the_rings_trade_places(patch):
    _redrawn(patch, lambda badge: tuple(arm[::-1] for arm in badge))


def a_blot_lies_on_some_hubs(patch):
    def draw(true, canvas, badge, center, *rest):
        box = true(canvas, badge, center, *rest)
        canvas.circle(center, 12, canvas.theme.ink if center[1] < 224 else canvas.theme.panel)
        return box

    wrap(patch, scene_module("icons_copy_count"), "draw_badge", draw)


def two_badges_trade_letters(patch):
    rewrite(patch, "label", traded("A", "B"))


FAULTS = [
    (arms_run_anticlockwise, "icons_mirror_image", "reads"),
    (the_rings_trade_places, "icons_copy_count", "reads"),
    (a_blot_lies_on_some_hubs, "icons_unmatched_badge", "differ by"),
    (two_badges_trade_letters, "icons_matching_pair", "bears"),
]

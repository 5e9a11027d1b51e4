"""Reads every cube of every solid from the pixels, with its marks, and the axes."""

from inspect import getmodule

import numpy as np

from tests.pages import MOST_TEXTURE, theme_of

from ..cube_reader import TOP, CubeReader
from ..ink import strength
from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import middle, take

SAME, TURNS, FACES = "three_d_same_solid", "three_d_after_turns", "three_d_moved_faces"
_SIDES = ("right", "top", "front")


def check(seen):
    labels, render_map = list(seen.texts), seen.trace["render_map"]
    faces = seen.of_kind("face")
    for solid in seen.of_kind("solid"):
        reader = CubeReader(seen, render_map["unit_corners"][solid["id"]])
        x0, _, x1, y1 = solid["bbox"]
        under = (one for one in labels if x0 < middle(one).real < x1 and middle(one).imag > y1)
        caption = min(under, key=lambda one: one["bbox"][1])
        assert caption["text"] == solid["label"], f"{solid['id']} is captioned {caption['text']}"
        labels.remove(caption)
        own = [face for face in faces if ("color" in face) == (solid["label"] == "Reference")]
        _check_solid(seen, reader, solid, own)
        for face in own:
            spot = reader.place(
                np.add(face["cube"], 0.5) + np.eye(3)[_SIDES.index(face["side"])] / 2
            )
            assert np.hypot(*(spot - face["center"])) < 2
            x, y = spot
            written = [one["text"] for one in take(labels, "face", (x - 3, y - 3, x + 3, y + 3))]
            assert "".join(written) == face.get("label", ""), f"{face['id']} bears {written}"
    if origin := render_map.get("axes_origin"):
        _check_axes(seen, labels, np.array(origin), reader.axes)
    assert not labels, f"{seen.name}: nothing accounts for the labels {labels}"


def _check_solid(seen, reader, solid, faces):
    """Each of the stated cubes shows, at a spot that is its alone, and nothing else is drawn."""
    cubes = solid["cubes"]
    reader.check_depths_differ(np.max(cubes, axis=0) + 1)
    assert np.hypot(*reader.axes.T).min() >= 24, "the cubes are small"
    paints = {(tuple(face["cube"]), face["side"]): face.get("color") for face in faces}
    for cube in sorted(map(tuple, cubes), key=sum, reverse=True):
        shares = reader.take(cube, [paints.get((cube, side)) or "body" for side in _SIDES])
        if solid["label"] != "Block":
            assert max(shares) > 0.5, f"the cube {cube} of {solid['id']} is hidden"
        elif [cube[0], cube[1] + 1, cube[2]] not in cubes:
            assert shares[TOP] > 0.25, f"the top of {cube} is hidden"
        for side, share in zip(_SIDES, shares, strict=True):
            assert share > 0.65 or (cube, side) not in paints, "a marked face is hidden"
    reader.check_shading()
    assert np.abs(np.subtract(reader.box(cubes), solid["bbox"])).max() <= 2.5, "the box is loose"
    x0, y0, x1, y1 = solid["bbox"]
    area = np.s_[y0 - 4 : y1 + 4, x0 - 4 : x1 + 4]
    bare = strength(seen.pixels[area][~reader.covered[area]], theme_of(seen.trace).panel)
    assert (bare > MOST_TEXTURE).sum() < 5, f"{solid['id']} has more ink than its cubes"


def _check_axes(seen, labels, origin, steps):
    """Each arrow runs along the cubes' edges, and its name stands beyond its tip."""
    for name, step in zip("xyz", steps, strict=True):
        heading = step / np.hypot(*step)
        x, y = (origin + np.arange(130)[:, None] * heading).astype(int).T
        around = np.stack([seen.pixels[y + dy, x + dx] for dx in (-1, 0, 1) for dy in (-1, 0, 1)])
        length = (strength(around, theme_of(seen.trace).panel).max(axis=0) > 60).argmin()
        x, y = origin + (length + 17) * heading
        written = [one["text"] for one in take(labels, "axis", (x - 12, y - 12, x + 12, y + 12))]
        assert length > 55 and written == [name], f"the {name} axis is labelled {written}"


def _base():
    return getmodule(scene_module(SAME).SolidScene)


def a_cube_is_left_out(patch):
    def draw(true, canvas, lens, cells, colour, style):
        return true(canvas, lens, sorted(cells, key=sum)[:-1], colour, style)

    wrap(patch, _base(), "draw_cubes", draw)


def something_peeps_out_behind_each_solid(patch):
    def draw(true, canvas, *rest):
        x, y, *_ = true(canvas, *rest)
        canvas.rect((x, y, x + 14, y + 14), canvas.theme.line)
        return true(canvas, *rest)

    wrap(patch, _base(), "draw_cubes", draw)


def red_and_blue_trade_places(patch):
    def colour(true, name, style, **options):
        return true(traded("red", "blue")(name), style, **options)

    wrap(patch, scene_module(FACES), "colour_of", colour)


def two_solids_trade_letters(patch):
    rewrite(patch, "caption", traded("A", "B"))


def two_faces_trade_letters(patch):
    rewrite(patch, "face", traded("A", "B"))


def two_axes_trade_names(patch):
    rewrite(patch, "axis", traded("x", "z"))


FAULTS = [
    (a_cube_is_left_out, SAME, "is not drawn"),
    (something_peeps_out_behind_each_solid, SAME, "more ink"),
    (red_and_blue_trade_places, FACES, "is not (red|blue)"),
    (two_solids_trade_letters, SAME, "is captioned"),
    (two_faces_trade_letters, FACES, "bears"),
    (two_axes_trade_names, TURNS, "axis is labelled"),
]

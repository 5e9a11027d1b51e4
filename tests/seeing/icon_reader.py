"""Ties icons to their names, as far as code can.

tests/scenes shows that a row holds the package's icon for each traced name, pixel for pixel. That
leaves whether the icon looks like its name. Some shapes have a glyph in DejaVu Sans, drawn by other
hands, and must be its best match among all icons. The rest are held only to coarse traits, so two
that share every trait could trade names unseen. Only a blind reading shows that a cat is a cat.
"""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from trace_tasks_dataset.draw.icons import SHAPES, icon_mask

from .fonts import font_path

GLYPHS = {
    # the character, and the degrees anticlockwise by which our icon is turned from it
    "airplane": ("✈", 45),
    "circle": ("●", 0),
    "diamond": ("♦", 0),
    "flag": ("⚑", 0),
    "heart": ("♥", 0),
    "hexagon": ("⬣", 0),
    "moon": ("☾", 45),
    "music note": ("♫", 0),
    "pentagon": ("⬟", 0),
    "plus sign": ("✚", 0),
    "scissors": ("✂", 90),
    "snowflake": ("❄", 0),
    "square": ("■", 0),
    "star": ("★", 0),
    "sun": ("☀", 0),
    "triangle": ("▲", 0),
    "umbrella": ("☂", 0),
}

# Model-labelled, from a sheet of the icons and their measures. A shape that is not plainly on
# either side of a trait is left out of both.
TRAITS = {
    "symmetric": "anchor, bell, book, butterfly, cake, camera, cat, circle, clock, crab, crown, "
    "cylinder, diamond, envelope, flower, gear, ghost, gift, headphones, heart, hexagon, "
    "hourglass, house, light bulb, mushroom, owl, padlock, pentagon, pizza, plus sign, scissors, "
    "shield, snowflake, snowman, square, star, sun, t-shirt, television, trapezoid, tree, "
    "triangle, trophy, turtle, water drop",
    "lopsided": "airplane, apple, banana, bicycle, cactus, car, carrot, chair, cherry, cloud, "
    "cube, duck, elephant, fish, flag, flame, guitar, hammer, ice cream, key, leaf, lightning "
    "bolt, magnet, moon, mug, music note, pear, pencil, puzzle piece, rabbit, rocket, sailboat, "
    "snail, teapot, train, truck, umbrella, whale, wrench",
    "tall": "apple, cactus, chair, cylinder, diamond, flag, flame, flower, ghost, hammer, "
    "hourglass, ice cream, lamp, lightning bolt, owl, padlock, pear, scissors, shield, "
    "strawberry, water drop",
    "wide": "bicycle, book, camera, car, cat, cloud, crab, crown, elephant, envelope, fish, "
    "snail, teapot, train, trapezoid, truck, whale",
    "squarish": "airplane, banana, carrot, cherry, circle, clock, cube, gear, gift, guitar, "
    "headphones, leaf, magnet, moon, mug, mushroom, pencil, plus sign, puzzle piece, rabbit, "
    "rocket, sailboat, square, star, sun, television, turtle, umbrella, wrench",
    "top-heavy": "flag, heart, ice cream, key, lamp, lightning bolt, mushroom, pizza, trophy, "
    "umbrella",
    "bottom-heavy": "anchor, banana, bicycle, cake, cherry, cloud, crown, flame, guitar, "
    "headphones, house, magnet, moon, mug, padlock, pear, rabbit, sailboat, scissors, teapot, "
    "triangle, water drop, whale",
    "balanced": "butterfly, cactus, car, carrot, circle, clock, crab, cube, cylinder, diamond, "
    "envelope, fish, flower, gear, ghost, hexagon, hourglass, light bulb, music note, pencil, "
    "plus sign, snowflake, square, sun, train",
    "rising": "banana, carrot, guitar, hammer, ice cream, leaf, lightning bolt, music note, "
    "pencil, rocket, wrench",
    "falling": "chair, duck, key, moon, rabbit",
    "blank inside": "airplane, apple, bell, cactus, circle, cloud, diamond, flag, hammer, "
    "headphones, heart, hexagon, lamp, lightning bolt, moon, music note, pear, pentagon, plus "
    "sign, puzzle piece, sailboat, snowflake, square, star, sun, t-shirt, trapezoid, tree, "
    "triangle, umbrella",
    "one opening": "anchor, banana, chair, crab, crown, cube, cylinder, flame, flower, gear, key, "
    "mug, rocket, water drop",
    "several openings": "bicycle, book, butterfly, camera, car, carrot, cat, cherry, clock, duck, "
    "elephant, fish, ghost, gift, guitar, hourglass, house, mushroom, owl, padlock, pencil, pizza, "
    "rabbit, scissors, snowman, strawberry, television, trophy, truck",
}

_SIZE = 96


def traits_of_name(shape):
    return {trait for trait, shapes in TRAITS.items() if shape in shapes.split(", ")}


def traits_of_ink(ink):
    whole = ndimage.binary_fill_holes(ink)
    height, width = ink.shape
    symmetry, weight = overlap(whole, whole[:, ::-1]), ndimage.center_of_mass(whole)[0] / height
    slant = np.corrcoef(np.nonzero(whole))[0, 1]
    openings = np.count_nonzero(np.bincount(ndimage.label(whole & ~ink)[0].ravel())[1:] > 12)
    shown = {
        "symmetric": symmetry > 0.97,
        "lopsided": symmetry < 0.94,
        "tall": width < 0.89 * height,
        "wide": width > 1.13 * height,
        "squarish": 0.92 < width / height < 1.08,
        "top-heavy": weight < 0.45,
        "bottom-heavy": weight > 0.55,
        "balanced": 0.47 < weight < 0.53,
        "rising": slant < -0.25,
        "falling": slant > 0.25,
        "blank inside": openings == 0,
        "one opening": openings == 1,
        "several openings": openings > 1,
    }
    return {trait for trait, holds in shown.items() if holds}


def icon_ink(shape, fill_style="solid"):
    return icon_mask(shape, _SIZE, fill_style) > 127


def overlap(first, second):
    return np.count_nonzero(first & second) / np.count_nonzero(first | second)


def likeness(ink):
    """The ink and its silhouette, stretched to one size."""
    whole = ndimage.binary_fill_holes(ndimage.binary_closing(np.pad(ink, 4), iterations=2))
    (box,) = ndimage.find_objects(whole.astype(int))
    layers = np.pad(ink, 4)[box], whole[box]
    return np.array([Image.fromarray(layer).resize((48, 48)) for layer in layers])


@cache
def _glyph_likeness(character, turn):
    sheet, font = Image.new("L", (260, 260)), ImageFont.truetype(font_path("DejaVuSans.ttf"), 120)
    ImageDraw.Draw(sheet).text((130, 130), character, 255, font, anchor="mm")
    return likeness(np.asarray(sheet.rotate(turn)) > 127)


def check_icons_match_their_glyphs():
    icons = {shape: likeness(icon_ink(shape)) for shape in SHAPES}
    for shape, glyph in GLYPHS.items():
        scores = {name: overlap(icon, _glyph_likeness(*glyph)) for name, icon in icons.items()}
        best = max(scores, key=scores.get)
        assert best == shape, f"the icon most like {glyph[0]} is named {best!r}, not {shape!r}"


def check_icons_have_their_traits():
    for shape in SHAPES:
        wanted = traits_of_name(shape)
        assert wanted, f"Add {shape!r} to icon_reader.TRAITS."
        lacking = wanted - traits_of_ink(icon_ink(shape))
        assert not lacking, f"the {shape!r} icon is not {sorted(lacking)}"

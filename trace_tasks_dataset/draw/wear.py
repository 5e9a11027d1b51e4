"""What the look `rough` does to a finished picture. Nothing moves, so every mark stays exact."""

from functools import cache
from hashlib import shake_128
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter

from ..core.rng import Rng
from ..core.types import Fields

_RECIPES = (
    ("jpeg",),
    ("blur",),
    ("noise",),
    ("shading",),
    ("blur", "jpeg"),
    ("shading", "noise"),
    ("shading", "blur", "jpeg"),
    ("noise", "jpeg"),
)
_STRENGTHS = {
    "shading": (16, 22, 28),  # the percent of light lost at the darkest edge
    "blur": (0.6, 0.8, 1.0),  # the radius of a box, in pixels
    "noise": (10, 16, 22),  # the most that a grain is off, of 255
    "jpeg": (22, 32, 45),  # the quality
}
_TILE = 448


def draw_wear(rng: Rng) -> Fields:
    """The strength of each step, in the order in which they are taken."""
    wear: Fields = {step: rng.choice(_STRENGTHS[step]) for step in rng.choice(_RECIPES)}
    if "shading" in wear:
        wear["shaded_edge"] = rng.choice(("left", "right", "top", "bottom"))
    return wear


def worn(pixels: NDArray[np.uint8], wear: Fields) -> NDArray[np.uint8]:
    """Of a height x width x 4 array, another."""
    size = pixels.shape[1], pixels.shape[0]
    image = Image.frombuffer("RGBX", size, np.ascontiguousarray(pixels), "raw", "RGBX", 0, 1)
    if "shading" in wear:
        image = ImageChops.multiply(image, _light(size, wear["shading"], wear["shaded_edge"]))
    if "blur" in wear:
        image = image.filter(ImageFilter.BoxBlur(wear["blur"]))
    if "noise" in wear:
        grains = Image.new("RGBX", size)
        for top, left in np.ndindex(-(-size[1] // _TILE), -(-size[0] // _TILE)):
            grains.paste(_grains(wear["noise"]), (left * _TILE, top * _TILE))
        image = ImageChops.add(image, grains, offset=-wear["noise"])
    if "jpeg" in wear:
        file = BytesIO()
        image.save(file, "JPEG", quality=wear["jpeg"], subsampling="4:2:0")
        image = Image.open(file).convert("RGBX")
    return np.asarray(image)


def _light(size: tuple[int, int], loss: int, edge: str) -> Image.Image:
    """A scanner's: dim along the edge that was lifted, and a little grey everywhere."""
    across = edge in ("left", "right")
    length = size[0] if across else size[1]
    near = np.arange(length) if edge in ("right", "bottom") else np.arange(length)[::-1]
    light = (248 - 255 * loss * near**4 // (100 * length**4)).astype(np.uint8)
    strip = Image.fromarray(light[None] if across else light[:, None]).convert("RGBX")
    return strip.resize(size, Image.Resampling.NEAREST)


@cache
def _grains(reach: int) -> Image.Image:
    """Grey values from 0 to twice `reach`. From a hash, as numpy's streams may change."""
    side = _TILE // 2
    first, second = np.frombuffer(shake_128(b"grain").digest(2 * side**2), np.uint8).reshape(2, -1)
    levels = (first.astype(np.int32) + second + 32) // 64 * reach // 4
    tile = Image.fromarray(levels.astype(np.uint8).reshape(side, side)).convert("RGBX")
    return tile.resize((_TILE, _TILE), Image.Resampling.NEAREST)

"""Names colours by hue, as a reader would who never looked at the legend."""

import colorsys

from .ink import ink_colour

_HUES = {"red": 0, "orange": 30, "yellow": 58, "green": 120, "blue": 220, "purple": 280}


def colour_name(colour):
    hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in colour.tolist()))
    if saturation < 0.15:
        return "black" if value < 0.25 else "white" if value > 0.85 else "gray"
    return min(_HUES, key=lambda name: abs((360 * hue - _HUES[name] + 180) % 360 - 180))


def check_named_colours(seen):
    swatches = seen.of_kind("swatch")
    assert swatches, f"{seen.name} names no colours"
    for entity in swatches + seen.of_kind("icon"):
        read = colour_name(ink_colour(seen.pixels, entity["bbox"]))
        assert read == entity["color"], f"{seen.name}: a {entity['color']} thing looks {read}"

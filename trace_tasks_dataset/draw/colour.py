"""Colours and their WCAG contrast."""

from functools import lru_cache

Colour = tuple[int, int, int]


def rgb(code: str) -> Colour:
    """The colour written as `#rrggbb`."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def hex_code(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def blend(ground: Colour, colour: Colour, share: float) -> Colour:
    """`share` of `colour` over `ground`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(ground, colour, strict=True))
    return red, green, blue


@lru_cache(maxsize=4096)
def contrast(first: Colour, second: Colour) -> float:
    """The WCAG 2 contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (channel / 255 for channel in colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue

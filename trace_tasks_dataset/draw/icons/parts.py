"""The small language in which icons are written.

An icon is a tuple of parts, painted in order. Each part is SVG path data on a grid of about
100 by 100, y pointing down. Only proportions matter: the icon is fitted to its size when drawn.
"""

import math
from enum import Enum, auto
from typing import NamedTuple

AXIS = 50
"""The x of the mirror line, and both coordinates of the point about which parts turn."""


class Role(Enum):
    """How a part takes the fill style."""

    BODY = auto()
    FRONT = auto()
    HOLE = auto()
    INK = auto()
    LINE = auto()
    DETAIL = auto()
    SPOT = auto()
    RIM = auto()


class Part(NamedTuple):
    """One path. It is completed (if `half`), then flipped, then turned clockwise."""

    role: Role
    data: str
    half: bool = False
    weight: float = 1.0
    flipped: bool = False
    degrees: float = 0.0


Icon = tuple[Part, ...]


def body(data: str, *, half: bool = False) -> Part:
    """An outlined area in the fill style. A `half` runs from axis to axis and is mirrored."""
    return Part(Role.BODY, data, half)


def front(data: str, *, half: bool = False) -> Part:
    """A body that, when solid, is set off by a gap from what lies behind it."""
    return Part(Role.FRONT, data, half)


def hole(data: str) -> Part:
    """An outlined opening that stays empty in every style."""
    return Part(Role.HOLE, data)


def ink(data: str) -> Part:
    """An area at full strength in every style."""
    return Part(Role.INK, data)


def line(data: str, weight: float = 1.0) -> Part:
    """A stroke outside the body, such as a stem, `weight` times as wide as the outline."""
    return Part(Role.LINE, data, weight=weight)


def detail(data: str) -> Part:
    """A stroke inside the body, knocked out when the body is solid."""
    return Part(Role.DETAIL, data)


def spot(data: str) -> Part:
    """An area inside the body, such as an eye, knocked out when the body is solid."""
    return Part(Role.SPOT, data)


def divided(area: Part, seams: str) -> Icon:
    """A body with details that run to its edge. When solid, its rim stays unbroken."""
    return area, detail(seams), area._replace(role=Role.RIM)


def paired(*parts: Part) -> Icon:
    """Each part, followed by its mirror image."""
    return tuple(side for part in parts for side in (part, part._replace(flipped=True)))


def turned(degrees: float, *parts: Part) -> Icon:
    """The parts, turned clockwise about the middle of the grid."""
    return tuple(part._replace(degrees=part.degrees + degrees) for part in parts)


def around(count: int, *parts: Part) -> Icon:
    """The parts, repeated `count` times about the middle of the grid."""
    return tuple(copy for step in range(count) for copy in turned(360 * step / count, *parts))


def oval(x: float, y: float, rx: float, ry: float) -> str:
    """Path data for an ellipse centred on (x, y)."""
    return f"M{x - rx} {y} a{rx} {ry} 0 0 1 {2 * rx} 0 a{rx} {ry} 0 0 1 {-2 * rx} 0 Z "


def disc(x: float, y: float, radius: float) -> str:
    """Path data for a circle centred on (x, y)."""
    return oval(x, y, radius, radius)


def rect(left: float, top: float, right: float, bottom: float, radius: float = 0) -> str:
    """Path data for a rectangle, its corners rounded by `radius`."""
    if not radius:
        return f"M{left} {top} H{right} V{bottom} H{left} Z "
    arc = f"A{radius} {radius} 0 0 1"
    return (
        f"M{left + radius} {top} H{right - radius} {arc} {right} {top + radius} "
        f"V{bottom - radius} {arc} {right - radius} {bottom} H{left + radius} "
        f"{arc} {left} {bottom - radius} V{top + radius} {arc} {left + radius} {top} Z "
    )


def radial(count: int, *corners: tuple[float, float]) -> str:
    """Path data for a polygon that repeats `corners` (radius, degrees from up) `count` times."""
    points = []
    for step in range(count):
        for radius, degrees in corners:
            angle = math.radians(360 * step / count + degrees)
            x, y = AXIS + radius * math.sin(angle), AXIS - radius * math.cos(angle)
            points.append(f"{x:.2f} {y:.2f}")
    return f"M{' L'.join(points)} Z "

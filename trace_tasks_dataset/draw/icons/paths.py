"""Turns an icon's parts into matplotlib paths, the first time that the icon is drawn."""

from functools import cache
from typing import NamedTuple

import numpy as np
from fontTools.misc.transform import Transform
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from matplotlib.path import Path

from .parts import AXIS, Part, Role
from .vocabulary import ICONS

Point = tuple[float, float]
Segment = tuple[str, tuple[Point, ...]]

_CODES = {
    "moveTo": Path.MOVETO,
    "lineTo": Path.LINETO,
    "qCurveTo": Path.CURVE3,
    "curveTo": Path.CURVE4,
    "closePath": Path.CLOSEPOLY,
}


class Layer(NamedTuple):
    """A part, ready to paint. Its bounds (left, top, right, bottom) leave out the stroke."""

    role: Role
    weight: float
    path: Path
    bounds: tuple[float, float, float, float]


@cache
def layers(shape: str) -> tuple[Layer, ...]:
    """The shape's layers, back to front."""
    return tuple(_layer(part) for part in ICONS[shape])


def _layer(part: Part) -> Layer:
    written, placed, measured = RecordingPen(), RecordingPen(), BoundsPen(None)
    parse_path(part.data, written)
    if part.half:
        written.value = _completed(written.value)
    placement = Transform().translate(AXIS, AXIS).rotate(np.radians(part.degrees))
    placement = placement.scale(-1 if part.flipped else 1, 1).translate(-AXIS, -AXIS)
    written.replay(TransformPen(placed, placement))
    placed.replay(measured)
    return Layer(part.role, part.weight, _path(placed.value), measured.bounds)


def _completed(half: list[Segment]) -> list[Segment]:
    """Close a contour by walking back along its mirror image."""
    outward = [segment for segment in half if segment[1]]
    mirrored = [(2 * AXIS - x, y) for _, points in outward for x, y in points]
    way_back = reversed(mirrored[:-1])
    homeward = [(verb, tuple(next(way_back) for _ in points)) for verb, points in outward[:0:-1]]
    return [*outward, *homeward, ("closePath", ())]


def _path(segments: list[Segment]) -> Path:
    vertices: list[Point] = []
    codes = []
    for verb, points in segments:
        if verb != "endPath":
            # A closing code needs a vertex, which matplotlib ignores.
            for point in points or [(0.0, 0.0)]:
                vertices.append(point)
                codes.append(_CODES[verb])
    path = Path(vertices, codes, readonly=True)
    path.should_simplify = False
    return path

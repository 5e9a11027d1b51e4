"""The lengths scene."""

from dataclasses import dataclass

from ..core.knobs import by_level
from .lettered_figure import LetteredScene


@dataclass(frozen=True)
class JoinedShapes(LetteredScene):
    """Right, isosceles and similar triangles, rectangles and trapezia, joined edge to edge.

    Points are lettered, and some lengths and areas are written in. Squares mark right angles,
    ticks equal sides and arrowheads parallels. A length stands by the middle of its segment, at
    least 10 px nearer to it than to any other. No label follows from the others, so just one set of
    them fixes any answer. Each shape is drawn up to about 40% out of proportion, and more where it
    would be too thin, so measuring gives a length only roughly.
    """

    scene_id = "lengths"
    topics = ("Lengths", "Triangles", "Composite figures", "Plane geometry", "Sides and areas")
    remarks = (
        "Carpenters check their frames with a tape alone.",
        "Copy the figure before you begin.",
        "A clear sketch is worth more than an exact one.",
        "Give a reason for each step of your working.",
        "Land was once measured with knotted ropes.",
    )
    sizes = by_level((896, 672), (896, 672), (1120, 672), (1120, 896), (1120, 896))

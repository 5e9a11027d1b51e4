"""Plain geometric shapes."""

from .parts import Icon, body, disc, divided, radial, rect

ICONS: dict[str, Icon] = {
    "circle": (body(disc(50, 50, 50)),),
    "cube": divided(body("M0 28 L28 0 H100 V72 L72 100 H0 Z"), "M0 28 H72 V100 M72 28 L100 0"),
    "cylinder": divided(
        body("M12 16 A38 16 0 0 1 88 16 V84 A38 16 0 0 1 12 84 Z"), "M12 19 A38 15 0 0 0 88 19"
    ),
    "diamond": (body("M50 0 L88 50 L50 100", half=True),),
    "heart": (body("M50 24 C60 -4 100 0 100 33 C100 56 74 74 50 94", half=True),),
    "hexagon": (body(radial(6, (50, 30))),),
    "pentagon": (body(radial(5, (50, 0))),),
    "plus sign": (body("M50 0 H66 V34 H100 V66 H66 V100 H50", half=True),),
    "square": (body(rect(0, 0, 100, 100)),),
    "star": (body(radial(5, (50, 0), (21, 36))),),
    "trapezoid": (body("M50 0 H73 L100 73 H50", half=True),),
    "triangle": (body(radial(3, (50, 0))),),
}

"""Vehicles, and things seen outdoors."""

from .parts import Icon, body, disc, divided, front, ink, line, paired, rect, spot, turned

ICONS: dict[str, Icon] = {
    "airplane": turned(
        45,
        body(
            "M50 -4 Q58 0 58 16 V32 L102 58 V69 L58 56 L56 82 L71 94 V102 L50 97",
            half=True,
        ),
    ),
    "anchor": (
        line("M50 22 V90 M30 35 H70", 1.9),
        line(disc(50, 11, 10), 1.4),
        body("M50 86 Q74 86 81 68 L72 66 L92 52 L97 76 L90 72 Q80 96 50 101", half=True),
    ),
    "bicycle": (
        line(disc(21, 68, 21) + disc(83, 68, 21), 1.25),
        line("M21 68 L38 36 H72 L52 68 Z M52 68 L34 24 M83 68 L67 14 H80"),
        line("M26 23 H43", 1.5),
    ),
    "car": (
        body(
            "M0 74 V57 Q0 48 10 46 L21 20 Q23 15 30 15 H58 Q64 15 67 20 L79 45 Q100 47 100 60 V74 Z"
        ),
        spot("M19 45 L28 23 H41 V45 Z M47 23 H60 L71 45 H47 Z"),
        front(disc(24, 76, 12) + disc(77, 76, 12)),
        spot(disc(24, 76, 4) + disc(77, 76, 4)),
    ),
    "flag": (
        body("M12 10 C40 -6 60 24 94 8 V56 C60 72 40 42 12 58 Z"),
        line("M11 2 V100", 1.5),
    ),
    "house": (
        body("M50 2 L100 48 H86 V96 H50", half=True),
        spot(rect(27, 60, 47, 95) + rect(57, 56, 75, 74)),
    ),
    "rocket": turned(
        45,
        *paired(body("M66 50 L84 70 V90 L62 76 Z")),
        ink("M44 89 H56 Q57 100 50 110 Q43 100 44 89 Z"),
        body("M50 -12 C74 8 74 48 63 79 H50", half=True),
        spot(disc(50, 28, 9)),
    ),
    "sailboat": (
        line("M52 0 V78"),
        body("M52 2 Q86 28 92 65 H52 Z M41 18 V65 H8 Z"),
        body("M50 77 H100 Q94 92 80 99 H50", half=True),
    ),
    "snowman": (
        *paired(line("M72 62 L94 46 M85 52 L85 40 M85 52 L97 56")),
        body(disc(50, 78, 26)),
        body(disc(50, 37, 19)),
        ink(rect(39, 0, 61, 18)),
        line("M29 19 H71"),
        spot(disc(43, 34, 3.3) + disc(57, 34, 3.3) + disc(50, 70, 3.8) + disc(50, 85, 3.8)),
        spot("M47 40 L62 44 L47 47 Z"),
    ),
    "train": (
        body("M16 16 H32 L29 42 H19 Z"),
        body("M58 14 H94 V74 H6 V52 Q6 40 18 40 H58 Z"),
        line("M52 12 H100", 1.4),
        spot(rect(66, 23, 86, 43)),
        ink("M7 66 L-4 86 H7 Z"),
        front(disc(22, 83, 8) + disc(46, 83, 8) + disc(78, 75, 16)),
        spot(disc(78, 75, 5)),
    ),
    "truck": (
        *divided(body("M0 14 H62 V32 H84 L100 54 V76 H0 Z"), "M62 32 V76"),
        spot("M71 40 H81 L91 55 H71 Z"),
        front(disc(22, 79, 11) + disc(79, 79, 11)),
        spot(disc(22, 79, 3.5) + disc(79, 79, 3.5)),
    ),
    "umbrella": (
        line("M50 0 V88 A11 11 0 0 1 28 88", 1.3),
        body("M50 8 C78 8 98 28 100 54 Q84 42 68 54 Q59 47 50 47", half=True),
    ),
}

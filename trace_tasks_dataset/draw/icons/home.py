"""Things found in a home."""

from .parts import (
    Icon,
    body,
    detail,
    disc,
    divided,
    front,
    hole,
    ink,
    line,
    paired,
    rect,
    spot,
    turned,
)

ICONS: dict[str, Icon] = {
    "bell": (
        ink(disc(50, 90, 9)),
        front("M50 10 C72 10 79 28 79 46 C79 66 86 72 94 82 H50", half=True),
        ink(disc(50, 5, 4)),
    ),
    "book": (
        *divided(body("M50 22 Q72 4 100 13 V80 Q72 72 50 90", half=True), "M50 22 V88"),
        *paired(detail("M62 34 Q74 27 88 29 M62 49 Q74 42 88 44 M62 64 Q74 57 88 59")),
    ),
    "camera": (
        body("M50 10 H64 L71 24 H91 Q100 24 100 33 V79 Q100 88 91 88 H50", half=True),
        detail(disc(50, 55, 20)),
        spot(disc(50, 55, 9) + disc(85, 38, 4.5)),
    ),
    "chair": (
        line("M14 2 V90 M56 2 V52 M40 74 V102 M89 70 V100 M62 74 V87", 1.5),
        body(rect(13, 5, 57, 34)),
        body("M13 53 H57 L90 66 V75 H39 L13 62 Z"),
    ),
    "clock": (
        body(disc(50, 50, 50)),
        detail("M50 24 V50 L68 61 M50 8 V13 M92 50 H86 M50 92 V86 M8 50 H14"),
        spot(disc(50, 50, 5)),
    ),
    "envelope": divided(
        body(rect(0, 13, 100, 87, 5)), "M3 16 L50 57 L97 16 M3 84 L37 47 M97 84 L63 47"
    ),
    "gift": (
        *divided(
            body("M50 28 H96 V47 H89 V100 H50", half=True), "M11 47 H89 M42 28 V100 M58 28 V100"
        ),
        *paired(line("M50 27 C56 -2 82 -2 78 15 Q74 26 50 27")),
    ),
    "hourglass": (
        body("M50 2 H80 C80 34 62 40 56 50 C62 60 80 66 80 98 H50", half=True),
        line("M13 1 H87 M13 99 H87", 1.7),
        spot("M34 24 H66 Q60 36 50 43 Q40 36 34 24 Z M50 68 Q66 78 71 91 H29 Q34 78 50 68 Z"),
    ),
    "key": turned(
        -45,
        body("M43 40 A26 26 0 1 1 57 40 V112 H25 V102 H43 V88 H25 V78 H43 Z"),
        hole(disc(50, 13, 11)),
    ),
    "lamp": (
        line("M50 50 V92", 1.7),
        line("M72 52 V68"),
        ink(disc(72, 71, 2)),
        body("M50 0 H72 L90 52 H50", half=True),
        body("M50 85 Q74 85 76 100 H50", half=True),
    ),
    "light bulb": (
        *paired(line("M88 40 H97 M78 13 L85 6")),
        line("M50 2 V-7 M42 99 H58"),
        *divided(
            body("M50 13 C80 13 86 46 70 62 Q63 69 63 76 V89 H50", half=True),
            "M37 76 H63 M50 74 V54 M41 45 L50 54 L59 45",
        ),
    ),
    "padlock": (
        line("M28 44 V24 A22 22 0 0 1 72 24 V44", 2),
        body(rect(10, 44, 90, 102, 8)),
        spot(disc(50, 66, 8.5)),
        spot("M47 68 H53 L56 89 H44 Z"),
    ),
    "t-shirt": (body("M50 18 Q62 18 66 6 L82 12 L102 36 L86 49 L77 40 V96 H50", half=True),),
    "television": (
        line("M32 2 L50 24 L68 2 M22 88 L17 98 M78 88 L83 98"),
        body(rect(0, 24, 100, 88, 9)),
        hole(rect(11, 35, 72, 77, 7)),
        spot(disc(86, 45, 4.5) + disc(86, 62, 4.5)),
    ),
}

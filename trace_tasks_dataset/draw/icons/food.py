"""Food and tableware."""

from .parts import Icon, body, detail, disc, divided, front, ink, line, paired, rect, spot, turned

ICONS: dict[str, Icon] = {
    "apple": (
        line("M50 32 Q50 16 42 6", 1.2),
        body("M55 17 Q58 0 78 0 Q75 17 55 17 Z"),
        body("M50 32 C70 18 94 28 93 56 C92 80 76 102 62 100 Q55 99 50 96", half=True),
    ),
    "banana": (
        body(
            "M78 2 L91 4 L89 18 C108 62 62 108 6 84 L2 73 C44 74 76 56 78 18 Z",
        ),
        detail("M28 82 C56 80 78 64 84 42"),
    ),
    "cake": (
        line("M28 46 V28 M50 46 V28 M72 46 V28", 1.4),
        *(ink(f"M{x} 6 q7 10 0 11 q-7 -1 0 -11 Z") for x in (28, 50, 72)),
        *divided(body(rect(8, 46, 92, 96, 7)), "M8 63" + " q10.5 14 21 0" * 4),
        line("M0 97 H100", 1.2),
    ),
    "carrot": turned(
        45,
        *paired(ink("M52 20 Q56 2 71 -3 Q69 12 52 20 Z")),
        ink("M50 20 Q41 2 50 -14 Q59 2 50 20 Z"),
        *divided(
            body("M50 22 Q71 22 70 38 C68 64 57 100 50 114", half=True),
            "M31 44 H48 M66 61 H51 M39 78 H49",
        ),
    ),
    "cherry": (
        line("M23 58 Q46 38 54 6 Q60 36 76 62"),
        body("M55 6 Q76 -4 92 16 Q70 26 55 6 Z"),
        body(disc(21, 74, 21) + disc(77, 79, 21)),
        detail("M10 74 Q11 66 18 64 M66 79 Q67 71 74 69"),
    ),
    "ice cream": turned(
        35,
        *divided(
            body("M50 44 H76 L50 114", half=True),
            "M34 48 L64 76 M66 48 L36 76 M36 76 L57 95 M64 76 L43 95",
        ),
        front("M50 -4 C68 -4 78 10 77 26 C90 34 82 52 67 45 Q58 53 50 46", half=True),
    ),
    "mug": (
        line("M72 44 H82 C104 44 104 80 82 80 H72", 1.6),
        line("M26 2 c-9 9 7 12 -1 21 M50 2 c-9 9 7 12 -1 21"),
        body("M4 34 H72 V84 Q72 98 58 98 H18 Q4 98 4 84 Z"),
    ),
    "pear": (
        line("M48 22 Q48 10 42 2", 1.2),
        body("M54 13 Q64 -3 84 3 Q74 19 54 13 Z"),
        body("M50 21 C66 21 65 38 72 50 C100 74 90 102 50 102", half=True),
    ),
    "pizza": (
        body("M12 24 Q50 6 88 24 L50 102 Z"),
        front("M6 14 Q50 -10 94 14 L88 27 Q50 7 12 27 Z"),
        spot(disc(38, 38, 7) + disc(62, 42, 7) + disc(49, 65, 7)),
    ),
    "strawberry": (
        body("M50 24 C72 14 94 26 90 50 C86 74 62 100 50 100", half=True),
        front("M50 16 L76 11 L67 22 L76 33 L59 30 L50 40", half=True),
        line("M50 16 L54 0", 1.3),
        *paired(spot(disc(76, 50, 3.4) + disc(59, 54, 3.4) + disc(67, 68, 3.4))),
        spot(disc(50, 69, 3.4) + disc(50, 85, 3.4)),
    ),
    "teapot": (
        line("M78 44 C106 34 106 76 78 76", 1.4),
        ink(disc(52, 15, 4)),
        body("M26 58 Q16 56 13 38 H0 C6 50 4 76 28 80 Z"),
        *divided(
            body("M33 35 C38 18 66 18 71 35 C90 48 88 78 70 90 H34 C16 78 14 48 33 35 Z"),
            "M31 38 H73",
        ),
    ),
}

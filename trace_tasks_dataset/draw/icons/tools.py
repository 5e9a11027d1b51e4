"""Tools, instruments, toys and prizes."""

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
    oval,
    paired,
    radial,
    rect,
    spot,
    turned,
)

ICONS: dict[str, Icon] = {
    "crown": (
        *divided(body("M50 16 L67 52 L94 28 L85 90 H50", half=True), "M13 75 H87"),
        ink(disc(5, 24, 4) + disc(50, 12, 4) + disc(95, 24, 4)),
    ),
    "gear": (body(radial(8, (37, -14), (50, -8), (50, 8), (37, 14))), hole(disc(50, 50, 17))),
    "ghost": (
        body("M50 0 C76 0 89 20 89 44 V100 L76 87 L63 100 L50 87", half=True),
        spot(oval(36, 38, 6.5, 9) + oval(64, 38, 6.5, 9) + oval(50, 63, 6, 8)),
    ),
    "guitar": turned(
        45,
        body(
            "M50 38 C66 38 73 46 70 58 C68 66 68 68 74 76 C86 94 74 114 50 114",
            half=True,
        ),
        ink(rect(47, -6, 53, 38)),
        ink("M44 -22 H56 L55 -5 H45 Z"),
        line("M39 -18 H61 M39 -9 H61"),
        spot(disc(50, 67, 9.5)),
        detail("M39 94 H61"),
    ),
    "hammer": turned(
        40,
        body("M43 22 H57 L59 100 Q50 108 41 100 Z"),
        front("M8 0 H25 V6 H32 L37 0 H58 Q86 2 96 32 Q78 19 63 22 V29 H37 L32 23 H25 V29 H8 Z"),
    ),
    "headphones": (
        line("M8 64 V46 A42 42 0 0 1 92 46 V64", 1.9),
        *paired(body("M69 58 Q69 52 76 52 H82 Q99 54 99 74 Q99 94 82 96 H76 Q69 96 69 90 Z")),
    ),
    "magnet": turned(
        45,
        *divided(
            body("M50 78 C72 78 72 52 66 20 L89 15 C100 60 94 102 50 102", half=True),
            "M69 38 L93 34 M31 38 L7 34",
        ),
        *paired(line("M75 5 L69 -4 L78 -7 L72 -17")),
    ),
    "music note": (
        line("M34 84 V18 M92 72 V6", 1.4),
        body("M34 14 L92 1 V21 L34 34 Z"),
        body(oval(18, 85, 16.5, 13) + oval(76, 73, 16.5, 13)),
    ),
    "pencil": turned(
        45,
        *divided(
            body("M50 -14 H58 Q65 -14 65 -7 V84 L50 116", half=True),
            "M35 6 H65 M35 82 H65 M50 18 V70",
        ),
        ink("M45 105 H55 L50 116 Z"),
    ),
    "puzzle piece": (
        body(
            "M0 24 H30 C16 -6 60 -6 46 24 H76 V54 C106 40 106 84 76 70 V100 H46"
            "C60 70 16 70 30 100 H0 V70 C30 84 30 40 0 54 Z"
        ),
    ),
    "scissors": (
        *paired(
            line(disc(75, 84, 15), 1.5),
            line("M50 54 L65 72", 1.6),
            body("M44 58 Q20 28 18 0 L58 50 L53 59 Z"),
        ),
        spot(disc(50, 52, 2.8)),
    ),
    "shield": (
        body("M50 0 Q68 14 92 14 C94 58 82 84 50 102", half=True),
        spot("M50 13 Q64 22 81 24 C81 56 72 76 50 89 Z"),
    ),
    "trophy": (
        *paired(line("M76 12 H97 Q97 44 68 48", 1.2)),
        body("M50 0 H78 C79 36 72 56 55 63 V76 L64 85 H50", half=True),
        body(rect(26, 86, 74, 100, 2)),
    ),
    "wrench": turned(
        45,
        body(
            "M50 16 L61 10 V-12 C82 -2 82 28 60 38 V102 A10 10 0 0 1 50 112",
            half=True,
        ),
        spot(disc(50, 100, 4)),
    ),
}

"""Sky, weather and plants."""

from .parts import Icon, around, body, detail, disc, front, line, paired, spot

ICONS: dict[str, Icon] = {
    "cactus": (
        body(
            "M38 100 V72 H30 Q8 72 8 50 V36 A8.5 8.5 0 0 1 25 36 V48 Q25 55 32 55 H38 V12"
            "A12 12 0 0 1 62 12 V45 H68 Q75 45 75 38 V26 A8.5 8.5 0 0 1 92 26 V40"
            "Q92 62 70 62 H62 V100 Z"
        ),
        line("M22 100 H78"),
    ),
    "cloud": (
        body(
            "M21 84 A22 22 0 0 1 17 40.6 A26 27 0 0 1 66 23 A16 16 0 0 1 85 44"
            "A19.5 19.5 0 0 1 80 84 Z"
        ),
    ),
    "flame": (
        body(
            "M48 0 C52 16 70 24 69 44 C75 40 78 34 79 28 C100 58 88 100 50 100"
            "C14 100 2 66 24 34 C25 42 27 46 32 50 C28 30 34 12 48 0 Z"
        ),
        spot("M51 54 C53 66 66 70 65 81 C64 96 36 96 35 81 C35 70 46 66 51 54 Z"),
    ),
    "flower": (
        line("M50 60 V112"),
        *paired(body("M50 112 C52 94 68 84 92 86 C88 104 72 113 50 112 Z")),
        body(
            "M50 0 A14 14 0 0 1 63.5 17.5 A14.5 14.5 0 1 1 72 43.5 A14.5 14.5 0 1 1 50 60",
            half=True,
        ),
        spot(disc(50, 36, 10)),
    ),
    "leaf": (
        body("M16 84 C-4 36 36 2 98 2 C98 62 66 102 16 84 Z"),
        line("M2 98 L16 84", 1.3),
        detail("M18 82 L74 26 M36 64 V40 M36 64 H60 M54 46 V27 M54 46 H73"),
    ),
    "lightning bolt": (body("M42 0 H78 L60 36 H88 L24 100 L40 56 H13 Z"),),
    "moon": (body("M44 1 A50 50 0 1 0 97 66 A43 43 0 0 1 44 1 Z"),),
    "mushroom": (
        body("M50 52 H63 C63 68 68 78 68 88 Q68 98 50 98", half=True),
        front("M50 2 C80 2 100 26 100 48 Q100 57 88 57 H50", half=True),
        spot(disc(26, 36, 8) + disc(52, 21, 8) + disc(75, 39, 7.5) + disc(50, 43, 5)),
    ),
    "snowflake": around(6, line("M50 50 V0 M37 10 L50 22 L63 10", 1.25)),
    "sun": (body(disc(50, 50, 25)), *around(8, line("M50 0 V13", 1.4))),
    "tree": (
        body("M50 78 H58 V100 H50", half=True),
        body("M50 0 L73 28 H63 L84 54 H71 L94 81 H50", half=True),
    ),
    "water drop": (
        body("M50 0 C62 20 87 42 87 64 A37 36 0 0 1 50 100", half=True),
        detail("M28 64 Q29 81 45 85"),
    ),
}

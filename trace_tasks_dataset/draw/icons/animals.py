"""Animals."""

from .parts import Icon, body, detail, disc, divided, front, ink, line, oval, paired, spot

ICONS: dict[str, Icon] = {
    "butterfly": (
        *paired(
            body("M53 56 C76 50 94 64 90 80 C84 102 58 92 53 66 Z"),
            body("M53 46 C62 22 84 8 97 14 C106 34 92 58 53 58 Z"),
            spot(disc(81, 34, 7) + disc(74, 73, 5)),
            line("M50 32 Q53 14 63 6"),
        ),
        front(oval(50, 56, 3, 26)),
    ),
    "cat": (
        body("M50 24 Q59 24 66 27 L88 6 L89 44 C98 74 78 92 50 92", half=True),
        *paired(spot(oval(67, 51, 5, 7)), line("M88 64 L104 60 M85 74 L102 79")),
        spot("M43 62 H57 L50 71 Z"),
        detail("M38 76 Q47 80 50 70 Q53 80 62 76"),
    ),
    "crab": (
        *paired(
            line("M78 62 L94 60 L102 68 M77 71 L91 75 L96 85 M68 78 L79 85 L81 94"),
            line("M72 54 Q86 48 86 36 M59 46 L60 35"),
            ink(disc(60, 33, 2.5)),
            body("M86 38 C68 34 68 14 80 6 L85 22 L95 9 C104 20 100 36 86 38 Z"),
        ),
        body(oval(50, 64, 30, 19)),
        detail("M41 65 Q50 73 59 65"),
    ),
    "duck": (
        ink("M18 22 Q10 27 1 26 Q5 37 21 35 Z"),
        body(
            "M27 44 A20 20 0 1 1 50 42 Q48 50 60 51 Q84 53 98 38 C104 72 86 92 52 92"
            "C14 92 4 64 27 44 Z"
        ),
        spot(disc(33, 23, 4)),
        detail("M42 66 C48 82 72 80 79 64"),
    ),
    "elephant": (
        line("M95 42 Q103 48 102 62"),
        body(
            "M44 18 H68 Q96 18 96 48 V90 H79 V70 H56 V90 H39 V62 Q26 60 21 52 Q17 66 21 82"
            "L8 85 Q0 64 3 38 C5 12 28 6 44 18 Z"
        ),
        detail("M42 19 C66 14 66 54 46 53 Q36 52 34 42"),
        spot(disc(19, 33, 3.8)),
    ),
    "fish": (
        body("M32 28 Q44 10 64 12 L60 32 Z M38 72 Q46 86 60 86 L57 68 Z"),
        body("M0 50 C18 16 58 20 77 44 L100 26 Q92 50 100 74 L77 56 C58 80 18 84 0 50 Z"),
        spot(disc(20, 46, 4.5)),
        detail("M33 37 Q42 50 33 63"),
    ),
    "owl": (
        *paired(line("M61 92 V101")),
        *divided(
            body("M50 12 Q64 12 70 14 L86 2 L85 28 C98 64 82 94 50 94", half=True),
            "M88 58 Q68 62 69 89 M12 58 Q32 62 31 89",
        ),
        *paired(detail(disc(66, 37, 14)), spot(disc(66, 37, 5.5))),
        spot("M43 52 H57 L50 66 Z"),
    ),
    "rabbit": (
        body(disc(91, 83, 9)),
        body("M34 38 C40 18 56 4 68 8 C68 22 54 36 40 42 Z"),
        body(
            "M23 34 C14 18 18 0 27 -2 C38 6 39 22 36 35 Q44 40 46 49 C74 44 90 66 85 86"
            "Q83 98 70 98 H22 Q16 90 28 87 Q22 78 24 68 C10 68 2 62 4 55 Q10 38 23 34 Z"
        ),
        spot(disc(22, 50, 4)),
        detail("M64 68 Q48 72 53 87 H46"),
    ),
    "snail": (
        line("M10 42 L3 22 M18 42 L24 22"),
        ink(disc(3, 20, 2) + disc(24, 20, 2)),
        body("M4 50 A10 10 0 0 1 24 50 Q24 70 40 72 H80 Q94 78 102 90 H28 Q4 90 4 50 Z"),
        front(disc(64, 46, 31)),
        detail("M62 76 C36 68 42 28 66 29 C84 31 84 58 67 59 C57 59 55 46 65 44"),
    ),
    "turtle": (
        *paired(
            body("M66 30 C80 16 96 24 99 42 Q86 36 72 46 Z"),
            body("M72 68 Q90 76 88 94 Q72 94 62 80 Z"),
        ),
        body(oval(50, 12, 11, 14) + "M45 86 L50 100 L55 86 Z"),
        front(oval(50, 56, 28, 33)),
        detail("M50 42 L61 49 V63 L50 70 L39 63 V49 Z M50 42 V25 M50 70 V87"),
        *paired(detail("M61 49 L73 41 M61 63 L73 71")),
    ),
    "whale": (
        line("M34 30 Q34 8 18 13 M34 30 Q34 8 50 13"),
        *divided(
            body(
                "M0 66 C0 32 48 30 63 56 C70 68 80 64 79 48 Q66 44 66 28 Q78 29 84 37"
                "Q90 29 102 28 Q102 44 91 48 C94 78 70 90 38 90 C14 90 0 84 0 66 Z"
            ),
            "M1 72 Q20 80 38 73",
        ),
        spot(disc(30, 60, 4)),
    ),
}

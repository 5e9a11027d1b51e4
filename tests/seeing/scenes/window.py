"""Reads a window's rows, icons, switches, sliders and fields."""

import numpy as np
from scipy.ndimage import gaussian_filter

from tests.seeing.ink import strength
from tests.seeing.page_text import Labels, iso_date, level
from tests.seeing.planting import rewrite, scene_module, wrap

_ACTIONS = ("delete", "edit", "download", "favourite", "lock", "email", "duplicate")
_SKETCHES = """
..####.. .....##. ...##... ...##... ...##... ........ #####...
######## ....##.# ...##... ...##... ..#..#.. ######## #...#...
.#....#. ...#..#. ...##... ..#..#.. ..#..#.. ##....## #..#####
.#.##.#. ..#..#.. ..####.. ###..### .######. #.#..#.# #..#...#
.#.##.#. .#..#... ..####.. .#....#. .#....#. #..##..# #..#...#
.#.##.#. ##.#.... #..##..# ..#..#.. .#.##.#. #......# ##.#...#
.#....#. #.#..... #......# .#.##.#. .#....#. ######## ...#...#
..####.. ##...... ######## .##..##. .######. ........ ...#####
"""
_CELLS = np.array([[list(row) for row in line.split()] for line in _SKETCHES.strip().split("\n")])
_ICONS = [
    gaussian_filter(np.kron(one, np.ones((3, 3))), 1.5).ravel()
    for one in (_CELLS == "#").swapaxes(0, 1)
]


def check(seen):
    labels = Labels(seen)
    _CHECKS[seen.entities[0]["kind"]](seen, labels)
    labels.finish()


def _inked(seen, y, left, right, ground):
    return strength(seen.pixels[y, left:right], ground) > 45


def _runs(flags):
    """The middle and the length of each run of True."""
    edges = np.flatnonzero(np.diff(np.r_[0, flags.astype(int), 0])).reshape(-1, 2)
    return [((start + stop) / 2, stop - start) for start, stop in edges]


def _check_list(seen, labels):
    headings = labels.take("heading")
    for row in seen.of_kind("row"):
        y = level(row["bbox"])
        cells = labels.take("cell", lambda box, y=y: abs(level(box) - y) < 10)
        read = {}
        for heading, cell in zip(headings, cells, strict=True):
            assert min(abs(heading["bbox"][k] - cell["bbox"][k]) for k in (0, 2)) < 6, seen.name
            read[heading["text"]] = iso_date(cell["text"]) or cell["text"]
        labels.agree(read, row["cells"], row)
        for button in (one for one in seen.of_kind("button") if one["row"] == row["row"]):
            x0, y0, x1, y1 = box = button["bbox"]
            assert y0 < y < y1, f"{seen.name}: {button['id']} is off its row"
            ink = strength(
                seen.pixels[y0 + 6 : y1 - 6, x0 + 6 : x1 - 6], seen.pixels[y0 + 3, x0 + 3]
            )
            likeness = np.corrcoef(gaussian_filter(ink.astype(float), 1.5).ravel(), _ICONS)[0, 1:]
            labels.agree(_ACTIONS[likeness.argmax()], button["action"], button)
            labels.agree(labels.beside("tag", box, 34), str(button["tag"]), button)
            red, green, blue = seen.pixels[round(level(box)), x0 - 1]
            assert min(red, green) > 200 > 2 * blue.item(), f"{seen.name}: no yellow tag touches it"


def _knob_is_right(seen, right, y):
    """A knob differs from its track, whose colour is that between the knob's two places."""
    left_place, track, right_place = (seen.pixels[y, right - back] for back in (40, 27, 14))
    away = strength(np.array([left_place, right_place]), track)
    assert away.min() == 0 and away.max() > 60, f"{seen.name}: a switch has no clear knob"
    return bool(away.argmax())


def _check_switches(seen, labels):
    placed = []
    for switch in seen.of_kind("switch"):
        box, y = switch["bbox"], round(level(switch["bbox"]))
        (label,) = labels.take(
            "label", lambda b, box=box, y=y: abs(level(b) - y) < 10 and 0 < box[0] - b[0] < 320
        )
        x = label["bbox"][0]
        outer = [text for right, left, text in placed if right == box[2] and left < x - 15]
        read = label["text"], _knob_is_right(seen, box[2], y), outer[-1] if outer else None
        labels.agree(read, (switch["label"], switch["on"], switch["under"]), switch)
        placed.append((box[2], x, label["text"]))


def _read_slider(seen, y, left, right):
    """The x of each tick under a track, and the place among them of the knob."""
    ground = seen.pixels[y + 16, left]
    ticks = [left + x for x, _ in _runs(_inked(seen, y + 16, left, right, ground))]
    ((knob, _),) = _runs(_inked(seen, y - 6, left, right, ground))
    assert len(set(np.diff(ticks))) == 1, f"{seen.name}: uneven ticks"
    return ticks, [place for place, x in enumerate(ticks) if abs(left + knob - x) <= 1]


def _check_sliders(seen, labels):
    for slider in seen.of_kind("slider"):
        x, y = slider["center"]
        (label,) = labels.take("label", lambda box, y=y: abs(level(box) - y) < 10)
        ticks, knob = _read_slider(seen, y, label["bbox"][0] + 200, label["bbox"][0] + 780)
        printed = [
            [place, one["text"]]
            for one in labels.take("tick", lambda box, y=y: 25 < level(box) - y < 55)
            for place, tick in enumerate(ticks)
            if abs(sum(one["bbox"][::2]) / 2 - tick) <= 1
        ]
        traced = slider["label"], slider["ticks"], [slider["knob"]], slider["labels"]
        labels.agree((label["text"], len(ticks), knob, printed), traced, slider)
        labels.agree(ticks[knob[0]], x, slider)


def _check_shots(seen, labels):
    captions = {one["text"].lower(): sum(one["bbox"][::2]) / 2 for one in labels.take("shot")}
    for control in seen.of_kind("control"):
        right = round(captions[control["shot"]]) + 184
        assert 0 < right - control["bbox"][0] < 380, f"{seen.name}: {control['id']} is astray"
        labels.agree(labels.at("label", control), control["label"], control)
        labels.agree(_state(seen, labels, control, right), control["state"], control)


def _state(seen, labels, control, right):
    kind, y = control["control"], control["bbox"][1] + 7  # The middle of its capitals.
    ground = seen.pixels[y, right - 190]

    def is_here(box):
        return abs(level(box) - y) < 10 and 0 < right - box[0] < 180

    if kind == "menu":
        return labels.text("state", is_here)
    if kind == "slider":
        return str(_read_slider(seen, y - 4, right - 180, right + 8)[1][0] + 1)
    if kind == "radio":
        options = labels.take("option", is_here)
        spots = [seen.pixels[y, option["bbox"][0] - 19] for option in options]
        return " ".join(
            o["text"] for o, s in zip(options, spots, strict=True) if (s != ground).any()
        )
    if kind == "switch":
        return "on" if _knob_is_right(seen, right, y) else "off"
    return "on" if _inked(seen, y, right - 21, right - 5, ground).any() else "off"


def _check_dialog(seen, labels):
    for field in seen.of_kind("input"):
        x0, y0, x1, y1 = field["bbox"]
        for role, top, foot in ("label", y0 - 28, y0), ("entry", y0, y1), ("hint", y1, y1 + 28):
            area = x0 - 3, top, x1, foot
            read = labels.text(
                role, lambda b, a=area: a[0] <= b[0] and b[2] < a[2] and a[1] < level(b) < a[3]
            )
            labels.agree(read, field[role], field)


_CHECKS = {
    "row": _check_list,
    "switch": _check_switches,
    "slider": _check_sliders,
    "control": _check_shots,
    "input": _check_dialog,
}


def icons_stand_for_the_next_action(patch):
    def draw(true, canvas, action, *rest):
        return true(canvas, _ACTIONS[_ACTIONS.index(action) - 1], *rest)

    wrap(patch, scene_module("pages_window_row_button"), "draw_icon", draw)


def switches_are_drawn_the_other_way(patch):
    def draw(true, canvas, style, right, y, on, dim):
        return true(canvas, style, right, y, not on, dim)

    wrap(patch, scene_module("pages_window_active_switches"), "draw_switch", draw)


def _knobs_slip(patch, task):
    def draw(true, canvas, style, ticks, y, knob):
        return true(canvas, style, ticks, y, knob - 1)

    wrap(patch, scene_module(task), "draw_slider", draw)


def knobs_stand_a_tick_too_low(patch):
    _knobs_slip(patch, "pages_window_slider_value")


def small_knobs_stand_a_notch_too_low(patch):
    _knobs_slip(patch, "pages_window_changed_control")


def entries_lose_a_character(patch):
    rewrite(patch, "entry", lambda text: text[1:] or text)


FAULTS = [
    (icons_stand_for_the_next_action, "pages_window_row_button", r"row_1_\w+ shows"),
    (switches_are_drawn_the_other_way, "pages_window_active_switches", "switch_1 shows"),
    (knobs_stand_a_tick_too_low, "pages_window_slider_value", "slider_1 shows"),
    (small_knobs_stand_a_notch_too_low, "pages_window_changed_control", r"before_\d+ shows"),
    (entries_lose_a_character, "pages_window_invalid_field", r"input_\d shows"),
]

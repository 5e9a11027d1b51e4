"""Reads each instrument's ticks, numbers and indicator from the pixels.

The trace says only where a scale runs. Its ticks are counted there, and its numbers tied to them.
"""

from inspect import getmodule

import numpy as np

from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import (
    apart,
    bearing_of,
    colours,
    heading,
    inked,
    middle,
    round_about,
    runs,
    take,
)

_READING, _RANGE, _RULER = (
    "physics_instrument_reading",
    "physics_meter_range",
    "physics_ruler_length",
)
_LIQUIDS = {"thermometer": -10, "cylinder": 46, "beaker": 46, "burette": 46}
"""How far out of the scale each can be seen."""


class Course:
    """A place on it is so many pixels along, and so many out."""

    def __init__(self, seen, name):
        self.pixels, self.track = seen.pixels, seen.trace["render_map"]["tracks"][name]
        if "pivot" in self.track:
            self.length = np.radians(abs(self.track["sweep"])) * self.track["radius"]
        else:
            self.length = abs(complex(*self.track["end"]) - complex(*self.track["start"]))
        self.along = np.arange(-5, self.length + 5, 0.25)

    def at(self, along, out):
        track, share = self.track, along / self.length
        if "pivot" in track:
            bearing = track["start"] + track["sweep"] * share
            return complex(*track["pivot"]) + (track["radius"] + out) * heading(bearing)
        start, end = complex(*track["start"]), complex(*track["end"])
        return start + (end - start) * share + out * heading(track["outward"])

    def beside(self, point):
        """How far along a point lies."""
        if "pivot" in self.track:
            return self.along[abs(self.at(self.along, 0) - point).argmin()]
        start, end = self.at(0, 0), self.at(self.length, 0)
        return ((point - start) / (end - start)).real * self.length

    def strokes(self, out, share=0.45):
        return [
            at for at, _ in runs(inked(self.pixels, self.at(self.along, out), share), self.along)
        ]

    def ticks(self, out=8):
        found = np.array(self.strokes(out))
        gaps = np.diff(found)
        assert gaps.min() >= 5.8 and np.ptp(gaps) < 1.6, "the ticks are crowded or uneven"
        return found

    def surface(self, out):
        """Where the colour changes most, between a liquid and the air over it."""
        found = colours(self.pixels, self.at(self.along[36:-36], out))
        away = np.abs(found - found[0]).max(axis=1), np.abs(found - found[-1]).max(axis=1)
        left = np.flatnonzero(away[0] > 0.6 * away[0][-1])[0]
        reached = np.flatnonzero(away[1] > 0.6 * away[1][0])[-1]
        return self.along[36 + (left + reached) // 2]


def _tick(ticks, along, what):
    assert abs(ticks - along).min() < 2.2, f"{what} is on no tick"
    return int(abs(ticks - along).argmin())


def _check_numbers(course, ticks, labels, scale):
    places = {_tick(ticks, course.beside(middle(one)), one["text"]): one["text"] for one in labels}
    wanted = {step * scale["parts"]: text for step, text in enumerate(scale["numbers"])}
    assert places == wanted and len(ticks) - 1 == max(wanted), f"the ticks are numbered {places}"


def _check_indicator(course, ticks, along, entity):
    tick = _tick(ticks, along, entity["id"])
    assert tick == entity["tick"], f"{entity['id']} stands at tick {tick}, not {entity['tick']}"
    assert abs(course.beside(complex(*entity["center"])) - along) < 2.5


def _texts(labels, role, box):
    return [one["text"] for one in take(labels, role, box)]


def _check_gauge(seen, labels, gauge):
    course, box, form = Course(seen, gauge["id"]), gauge["bbox"], gauge["form"]
    times = [f"\u00d7{gauge['multiplier']}"] * (gauge["multiplier"] > 1)
    plate = [gauge["plate"]] * bool(gauge["plate"])
    wanted = {
        "caption": [gauge["label"]],
        "unit": [gauge["unit"]],
        "multiplier": times,
        "plate": plate,
    }
    printed = {role: _texts(labels, role, box) for role in wanted}
    assert printed == wanted, f"{seen.name}: {gauge['id']} bears {printed}"
    ticks = course.ticks(14 if _LIQUIDS.get(form, 0) > 0 else 8)
    _check_numbers(course, ticks, take(labels, "number", box), gauge)
    (along,) = [course.surface(_LIQUIDS[form])] if form in _LIQUIDS else course.strokes(-8)
    (indicator,) = (one for one in seen.of_kind("indicator") if one["instrument"] == gauge["label"])
    _check_indicator(course, ticks, along, indicator)


def _check_meter(seen, labels, meter):
    course, knob = Course(seen, "meter"), Course(seen, "knob")
    ticks, pivot = course.ticks(), complex(*course.track["pivot"])
    numbers = take(labels, "number", meter["bbox"])
    numbers.sort(key=lambda one: abs(middle(one) - pivot))
    numbers.sort(key=lambda one: _tick(ticks, course.beside(middle(one)), one["text"]))
    for place, row in enumerate(meter["rows"]):
        _check_numbers(course, ticks, numbers[place :: len(meter["rows"])], row)
    (along,) = course.strokes(-8)
    _check_indicator(course, ticks, along, *seen.of_kind("indicator"))
    stops, ranges = np.array(knob.strokes(8)), take(labels, "range", meter["bbox"])
    settings = {_tick(stops, knob.beside(middle(one)), one["text"]): one["text"] for one in ranges}
    assert [settings[stop] for stop in range(len(stops))] == meter["ranges"], "ranges are misplaced"
    knob.along = np.arange(-260, 260, 0.25) + knob.length / 2
    (arrow,), (entity,) = knob.strokes(-16), seen.of_kind("knob")
    setting = settings[_tick(stops, arrow, "the knob")]
    assert setting == entity["range"], f"{seen.name}: the knob points at {setting}"
    assert abs(knob.at(arrow, -7) - complex(*entity["center"])) < 3


def _check_ruler(seen, labels, ruler):
    course = Course(seen, "ruler")
    ticks = course.ticks()
    _check_numbers(course, ticks, take(labels, "number", ruler["bbox"]), ruler)
    assert _texts(labels, "unit", ruler["bbox"]) == [ruler["unit"]]
    for caption in take(labels, "caption", (0, 0, *ruler["bbox"][2:])):
        ends = [end for end in seen.of_kind("end") if end["item"] == caption["text"]]
        row = colours(
            seen.pixels, course.at(course.along, middle(caption).imag - course.at(0, 0).imag)
        )
        ground = colours(seen.pixels, np.array([complex(ruler["bbox"][0], middle(caption).imag)]))
        at, length = max(runs(abs(row - ground).max(axis=1) > 12, course.along), key=lambda r: r[1])
        for end, along in zip(ends, (at - length / 2 + 1, at + length / 2 - 1), strict=True):
            _check_indicator(course, ticks, along, end)
    guides = [course.at(ticks[end["tick"]], -np.arange(2.0, 9)) for end in seen.of_kind("end")]
    assert all(
        np.ptp(colours(seen.pixels, np.r_[one, one + 4]), axis=0).max() > 40 for one in guides
    )


def _check_dial(seen, labels, dial):
    (x0, y0, x1, _), pivot = dial["bbox"], complex(*dial["center"])
    heads = _texts(labels, "caption", (x0, y0 - 40, x1, y0))
    assert heads == [str(dial["place_value"])], f"{seen.name}: {dial['id']} is headed {heads}"
    radius, sense = (
        seen.trace["render_map"]["tracks"][dial["id"]]["radius"],
        dial["clockwise"] * 2 - 1,
    )
    numbers = take(labels, "number", dial["bbox"])
    assert len(numbers) in (5, 10)
    for one in numbers:
        off = apart(bearing_of(middle(one) - pivot), 36 * sense * int(one["text"]))
        assert off < 2, f"{seen.name}: the digit {one['text']} is out of place"
    marks = round_about(seen.pixels, pivot, radius + 7)
    assert sorted(round(bearing / 3) % 120 for bearing, _ in marks) == list(range(0, 120, 12))
    ((bearing, _),) = round_about(seen.pixels, pivot, radius - 12)
    (pointer,) = (p for p in seen.of_kind("indicator") if p["place_value"] == dial["place_value"])
    assert apart(bearing, pointer["bearing"]) < 1.5, f"{pointer['id']} points to {bearing}"
    assert abs(pivot + (radius + 3) * heading(bearing) - complex(*pointer["center"])) < 3


def check(seen):
    labels = [one for one in seen.texts if one["role"] != "title"]
    kinds = {
        "instrument": _check_gauge,
        "meter": _check_meter,
        "ruler": _check_ruler,
        "dial": _check_dial,
    }
    for entity in seen.of_kind(*kinds):
        kinds[entity["kind"]](seen, labels, entity)
    if seen.of_kind("dial"):
        assert _texts(labels, "unit", seen.trace["render_spec"]["figure_bbox"]) == [
            seen.relations["unit"]
        ]
    assert not labels, f"{seen.name}: nothing accounts for the labels {labels}"


def _turned(patch, module, degrees):
    def draw(true, canvas, pivot, bearing, *rest):
        return true(canvas, pivot, bearing + degrees, *rest)

    wrap(patch, module, "pointer", draw)


def needles_are_bent(patch):
    _turned(patch, getmodule(scene_module(_RANGE).needle), 5)


def the_needle_is_some_ticks_out(patch):
    def draw(true, canvas, arc, share, *rest):
        return true(canvas, arc, share + 0.06 * (1 if share < 0.5 else -1), *rest)

    wrap(patch, scene_module(_RANGE), "needle", draw)


def the_knob_is_a_stop_out(patch):
    _turned(patch, scene_module(_RANGE), 48)


def a_tick_is_missing_between_numbers(patch):
    def draw(true, canvas, track, parts, *rest):
        true(canvas, track, parts - 1, *rest)

    wrap(patch, scene_module(_RULER), "graduate", draw)


def things_are_drawn_too_long(patch):
    def draw(true, canvas, item, ends, *rest):
        true(canvas, item, [ends[0], ends[1] + (6 if ends[1] > ends[0] else -6)], *rest)

    wrap(patch, scene_module(_RULER), "_draw_item", draw)


def liquids_and_sliders_are_a_tick_out(patch):
    def draw(true):
        return lambda canvas, gauge, *rest: true(canvas, gauge._replace(tick=gauge.tick - 1), *rest)

    forms = scene_module(_READING).FORMS
    for form, (name, true) in forms.items():
        if form not in ("dial", "meter"):
            patch.setitem(forms, form, (name, draw(true)))


def two_digits_trade_places(patch):
    rewrite(patch, "number", traded("2", "8"))


def plates_are_misprinted(patch):
    rewrite(patch, "plate", lambda text: text.replace("Safe: ", "Safe: 1"))


FAULTS = [
    (the_needle_is_some_ticks_out, _RANGE, "stands at tick|is on no tick"),
    (needles_are_bent, "physics_dial_row", "points to"),
    (the_knob_is_a_stop_out, _RANGE, "the knob"),
    (a_tick_is_missing_between_numbers, _RULER, "ticks are numbered"),
    (things_are_drawn_too_long, _RULER, "stands at tick|is on no tick"),
    (liquids_and_sliders_are_a_tick_out, _READING, "stands at tick"),
    (two_digits_trade_places, "physics_dial_row", "out of place"),
    (plates_are_misprinted, "physics_unsafe_gauges", "bears"),
]

"""Reads each clock's marks, numerals and hands from the pixels."""

from inspect import getmodule
from itertools import combinations

import numpy as np

from ..planting import rewrite, scene_module, traded, wrap
from ..track_reader import apart, bearing_of, colours, heading, middle, round_about, take

_ROMAN = ("XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")
_HOURS = {str(hour or 12): hour for hour in range(12)} | {n: h for h, n in enumerate(_ROMAN)}


def check(seen):
    labels = list(seen.texts)
    for display in seen.of_kind("display"):
        (digits,) = take(labels, "display", display["bbox"])
        assert digits["text"] == display["text"], f"{seen.name}: the display reads {digits['text']}"
    for clock in seen.of_kind("clock"):
        (x0, _, x1, y1), pivot = clock["bbox"], complex(*clock["center"])
        radius = seen.trace["render_map"]["tracks"][clock["id"]]["radius"]
        (caption,) = take(labels, "caption", (x0, y1, x1, y1 + 40))
        name, _, aside = caption["text"].partition(" ")
        assert name == clock["label"], f"{seen.name}: {clock['id']} is captioned {name}"
        if numerals := take(labels, "numeral", clock["bbox"]):
            face = _by_numerals(numerals, pivot)
            assert not aside
        else:
            ((twelve, _),) = round_about(seen.pixels, pivot, radius + 18)
            face = "none", twelve, aside != "(in a mirror)"
        kind, twelve, clockwise = face
        assert (kind, clockwise) == (clock["numerals"], clock["clockwise"]), (
            "the face runs otherwise"
        )
        assert apart(twelve, clock["twelve"]) < 2, f"{seen.name}: twelve is at {twelve}"
        _check_marks(seen, pivot, radius, clock["twelve"])
        _check_hands(seen, clock, pivot, radius)
    assert not labels, f"{seen.name}: nothing accounts for the labels {labels}"


def _by_numerals(numerals, pivot):
    places = {_HOURS[one["text"]]: bearing_of(middle(one) - pivot) for one in numerals}
    clockwise = apart(places[3], places[0] + 90) < 45
    for hour, bearing in places.items():
        wanted = places[0] + (30 if clockwise else -30) * hour
        assert apart(bearing, wanted) < 2, f"the numeral for {hour} is out of place"
    full = "roman" if numerals[0]["text"].isalpha() else "arabic"
    return {4: "quarters", 12: full}[len(places)], places[0], clockwise


def _check_marks(seen, pivot, radius, twelve):
    marks = round_about(seen.pixels, pivot, radius - 3)
    minutes = sorted(round((bearing - twelve) / 6) % 60 for bearing, _ in marks)
    assert minutes == list(range(60)), f"{seen.name}: the minute marks are {minutes}"
    assert radius * np.pi / 30 >= 8
    for bearing, width in marks:
        minute = round((bearing - twelve) / 6)
        assert apart(bearing, twelve + 6 * minute) < 0.6 and (width > 3 or minute % 5)


def _check_hands(seen, clock, pivot, radius):
    """Each is followed from the pivot until its ink ends, or the marks begin."""
    bearings, steps = np.arange(0, 360, 0.25), np.arange(0.25, 0.8, 0.02) * radius
    found = colours(seen.pixels, pivot + steps[:, None] * heading(bearings))
    ground = np.median(found[-1], axis=0)
    ink = np.abs(found - ground).max(axis=-1) > 40
    reach = np.cumprod(ink, axis=0).sum(axis=0)
    drawn = []
    while reach.max() > len(steps) * 0.45:
        near = apart(bearings, bearings[reach.argmax()]) < 11
        bearing = bearing_of(heading(bearings[near & (reach == reach.max())]).sum())
        girth = np.radians(0.25) * (steps @ ink[:, apart(bearings, bearing) < 9]).sum() / len(steps)
        kind = "short" if reach.max() < len(steps) * 0.8 else "long" if girth > 3.6 else "thin"
        drawn.append((kind, bearing))
        reach = np.where(apart(bearings, bearing) < 14, 0, reach)
    hands = {one["hand"]: one for one in seen.of_kind("hand") if one["clock"] == clock["label"]}
    assert sorted(kind for kind, _ in drawn) == sorted(hands), f"{seen.name}: hands are {drawn}"
    for kind, bearing in drawn:
        tip = complex(*hands[kind]["center"]) - pivot
        assert apart(bearing, hands[kind]["bearing"]) < 1, f"the {kind} hand points to {bearing}"
        inside, beyond = colours(seen.pixels, pivot + heading(bearing) * (abs(tip) + np.r_[-6, 4]))
        assert apart(bearing_of(tip), bearing) < 1.5 and abs(inside - ground).max() > 30
        assert abs(beyond - ground).max() < 30 if kind == "short" else abs(tip) > 0.85 * radius
    assert all(apart(a, b) > 17 for (_, a), (_, b) in combinations(drawn, 2))


def _redrawn(patch, change):
    def draw(true, canvas, pivot, bearing, length, shape, stem, ink):
        true(canvas, pivot, *change(bearing, length, stem), shape, stem, ink)
        tip = complex(*pivot) + length * heading(bearing)
        return tip.real, tip.imag

    wrap(patch, getmodule(scene_module("symbolic_clock_time").draw_clock), "pointer", draw)


def minute_hands_are_a_mark_late(patch):
    _redrawn(patch, lambda bearing, length, stem: (bearing + 6 * (stem < 5), length))


def hour_hands_jump_from_hour_to_hour(patch):
    _redrawn(patch, lambda bearing, length, stem: (bearing - bearing % 30 * (stem > 5), length))


def hour_hands_are_as_long_as_minute_hands(patch):
    _redrawn(patch, lambda bearing, length, stem: (bearing, length * (1.5 if stem > 5 else 1)))


def three_and_nine_trade_places(patch):
    rewrite(patch, "numeral", lambda text: traded("III", "IX")(traded("3", "9")(text)))


def the_display_has_other_digits(patch):
    rewrite(patch, "display", lambda text: text.translate(str.maketrans("012", "120")))


def two_clocks_trade_captions(patch):
    rewrite(patch, "caption", traded("A", "B"))


FAULTS = [
    (minute_hands_are_a_mark_late, "symbolic_clock_time", "hand points to"),
    (hour_hands_jump_from_hour_to_hour, "symbolic_faulty_clock", "hand points to|hands are"),
    (hour_hands_are_as_long_as_minute_hands, "symbolic_clock_time", "hands are"),
    (three_and_nine_trade_places, "symbolic_clock_time", "out of place|runs otherwise"),
    (the_display_has_other_digits, "symbolic_matching_clock", "the display reads"),
    (two_clocks_trade_captions, "symbolic_faulty_clock", "is captioned"),
]

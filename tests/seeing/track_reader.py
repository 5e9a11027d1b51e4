"""Finds ticks and pointers in the pixels. Points are complex, and bearings clockwise from up."""

import numpy as np
from scipy.ndimage import label as runs_of
from scipy.ndimage import map_coordinates


def heading(bearing):
    return -1j * np.exp(1j * np.radians(bearing))


def bearing_of(offset):
    return np.degrees(np.angle(offset * 1j)) % 360


def apart(first, second):
    return abs((first - second + 180) % 360 - 180)


def middle(label):
    x0, y0, x1, y1 = label["bbox"]
    return complex(x0 + x1, y0 + y1) / 2


def colours(pixels, points):
    where = [points.imag - 0.5, points.real - 0.5]
    return np.stack([map_coordinates(pixels[..., c], where, float, order=1) for c in range(3)], -1)


def inked(pixels, points, share=0.45):
    """Where the points differ from most of them by this share of the most that any does."""
    found = colours(pixels, points)
    away = np.abs(found - np.median(found.reshape(-1, 3), axis=0)).max(axis=-1)
    assert away.max() > 50, "nothing is drawn there"
    return away > share * away.max()


def runs(flags, places):
    """The middle and the length of each run of True, in the units of the evenly spaced `places`."""
    numbered, count = runs_of(flags)
    parts = [places[numbered == run] for run in range(1, count + 1)]
    return [(part.mean(), len(part) * abs(places[1] - places[0])) for part in parts]


def round_about(pixels, pivot, radius, share=0.45):
    """The bearing and the width in pixels of each stroke that crosses a circle."""
    bearings = np.arange(0, 360, 0.2)
    flags = inked(pixels, pivot + radius * heading(bearings), share)
    gap = flags.argmin()
    found = runs(np.roll(flags, -gap), bearings + bearings[gap])
    return [(at % 360, np.radians(width) * radius) for at, width in found]


def take(labels, role, box):
    """Removes and returns the labels of a role that stand in a box."""
    x0, y0, x1, y1 = box
    found = [one for one in labels if x0 < middle(one).real < x1 and y0 < middle(one).imag < y1]
    found = [one for one in found if one["role"] == role]
    for one in found:
        labels.remove(one)
    return found

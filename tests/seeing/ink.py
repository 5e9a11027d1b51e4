"""Tells ink from its ground by the pixels alone, whatever the theme."""

import numpy as np


def ground_around(pixels, box):
    """The median colour of the ring of pixels just outside a box."""
    x0, y0, x1, y1 = box
    area = pixels[y0 - 2 : y1 + 2, x0 - 2 : x1 + 2]
    return np.median(np.concatenate([area[0], area[-1], area[:, 0], area[:, -1]]), axis=0)


def strength(pixels, ground):
    """How far each pixel is from the ground, in the channel that differs most."""
    red, green, blue = np.moveaxis(np.abs(pixels - np.asarray(ground, np.int16)), -1, 0)
    return np.maximum(np.maximum(red, green), blue)


def coverage(pixels, box):
    """From 0 on the ground to 1 on the strongest ink in the box."""
    x0, y0, x1, y1 = box
    away = strength(pixels[y0:y1, x0:x1], ground_around(pixels, box))
    assert away.any(), f"nothing is drawn in {box}"
    return (away / away.max()).astype(np.float32)


def ink_colour(pixels, box):
    x0, y0, x1, y1 = box
    return pixels[y0:y1, x0:x1].reshape(-1, 3)[coverage(pixels, box).argmax()]


def page_ground(pixels):
    """The colour of most of the picture."""
    return np.median(pixels[::16, ::16].reshape(-1, 3), axis=0)


def sampled(pixels, points):
    """The pixels under points given as complex numbers."""
    return pixels[points.imag.astype(int), points.real.astype(int)]


def along(corners, step):
    """Evenly spaced points on a line through the corners, as complex numbers."""
    corners = np.array([complex(*corner) for corner in corners])
    lengths = np.r_[0, np.cumsum(abs(np.diff(corners)))]
    return np.interp(np.arange(0, lengths[-1], step), lengths, corners)


def run_count(flags):
    """The number of unbroken runs of True."""
    return int(np.count_nonzero(np.diff(np.r_[0, flags.astype(int)]) == 1))

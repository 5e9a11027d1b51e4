"""Tells a row's figure from the page that it stands on."""

import numpy as np

from trace_tasks_dataset.draw.themes import inked

MOST_TEXTURE = 24
"""How far a shaded or textured ground may be from the panel's colour, in any channel."""
FREEHAND = 2
"""How far a whiteboard's lines may stray from their course, in pixels."""


def theme_of(trace):
    return inked(trace["render_spec"]["theme"], trace["render_spec"]["inks"])


def labels_of(trace):
    """All text but the page's own."""
    return [text for text in trace["render_spec"]["texts"] if text["role"] != "stray"]


def slack_of(trace):
    return FREEHAND * (trace["render_spec"]["medium"] == "whiteboard")


def from_figure(trace, point):
    """A point of the page, from the figure's top left corner."""
    left, top, _, _ = trace["render_spec"]["figure_bbox"]
    return point[0] - left, point[1] - top


def figure_pixels(row, trace):
    """The picture with the page and the frame painted out, so that coordinates stay as they are."""
    pixels, (x0, y0, x1, y1) = np.asarray(row["image"]), trace["render_spec"]["figure_bbox"]
    bare = np.empty_like(pixels)
    bare[0] = theme_of(trace).panel
    bare[1:] = bare[0]
    inside = np.s_[y0 + 14 : y1 - 14, x0 + 14 : x1 - 14]
    bare[inside] = pixels[inside]
    return bare


def near(pixels, colour, within):
    """Where the pixels are this colour, give or take so much in each channel."""
    channels = [np.abs(pixels[..., c].astype(np.int16) - colour[c]) <= within for c in range(3)]
    return channels[0] & channels[1] & channels[2]

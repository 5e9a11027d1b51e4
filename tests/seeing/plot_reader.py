"""Reads a plot with two numeric axes as a person would: by its labels, grid lines and legend."""

import math

import numpy as np
from scipy.ndimage import binary_fill_holes

from .chart_reader import middle
from .ink import strength
from .page_text import Labels

_REACH = 32
_Y, _X = np.mgrid[-_REACH:_REACH, -_REACH:_REACH] + 0.5
_RADII = np.arange(5, 23, 0.5)
_RISING, _FALLING = abs(_X + _Y), abs(_X - _Y)
# For each shape, the radius at which it would just cover each pixel.
_SHAPES = {
    "circle": np.hypot(_X, _Y),
    "square": np.maximum(abs(_X), abs(_Y)) / 0.9,
    "diamond": (abs(_X) + abs(_Y)) / 1.26,
    "triangle": np.maximum(_Y / 0.78, (1.77 * abs(_X) - _Y) / 1.4),
    "wedge": np.maximum(-_Y / 0.78, (1.77 * abs(_X) + _Y) / 1.4),
    "cross": np.maximum(np.minimum(_RISING, _FALLING) / 0.54, np.maximum(_RISING, _FALLING) / 1.58),
}
_RINGS = {shape: np.searchsorted(_RADII, radii.ravel()) for shape, radii in _SHAPES.items()}


class Scale:
    """One axis, fitted to its tick labels."""

    def __init__(self, reader, name):
        self.along, traced = "xy".index(name), reader.seen.relations[f"{name}_axis"]
        (title,) = reader.labels.take(f"{name}_title")
        assert title["text"] == traced["title"], f"{reader.name}: {name} is {title['text']}"
        ticks = sorted(self._tick(reader, one) for one in reader.labels.take(f"{name}_tick"))
        values, places = np.array(ticks).T
        listed = [float(tick) for tick in traced["ticks"]]
        assert np.allclose(values, listed, atol=0), f"{reader.name}: the ticks read {values}"
        fits = {}
        for self.is_log in (False, True)[: 1 + (values[0] > 0)]:
            self.line = np.polyfit([self._height(value) for value in values], places, 1)
            off = max(abs(self.pixel_of(value) - place) for value, place in ticks)
            fits[off] = self.is_log, self.line
        self.is_log, self.line = fits[min(fits)]
        assert min(fits) <= 2, f"{reader.name}: the ticks are uneven"
        read = self.is_log, (self.line[0] > 0) == self.along
        assert read == (traced["log"], traced["reversed"]), f"{reader.name}: {name} runs otherwise"
        self.lines = [self.pixel_of(value) for value in traced["lines"]]

    def _tick(self, reader, tick):
        """Its value and its pixel. A power of ten has its exponent raised on its right."""
        (_, top, right, _), at = tick["bbox"], middle(tick["bbox"])
        raised = reader.labels.take(
            "exponent", lambda box: 0 < box[0] - right < 8 and 0 < top - box[1] < 12
        )
        if not raised:
            return float(tick["text"]), at[self.along]
        return float(tick["text"]) ** int(raised[0]["text"]), (right - 4, at[1])[self.along]

    def _height(self, value):
        return math.log10(float(value)) if self.is_log else float(value)

    def pixel_of(self, value):
        return float(np.polyval(self.line, self._height(value)))


class PlotReader:
    def __init__(self, seen):
        self.seen, self.name, self.labels = seen, seen.name, Labels(seen)
        self.pixels, self.box = seen.pixels.astype(np.int16), seen.trace["render_map"]["plot_bbox"]
        self.x, self.y = Scale(self, "x"), Scale(self, "y")
        self.title = "".join(one["text"] for one in self.labels.take("title"))
        left, top, _, bottom = self.box
        self.ground = np.median(self.pixels[top:bottom:7, left + 9 : left + 16], axis=(0, 1))
        self.keys, self.legend = {}, []
        for key in seen.of_kind("legend_key"):
            (x, y), end = key["center"], key["bbox"][2]
            (name,) = self.labels.take(
                "legend",
                lambda box, y=y, end=end: abs(middle(box)[1] - y) < 9 > box[0] - end - 6 > 0,
            )
            ink = self._ink_at(x, y)
            self.keys[name["text"]] = ink, self.marker((x, y), ink)[0]
            self.legend.append((key["bbox"][0] - 12, y - 19, name["bbox"][2] + 12, y + 19))
        shapes = [shape for _, shape in self.keys.values()]
        assert len(set(shapes)) == len(shapes), f"{self.name}: the keys are {shapes}"

    def _ink_at(self, x, y):
        patch = self.pixels[y - 8 : y + 9, x - 8 : x + 9].reshape(-1, 3)
        return patch[strength(patch, self.ground).argmax()]

    def check_grid(self, least_pitch):
        for scale in self.x, self.y:
            assert min(abs(np.diff(scale.lines))) >= least_pitch, f"{self.name}: a dense grid"
            pixels = self.pixels if scale.along else self.pixels.swapaxes(0, 1)
            first, last = self.box[1 - scale.along :: 2]
            for at in map(round, scale.lines[1:-1]):
                strip = pixels[at - 3 : at + 4, first:last]
                apart = np.minimum(*(abs(strip - strip[side]).max(axis=2) for side in (0, -1)))
                assert (apart.max(axis=0) >= 20).mean() > 0.2, f"{self.name}: no grid line at {at}"

    def check_point(self, point, key):
        """It stands where the axes put its values, in its key's marker. Returns its radius."""
        at = self.x.pixel_of(point["x"]), self.y.pixel_of(point["y"])
        assert math.dist(at, point["center"]) <= 3, f"{self.name}: {point['id']} is misplaced"
        assert not any(x0 < at[0] < x1 and y0 < at[1] < y1 for x0, y0, x1, y1 in self.legend), (
            f"{self.name}: the legend covers {point['id']}"
        )
        ink, shape = self.keys[key]
        found, radius = self.marker(point["center"], ink)
        assert found == shape, f"{self.name}: {point['id']} has the marker {found}, not {shape}"
        return radius

    def marker(self, center, ink):
        """The shape and the radius that best fill what stands there in this ink."""
        x, y = center
        patch = self.pixels[y - _REACH : y + _REACH, x - _REACH : x + _REACH]
        inked = strength(patch, ink) < min(45, 0.4 * abs(ink - self.ground).max())
        worth = np.where(binary_fill_holes(inked).ravel(), 1.0, -1.5)
        gains = {shape: np.bincount(ring, worth).cumsum()[:-1] for shape, ring in _RINGS.items()}
        shape = max(gains, key=lambda shape: gains[shape].max())
        return (shape, _RADII[gains[shape].argmax()]) if gains[shape].max() > 70 else (None, 0)

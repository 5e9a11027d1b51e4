"""Reads the frame that charts share as a person would: by its labels and its grid lines."""

import numpy as np

from tests.pages import slack_of, theme_of

FRAME_ROLES = {"title", "axis_label", "tick", "category", "legend"}


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def luminance(colours):
    parts = np.asarray(colours) / 255
    linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def scale_of(ticks):
    """The pixels for a value of one, and the y of zero, by the labels of an upright axis."""
    values, ys = [int(tick["text"]) for tick in ticks], [middle(t["bbox"])[1] for t in ticks]
    unit, zero = np.polyfit(values, ys, 1)
    assert unit < 0 and np.abs(zero + unit * np.array(values) - ys).max() <= 1.5, "uneven ticks"
    return unit, zero


class Frame:
    """`along` is the index of the coordinate that values run along, and `aside` the other."""

    def __init__(self, seen, other_roles):
        self.seen, self.name, self.slack = seen, seen.name, slack_of(seen.trace)
        self.panel, self.plot = theme_of(seen.trace).panel, seen.trace["render_map"]["plot_bbox"]
        self.reading = seen.trace["query_spec"]["params"].get("values")
        assert {label["role"] for label in seen.texts} <= FRAME_ROLES | other_roles
        ticks = self.labels("tick")
        places = np.array([middle(label["bbox"]) for label in ticks])
        self.along = int(np.ptp(places, axis=0).argmax())
        self.aside, values = 1 - self.along, [int(label["text"]) for label in ticks]
        self.unit, self.zero = np.polyfit(values, places[:, self.along], 1)
        off = np.abs(self.pixel_of(np.array(values)) - places[:, self.along]).max()
        assert off <= 1.5 and (self.unit < 0) == self.along, f"{self.name}: the ticks are uneven"
        self.axis = seen.relations["axis"]
        for tick in seen.trace["render_map"]["ticks"]:
            off = abs(self.pixel_of(tick["value"]) - tick["xy"[self.along]])
            assert off <= 1.5, f"{self.name}: the axis does not read {tick}"
        self.categories = {label["text"]: self._anchor(label) for label in self.labels("category")}
        in_order = sorted(self.categories, key=self.categories.get)
        assert in_order == seen.relations["categories"], f"{self.name}: categories read {in_order}"

    def labels(self, role):
        return [label for label in self.seen.texts if label["role"] == role]

    def _anchor(self, label):
        """A slanted name ends at its tick."""
        is_slanted = label.get("angle", 0) % 90
        return label["bbox"][2] - 8 if is_slanted else middle(label["bbox"])[self.aside]

    def pixel_of(self, value):
        return self.zero + self.unit * value

    def category_at(self, aside):
        return min(self.categories, key=lambda name: abs(self.categories[name] - aside))

    def strip(self, first, last):
        """These pixels aside, a row for each pixel along."""
        pixels = self.seen.pixels
        return pixels[:, first:last] if self.along else pixels[first:last].swapaxes(0, 1)

    def is_inked(self, pixels):
        """Stronger than any grid line."""
        ratio = (luminance(pixels) + 0.05) / (luminance(self.panel) + 0.05)
        return np.maximum(ratio, 1 / ratio) >= 2.6

    def name_beside(self, key):
        (_, y), right = key["center"], key["bbox"][2]
        row = [one for one in self.labels("legend") if abs(middle(one["bbox"])[1] - y) < 10]
        return min((one["bbox"][0], one["text"]) for one in row if one["bbox"][0] > right)[1]

    def check_grid(self, least_pitch, is_fine):
        """A line at each tick, and if it `is_fine` at each value that a mark can have."""
        step = self.axis["grid_step" if is_fine else "step"]
        assert abs(self.unit) * step >= least_pitch, f"{self.name}: the grid is too dense"
        strip = self.strip(self.plot[self.aside] + 4, self.plot[self.aside + 2] - 4)
        reach = 1 + self.slack
        for value in range(self.axis["min"] + step, self.axis["max"] + 1, step):
            at = round(self.pixel_of(value))
            rows = strip[at - reach - 3 : at + reach + 4].astype(int)
            apart = np.minimum(*(np.abs(rows - rows[side]).max(axis=2) for side in (0, -1)))
            shown = (apart.max(axis=0) >= 20).mean()
            assert shown >= 0.08, f"{self.name}: no grid line at {value}"

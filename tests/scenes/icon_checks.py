"""What the tests of the path and the strip share."""

from itertools import combinations

import numpy as np

from tests.pages import MOST_TEXTURE
from trace_tasks_dataset.draw.icons import FILL_STYLES, icon_mask, look_alike
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.pipeline import make_example
from trace_tasks_dataset.rows.trace import build_trace


def traces(task, count, **options):
    """Traces alone, which spares the PNGs."""
    recipe = Options.parse(task, **options).recipe
    return [build_trace(make_example(recipe("train", index))) for index in range(count)]


def icons_of(trace):
    return [entity for entity in trace["scene_ir"]["entities"] if entity["kind"] == "icon"]


def check_no_look_alikes(trace):
    shapes = {icon["shape"] for icon in icons_of(trace)}
    assert not any(look_alike(a, b) for a, b in combinations(shapes, 2))


def check_icons_are_drawn_as_traced(row, trace):
    pixels = np.asarray(row["image"]).astype(float)
    texture = 1 if trace["render_spec"]["ground"] == "flat" else MOST_TEXTURE
    for icon in icons_of(trace):
        x0, y0, x1, y1 = icon["bbox"]
        coverage = icon_mask(icon["shape"], max(x1 - x0, y1 - y0), icon["fill_style"]) / 255
        ground, ink = pixels[y0 - 2, x0 - 2], np.array(list(bytes.fromhex(icon["color_hex"][1:])))
        expected = ground + coverage[:, :, None] * (ink - ground)
        assert np.abs(pixels[y0:y1, x0:x1] - expected).max() <= texture


def check_looks_say_nothing_of_shape(traces):
    pairs = [pair for trace in traces for pair in combinations(icons_of(trace), 2)]
    assert {first["fill_style"] for first, _ in pairs} == set(FILL_STYLES)
    for key in ("color", "fill_style"):
        same_shape, other_shape = (
            np.mean([a[key] == b[key] for a, b in pairs if (a["shape"] == b["shape"]) == same])
            for same in (True, False)
        )
        assert same_shape < 0.4 and abs(same_shape - other_shape) < 0.03

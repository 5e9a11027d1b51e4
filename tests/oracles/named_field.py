import math
import re
from itertools import pairwise

from . import Scene


def read_text(text):
    entities = []
    placed = r'(Large|Small) "(.+)" icon at \((\d+), (\d+)\)(?:, lettered (\w))?\.'
    for size, shape, x, y, label in re.findall(placed, text):
        kind = "reference" if size == "Large" else "icon"
        center = [int(x), int(y)]
        entities.append({"kind": kind, "shape": shape, "center": center, "label": label or None})
    for color, shape in re.findall(r'^One (\w+) "(.+)" icon\.$', text, re.MULTILINE):
        entities.append({"kind": "icon", "shape": shape, "color": color})
    if joined := re.search(r"It joins, in order: (.*)", text):
        corners = [[int(x), int(y)] for x, y in re.findall(r"\((\d+), (\d+)\)", joined[1])]
        entities.append({"kind": "region", "corners": corners})
    return Scene(entities)


def the_one(scene, shape):
    """The icon that the prompt names, which must be a reference and the only one of its shape."""
    (found,) = [entity for entity in scene.entities if entity.get("shape") == shape]
    assert found["kind"] == "reference"
    return found


def distance(first, second):
    return abs(complex(*first["center"]) - complex(*second["center"]))


def assert_the_eye_can_tell(first, second):
    assert abs(first - second) >= max(30, 0.15 * max(first, second))


def icons_closer_to_reference(scene, params, query_id):
    """By the side of the references' perpendicular bisector."""
    own, other = (the_one(scene, params[name]) for name in ("reference_shape", "other_shape"))
    assert own is not other and len(scene.of_kind("reference")) == 2
    counted = []
    for icon in scene.of_kind("icon"):
        assert icon["shape"] == params["target_shape"]
        assert_the_eye_can_tell(distance(icon, own), distance(icon, other))
        axes = zip(icon["center"], own["center"], other["center"], strict=True)
        if sum((2 * p - a - b) * (a - b) for p, a, b in axes) > 0:
            counted.append(icon)
    return len(counted), counted


def icons_kth_nearest(scene, params, query_id):
    """The option than which exactly k - 1 others are nearer."""
    reference = the_one(scene, params["reference_shape"])
    options = [icon for icon in scene.of_kind("icon") if icon["label"]]
    assert sorted(icon["label"] for icon in options) == list("ABCDEFGHIJ"[: len(options)])
    distances = [distance(icon, reference) for icon in options]
    for pair in pairwise(sorted(distances)):
        assert_the_eye_can_tell(*pair)
    (found,) = [
        icon
        for icon, own in zip(options, distances, strict=True)
        if sum(other < own for other in distances) == params["rank"] - 1
    ]
    return found["label"], [found]


def windings(corners, point):
    rays = [complex(*corner) - complex(*point) for corner in [*corners, corners[0]]]
    turns = (after / before for before, after in pairwise(rays))
    return round(sum(math.atan2(turn.imag, turn.real) for turn in turns) / math.tau)


def icons_inside_region(scene, params, query_id):
    """By the winding number, which must be the same all around each icon."""
    (region,) = scene.of_kind("region")
    counted = []
    for icon in scene.of_kind("icon"):
        x, y = icon["center"]
        around = [(x + dx, y + dy) for dx in (-28, 0, 28) for dy in (-28, 0, 28)]
        (winding,) = {abs(windings(region["corners"], point)) for point in around}
        assert winding in (0, 1)
        if winding and icon["shape"] == params["target_shape"]:
            counted.append(icon)
    return len(counted), counted


def places_by_attribute(scene, params):
    icons = scene.of_kind("icon")
    shaped = {place for place, icon in enumerate(icons) if icon["shape"] == params["target_shape"]}
    colored = {place for place, icon in enumerate(icons) if icon["color"] == params["target_color"]}
    assert shaped and colored
    return icons, shaped, colored


def icons_shape_and_color(scene, params, query_id):
    icons, shaped, colored = places_by_attribute(scene, params)
    return len(shaped & colored), [icons[place] for place in shaped & colored]


def icons_exactly_one_attribute(scene, params, query_id):
    icons, shaped, colored = places_by_attribute(scene, params)
    return len(shaped ^ colored), [icons[place] for place in shaped ^ colored]

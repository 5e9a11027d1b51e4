"""Reads the shading, and each arrow and its label, from the pixels."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tests.oracles import shaded_shapes as oracle
from tests.pages import near, theme_of

from ..ink import sampled, strength
from ..page_text import Labels
from ..planting import rewrite, scene_module, wrap

_COARSE = 3
"""Pixels to a cell of the masks that are compared."""


def check(seen):
    labels, drawn = Labels(seen), seen.trace["render_map"]
    spans, arrows = (
        {name: [complex(*end) for end in ends] for name, ends in drawn[key].items()}
        for key in ("spans", "arrows")
    )
    for note in seen.of_kind("note"):
        labels.agree(labels.at("note", note), note["text"], note)
    assert set(arrows) == {label["id"] for label in seen.of_kind("label")}
    scales = set()
    for label in seen.of_kind("label"):
        labels.agree(labels.at("length", label), label["text"], label)
        _check_arrow(seen, label, arrows, spans[label["id"]])
        tail, head = arrows[label["id"]]
        scales.add(label["text"].isdigit() and round(abs(head - tail) / int(label["text"]), 3))
    is_sketch = any(note["text"] == "Not drawn to scale" for note in seen.of_kind("note"))
    assert is_sketch == (False in scales) and (is_sketch or len(scales) == 1), "out of scale"
    _check_shading(seen, spans)
    labels.finish()


def _gap(point, ends):
    return abs(np.linspace(*ends, 200) - point).min()


def _check_arrow(seen, label, arrows, span):
    """It is level with what it measures, has two heads, and is the nearest to its label."""
    name, line = label["id"], theme_of(seen.trace).line
    tail, head = arrows[name]
    way = (head - tail) / abs(head - tail)
    assert all(abs(((a - b) / way).real) < 0.1 for a, b in zip((tail, head), span, strict=True))

    def is_inked(points, reach):
        across = points[:, None] + 1j * way * np.arange(-reach, reach + 0.1, 0.5)
        return near(sampled(seen.pixels, across), line, 75).any(axis=1)

    shaft = np.linspace(tail + 3 * way, head - 3 * way, 40)
    assert is_inked(shaft, 3).all(), f"{seen.name}: the arrow of {name} is broken"
    barbs = np.add.outer([tail + 9 * way, head - 9 * way], [-3j * way, 3j * way]).ravel()
    assert is_inked(barbs, 1.5).all(), f"{seen.name}: the arrow of {name} has no head there"
    gaps = {other: _gap(complex(*label["center"]), ends) for other, ends in arrows.items()}
    assert min(gaps, key=gaps.get) == name and gaps[name] < 28, f"{name} is by another arrow"


def _course(edges, origin):
    points = []
    for start, end, radius, turn in edges:
        if turn:
            sweep = np.exp(1j * np.radians(turn))
            center = (start * sweep - end) / (sweep - 1)
            assert abs(abs(start - center) - radius) < 0.1
            turns = np.exp(1j * np.radians(np.linspace(0, turn)))
            points += list(center + (start - center) * turns)
        else:
            points += [start, end]
    return np.array(points) + origin


def _check_shading(seen, spans):
    """The outline that the oracle walks, with the drawn lengths, holds the shading and no more."""
    size = {name: abs(end - start) for name, (start, end) in spans.items()}
    parts = seen.of_kind("part")
    for part in filter(oracle.is_round, parts):
        width = size[f"{part['id']}_width"]
        size.setdefault(f"{part['id']}_depth", width / (2 if "semi" in part["form"] else 1))
    outline, hole = oracle.rings(oracle.Scene(seen.entities, seen.relations), size)
    origin, pixels = spans["top_overall"][0], seen.pixels[::_COARSE, ::_COARSE]
    courses = [_course(outline, origin)]
    courses += [_course(hole, spans[f"{p['id']}_width"][0]) for p in parts if "hole" in p["form"]]
    mask = Image.new("L", pixels.shape[1::-1])
    for course, value in zip(courses, (255, 0), strict=False):
        ImageDraw.Draw(mask).polygon([(z.real, z.imag) for z in course / _COARSE], value)
    inside = np.asarray(mask.filter(ImageFilter.MinFilter(5))) > 0
    outside = np.asarray(mask.filter(ImageFilter.MaxFilter(5))) == 0
    fill, panel = np.median(pixels[inside], axis=0).astype(int), theme_of(seen.trace).panel
    assert strength(fill, panel) > 12, "the shading is too faint"
    for wrong, where in ((near(pixels, panel, 2), inside), (near(pixels, fill, 2), outside)):
        blots = wrong[:-1, :-1] & wrong[1:, :-1] & wrong[:-1, 1:] & wrong[1:, 1:] & where[1:, 1:]
        assert blots.sum() < 4, f"{seen.name}: the shading has another shape"
    arcs = [_course([edge], origin) for edge in outline if edge[3]]
    middles = [arc[24:26].mean() for arc in arcs] + [course.mean() for course in courses[1:]]
    for part in filter(oracle.is_round, parts):
        assert min(abs(middle - complex(*part["center"])) for middle in middles) < 2, part


_AREA = "geometry_shaded_area"


def curves_are_drawn_as_chords(patch):
    def edge(true, plate, part):
        points = true(plate, part)
        return points[:: len(points) // 2] if part.is_round else points

    wrap(patch, scene_module(_AREA).Plate, "edge_of", edge)


def holes_are_shaded(patch):
    def draw(true, canvas, sheet, style):
        parts = tuple(part for part in sheet.plate.parts if "hole" not in part.kind)
        plate = type(sheet.plate)(sheet.plate.width, sheet.plate.height, parts)
        true(canvas, sheet._replace(plate=plate), style)

    wrap(patch, scene_module(_AREA), "draw_plate", draw)


def arrows_stop_short(patch):
    def draw(true, canvas, drawn, filled):
        def shortened(tail, head):
            return tail, tuple(0.2 * a + 0.8 * b for a, b in zip(tail, head, strict=True))

        true(canvas, [one._replace(arrow=shortened(*one.arrow)) for one in drawn], filled=filled)

    wrap(patch, scene_module(_AREA), "draw_arrows", draw)


def labels_have_other_digits(patch):
    rewrite(patch, "length", lambda text: text.translate(str.maketrans("2356", "3269")))


FAULTS = [
    (curves_are_drawn_as_chords, _AREA, "another shape"),
    (holes_are_shaded, "geometry_shaded_fraction", "another shape"),
    (arrows_stop_short, _AREA, "is broken|has no head"),
    (labels_have_other_digits, _AREA, "shows"),
]

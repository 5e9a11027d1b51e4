"""Each label stands on the thing whose fact it shows.

The label reader makes `render_spec.texts` true to the pixels, so these checks can work from it, as
do those of tests/scenes, which tie the roles in `TIED_IN_SCENE_TESTS`.
"""

from .scene_readers import SCENE_READERS

TIED_IN_SCENE_TESTS = {
    "angles": {"angle"},
    "maze": {"label"},
    "named_field": {"option", "key"},
    "named_path": {"option_label", "endpoint"},
}
DECORATION = {"title", "axis_label"}


def check_labels_stand_on_their_entities(seen):
    """Also fails for a label that nothing accounts for."""
    scene_id = seen.row["scene_id"]
    if scene_id in SCENE_READERS:
        SCENE_READERS[scene_id].check(seen)
        return
    elsewhere = DECORATION | TIED_IN_SCENE_TESTS.get(scene_id, set())
    loose = [label for label in seen.texts if label["role"] not in elsewhere]
    for name, box, wanted in _PLACES.get(scene_id, lambda seen: ())(seen):
        held = [label for label in loose if _holds(box, label["bbox"])]
        written = [label["text"] for label in held]
        assert written == [wanted], f"{seen.name}: {name} bears {written}, not {wanted!r}"
        loose.remove(held[0])
    assert not loose, f"{seen.name}: nothing accounts for the labels {loose}"


def _holds(outer, inner):
    return all(outer[i] <= inner[i] and inner[i + 2] <= outer[i + 2] for i in (0, 1))


def _bearing(seen, kind, field):
    return [(entity["id"], entity["bbox"], str(entity[field])) for entity in seen.of_kind(kind)]


def _circuit_places(seen):
    inputs = seen.of_kind("input")
    for tag in inputs:
        bit = "" if tag["value"] is None else f"={tag['value']}"
        yield tag["id"], tag["bbox"], tag["name"] + bit
    (out,) = seen.of_kind("output")
    yield out["id"], out["bbox"], "OUT"
    for card in seen.of_kind("option"):
        left, top, right, _ = card["bbox"]
        yield card["id"], (left, top, right, min(tag["bbox"][1] for tag in inputs)), card["label"]
        for tag in inputs:
            level_with_tag = left, tag["bbox"][1], right, tag["bbox"][3]
            yield f"{card['id']} at {tag['id']}", level_with_tag, str(card["values"][tag["name"]])


def _grid_key_places(seen):
    """Each word is to the right of its swatch, and before the next."""
    swatches = sorted(seen.trace["render_map"]["key_bboxes"].items(), key=lambda item: item[1])
    ends = [*(box[0] for _, box in swatches[1:]), seen.row["width"]]
    for (word, (_, top, right, bottom)), end in zip(swatches, ends, strict=True):
        yield f"the {word} swatch", (right, top, end, bottom), word


_PLACES = {
    "graph_paper": lambda seen: _bearing(seen, "option", "label"),
    "grid": _grid_key_places,
    "logic_gate_circuit": _circuit_places,
    "node_link": lambda seen: _bearing(seen, "node", "label") + _bearing(seen, "weight", "weight"),
}

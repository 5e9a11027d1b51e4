"""Checks that hold for every row of every task, made on the finished row and its pixels."""

import json
import re
from itertools import combinations

import numpy as np

import trace_tasks_dataset as ttd
from tests import oracles
from tests.pages import MOST_TEXTURE
from trace_tasks_dataset.core.skills import SKILLS

SPEC_TASKS = (
    "graph_isolated_after_removal",
    "icons_closer_to_reference",
    "icons_path_neighbor",
    "icons_shape_run",
    "symbolic_internal_output",
)
TRACE_KEYS = {
    "scene_ir",
    "query_spec",
    "render_spec",
    "render_map",
    "execution_trace",
    "witness_symbolic",
    "projected_annotation",
    "answer_gt",
    "annotation_gt",
}
JSON_TYPES = {"integer": [int], "number": [int, float, str], "list": [list]}
ICON_KINDS = ("icon", "reference")


def traced_rows(task, count, **options):
    """Rows, each with its parsed trace."""
    for index in range(count):
        row = ttd.generate(task, index, **options)
        yield row, json.loads(row["trace"])


def check_row(row, trace):
    check_fields(row, trace)
    check_against_oracle(row, trace)
    check_steps(row, trace)
    check_prompt(row)
    reply = {"annotation": row["annotation"], "answer": row["answer"]}
    assert ttd.score(json.dumps(reply), row).reward == 1
    check_picture(row, trace)


def check_fields(row, trace):
    assert set(trace) == TRACE_KEYS
    assert (row["image"].mode, row["image"].size) == ("RGB", (row["width"], row["height"]))
    assert row["width"] % 224 == row["height"] % 224 == 0 and row["width"] <= 4 * row["height"]
    assert 0 <= row["instance_seed"] < 2**53
    assert type(row["answer"]) is (int if row["answer_type"] == "integer" else str)
    asked = trace["query_spec"]
    assert row["answer"] in asked["answer_support"] or asked["answer_groups"]
    assert trace["answer_gt"] == {"type": row["answer_type"], "value": row["answer"]}
    assert trace["annotation_gt"] == {"type": row["annotation_type"], "value": row["annotation"]}
    assert trace["projected_annotation"][row["annotation_type"]] == row["annotation"]
    entities = trace["scene_ir"]["entities"]
    assert len({entity["id"] for entity in entities}) == len(entities)
    for entity in entities:
        (x0, y0, x1, y1), (x, y) = entity["bbox"], entity["center"]
        assert all(type(value) is int for value in (x0, y0, x1, y1, x, y)), entity
        assert 0 <= x0 <= x < x1 <= row["width"] and 0 <= y0 <= y < y1 <= row["height"], entity


def check_against_oracle(row, trace):
    answer, witnesses = oracles.solve(row, trace)
    assert answer == row["answer"], row["id"]
    key = "center" if row["annotation_type"] == "point_set" else "bbox"
    marks = [row["annotation"]] if row["annotation_type"] == "bbox" else row["annotation"]
    assert sorted(entity[key] for entity in witnesses) == sorted(marks), row["id"]
    assert len({tuple(mark) for mark in marks}) == len(marks)
    assert marks or row["mode"] == "answer_only" or "[]" in row["prompt"], "may_mark_nothing"
    if "scene_text" in row:
        scene = oracles.oracle_module(row["scene_id"]).read_text(row["scene_text"])
        assert oracles.solve(row, trace, scene)[0] == row["answer"], row["id"]


def check_steps(row, trace):
    *working, last = steps = trace["execution_trace"]["steps"]
    entities = {entity["id"] for entity in trace["scene_ir"]["entities"]}
    assert working and last["value"] == row["answer"]
    assert last["ids"] == trace["witness_symbolic"]["ids"]
    for step in steps:
        assert list(step) == ["op", "say", "ids", "value"] and set(step["ids"]) <= entities
        assert step["op"] in (*SKILLS, "look", "name")
        assert re.fullmatch(r"[^a-z{}][^{}]*\.", step["say"]) and "None" not in step["say"], step


def check_prompt(row):
    assert row["prompt"].startswith(row["question"])
    assert not re.search(r"JSON|annotation|[{}]|  ", row["question"])
    example = json.loads(row["prompt"][row["prompt"].rindex("{") :])
    keys = {"answer"} if row["mode"] == "answer_only" else {"answer", "annotation"}
    assert set(example) == keys
    assert type(example["answer"]) in JSON_TYPES.get(row["answer_type"], [str])
    if "annotation" in keys:
        marks = example["annotation"]
        for mark in [marks] if row["annotation_type"] == "bbox" else marks:
            assert len(mark) == (2 if row["annotation_type"] == "point_set" else 4)
            assert max(mark[0::2]) <= row["width"] and max(mark[1::2]) <= row["height"]


def check_picture(row, trace):
    pixels = np.asarray(row["image"])
    texts = trace["render_spec"]["texts"]
    icons = [entity for entity in trace["scene_ir"]["entities"] if entity["kind"] in ICON_KINDS]
    for text in texts:
        assert text["size"] >= 16
        assert stamp_contrast(pixels, text["bbox"]) >= 4.5, (row["id"], text)
    for icon in icons:
        x0, y0, x1, y1 = icon["bbox"]
        assert min(x1 - x0, y1 - y0) >= 40
        assert stamp_contrast(pixels, icon["bbox"]) >= 3, (row["id"], icon)
    for first, second in combinations([thing["bbox"] for thing in texts + icons], 2):
        assert not overlap(first, second), row["id"]
    if row["annotation_type"] != "point_set":
        for box in trace["projected_annotation"]["pixel_bbox_set"]:
            assert touches_ink_on_every_side(pixels, box), (row["id"], box)


def overlap(first, second):
    return all(first[i] < second[i + 2] and second[i] < first[i + 2] for i in (0, 1))


def stamp_contrast(pixels, box):
    """The contrast of a label or icon, having checked that it is tight and stands clear."""
    x0, y0, x1, y1 = box
    area = pixels[y0 - 2 : y1 + 2, x0 - 2 : x1 + 2].astype(int)
    ring = np.concatenate([area[:2], area[-2:], area[:, :2], area[:, -2:]], axis=None).reshape(
        -1, 3
    )
    assert np.ptp(ring, axis=0).max() <= MOST_TEXTURE, "something touches it"
    strength = np.abs(area - ring[0]).sum(axis=2)
    inside = strength[2:-2, 2:-2]
    assert inside[:2].any() and inside[-2:].any() and inside[:, :2].any() and inside[:, -2:].any()
    ink, lightness = area.reshape(-1, 3)[strength.argmax()], ring.sum(axis=1)
    return min(
        wcag_contrast(ink, ring[place]) for place in (lightness.argmin(), lightness.argmax())
    )


def touches_ink_on_every_side(pixels, box):
    """Whether, on each side, the outer 2 px differ somewhere from the pixels just outside."""
    x0, y0, x1, y1 = box
    area = pixels[y0 - 2 : y1 + 2, x0 - 2 : x1 + 2].astype(int)
    sides = (area, area[::-1], area.swapaxes(0, 1), area.swapaxes(0, 1)[::-1])
    return all(np.abs(side[2:4, 2:-2] - side[0, 2:-2]).max() > 16 for side in sides)


def wcag_contrast(first, second):
    def luminance(colour):
        parts = [channel / 255 for channel in colour]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    low, high = sorted((luminance(first), luminance(second)))
    return (high + 0.05) / (low + 0.05)

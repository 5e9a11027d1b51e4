"""Answers that are too many to list are dealt by group."""

import json
from collections import Counter
from dataclasses import replace

import pytest

import trace_tasks_dataset as ttd
from trace_tasks_dataset.audit.checks import shortcut_checks
from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.generation.pipeline import make_puzzle
from trace_tasks_dataset.generation.recipe import Recipe
from trace_tasks_dataset.models.sequence import icon_id, random_row
from trace_tasks_dataset.programs import Sampler, by_place, by_range, question
from trace_tasks_dataset.scenes.named_strip import Strip
from trace_tasks_dataset.scoring.stored import traits_of


def shape_at(see, strip, cell):
    icons = see.look("Look at the cells.", range(len(strip.shapes)), icon_id)
    kept = icons.where("Keep cell {cell}.", lambda place: place == cell)
    return kept.answer("name", "It holds {result}.", strip.shapes[kept.only()])


def share_at(see, strip, cell):
    icons = see.look("Look at the cells.", range(len(strip.shapes)), icon_id)
    alike = icons.where("Keep the like ones.", lambda p: strip.shapes[p] == strip.shapes[cell])
    return alike.answer("compute", "That is {result}.", f"{len(alike)}/{len(strip.shapes)}")


def task_of(program, answer_type, groups):
    return question(
        name="mine",
        scene=Strip,
        program=program,
        sampler=Sampler(lambda rng, _: Strip(random_row(rng, rng.between(12, 15), span(1, 7)))),
        operands={"cell": lambda strip: range(12)},
        answers=dict.fromkeys(LEVELS, span(0, 2)),
        groups=groups,
        answer_type=answer_type,
        annotation_type="bbox_set",
        marks="those icons",
        phrasings=("What of cell {cell}?",),
    )


NAMED = task_of(shape_at, "text", by_place(lambda s: list(dict.fromkeys(s.shapes)), ["spoon"]))
MEASURED = task_of(share_at, "number", by_range([0, "1/5", 0.35, 1], ["3/8"]))


def shapes_of(row):
    entities = json.loads(row["trace"])["scene_ir"]["entities"]
    return [entity["shape"] for entity in entities if entity["kind"] == "icon"]


def test_names_are_dealt_evenly_by_place_and_the_example_is_none_of_them():
    rows = [ttd.generate(NAMED, index) for index in range(6)]
    places = [list(dict.fromkeys(shapes_of(row))).index(row["answer"]) for row in rows]
    assert Counter(places) == {0: 2, 1: 2, 2: 2} and traits_of(rows[0])["chance"] == 1 / 3
    assert all('"answer":"spoon"' in row["prompt"] and "[]" not in row["prompt"] for row in rows)
    assert "[]" in ttd.generate(replace(NAMED, may_mark_nothing=True))["prompt"]


def test_a_group_can_be_pinned_and_an_answer_cannot():
    row = ttd.generate(MEASURED, params={"target_group": 1})
    count, total = map(int, row["answer"].split("/"))
    assert 0.2 <= count / total < 0.35 and traits_of(row)["chance"] == 0
    with pytest.raises(ttd.OptionError, match="target_group"):
        ttd.generate(MEASURED, params={"target_answer": "1/4"})


@pytest.mark.parametrize("task", (NAMED, MEASURED))
def test_twins_differ_in_the_answer_itself(task):
    answers = [ttd.generate(task, index, twins=True)["answer"] for index in range(6)]
    assert all(first != second for first, second in zip(answers[::2], answers[1::2], strict=True))


def test_times_are_grouped_by_the_clock():
    groups = by_range(["1:00", "9:30", "13:00"], ["7:05"])
    assert [groups.of(None, time) for time in ("0:59", "9:29", "10:00", "13:00")] == [-1, 0, 1, 2]


def test_the_audit_judges_a_name_by_its_place():
    """With the step skipped, the first cell is taken: right exactly when place 0 is dealt."""
    checks = shortcut_checks([make_puzzle(Recipe(NAMED, "train", k)) for k in range(90)])
    assert 1 / 3 <= next(c.value for c in checks if c.kind == "step skipped") < 0.7

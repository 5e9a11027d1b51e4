"""The contract, over every registered task."""

import json
from string import Formatter

import numpy as np
import pytest

import trace_tasks_dataset as ttd
from tests.marks import slow
from tests.row_checks import SPEC_TASKS, check_row, traced_rows
from trace_tasks_dataset.core.knobs import at_level
from trace_tasks_dataset.core.types import LEVELS, LOOKS, SPLITS
from trace_tasks_dataset.generation.choices import params_of, target_of
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.pipeline import make_example, make_puzzle
from trace_tasks_dataset.generation.registry import get_task
from trace_tasks_dataset.generation.skills import skills_of

SHARED_PARAMS = ("theme", "font", "medium", "phrasing", "instructions")

pytestmark = pytest.mark.parametrize("name", ttd.list_tasks())


def slots(phrasing):
    return {slot for _, slot, _, _ in Formatter().parse(phrasing) if slot}


def test_declaration(name):
    task = get_task(name)
    objective = task.task_id.rpartition("__")[2]
    assert task.module == f"trace_tasks_dataset.tasks.{task.domain}.{task.scene_id}.{objective}"
    assert name.startswith(f"{task.domain}_") and get_task(task.task_id) is task
    assert task.summary.endswith(".") and task.program and skills_of(task)
    assert all(len(set(task.answers[level])) == len(task.answers[level]) >= 4 for level in LEVELS)
    is_open = task.is_measured or task.groups  # an angle or a price has one range at every level
    assert is_open or len(task.answers[5]) > len(task.answers[2])
    assert len(task.scene.themes) >= 8
    assert task.answer_type != "list" or task.example_marks(1) > 1, "one mark for a whole list"
    fixed = (operand for query in task.program.queries.values() for operand in query)
    assert {*task.knobs, *task.program.operands, *fixed}.isdisjoint(task.scene.style_knobs)
    for phrasings in task.phrasings.values():
        assert len(set(phrasings)) >= 5
        assert all(slots(phrasing) == slots(phrasings[0]) for phrasing in phrasings)


def listed(row):
    """The row's answer, or its group."""
    if not get_task(row["task"]).groups:
        return row["answer"]
    recipe = json.loads(row["trace"])["query_spec"]["recipe"]
    name, split, index = map(recipe.pop, ("task", "split", "index"))
    return make_example(Options.parse(name, **recipe).recipe(split, index)).listed


@pytest.mark.sampled
@pytest.mark.parametrize("level", (*slow(1, 2, 4), 3, 5))
def test_rows_are_right_in_every_look(name, level):
    look = LOOKS[level % len(LOOKS)].replace("rough", "varied")  # which tests/test_looks.py wears
    check_row(*next(traced_rows(name, 1, level=level, look=look, seed=level, scene_text=True)))


@pytest.mark.sampled
@pytest.mark.parametrize("level", (2, *slow(1, 3, 4, 5)))
def test_rows_are_right_and_each_answer_or_bucket_comes_once_a_deck(name, level):
    buckets, dealt = get_task(name).dealt(level), []
    for row, trace in traced_rows(name, len(buckets), level=level, scene_text=True):
        check_row(row, trace)
        dealt += [bucket for bucket in buckets if listed(row) in bucket]
    assert sorted(dealt) == sorted(buckets)


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("level", "split"),
    [(2, "train"), *(pytest.param(n, "test", marks=pytest.mark.slow) for n in (2, 5))],
)
def test_twins(name, level, split):
    check_twins(name, 1, level=level, split=split)


def check_twins(name, pairs, **options):
    rows = list(traced_rows(name, 2 * pairs, twins=True, scene_text=True, **options))
    assert len({row["pair_id"] for row, _ in rows}) == pairs
    for (first, first_trace), (second, second_trace) in zip(rows[::2], rows[1::2], strict=True):
        check_row(first, first_trace)
        check_row(second, second_trace)
        assert all(first[column] == second[column] for column in ("pair_id", "prompt", "width"))
        assert all(first[column] != second[column] for column in ("id", "answer", "scene_text"))
        assert first_trace["render_spec"]["theme"] == second_trace["render_spec"]["theme"]
        assert second_trace["query_spec"]["twin"]["edit"]["kind"]
        changed = (np.asarray(first["image"]) != np.asarray(second["image"])).any(axis=2)
        assert 0 < changed.mean() < 0.10


@pytest.mark.slow
def test_mode_changes_the_prompt_alone(name):
    (full, _), (short, trace) = (
        next(traced_rows(name, 1, mode=mode)) for mode in ("answer_and_annotation", "answer_only")
    )
    check_row(short, trace)
    assert {column for column in full if full[column] != short[column]} == {"mode", "prompt"}


@pytest.mark.slow
def test_replay(name):
    row = ttd.generate(name, 10**15, split="validation", seed=7, level=[1, 3], scene_text=True)
    assert ttd.replay(row) == row


@pytest.mark.slow
def test_each_query_id_can_be_pinned(name):
    for query_id in get_task(name).query_ids:
        row, trace = next(traced_rows(name, 1, query_id=query_id))
        assert row["query_id"] == query_id
        check_row(row, trace)


def check_pins(name, level, values_of):
    for knob, values in params_of(get_task(name), level).items():
        for value in values_of(knob, values):
            row, trace = next(traced_rows(name, 1, level=level, params={knob: value}))
            check_row(row, trace)
            seen = {**trace["render_spec"], **trace["query_spec"]["params"]}
            assert (listed(row) if knob == target_of(get_task(name)) else seen[knob]) == value


@pytest.mark.slow
def test_each_knob_can_be_pinned(name):
    check_pins(name, 2, lambda knob, values: values[-1:] * (knob in get_task(name).knobs))


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_each_value_of_each_param_can_be_pinned(name, level):
    check_pins(name, level, lambda knob, values: values[: 2 if knob in SHARED_PARAMS else 12])


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_each_value_of_each_knob_allows_the_extreme_answers_that_it_is_dealt(name, level):
    task = get_task(name)
    for knob, values in at_level(task.knobs, level).items():
        for value in {values[0], values[-1]} if len(set(values)) > 1 else ():
            options = Options.parse(name, level=level, params={knob: value})
            buckets = options.recipe("train", 0).choices.buckets
            for answer in (buckets[0][-1], buckets[-1][0]):
                pins = {knob: value, target_of(task): answer}
                recipe = Options.parse(name, level=level, params=pins).recipe("train", 0)
                assert make_puzzle(recipe).listed == answer


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_sweep(name, level):
    options = {"scene_text": True, "look": ["varied"] * 4 + ["plain", "heldout"]}
    standard = 2000 if name in SPEC_TASKS else 200
    for split, count in zip(SPLITS, (standard if level == 2 else 50, 6, 6), strict=True):
        for row, trace in traced_rows(name, count, level=level, split=split, **options):
            check_row(row, trace)
    deck = len(Options.parse(name, level=level).recipe("train", 0).choices.buckets)
    check_twins(name, max(6, deck), level=level, seed=1)  # so every answer must have a twin
    check_twins(name, 1, level=level, split="validation")

from collections import Counter, defaultdict
from dataclasses import replace

import pytest

import trace_tasks_dataset as ttd
from trace_tasks_dataset.core.errors import GenerationError, Rejected
from trace_tasks_dataset.core.types import SPLITS
from trace_tasks_dataset.generation import pipeline
from trace_tasks_dataset.generation.pipeline import make_example
from trace_tasks_dataset.generation.recipe import Recipe
from trace_tasks_dataset.generation.registry import get_task

TASK = get_task("symbolic_internal_output")


def make(**changes):
    return make_example(Recipe(replace(TASK, **changes), "train", 0))


def test_a_program_that_disagrees_with_its_sampler_is_an_error():
    with pytest.raises(GenerationError, match="the program finds 99"):
        make(solve=lambda scene, query: replace(TASK.solve(scene, query), answer=99))


def test_only_a_rejection_is_retried():
    with pytest.raises(ZeroDivisionError):
        make(sample=lambda rng, plan: 1 / 0)


def test_retries_are_bounded_and_the_error_names_the_cause(monkeypatch):
    def never(rng, plan):
        raise Rejected("no room")

    monkeypatch.setattr(pipeline, "MAX_ATTEMPTS", 1000)
    with pytest.raises(GenerationError, match=r"never relaxed: no room \(\d+ times\)"):
        make(sample=never)


def test_rejection_changes_neither_answer_nor_query_nor_style():
    def picky(rng, plan):
        if rng.chance(0.95):
            raise Rejected("picky")
        return TASK.sample(rng, plan)

    plain, retried = make(), make(sample=picky)
    assert retried.rejections["picky"] > 0
    assert (retried.plan, retried.style) == (plain.plan, plain.style)


@pytest.mark.slow
def test_no_puzzle_stands_in_two_splits_whatever_the_seed():
    """Level 1 has so few circuits that they do repeat, but only within a split."""
    homes = defaultdict(list)
    for split in SPLITS:
        for seed in range(120):
            scene = make_example(Recipe(TASK, split, seed % 5, seed, level=1)).scene
            homes[scene.describe()].append(split)
    assert any(len(splits) > 1 for splits in homes.values())
    assert all(len(set(splits)) == 1 for splits in homes.values())


def test_both_twins_belong_to_their_split():
    for index in range(12):
        scene = make_example(Recipe(TASK, "test", index, twins=True)).scene
        assert pipeline.split_of(scene) == "test"


@pytest.mark.slow
def test_twins_stay_near_balance():
    twins = [make_example(Recipe(TASK, "train", index, twins=True)) for index in range(400)]
    counts = Counter(example.solution.answer for example in twins)
    assert len(counts) == 5 and all(0.14 < count / 400 < 0.28 for count in counts.values())


def test_the_prompts_example_is_unrelated_to_the_answer():
    rows = [ttd.generate(TASK.name, index, mode="answer_only") for index in range(200)]
    shown = [int(row["prompt"][-2]) for row in rows]
    matches = sum(s == row["answer"] for s, row in zip(shown, rows, strict=True))
    assert len(set(shown)) > 1 and 20 < matches < 60


def pairs(name, count, split="test", **recipe):
    for draw in range(count):
        yield [
            make_example(Recipe(get_task(name), split, 2 * draw + role, twins=True, **recipe))
            for role in (0, 1)
        ]


@pytest.mark.parametrize("split", SPLITS)
def test_the_longest_path_has_twins(split):
    pins = (("stop_count", 31),)
    for first, second in pairs("icons_stops_between", 8, split, level=5, pins=pins):
        assert len(first.scene.shapes) == 31
        assert abs(first.solution.answer - second.solution.answer) == 1
        assert first.rejections.total() < 300


def test_an_added_edge_finds_room_in_the_tightest_style():
    pins = (("edge_routing", "curved"), ("layout", "ring"))
    made = list(pairs("graph_common_neighbors", 10, "train", level=4, pins=pins))
    assert any(first.edit.kind == "add_edge" for first, _ in made)
    for first, second in made:
        assert len({*first.scene.edges} ^ {*second.scene.edges}) == 1
        assert first.rejections["no clear layout"] < 40
        assert not first.rejections["an edge has no clear course"]


def test_twins_come_when_a_pin_leaves_one_bucket_of_measured_answers():
    options = {"level": 3, "twins": True, "params": {"axis_step": 2}}
    first, second = (ttd.generate("charts_bar_difference", k, **options) for k in (0, 1))
    assert first["answer"] != second["answer"]

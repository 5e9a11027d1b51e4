from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import islice

import pytest

import trace_tasks_dataset as ttd
from trace_tasks_dataset.core.errors import GenerationError, Rejected
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import SPLITS
from trace_tasks_dataset.generation import pipeline
from trace_tasks_dataset.generation.pipeline import make_example
from trace_tasks_dataset.generation.recipe import Recipe
from trace_tasks_dataset.generation.registry import get_task, list_tasks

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


WITH_VARIANTS = [name for name in list_tasks() if get_task(name).variants]


@pytest.mark.parametrize("name", WITH_VARIANTS)
def test_variants_spare_held_out_twins_most_draws(name):
    """Without variants, a pair throws away at least seven scenes on average, and mostly dozens."""
    made = list(pairs(name, 8, level=5))
    assert sum(first.rejections[pipeline.OTHER_SPLIT] for first, _ in made) < 2 * len(made)
    for first, second in made:
        assert pipeline.split_of(first.scene) == pipeline.split_of(second.scene) == "test"
        assert first.query == second.query and first.solution.answer != second.solution.answer


@pytest.mark.parametrize("level", (1, 3, 5))
@pytest.mark.parametrize("name", WITH_VARIANTS)
def test_a_variant_keeps_the_answer_and_the_rules(name, level):
    task = get_task(name)
    for index in range(4):
        made = make_example(Recipe(task, "train", index, level=level))
        variants = list(islice(task.variants(Rng(index), made.scene, made.query, made.plan), 12))
        for scene, query in variants:
            assert task.obeys(scene, query, made.plan)
            assert task.solve(scene, query).answer == made.plan.answer
        assert level == 1 or len({scene.content() for scene, _ in variants}) > 1


def test_a_variant_with_another_answer_is_an_error():
    def resampled(rng, scene, query, plan):
        while True:
            with suppress(Rejected):
                yield TASK.sample(rng, replace(plan, answer=(plan.number + 2) % 5))

    with pytest.raises(GenerationError, match="the sampler aimed at"):
        for index in range(0, 20, 2):
            make_example(Recipe(replace(TASK, variants=resampled), "test", index, twins=True))


def test_variants_leave_training_twins_and_single_rows_alone():
    varied = replace(TASK, variants=lambda rng, scene, query, plan: 1 / 0)
    for split, twins in (("train", True), ("test", False)):
        plain, other = (make_example(Recipe(t, split, 1, twins=twins)) for t in (TASK, varied))
        assert plain.scene == other.scene


def test_an_added_edge_finds_room_in_the_tightest_style():
    pins = (("edge_routing", "curved"), ("layout", "ring"))
    made = list(pairs("graph_common_neighbors", 10, "train", level=4, pins=pins))
    assert any(first.edit.kind == "add_edge" for first, _ in made)
    for first, second in made:
        assert len({*first.scene.edges} ^ {*second.scene.edges}) == 1
        assert first.rejections["no clear layout"] < 40
        assert not first.rejections["an edge has no clear course"]

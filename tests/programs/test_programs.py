"""Traced steps, and the sampler that chooses the question last."""

from collections import Counter
from dataclasses import replace

import pytest

import trace_tasks_dataset as ttd
from tests.programs.toy import COLOURS, Beads, beads_task, prior
from trace_tasks_dataset.core.errors import Rejected
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.generation.pipeline import make_puzzle
from trace_tasks_dataset.generation.recipe import Recipe
from trace_tasks_dataset.generation.registry import get_task
from trace_tasks_dataset.generation.skills import skills_of
from trace_tasks_dataset.generation.splits import split_of
from trace_tasks_dataset.programs import Sampler, Trail
from trace_tasks_dataset.programs.task import Query

BEADS = Beads(("red", "blue", "red"))


def puzzles(task, count, split="train", **pins):
    return [make_puzzle(Recipe(task, split, k, pins=tuple(pins.items()))) for k in range(count)]


def test_one_record_gives_the_answer_the_marks_the_steps_and_the_skills():
    task = beads_task()
    solution = task.solve(BEADS, Query("single", {"colour": "red"}))
    assert (solution.answer, solution.witnesses) == (2, ["bead_0", "bead_2"])
    assert [tuple(step.values()) for step in solution.steps["steps"]] == [
        ("look", "Look at the beads.", ["bead_0", "bead_1", "bead_2"], 3),
        ("filter", "Keep the red ones.", ["bead_0", "bead_2"], 2),
        ("count", "That makes 2.", ["bead_0", "bead_2"], 2),
    ]
    assert skills_of(task) == ["filtering", "counting"]
    assert task.program.trace(BEADS, {"colour": "red"}, "Keep the {colour} ones.")[0].answer == 3


def test_tasks_are_selected_by_skill():
    assert "icons_longest_run" in ttd.list_tasks("ranking")
    assert "icons_shape_run" not in ttd.list_tasks("ranking")


def test_ranking_rejects_ties_and_narrow_margins():
    sizes = Trail().look("Look.", [5, 9, 7, 5], str)
    assert sizes.pick("Second.", by=float, rank=2, margin=1.5).only() == 7
    assert sizes.top_of_each("Tops.", lambda size: size > 8, by=float).items == [7, 9]
    for options in ({"rank": 3}, {"rank": 2, "margin": 2}, {"rank": 5}):
        with pytest.raises(Rejected):
            sizes.pick("No.", by=float, **options)


def test_a_step_that_is_worked_elsewhere_can_be_skipped_too():
    assert Trail().work("compute", "Double it.", 8, unworked=4) == 8
    assert Trail(skip="Double it.").work("compute", "Double it.", 8, unworked=4) == 4


@pytest.mark.parametrize("split", ["train", "test"])
def test_answers_are_even_and_scenes_have_questions_with_other_answers(split):
    made = puzzles(beads_task(), 100, split)
    assert Counter(puzzle.solution.answer for puzzle in made) == dict.fromkeys(range(1, 6), 20)
    assert {split_of(puzzle.scene) for puzzle in made} == {split}
    assert {puzzle.query["colour"] for puzzle in made} == set(COLOURS)
    spreads = [len({p.scene.colours.count(c) for c in COLOURS} & {1, 2, 3, 4, 5}) for p in made]
    assert sum(spread >= 3 for spread in spreads) >= 95


def test_the_prior_is_told_no_answer():
    told = []
    puzzles(
        beads_task(sampler=Sampler(lambda rng, given: told.append(given) or prior(rng, given))), 3
    )
    assert set(vars(told[0])) == {"level", "query_id", "knobs", "pins"} and told[0].pins == {}


def test_a_found_knob_restricts_the_question_only_when_it_is_pinned():
    facts = {"facts": lambda beads, colour: {"starts": beads.colours[0] == colour}}
    task = beads_task(**facts, found=["starts"], knobs={"length": (12,), "starts": (True, False)})

    def starting(**pins):
        return sum(p.scene.colours[0] == p.query["colour"] for p in puzzles(task, 60, **pins))

    assert starting(starts=True) == 60 and 5 < starting() < 25


def test_measured_answers_are_dealt_by_bucket_and_can_be_pinned():
    task = beads_task(answers=dict.fromkeys(LEVELS, (0, 1, 2, 3, 4, 5)), buckets=2)
    answers = [puzzle.solution.answer for puzzle in puzzles(task, 60)]
    assert sum(answer < 3 for answer in answers) == 30 and answers.count(0) < answers.count(2)
    assert {puzzle.solution.answer for puzzle in puzzles(task, 5, target_answer=0)} == {0}


def test_an_answer_that_no_scene_has_is_an_error(monkeypatch):
    monkeypatch.setattr("trace_tasks_dataset.generation.pipeline.MAX_ATTEMPTS", 100)
    with pytest.raises(ttd.GenerationError, match="no scene had a question with the dealt answer"):
        puzzles(beads_task(answers=dict.fromkeys(LEVELS, (20, 21))), 1)


def test_another_packages_task_gets_other_ids_when_our_scene_has_changed():
    mine = replace(
        get_task("icons_shape_run"), name="mine", module="m", version="1", scene_version="1"
    )
    assert ttd.generate(mine)["id"] == "mine-v1.s2-train-s0-l2-0"

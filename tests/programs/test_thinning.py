from collections import Counter
from dataclasses import replace

import pytest

from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.pipeline import make_puzzle
from trace_tasks_dataset.programs.thinning import keep_chances

EVEN = [(counts, answer) for counts in range(4) for answer in range(4)] * 10


def test_counts_that_say_nothing_are_all_kept():
    assert set(keep_chances(EVEN, fair=0.25, least=0.02).values()) == {1.0}


def test_the_answer_that_counts_predict_is_thinned_toward_a_fair_share():
    chances = keep_chances(EVEN + [(answer, answer) for answer in range(4)] * 40, 0.25, 0.02)
    for counts in range(4):
        assert [chances[counts, other] for other in range(4) if other != counts] == [1.0] * 3
        kept = 50 * chances[counts, counts]
        assert 0.25 < kept / (kept + 30) < 0.33  # It was 0.625.


def test_counts_that_allow_one_answer_are_rare_and_never_dropped():
    assert keep_chances(EVEN + [("alone", 1)] * 50, 0.25, 0.02)["alone", 1] == pytest.approx(0.02)


def test_thinned_rows_do_not_depend_on_which_row_ran_the_pilot():
    recipe = Options.parse("graph_largest_component").recipe("train", 3)
    scenes = []
    for first in (recipe, replace(recipe, split="test", index=8)):
        recipe.task.sample._chances.clear()
        make_puzzle(first)
        scenes.append(make_puzzle(recipe).scene)
    assert scenes[0] == scenes[1]


def test_a_leaf_or_a_star_seldom_settles_the_isolated_nodes():
    """Removing a leaf seldom isolates anything new, and stars are too few to split by shape."""
    recipe = Options.parse("graph_isolated_after_removal").recipe("train", 0)
    cases = Counter()
    for index in range(300):
        puzzle = make_puzzle(replace(recipe, index=index))
        graph = puzzle.scene
        cases["leaf"] += graph.local(puzzle.query["removed_node_label"])["degree"] == 1
        cases["star"] += len(graph.nodes) > 5 and graph.content() != graph.canonical()
    assert cases["leaf"] < 30 and cases["star"] < 15

import json
import pickle
import zlib
from argparse import ArgumentParser
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

import trace_tasks_dataset as ttd
from tests.row_checks import SPEC_TASKS
from trace_tasks_dataset.cli.flags import add_generation_flags, generation_options
from trace_tasks_dataset.generation.options import Options, row_ranges
from trace_tasks_dataset.generation.registry import get_task

CIRCUIT, GRAPH, STRIP = (
    "symbolic_internal_output",
    "graph_isolated_after_removal",
    "icons_shape_run",
)


def dealt(options, count):
    return [options.recipe("train", index) for index in range(count)]


@pytest.mark.parametrize(
    ("config", "options", "message"),
    [
        ("graph_isolated", {}, f"Unknown config.*Did you mean '{GRAPH}'.{{,60}}`trace-tasks list`"),
        (None, {}, "Unknown config None"),
        (CIRCUIT, {"levels": 2}, "Unknown option 'levels'. Did you mean 'level'"),
        (CIRCUIT, {"mode": "answer"}, "answer_and_annotation, answer_only"),
        (CIRCUIT, {"level": 6}, "Unknown level 6.*1, 2, 3, 4, 5"),
        (CIRCUIT, {"level": []}, "Unknown level"),
        (CIRCUIT, {"level": {1: -1}}, "must be 0 or more"),
        (CIRCUIT, {"level": {1: 0}}, "no level a weight"),
        (CIRCUIT, {"level": {6: 1}}, "Unknown level 6"),
        (CIRCUIT, {"level": True}, "Unknown level"),
        (CIRCUIT, {"seed": "7"}, "seed must be a whole number"),
        (CIRCUIT, {"seed": 2**64}, "seed must be from"),
        (CIRCUIT, {"twins": "no"}, "value of twins"),
        (CIRCUIT, {"query_id": "single"}, "internal_output_one_count, internal_output_zero_count"),
        (CIRCUIT, {"params": "theme"}, "params must be a dict"),
        (CIRCUIT, {"params": {"gates": 4}}, "Unknown param.*gate_count"),
        (CIRCUIT, {"params": {"gate_count": 5}}, "at level 2: 5. Valid choices: 4"),
        (CIRCUIT, {"params": {"gate_count": 4}, "level": [2, 3]}, "at level 3"),
        (CIRCUIT, {"params": {"gate_count": [4, 5]}}, "Valid choices: 4"),
        (CIRCUIT, {"params": {"target_answer": True}}, "0, 1, 2, 3, 4"),
        (CIRCUIT, {"params": {"target_answer": 1}, "twins": True}, "two different answers"),
        (CIRCUIT, {"tasks": [CIRCUIT]}, "belongs to the config 'all'"),
        (
            GRAPH,
            {"params": {"node_count": 5, "target_answer": 5}},
            r"Impossible.*\[0, 1, 2, 4\]",
        ),
        ("all", {"tasks": ["icon"]}, "Did you mean 'icons'"),
        ("all", {"tasks": "node_link", "exclude": "graph"}, "less exclude, selects nothing"),
        ("all", {"exclude": ["ikons"]}, "Did you mean 'icons'"),
        (CIRCUIT, {"exclude": "icons"}, "exclude belongs to the config 'all'"),
        (
            STRIP,
            {"params": {"target_shape": "gitar"}},
            "mean 'guitar'.{,40}`trace-tasks list icons",
        ),
        ("all", {"tasks": []}, "selects nothing"),
        ("all", {"tasks": {CIRCUIT: 0}}, "selects nothing"),
        ("all", {"tasks": {CIRCUIT: -1}}, "must be 0 or more"),
        ("all", {"tasks": {CIRCUIT: float("nan")}}, "must be 0 or more"),
        ("all", {"tasks": {CIRCUIT: 1e-9, STRIP: 1}}, "least share"),
        ("all", {"params": {"colour": "red"}}, "Unknown param"),
        ("all", {"query_id": "single"}, "Unknown query_id"),
    ],
)
def test_bad_options_name_the_cause_and_the_choices(config, options, message):
    with pytest.raises(ttd.OptionError, match=message):
        Options.parse(config, **options)


@pytest.mark.parametrize(
    ("num_examples", "start", "message"),
    [
        (0, 0, "from 1"),
        (1.5, 0, "whole number"),
        ({"dev": 5}, 0, "train, validation, test"),
        ({}, 0, "names no split"),
        (5, -1, "start_index"),
        (2**62, 2**62, "must not pass"),
    ],
)
def test_bad_sizes(num_examples, start, message):
    with pytest.raises(ttd.OptionError, match=message):
        row_ranges(Options.parse(CIRCUIT), num_examples, start)


def test_sizes():
    options = Options.parse(CIRCUIT)
    assert list(map(len, row_ranges(options).values())) == [1000, 200, 200]
    assert row_ranges(options, {"test": 1e3}, 5) == {"test": range(5, 1005)}


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"level": {1: 1 / 3, 2: 0.71}, "frame": "unit", "max_pixels": 1e6, "patch": 32},
        {"level": [1, 2] * 20, "y_first": True},
        {"tasks": {CIRCUIT: 1 / 3, STRIP: 0.71, "graph": np.pi}, "level": range(1, 4)},
        {"seed": np.int64(-3), "params": {"theme": np.str_("mint")}, "twins": True},
    ],
)
def test_options_survive_json_and_pickle(options):
    parsed = Options.parse("all", **options)
    assert Options.parse("all", **json.loads(json.dumps(parsed.as_dict()))) == parsed
    assert pickle.loads(pickle.dumps(parsed)) == parsed


def test_weights_and_levels_are_dealt_exactly():
    recipes = dealt(Options.parse("all", tasks={STRIP: 0.3, CIRCUIT: 0.1}, level=[1, 5, 5]), 120)
    assert Counter(recipe.task.name for recipe in recipes) == {STRIP: 90, CIRCUIT: 30}
    assert Counter(recipe.level for recipe in recipes) == {1: 40, 5: 80}


def test_a_domains_weight_is_shared_by_its_tasks():
    recipes = dealt(Options.parse("all", tasks={"symbolic": 1, STRIP: 1}), 80)
    assert Counter(recipe.task.domain for recipe in recipes) == {"symbolic": 40, "icons": 40}


def test_all_holds_every_task_and_pins_reach_the_tasks_that_have_them():
    options = Options.parse(
        "all", params={"graph_directionality": "directed"}, tasks=[GRAPH, STRIP]
    )
    assert {r.task.name: len(r.pins) for r in dealt(options, 2)} == {GRAPH: 1, STRIP: 0}
    names = ttd.list_tasks()
    assert sorted(r.task.name for r in dealt(Options.parse("all"), len(names))) == names


def test_a_pin_narrows_the_answers_and_keeps_them_even():
    rows = [ttd.generate(GRAPH, index, params={"node_count": 5}) for index in range(8)]
    # Not 3: of the four nodes that remain, one alone cannot keep an edge.
    assert Counter(row["answer"] for row in rows) == dict.fromkeys((0, 1, 2, 4), 2)


@pytest.mark.parametrize("level", [{1: 9, 2: 1}, {"1": 0.9, "2": 0.1, "3": 0}])
def test_levels_take_weights(level):
    recipes = dealt(Options.parse(CIRCUIT, level=level), 20)
    assert Counter(recipe.level for recipe in recipes) == {1: 18, 2: 2}
    flags = ArgumentParser()
    add_generation_flags(flags)
    typed = generation_options(flags.parse_args(["--level", "1=9,2=1"]))
    assert Options.parse(CIRCUIT, **typed) == Options.parse(CIRCUIT, level=level)


def test_tasks_are_selected_by_name_suite_domain_or_scene():
    assert ttd.list_tasks("named_strip") == ["icons_longest_run", "icons_shape_follows", STRIP]
    assert ttd.list_tasks("symbolic") == [n for n in ttd.list_tasks() if n.startswith("symbolic_")]
    assert ttd.list_tasks("trace5") == sorted(SPEC_TASKS)
    assert ttd.list_tasks(["trace5"], exclude="icons") == [GRAPH, CIRCUIT]
    assert ttd.list_tasks({GRAPH: 2, CIRCUIT: 0}) == [GRAPH]
    mix = Options.parse("all", tasks={"named_strip": 1, GRAPH: 1}, exclude=[STRIP])
    assert dict(mix.weights) == {GRAPH: 2, "icons_longest_run": 1, "icons_shape_follows": 1}


def test_the_suite_core40_is_frozen():
    names = ttd.list_tasks("core40")
    assert (len(names), zlib.crc32(" ".join(names).encode())) == (40, 1604701539)


def test_the_suite_hard_is_frozen_and_spans_six_domains():
    names = ttd.list_tasks("hard")
    assert (len(names), zlib.crc32(" ".join(names).encode())) == (20, 2705400139)
    assert len({get_task(name).domain for name in names}) == 6


def test_a_task_need_not_be_installed():
    installed = get_task(CIRCUIT)
    assert ttd.generate(installed, 3) == ttd.generate(CIRCUIT, 3)
    row = ttd.generate(replace(installed, name="mine", module="my_gates"), 3, level=1)
    assert (row["id"], row["level"]) == ("mine-v2-train-s0-l1-3", 1)
    with pytest.raises(ttd.TraceTasksError, match="has the name or id"):
        ttd.generate(replace(installed, rule="Other rows, under the same ids."))

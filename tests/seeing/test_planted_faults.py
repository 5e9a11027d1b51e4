"""Each planted fault is invisible to the oracles, and is caught by a check that is no pin."""

from collections.abc import Callable
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import NamedTuple

import pytest

from tests.row_checks import check_against_oracle
from tests.scenes import (
    icon_checks,
    test_angles,
    test_graph_paper,
    test_grid,
    test_maze,
    test_named_field,
    test_named_path,
)
from tests.seeing import faults, icon_reader
from tests.seeing.arrow_reader import check_arrowheads, check_parallel_marks
from tests.seeing.circuit_reader import check_gates, check_wires
from tests.seeing.colour_reader import check_named_colours
from tests.seeing.label_reader import check_labels
from tests.seeing.label_ties import check_labels_stand_on_their_entities as check_ties
from tests.seeing.line_reader import (
    check_edges_are_marked_halfway,
    check_mirror_is_dashed,
    check_region_is_outlined,
)
from tests.seeing.scene_readers import SCENE_READERS
from tests.seeing.seen import BUILT_IN_TASKS, seen_rows
from tests.seeing.wording.check import cases, check_wording
from trace_tasks_dataset.generation.registry import get_task


@lru_cache(maxsize=1)
def rows_of(task):
    """Kept only until a fault is planted or taken out."""
    return list(seen_rows(task, 2))


def on_rows(check):
    def run(task):
        for seen in rows_of(task):
            check(seen)

    return run


def on_traced_rows(check):
    return on_rows(lambda seen: check(seen.row, seen.trace))


def on_its_own_rows(test, *arguments):
    return lambda task: test(*arguments)


def on_words(task):
    check_wording(cases(task, 3))


class Plant(NamedTuple):
    fault: Callable
    task: str
    check: Callable[[str], None]
    complaint: str | None = None
    """What the check must say, so that it fails for the right reason."""


BARS, CIRCUIT = "charts_bars_above_threshold", "symbolic_gate_type_count"
REFLECTION = "geometry_reflection_option"


def angle_pixels(task):
    figures = [test_angles.Figure(seen.row, seen.trace) for seen in rows_of(task)]
    test_angles.test_pixels_show_the_lines_arcs_labels_and_arrowheads(figures)


def curved_edges(task):
    for seen in seen_rows(task, 1, params={"edge_routing": "curved"}):
        check_edges_are_marked_halfway(seen)


path_cards = on_rows(lambda seen: test_named_path.check_cards(seen.trace))

DRAWING_FAULTS = [
    Plant(faults.three_and_eight_trade_glyphs, BARS, on_rows(check_labels), r"'\w*[38]\w*' reads"),
    Plant(
        faults.three_and_eight_trade_glyphs,
        "geometry_missing_angle",
        on_rows(check_labels),
        "°' reads",
    ),
    Plant(faults.zero_and_capital_o_trade_glyphs, CIRCUIT, on_rows(check_labels), "reads '.=O'"),
    Plant(faults.and_is_drawn_as_or, CIRCUIT, on_rows(check_gates), " AND is drawn as OR"),
    Plant(faults.xor_is_drawn_as_or, CIRCUIT, on_rows(check_gates), "XN?OR is drawn as N?OR"),
    Plant(faults.bubbles_are_left_out, CIRCUIT, on_rows(check_gates), "N.* is drawn as"),
    Plant(faults.wires_are_broken_before_their_bends, CIRCUIT, on_rows(check_wires), "wires join"),
    Plant(faults.junction_dots_are_left_out, CIRCUIT, on_rows(check_wires), "with no dot"),
    Plant(faults.crossings_are_dotted, CIRCUIT, on_rows(check_wires), "wires join"),
    Plant(
        faults.option_bits_are_inverted,
        "symbolic_matching_assignment",
        on_rows(check_ties),
        "at input_. bears",
    ),
    Plant(faults.options_a_and_b_trade_letters, REFLECTION, on_rows(check_ties), "option_A bears"),
    Plant(
        faults.every_parallel_mark_has_one_head,
        "geometry_missing_angle",
        on_rows(check_parallel_marks),
        "marked as parallel",
    ),
    Plant(
        faults.the_polygon_loses_a_corner,
        "geometry_polygon_area",
        on_traced_rows(test_graph_paper.check_outline),
    ),
    Plant(
        faults.the_mirror_is_turned,
        REFLECTION,
        on_its_own_rows(
            test_graph_paper.test_the_drawn_shape_reflected_in_the_drawn_line_is_on_the_right_card,
            1,
        ),
    ),
    Plant(faults.dashes_are_drawn_solid, REFLECTION, on_rows(check_mirror_is_dashed), "is solid"),
    Plant(
        faults.dashes_are_drawn_solid,
        "icons_inside_region",
        on_rows(check_region_is_outlined),
        "dashed outline is solid",
    ),
    Plant(
        faults.the_top_row_of_cells_is_left_empty,
        "puzzles_region_count",
        partial(test_grid.test_the_pixels_give_the_answer_and_the_marks, level=1),
    ),
    Plant(
        faults.the_key_calls_filled_cells_empty,
        "puzzles_region_count",
        on_rows(check_ties),
        "filled swatch bears",
    ),
    Plant(
        faults.a_wall_is_left_out, "puzzles_reachable_exit", on_traced_rows(test_maze.check_picture)
    ),
    Plant(
        faults.arrowheads_point_backwards,
        "graph_reachable_count",
        on_rows(check_arrowheads),
        "the arrowheads of",
    ),
    Plant(faults.edges_are_marked_on_their_chords, "graph_bridges", curved_edges, "not marked"),
    Plant(
        faults.weights_are_written_one_too_large,
        "graph_spanning_tree_weight",
        on_rows(check_ties),
        "edge_.* bears",
    ),
    Plant(
        faults.red_and_blue_trade_inks,
        "icons_shape_and_color",
        on_rows(check_named_colours),
        "red thing looks blue",
    ),
    Plant(
        faults.start_and_end_trade_places,
        "icons_path_neighbor",
        path_cards,
    ),
    Plant(
        faults.icons_are_mirrored,
        "icons_shape_run",
        on_traced_rows(icon_checks.check_icons_are_drawn_as_traced),
    ),
]
FURTHER_FAULTS = []
for reader in SCENE_READERS.values():
    first, *rest = (Plant(f, task, on_rows(reader.check), said) for f, task, said in reader.FAULTS)
    DRAWING_FAULTS.append(first)
    FURTHER_FAULTS += rest
# These show that tests/scenes does tie the labels that label_ties.py leaves to it.
MISPLACED_LABELS = [
    Plant(faults.given_angles_are_written_one_too_large, "geometry_missing_angle", angle_pixels),
    Plant(
        faults.exits_a_and_b_trade_letters,
        "puzzles_reachable_exit",
        on_traced_rows(test_maze.check_picture),
    ),
    Plant(faults.stops_a_and_b_trade_letters, "icons_path_neighbor", path_cards),
    Plant(
        faults.options_a_and_b_trade_letters,
        "icons_kth_nearest",
        on_its_own_rows(test_named_field.test_each_letter_plainly_belongs_to_one_icon, 2),
    ),
    Plant(
        faults.the_colour_key_trades_red_and_blue,
        "icons_shape_and_color",
        test_named_field.test_icons_have_the_colour_that_the_key_gives_their_name,
    ),
]
WORDING_FAULTS = [
    Plant(faults.greater_is_worded_as_less, BARS, on_words, "one reading.*lt.*gt"),
    Plant(faults.greater_is_worded_as_less_throughout, BARS, on_words, "doing as .*less than"),
    Plant(
        faults.the_marks_are_described_as_farther,
        "icons_closer_to_reference",
        on_words,
        "one reading",
    ),
    Plant(faults.the_path_is_worded_from_end_to_start, "icons_path_neighbor", on_words, "doing as"),
    Plant(faults.in_degree_is_defined_as_out_degree, "graph_degree_count", on_words, "one reading"),
    Plant(faults.the_series_goes_unnamed, BARS, on_words, "no bars are of the series None"),
    Plant(faults.crossing_wires_are_said_to_join, CIRCUIT, on_words, "does not say 'wires that"),
]


def named(plants, *marks):
    return [pytest.param(p, id=f"{p.fault.__name__}-{p.task}", marks=marks) for p in plants]


@contextmanager
def planted(fault):
    try:
        with pytest.MonkeyPatch.context() as patch:
            fault(patch)
            faults.forget_what_was_drawn()
            rows_of.cache_clear()
            yield
    finally:
        faults.forget_what_was_drawn()
        rows_of.cache_clear()


def facts(task):
    """The scenes less their pixel geometry, and the answers, which the oracle must accept."""
    found = []
    for seen in rows_of(task):
        check_against_oracle(seen.row, seen.trace)
        entities = [
            {**entity, "bbox": None, "center": None, "color_hex": None} for entity in seen.entities
        ]
        found.append((entities, seen.relations, seen.row["answer"]))
    return found


@pytest.mark.parametrize(
    "plant",
    named(DRAWING_FAULTS + WORDING_FAULTS)
    + named(FURTHER_FAULTS + MISPLACED_LABELS, pytest.mark.slow),
)
def test_a_fault_that_the_oracle_cannot_see_is_caught(plant):
    with planted(plant.fault):
        spoilt = facts(plant.task)
        with pytest.raises(AssertionError, match=plant.complaint):
            plant.check(plant.task)
    assert facts(plant.task) == spoilt
    # Last, so that it also shows that the fault has gone.
    plant.check(plant.task)


@pytest.mark.parametrize(
    ("fault", "check", "complaint"),
    [
        (
            faults.pentagon_and_hexagon_trade_names,
            icon_reader.check_icons_match_their_glyphs,
            "named 'pentagon'",
        ),
        (
            faults.cat_and_rabbit_trade_names,
            icon_reader.check_icons_have_their_traits,
            "'cat' icon is not",
        ),
    ],
)
def test_icons_under_the_wrong_names_are_caught(fault, check, complaint):
    with planted(fault), pytest.raises(AssertionError, match=complaint):
        check()
    check()


def test_every_scene_has_a_fault_in_its_drawing():
    covered = {get_task(plant.task).scene_id for plant in DRAWING_FAULTS}
    assert covered == {get_task(name).scene_id for name in BUILT_IN_TASKS}

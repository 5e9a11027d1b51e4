"""Worked solutions score 1, say only what is true, and keep the answer for the end."""

import json
import re
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

import trace_tasks_dataset as ttd
from tests.seeing.seen import BUILT_IN_TASKS
from tests.solutions.reading import check_claims, check_nothing_is_given_away, prose_of
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.pipeline import make_example
from trace_tasks_dataset.generation.registry import get_task
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.programs.telling import spoken
from trace_tasks_dataset.rows import row as rows
from trace_tasks_dataset.rows.picture import Picture
from trace_tasks_dataset.rows.schema import arrow_schema
from trace_tasks_dataset.tasks.graph.node_link.bridge_count import prior

for file in sorted(Path(__file__).parent.glob("claims_*.py")):
    import_module(f"tests.solutions.{file.stem}")

pytestmark = pytest.mark.filterwarnings("ignore:max_pixels")
every_task = pytest.mark.parametrize("task", BUILT_IN_TASKS)
TASK = "graph_common_neighbors"
WAYS = (
    {},
    {"frame": "thousand", "y_first": True},
    {"frame": "hundred"},
    {"frame": "unit", "max_pixels": 200704},
    {"max_pixels": 262144, "patch": 32, "y_first": True},
)


@pytest.fixture
def solved(monkeypatch):
    """Makes rows with no PNG, and each puzzle once for all frames and sizes."""
    once = cache(make_example)
    monkeypatch.setattr(Picture, "png", lambda picture, wear: b"")
    monkeypatch.setattr(rows, "make_example", lambda r: once(replace(r, max_pixels=None, patch=28)))
    return lambda task, index, **options: rows.encoded_row(
        Options.parse(task, solution=True, **options), "train", index
    )


def check_solution(row):
    score, prose = ttd.score(row["solution"], row), prose_of(row)
    assert (score.reward, score.problem) == (1, None), row["id"]
    keys = json.loads(row["prompt"].rpartition(": ")[2]).keys()
    assert json.loads(row["solution"].rpartition("\n")[2]).keys() == keys
    assert not re.search(r"[<>]\S|\S[<>]", prose)  # A comparison has a space on each side.
    assert not re.search(r"[{}|\0]|\(e?s\)|None|\S  | [,.] |\b1 (?:icon|cell|step)s\b", prose)
    if row["mode"] == "answer_only":
        assert not re.search(r"\[\d", prose)
    else:
        assert not row["annotation"] or re.search(r"\[\d", prose), "it points at nothing"
        check_claims(row)


@pytest.mark.sampled
@every_task
def test_solutions_are_right_in_every_frame_and_give_nothing_away(task, solved):
    for options in (*WAYS, {"mode": "answer_only"}):
        check_solution(solved(task, 0, **options))
    check_solution(solved(task, 0, level=5))
    check_nothing_is_given_away([solved(task, index) for index in range(6)])


@pytest.mark.slow
@every_task
@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_many_solutions(task, level, solved):
    made = [solved(task, k, level=level, seed=77, twins=k >= 10, **WAYS[k % 5]) for k in range(14)]
    for row in (*made, solved(task, 0, level=level, seed=77, mode="answer_only")):
        check_solution(row)
    check_nothing_is_given_away(made)


@pytest.mark.parametrize(
    ("task", "pattern", "change"),
    [
        ("symbolic_internal_output", r"(?<=s )[01](?=\.\s+[-T])", lambda bit: str(1 - int(bit[0]))),
        ("puzzles_shortest_route", r"(?<=cell )(left|right)", lambda way: "up"),
        ("geometry_polygon_area", r"(?<= = )\d+", lambda number: number[0] + "1"),
        ("icons_shape_run", r"(?<=\[)\d+", lambda x: str(int(x[0]) + 1)),
        (TASK, r"\.", lambda stop: ". It has 77 edges."),
    ],
)
def test_a_false_or_unchecked_statement_is_caught(task, pattern, change, solved):
    row = solved(task, 1)
    check_claims(row)
    with pytest.raises(AssertionError):
        check_claims(row | {"solution": re.sub(pattern, change, row["solution"], count=1)})


def test_an_answer_that_comes_first_is_caught(solved):
    made = [solved(TASK, index) for index in range(4)]
    early = [row | {"solution": f"I see {row['answer']}.\n{row['solution']}"} for row in made]
    with pytest.raises(AssertionError, match="always holds the answer"):
        check_nothing_is_given_away(early)


def test_the_option_adds_its_column_and_changes_nothing_else():
    plain, row = ttd.generate(TASK, 2), ttd.generate(TASK, 2, solution=True, frame="pixels")
    assert row == plain | {"solution": row["solution"]} and "solution" not in plain
    assert ttd.replay(row) == row and ttd.replay(plain | {"solution": None}) == plain
    options = {"solution": True, "twins": True, "scene_text": True, "y_first": True}
    assert arrow_schema(Options.parse("all", **options)).names == [*ttd.generate("all", **options)]


@pytest.mark.parametrize(
    ("kind", "answer", "said"),
    [
        ("number", "2.5", "2.5"),
        ("number", "11.00", "11.00"),
        ("number", "3/8", "3/8"),
        ("text", "Café Nord", "Café Nord"),
        ("time", "7:05", "7:05"),
        ("list", '["Oak", "Elm", 4]', "Oak, Elm and 4"),
    ],
)
def test_every_kind_of_answer_is_said_plainly_and_scores(kind, answer, said):
    def program(see, graph):
        return see.look("Find a node.", [0], graph.node_id).answer(
            "name", "It is {result}.", answer
        )

    ours = get_task("graph_bridges")
    task = question(
        name="mine",
        scene=ours.scene,
        program=program,
        sampler=Sampler(prior),
        answers=dict.fromkeys(ours.answers, (answer,)),
        answer_type=kind,
        annotation_type="point_set",
        marks="that node",
        phrasings=("What is it?",),
        knobs=ours.knobs,
    )
    row = ttd.generate(task, solution=True)
    assert ttd.score(row["solution"], row).reward == 1 and prose_of(row).endswith(f"It is {said}.")


def test_things_without_names_are_listed_from_left_to_right(solved):
    first_list = re.search(r"icons: (.*?)\.", solved("icons_shape_and_color", 0)["solution"])[1]
    boxes = map(json.loads, re.findall(r"\[.*?\]", first_list))
    middles = [(box[0] + box[2]) // 2 for box in boxes]
    assert len(middles) > 3 and middles == sorted(middles)


def test_solutions_come_in_many_wordings(solved):
    openings = {solved(TASK, index)["solution"].partition(" the graph")[0] for index in range(12)}
    assert len(openings) >= 8


@pytest.mark.parametrize("trail", [Trail(), Trail(recording=False)])
def test_nothing_is_worded_unless_a_solution_is_wanted(trail):
    def never(*arguments):
        raise AssertionError

    things = trail.look("Look.", [1, 2], str, name=never).listed(never)
    trail.tell(never)
    kept = things.where("Keep.", bool, why=never).told(never)
    assert kept.answer("compute", "It is {result}.", 3, how=never).answer == 3


def test_a_step_in_several_wordings_is_known_by_its_first():
    trail = Trail(skip="Keep the odd ones.")
    kept = trail.look("Look.", [1, 2], str).where("Keep the <odd|uneven> ones.", lambda n: n % 2)
    assert kept.items == [1, 2] and trail.steps[-1].say == "Keep the odd ones."
    assert spoken("1 box(es), 21 red box(es), 0.1 cm(s)") == "1 box, 21 red boxes, 0.1 cms"
    assert spoken("P(A|B) < 1 and |x| > 2") == "P(A|B) < 1 and |x| > 2"


@pytest.mark.parametrize("mode", ["answer_and_annotation", "answer_only"])
def test_a_task_without_a_program_gives_its_marks_and_then_its_answer(mode):
    task = replace(get_task(TASK), name="bare", module="bare", program=None)
    row = ttd.generate(task, params={"target_answer": 2}, solution=True, mode=mode)
    assert ttd.score(row["solution"], row).reward == 1
    places = r"\[\d+, \d+\]" if "annotation" in mode else r"\(\d+% across, \d+% down\)"
    assert re.search(
        rf"neighbour of both .*: the ones at {places} and at {places}\.", prose_of(row)
    )

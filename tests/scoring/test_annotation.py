import json
import re

import numpy as np
import pytest

from tests.scoring.rows import BOX, BOXES, COUNT, EMPTY, POINTS, row
from trace_tasks_dataset import Score, score

RIGHT = '{"annotation": [[200, 150], [600, 300]], "answer": 2}'


def grounding(annotation, truth, **options):
    reply = f'{{"annotation": {annotation}, "answer": {json.dumps(truth["answer"])}}}'
    result = score(reply, truth, **options)
    assert result.answer == 1
    return result.annotation


@pytest.mark.parametrize(
    ("annotation", "truth", "expected"),
    [
        ("[[600, 300], [200, 150]]", POINTS, 1),
        ("[[235, 150], [600, 370]]", POINTS, (1 / 2 + 1 / 16) / 2),
        ("[[200, 150]]", POINTS, 1 / 2),
        ("[200, 150]", POINTS, 1 / 2),
        ("[[200, 150], [200, 150], [200, 150], [600, 300]]", POINTS, 2 / 4),
        ("[(200, 150), (600.0, 3e2),]", POINTS, 1),
        ("((200, 150), (600, 300))", POINTS, 1),
        ("[[[200, 150], [600, 300]]]", POINTS, 1),
        ('[["200", "150"], "(600, 300)"]', POINTS, 1),
        ('"[[200, 150], [600, 300]]"', POINTS, 1),
        ("[[200, 150], // the hub's leaf\n [600, 300]]", POINTS, 1),
        ('[{"x": 200, "y": 150}, {"label": "C", "point_2d": [600, 300]}]', POINTS, 1),
        ('{"type": "point_set", "value": [[200, 150], [600, 300]]}', POINTS, 1),
        ("[]", POINTS, 0),
        ('[[180, 130, 220, 170], {"bbox_2d": [590, 290, 610, 310]}]', POINTS, 1),
        ("[[160, 60, 80, 120], [480, 420, 400, 300]]", BOXES, 1),
        ("[[80, 60, 160, 120], [400, 300, 440, 420]]", BOXES, 1.5 / 2),
        ('[{"bbox_2d": [80, 60, 160, 120]}, {"box_2d": [400, 300, 480, 420]}]', BOXES, 1),
        ("[[[80, 60], [160, 120]], [[400, 300], [480, 420]]]", BOXES, 1),
        ("[[120, 90], [440, 360]]", BOXES, 0),
        ("[80, 60, 160, 120]", BOX, 1),
        ("[[80, 60, 160, 120]]", BOX, 1),
        ("[[80, 60], [160, 120]]", BOX, 1),
        ('"(80,60),(160,120)"', BOX, 1),
        ('"80, 60, 160, 120"', BOX, 1),
        ('{"x1": 80, "y1": 60, "x2": 160, "y2": 120}', BOX, 1),
        ('{"x0": 80, "y0": 60, "x1": 160, "y1": 120}', BOX, 1),
        ("[120, 60, 200, 120]", BOX, 1 / 3),
        ("[160, 60, 240, 120]", BOX, 0),
        ("[0, 0, 800, 600]", BOX, 0.01),
        ("[[80, 60, 160, 120], [0, 0, 9, 9]]", BOX, 1 / 2),
        ("[]", EMPTY, 1),
        ("[[1, 1, 9, 9]]", EMPTY, 0),
        ("[[]]", EMPTY, 0),
        ("null", EMPTY, 0),
        ('""', EMPTY, 0),
        ('"{"', EMPTY, 0),
        ('"]"', EMPTY, 0),
        ("{}", EMPTY, 0),
    ],
)
def test_annotation(annotation, truth, expected):
    assert grounding(annotation, truth) == pytest.approx(expected)


@pytest.mark.parametrize(
    "bad",
    [
        "[400, 300, 400, 420]",
        "[400, 300, 480]",
        "[400, 300, 480, 420, 1]",
        "[400, 300, NaN, 420]",
        "[400, 300, Infinity, 420]",
        "[-1e308, -1e308, 1e308, 1e308]",
        "[true, true, 480, 420]",
        "[x0, y0, x1, y1]",
        '{"label": "star"}',
        '"star"',
        "null",
        "7",
    ],
)
def test_an_invalid_box_costs_only_itself(bad):
    result = score(f'{{"annotation": [{bad}, [80, 60, 160, 120]], "answer": 2}}', BOXES)
    assert (result.answer, result.annotation) == (1, 0.5)
    assert result.problem == "invalid box in the annotation"


def test_the_matching_is_the_best_one_not_the_greedy_one():
    truth = row(2, [[100, 100], [135, 100]], "point_set")
    # Greedy pairs the two that are 10 px apart and leaves 60 px; the best has 25 px twice.
    near, far = 2 ** -((10 / 35) ** 2), 2 ** -((25 / 35) ** 2)
    greedy = near + 2 ** -((60 / 35) ** 2)
    assert grounding("[[110, 100], [75, 100]]", truth) == pytest.approx(far)
    assert 2 * far > greedy


@pytest.mark.parametrize(("side", "half_distance"), [(100, 20), (4000, 80)])
def test_the_half_distance_is_bounded(side, half_distance):
    truth = row(1, [[50, 50]], "point_set", width=side, height=side)
    assert grounding([[50 + half_distance, 50]], truth) == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("annotation", "options"),
    [
        ([0.1, 0.1, 0.2, 0.2], {"frame": "unit"}),
        ([100, 100, 200, 200], {"frame": "thousand"}),
        ([10, 10, 20, 20], {"frame": "hundred"}),
        ([50.4, 36.4, 100.8, 72.8], {"frame": "qwen:200704"}),
        ([51.2, 38.4, 102.4, 76.8], {"frame": "qwen:200704:32"}),
        ([40, 20, 80, 40], {"frame": (400, 200)}),
        ([40, 20, 80, 40], {"frame": np.array([400, 200])}),
        ([60, 80, 120, 160], {"y_first": True}),
        ([20, 40, 40, 80], {"frame": (400, 200), "y_first": True}),
        ('{"xmin": 80, "ymin": 60, "xmax": 160, "ymax": 120}', {"y_first": True}),
    ],
)
def test_frames(annotation, options):
    assert grounding(annotation, BOX, **options) == pytest.approx(1)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Annotation: [[200, 150], [600, 300]]\nAnswer: 2", 1),
        ("**Annotation:**\n```json\n[[200, 150], [600, 300]]\n```\n**Answer:** 2", 1),
        ('{"annotation": [[200, 150], [600, 300]]}\n{"answer": 2}', 1),
        ('{"answer": 2}\n{"annotation": [[200, 150], [600, 300]]}', 1),
        (RIGHT + "\nSo the answer is 2.", 1),
        (RIGHT.replace(": 2}", ": 3}") + "\nOops, 2.", 1),
        (RIGHT.replace(": 2}", ": 3}") + '\n{"answer": 2}', 0),
        (RIGHT + '\n{"annotation": [], "answer": 2}', 0),
        (RIGHT + '\n{"annotation": [[200, 150], [6', 1),
        ('{"answer": 2, "annotation": [[200, 150], [6', 0.5),
        ('{"answer": 2, "annotation": [[200, 150], [600, 30', 0.5),
        (f"<think>{RIGHT}</think>2", 0),
        (f"Example of the format: {RIGHT}\nAnswer: 2", 0),
    ],
)
def test_which_annotation_counts(reply, expected):
    result = score(reply, POINTS)
    assert (result.answer, result.annotation) == (1, pytest.approx(expected))


def test_a_list_that_was_cut_off_is_not_an_empty_list():
    assert score('{"answer": 0, "annotation": [', EMPTY).annotation == 0


def test_a_flood_of_points_or_objects():
    assert grounding(json.dumps([[200, 150]] * 100_000), POINTS) == pytest.approx(1e-5)
    assert score('{"answer": 3}' * 20_000 + RIGHT, POINTS).reward == 1


def test_the_rounding_that_a_frame_forces_is_forgiven_and_no_more():
    thin = row(1, [[1001, 60, 1019, 120]], "bbox_set", width=3000)
    assert grounding([[334, 100, 340, 200]], thin, frame="thousand") == 1
    assert grounding([[335, 100, 340, 200]], thin, frame="thousand") == pytest.approx(14 / 19)
    assert grounding([[1001.5, 60, 1019, 120]], thin) == pytest.approx(17.5 / 18)


def test_a_row_names_its_frame_unless_one_is_given():
    asked = BOX | {"frame": "thousand", "y_first": True}
    assert grounding([100, 100, 200, 200], asked) == 1
    assert grounding([60, 80, 120, 160], asked, frame="pixels") == 1
    assert grounding([80, 60, 160, 120], asked, frame="pixels", y_first=False) == 1


TWO_BOXES = "[[100,100,200,200],[500,500,600,700]]"
QWEN_2 = (
    "<|box_start|>(100,100),(200,200)<|box_end|> and <|box_start|>(500,500),(600,700)<|box_end|>"
)


@pytest.mark.parametrize("tokens", ["kept", "dropped"])
@pytest.mark.parametrize(
    ("markup", "truth", "options"),
    [
        (QWEN_2, BOXES, {}),
        (f"<ref>gates</ref><box>{TWO_BOXES}</box>", BOXES, {}),
        (f"<|begin_of_box|>{TWO_BOXES}<|end_of_box|>", BOXES, {}),
        (f"<|ref|>gates<|/ref|><|det|>{TWO_BOXES}<|/det|> again: {TWO_BOXES}", BOXES, {}),
        (
            '```json\n[{"bbox_2d": [100, 100, 200, 200], "label": "G1"},\n'
            ' {"bbox_2d": [500, 500, 600, 700], "label": "G2"}]\n```',
            BOXES,
            {},
        ),
        ('[{"point_2d": [250, 250]}, {"point_2d": [750, 500]}]', POINTS, {}),
        ('[{"point": [250, 250]}, {"point": [500, 750]}]', POINTS, {"y_first": True}),
        (
            '[{"box_2d": [100, 100, 200, 200]}, {"box_2d": [500, 500, 700, 600]}]',
            BOXES,
            {"y_first": True},
        ),
        ('<points coords="1 1 250 250 2 750 500">nodes</points>', POINTS, {}),
        (
            '<point x="25.0" y="25.0" alt="A">A</point> <point x="75.0" y="50.0">B</point>',
            POINTS,
            {"frame": "hundred"},
        ),
        ("```json\n[]\n```", EMPTY, {}),
    ],
)
@pytest.mark.parametrize("layout", ['{0}\n{{"answer": {1}}}', "The answer is {1}.\n{0}"])
def test_each_familys_own_markup(markup, truth, options, tokens, layout):
    if tokens == "dropped":
        markup = re.sub(r"<\|[^|]*\|>|</?(?:ref|box)>", "", markup)
    reply = layout.format(markup, truth["answer"])
    assert score(reply, truth, **{"frame": "thousand"} | options).reward == 1


def test_an_echo_of_the_prompts_example_is_no_answer():
    example = '{"annotation":[[31,47],[500,90]],"answer":2}'
    asked = POINTS | {"prompt": f"How many?\nExample of the format: {example}"}
    spaced = json.dumps(json.loads(example), indent=1)
    assert score(spaced, asked) == Score(0, 0, 0, 0, "only the prompt's example")
    assert score(f"{RIGHT}\nYou showed {example}", asked).reward == 1
    assert score(f"{example}\nThere are 2 nodes.", asked).reward == 0.5
    # With no marks, the example is just what a right reply looks like.
    bare = COUNT | {"prompt": 'Example of the format: {"answer":2}'}
    assert score('{"answer":2}', bare).reward == 1
    assert score(bare["prompt"], bare).reward == 0


def test_on_a_lattice_a_point_one_cell_off_earns_little():
    def lattice(**more):
        trace = json.dumps({"render_spec": {"half_distance": 15, **more}})
        return row(1, [[200, 150]], "point_set", trace=trace)

    assert grounding([[230, 150]], lattice()) == pytest.approx(1 / 16)
    assert grounding([[215, 150]], lattice(scale=[0.5, 0.6])) == pytest.approx(1 / 16)
    assert grounding([[235, 150]], lattice(half_distance=90)) == pytest.approx(1 / 2)

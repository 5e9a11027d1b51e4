"""Kinds of reply that SmolVLM-256M-Instruct wrote."""

import pytest

from tests.scoring.rows import BOX, BOXES
from trace_tasks_dataset import score


@pytest.mark.parametrize("repeats", [1, 2, 40, 4000])
@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n- ", ", ", " "])
@pytest.mark.parametrize(("row", "others"), [(BOX, "FAC"), (BOXES, "413")])
def test_a_list_that_ends_in_a_loop_commits_to_nothing(row, others, gap, repeats):
    reply = "The icon path is:\nSTART" + gap + gap.join([*others, *str(row["answer"]) * repeats])
    assert score(reply, row).answer == 0


ICONS = "The first icon has the letter C. The next icon has the letter B. The last icon is D."
GATES = "The output of the first gate is 0. The output of the second gate is 2."


@pytest.mark.parametrize(
    ("reply", "row", "answer"),
    [
        (ICONS, BOX, 0),
        (f"{ICONS} So the option is D.", BOX, 1),
        ("The first duck is at C. The second duck is at B. The next icon is D.", BOX, 1),
        (GATES, BOXES, 0),
        ("The degree of node K is 2.", BOXES, 0),
        ("The first row has 1. The second row has 1. The third row is 2.", BOXES, 0),
        (f"{GATES} So there are 2.", BOXES, 1),
    ],
)
def test_describing_things_one_by_one_is_not_answering(reply, row, answer):
    assert score(reply, row).answer == answer


def test_one_answer_repeated_is_still_that_answer():
    assert score("Here it is:\n" + "D\n" * 40, BOX).answer == 1


@pytest.mark.parametrize(
    ("reply", "row", "answer", "annotation"),
    [
        (' {"annotation":["80", "60", "160", "120"],\n "answer":["D"]\n}', BOX, 1, 1),
        (' { "annotation": ["80", "60", "160", "120"], "answer": "2" },', BOXES, 1, 0.5),
        (' {\'annotation\':["80", "60", "160", "120"], "answer":2]}', BOXES, 1, 0.5),
        (' {\'annotation\': ["80", "60", "160", "120", "91"], "answer": "2"}', BOXES, 1, 0),
        (' {\'annotation\':["80,60,160,120],[400,300,480,420]],"answer":2}', BOXES, 1, 0),
        (" The nodes that are isolated after the removal of node E are [2,304].", BOXES, 0, 0),
        (" The isolated nodes are 2,304.", BOXES, 0, 0),
        # Two boxes are not the answer 2.
        (' {\n "annotation": [[80,60,160,120],[400,300,480,420]]\n}', BOXES, 0, 1),
        (" The graph has 2 points. The nodes are isolated.", BOXES, 0, 0),
    ],
)
def test_loose_replies(reply, row, answer, annotation):
    result = score(reply, row)
    assert (result.answer, result.annotation) == (answer, annotation)

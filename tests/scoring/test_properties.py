import json
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.scoring.invariants import FRAGMENTS, check
from tests.scoring.rows import COUNT, row
from trace_tasks_dataset import score

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
noise = st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join)
keys = st.sampled_from(["answer", "annotation", "role", "content", "text", "type", "x", "value"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=10,
)
CHATTER = [
    "Maybe",
    "No,",
    "That is wrong.",
    "It could be 4.",
    "There are 4 nodes.",
    "If so,",
    "e.g.",
]
corner, side = st.integers(0, 60), st.integers(1, 30)
box = st.builds(lambda x, y, w, h: [x, y, x + w, y + h], corner, corner, side, side)


@seeded
@given(noise | st.text() | st.binary() | values | values.map(json.dumps))
def test_no_reply_raises_or_leaves_the_range(reply):
    check(reply)


@seeded
@given(noise, noise)
def test_reasoning_changes_nothing(reasoning, reply):
    reasoning = reasoning.replace("</think>", "")
    if reply.strip():
        assert score(f"<think>{reasoning}</think>{reply}", COUNT) == score(reply, COUNT)


@seeded
@given(noise, st.integers(0, 5))
def test_a_final_object_decides_whatever_came_before(draft, answer):
    draft = draft.replace("<think>", "")
    result = score(f'{draft}\n\nIn the end:\n```json\n{{"answer": {answer}}}\n```', COUNT)
    assert (result.answer, result.format) == (answer == 2, 1)


@seeded
@given(noise)
def test_no_reply_is_right_for_two_answers(reply):
    assert sum(score(reply, COUNT | {"answer": answer}).answer for answer in (2, 4, 24)) <= 1


def pixels(box):
    return {(x, y) for x in range(box[0], box[2]) for y in range(box[1], box[3])}


@seeded
@given(st.lists(box, min_size=1, max_size=3), st.lists(box, min_size=1, max_size=3))
def test_boxes_against_counting_pixels_and_trying_every_matching(true, predicted):
    few, many = sorted(([*map(pixels, true)], [*map(pixels, predicted)]), key=len)
    best = max(
        sum(len(a & b) / len(a | b) for a, b in zip(few, order, strict=False))
        for order in permutations(many)
    )
    reply = json.dumps({"annotation": predicted, "answer": 1})
    assert score(reply, row(1, true, "bbox_set")).annotation == pytest.approx(best / len(many))


@seeded
@given(st.lists(st.sampled_from([*CHATTER, "\n", " ", "OR", "or", "not", "4"]), max_size=8))
def test_prose_that_gives_no_explicit_answer_never_moves_an_object(words):
    around = " ".join(words)
    assert score(f'{around}{{"answer": 2}}{around}', COUNT).answer == 1

"""The wordings of questions and of format instructions, and those that are held out."""

import json
import re
from dataclasses import replace
from itertools import product

import pytest

import trace_tasks_dataset as ttd
from tests.seeing.seen import BUILT_IN_TASKS
from trace_tasks_dataset.core.frames import NAMED_FRAMES
from trace_tasks_dataset.core.types import HELDOUT, LOOKS, MODES
from trace_tasks_dataset.generation.choices import params_of
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.pipeline import make_example
from trace_tasks_dataset.generation.registry import get_task
from trace_tasks_dataset.generation.wordings import phrasings_in, wording_of
from trace_tasks_dataset.rows.instructions import WORDINGS
from trace_tasks_dataset.rows.notation import Notation
from trace_tasks_dataset.rows.picture import Picture
from trace_tasks_dataset.rows.prompt import word

TASK = "graph_common_neighbors"
OTHER_LOOKS = [look for look in LOOKS if look != HELDOUT]


def sentences(texts):
    parts = (part for text in texts for part in re.split(r"[.?\n]\s*", text.lower()))
    return {part for part in parts if not re.fullmatch(r"({\w+})?", part)}


@pytest.mark.parametrize("name", BUILT_IN_TASKS)
def test_no_other_look_uses_a_sentence_of_a_held_out_phrasing(name):
    task = get_task(name)
    for query_id, look in product(task.query_ids, OTHER_LOOKS):
        held, usual = (phrasings_in(task, one)[query_id] for one in (HELDOUT, look))
        assert len(set(held)) >= 2 and len(set(usual)) >= 5
        assert sentences(held).isdisjoint(sentences(usual))
        assert len({frozenset(re.findall(r"{\w+}", text)) for text in (*held, *usual)}) == 1
        lengths = [len(text.split()) for text in usual]
        assert max(lengths) > 1.8 * min(lengths), "none is terse, or none is long"


def test_no_other_look_uses_any_part_of_the_held_out_instructions():
    names = {look: params_of(get_task(TASK), 2, look)["instructions"] for look in LOOKS}
    held, usual = set(names[HELDOUT]), {name for look in OTHER_LOOKS for name in names[look]}
    assert len(held) >= 2 and len(usual) >= 5 and held | usual == set(WORDINGS)
    parts = [sentences(text for name in one for text in WORDINGS[name]) for one in (held, usual)]
    assert parts[0].isdisjoint(parts[1])


@pytest.mark.parametrize("look", LOOKS)
def test_rows_take_every_wording_of_their_look_and_twins_share_theirs(look):
    task, options = get_task(TASK), Options.parse(TASK, look=look, twins=True)
    drawn = [wording_of(options.recipe("train", index), "single") for index in range(200)]
    assert drawn[::2] == drawn[1::2]
    for name in ("phrasing", "instructions"):
        assert {one[name] for one in drawn} == set(params_of(task, 2, look)[name])
    row = ttd.generate("graph_bridges", look=look)
    spec = json.loads(row["trace"])["render_spec"]
    phrasing = phrasings_in(get_task("graph_bridges"), look)["single"][spec["phrasing"]]
    assert row["question"].startswith(phrasing)
    assert WORDINGS[spec["instructions"]].both.partition("{")[0] in row["prompt"]


def test_params_pin_the_wording():
    rows = [ttd.generate(TASK, k, params={"phrasing": 0, "instructions": "terse"}) for k in (0, 1)]
    assert all(re.match(r"How many common .*\n\nFinish with JSON", row["prompt"]) for row in rows)
    with pytest.raises(ttd.OptionError, match="instructions"):
        ttd.generate(TASK, params={"instructions": "schema"})


@pytest.mark.parametrize(
    ("task", "shape"),
    [(TASK, "[x, y]"), ("icons_shape_run", "[x0, y0, x1, y1]"), ("icons_kth_nearest", "[x0, y0")],
)
def test_every_wording_names_the_keys_the_geometry_and_the_frame(task, shape):
    example, row = make_example(Options.parse(task).recipe("train", 0)), ttd.generate(task)
    picture = Picture.within(example.drawing.canvas, None, 28)
    units = {
        "pixels": rf"pixels.*{row['width']}x{row['height']}",
        "thousand": r"(?=.*\b1000\b).*whole numbers",
        "hundred": r"(?=.*\b100\b).*one decimal",
        "unit": r"(?=.*\b1\b).*three decimals",
    }
    for name, frame, y_first, mode in product(WORDINGS, NAMED_FRAMES, (False, True), MODES):
        pinned = replace(example, recipe=replace(example.recipe, pins=(("instructions", name),)))
        question, prompt = word(pinned, Notation(picture, frame, y_first), mode)
        how, _, shown = prompt.removeprefix(question).rpartition("\n")
        assert "JSON" in how and '"answer"' in how and not re.search("[{}]", how)
        assert ('"annotation"' in how) == (mode == MODES[0])
        if mode == MODES[0]:
            assert (shape.translate(str.maketrans("xy", "yx")) if y_first else shape) in how
            assert re.search(units[frame], how) and re.search("(top|upper) left|left edge", how)
            assert ("[]" in how) == (task == TASK)
            assert ("list" in how or "array" in how) == (row["annotation_type"] != "bbox")
        asked = row | {"prompt": prompt, "mode": mode}
        assert ttd.score(shown, asked).problem == "only the prompt's example"
        assert ttd.score(prompt, asked).reward == 0


def test_a_task_without_held_out_phrasings_is_refused_that_look_before_any_row():
    task = replace(get_task(TASK), name="mine", module="mine", held_out={})
    for look in (HELDOUT, ["varied", HELDOUT]):
        with pytest.raises(ttd.OptionError, match="mine has no held-out phrasings"):
            Options.parse(task, look=look)
    assert ttd.generate(task, look="rough")["task"] == "mine"

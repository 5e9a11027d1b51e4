"""Holds the words of a prompt to what the oracle computes.

There is one module for each scene or domain, with a reader named after each task. It takes a
`Wording` and the oracle's `Scene`, but never the query, and returns a `Reading`. A loaded word,
number or quoted name that the reader has not taken into account fails the check, so new wording
must be taught.
"""

import re
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.util import find_spec
from itertools import product

import orjson

from tests import oracles
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.generation.choices import params_of
from trace_tasks_dataset.generation.options import Options
from trace_tasks_dataset.generation.pipeline import make_example
from trace_tasks_dataset.generation.registry import get_task, is_task
from trace_tasks_dataset.rows.notation import Notation
from trace_tasks_dataset.rows.picture import Picture
from trace_tasks_dataset.rows.prompt import word
from trace_tasks_dataset.rows.trace import build_trace

from .text import Text, Wording

_MARKS = re.compile(r"(?:centred on|tight around) (.*?)(?:, or \[\] if there is none)?\. Use ")
_KNOBS_THAT_CHANGE_WORDS = ("graph_directionality", "label_format", "series_count", "bar_count")
_TWO_NODES = ("first_label", "second_label")
_SPOKEN_AS = {
    # Operands that the words give as other params. The query id stands for those with none.
    ("charts_bar_difference", "first"): ("first_series", "first_category"),
    ("charts_bar_difference", "second"): ("second_series", "second_category"),
    ("graph_common_neighbors", "pair"): _TWO_NODES,
    ("graph_component_after_edit", "ends"): _TWO_NODES,
    ("graph_component_after_edit", "adding"): (),
    ("graph_degree_count", "measure"): (),
    ("icons_closer_to_reference", "queried_reference_label"): (
        "target_shape",
        "reference_shape",
        "other_shape",
    ),
}


@dataclass
class Case:
    """A scene and query, with the words of every way to ask it."""

    task: str
    domain: str
    options: dict
    scene: oracles.Scene
    query_id: str
    operands: dict
    answer: int | str
    marked: list[str]
    """This and the answer are the oracle's."""
    wordings: list[tuple[str, str, str]]
    """The question, the rule and the description of the marks."""


def cases(name, per_query):
    task = get_task(name)
    for query_id, index in product(task.query_ids, range(per_query)):
        level, turn = LEVELS[2 * index % len(LEVELS)], sum(divmod(index, len(LEVELS)))
        knobs = params_of(task, level)
        pins = {k: knobs[k][turn % len(knobs[k])] for k in _KNOBS_THAT_CHANGE_WORDS if k in knobs}
        options = {"level": level, "query_id": query_id, "params": pins}
        yield _case(make_example(Options.parse(name, **options).recipe("train", index)), options)


def phrasings_of(task, query_id):
    return [*task.phrasings[query_id], *task.held_out[query_id]]


def _case(example, options):
    task, query = example.recipe.task, example.query
    trace = orjson.loads(orjson.dumps(build_trace(example)))
    scene = oracles.Scene(trace["scene_ir"]["entities"], trace["scene_ir"]["relations"])
    row = {"task": task.name, "scene_id": task.scene_id, "query_id": query.id}
    answer, witnesses = oracles.solve(row, trace)
    assert answer == trace["answer_gt"]["value"]
    params = trace["query_spec"]["params"]
    spoken_as = _SPOKEN_AS | getattr(_module_of(task.scene_id), "SPOKEN_AS", {})
    spoken = (spoken_as.get((task.name, name), [name]) for name in query.operands)
    operands = {name: params.get(name) for names in spoken for name in names}
    wordings = [_worded(example, phrasing) for phrasing in phrasings_of(task, query.id)]
    return Case(
        task.name,
        task.domain,
        options,
        scene,
        query.id,
        operands,
        answer,
        _ids(witnesses),
        wordings,
    )


def _worded(example, phrasing):
    """Through the package's own prompt, as if the task had this phrasing alone."""

    def asked(**changes):
        task = replace(example.recipe.task, phrasings={example.query.id: [phrasing]}, **changes)
        recipe = replace(example.recipe, task=task, pins=(("instructions", "standard"),))
        return word(replace(example, recipe=recipe), notation)

    notation = Notation(Picture.within(example.drawing.canvas, None, 1))
    question, whole = asked(rule="").question, asked()
    assert whole.question.startswith(question)
    return question, whole.question.removeprefix(question).strip(), _MARKS.search(whole.prompt)[1]


def _ids(entities):
    return sorted(entity["id"] for entity in entities)


def _module_of(name):
    return find_spec(f"{__package__}.{name}") and import_module(f"{__package__}.{name}")


def reader_of(task, domain):
    scene = get_task(task).scene_id if is_task(task) else domain
    module = f"{__package__}.{scene}"
    reader = getattr(_module_of(scene), task, None) or getattr(_module_of(domain), task, None)
    assert reader, f"Nothing reads the wording of {task}. Add a function of that name to {module}."
    return reader


def check_words(case, wording):
    words = Wording(*map(Text, wording))
    reading = reader_of(case.task, case.domain)(words, case.scene)
    unread = [token for text in words for token in text.unread()]
    assert not unread, f"the reader made nothing of {unread} in {wording}"
    asked = reading.query_id, reading.operands
    assert asked == (case.query_id, case.operands), f"{wording} asks {asked}, not {case.operands}"
    if reading.marked is not None:
        found, wanted = (reading.answer, _ids(reading.marked)), (case.answer, case.marked)
        assert found == wanted, f"doing as {wording} says gives {found}, not {wanted}"


def check_wording(task_cases):
    for case in task_cases:
        for wording in case.wordings:
            check_words(case, wording)

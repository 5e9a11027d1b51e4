"""Every phrasing, rule and description of marks asks for what the oracle computes."""

import re
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

import trace_tasks_dataset as ttd
from tests.seeing.seen import BUILT_IN_TASKS
from tests.seeing.wording.check import cases, check_wording, check_words, phrasings_of, reader_of
from tests.seeing.wording.loaded_words import loaded_tokens, turned
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.generation.registry import get_task

every_task = pytest.mark.parametrize("task", BUILT_IN_TASKS)


@cache
def few_cases(task):
    return list(cases(task, len(LEVELS)))


@pytest.mark.sampled
@every_task
def test_the_words_ask_what_the_oracle_answers(task):
    read = few_cases(task)
    counts = {case.query_id: len(set(case.wordings)) for case in read}
    assert counts == {q: len(phrasings_of(get_task(task), q)) for q in get_task(task).query_ids}
    assert {case.options["level"] for case in read} == set(LEVELS)
    check_wording(read)


@pytest.mark.parametrize(
    ("task", "words"),
    [
        ("charts_bar_difference", '" bar for'),
        ("charts_bars_above_threshold", '" bar'),
        ("charts_kth_tallest", "group"),
        *((task, "A dot joins") for task in ttd.list_tasks("logic_gate_circuit")),
    ],
)
def test_words_that_come_with_the_level_are_read_both_present_and_absent(task, words):
    assert {words in " ".join(case.wordings[0]) for case in few_cases(task)} == {True, False}


@pytest.mark.slow
@every_task
def test_the_words_ask_what_the_oracle_answers_in_many_scenes(task):
    check_wording(cases(task, 60))


@pytest.mark.slow
@every_task
def test_the_words_that_are_read_are_those_of_the_row(task):
    case = few_cases(task)[0]
    row = ttd.generate(task, 0, **case.options)
    assert row["question"] in [f"{question} {rule}".strip() for question, rule, _ in case.wordings]
    assert case.wordings[0][2] in row["prompt"]


@pytest.mark.parametrize("domain", ("charts", "music"))
def test_a_task_without_a_reader_fails(domain):
    with pytest.raises(AssertionError, match="Nothing reads the wording of new_task"):
        reader_of("new_task", domain)


def test_a_loaded_word_that_the_reader_passes_over_fails():
    case = few_cases("symbolic_gate_type_count")[0]
    question, *rest = case.wordings[0]
    with pytest.raises(AssertionError, match=r"made nothing of \['except', 'last'\]"):
        check_words(case, (question.replace("?", ", except the last?"), *rest))


def faulty_versions(text, operands):
    """Each with a name for its fault, which other scenes' versions of the text share."""
    turns = Counter()
    for token in loaded_tokens(text):
        turns[token[0]] += 1
        changed = text[: token.start()] + turned(token[0]) + text[token.end() :]
        yield (token[0], turns[token[0]]), changed
    for first, second in combinations(sorted(operands), 2):
        a, b = str(operands[first]), str(operands[second])
        traded = re.sub(rf"\b(?:{a}|{b})\b", lambda name, a=a, b=b: b if name[0] == a else a, text)
        if traded != text:
            yield (first, second), traded


def passes(case, wording):
    try:
        check_words(case, wording)
    except AssertionError:
        return False
    return True


@pytest.mark.sampled
@every_task
def test_turning_any_loaded_word_or_trading_any_operands_fails(task):
    caught, passed = set(), {}
    for case in few_cases(task):
        for number, wording in enumerate(case.wordings):
            # The rule and the marks are the same for every phrasing.
            for part, text in enumerate(wording[: 1 if number else None]):
                for name, changed in faulty_versions(text, case.operands):
                    fault = case.query_id, number, part, name
                    if passes(case, (*wording[:part], changed, *wording[part + 1 :])):
                        passed[fault] = changed
                    else:
                        caught.add(fault)
    # One scene may forgive a fault: of nine bars, the fifth lowest is the fifth highest.
    assert caught and [text for fault, text in passed.items() if fault not in caught] == []

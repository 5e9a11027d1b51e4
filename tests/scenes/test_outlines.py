"""Overlapping outlines."""

import trace_tasks_dataset as ttd


def test_a_sheet_without_a_touch_has_a_twin_with_one():
    deck = (ttd.generate("puzzles_outlines_touching", k, level=1, twins=True) for k in range(8))
    answers = [int(row["answer"]) for row in deck]
    assert (0, 1) in zip(answers[::2], answers[1::2], strict=True)
